import datetime

import pytest

from socialsim import SocialSimError
from socialsim.exchange import read_network

FULL = ",Ann,Bob,Cy\nAnn,,0.5,-1\nBob,0.5,,0.25\nCy,-1,0.25,\n"
PAIRS = {("Ann", "Bob"): 0.5, ("Ann", "Cy"): -1, ("Bob", "Cy"): 0.25}
TIES = PAIRS | {(b, a): value for (a, b), value in PAIRS.items()}

SAME_AS_FULL = {
    "full": FULL,
    "corner": "from \\ to" + FULL,
    "no corner": FULL[1:],
    "title": "Feelings, act one\n\n" + FULL,
    "semicolons": FULL.replace(",", ";").replace(".", ","),
    "upper half": ",Ann,Bob,Cy\nAnn,,0.5,-1\nBob,,,0.25\nCy,,,\n",
    "lower half, ragged": ",Ann,Bob,Cy\nAnn\nBob,0.5\nCy,-1,0.25\n",
    "lower half, trimmed": ",Ann,Bob\nBob,0.5\nCy,-1,0.25\n",
    "upper half, trimmed": ",Bob,Cy\nAnn,0.5,-1\nBob,,0.25\n",
    "half with dashes": ",Ann,Bob,Cy\nAnn,-,0.5,-1\nBob,-,-,0.25\nCy,-,-,-\n",
    "half, rows shuffled": ",Ann,Bob,Cy\nBob,,,0.25\nCy,,,\nAnn,,0.5,-1\n",
    "rows shuffled": ",Ann,Bob,Cy\nCy,-1,0.25,\nAnn,,0.5,-1\nBob,0.5,,0.25\n",
    "names last": "Ann,Bob,Cy,name\n,0.5,-1,Ann\n0.5,,0.25,Bob\n-1,0.25,,Cy\n",
    "marked diagonal": ",Ann,Bob,Cy\nAnn,X,0.5,-1\nBob,0.5,self,0.25\nCy,-1,0.25,9\n",
    "header case": FULL.replace(",Ann,Bob,Cy", ", ANN , bob,CY"),
    "spacers": "".join(f",{line.replace(',', ',,')}\n\n" for line in FULL.splitlines()),
    "totals": ",Ann,Bob,Cy,Total\nAnn,,0.5,-1,-0.5\nBob,0.5,,0.25,0.75\nCy,-1,0.25,,-0.75\n"
    "Total,-0.5,0.75,-0.75,-0.5\n",
    "names down only": "Ann,0,0.5,-1\nBob,0.5,0,0.25\nCy,-1,0.25,0\n",
}


def values(network):
    return {(tie.source, tie.target): tie.value for tie in network.ties}


@pytest.mark.parametrize("form", SAME_AS_FULL)
def test_a_matrix_as_people_save_it_reads_as_the_full_one(saved, form):
    network = read_network(saved(SAME_AS_FULL[form]))
    assert sorted(network.people) == ["Ann", "Bob", "Cy"]
    assert values(network) == TIES
    assert network.direction_guessed == ("half" in form)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (",A,B\nA,0,1\nB,-1,0\n", {("A", "B"): 1, ("B", "A"): -1}),
        ("name,A,B,C\nA,0,1,0\nB,0,0,1\nC,0,0,0\n", {("A", "B"): 1, ("B", "C"): 1}),
        (",A,B\nA,,+\nB,-,\n", {("A", "B"): 1, ("B", "A"): -1}),
        (",X,Y,Z\nX,,friend,\nY,,,\nZ,enemy,,\n", {("X", "Y"): 1, ("Z", "X"): -1}),
        (",0,1,2\n0,0,1,0\n1,0,0,2\n2,1,0,0\n", {("0", "1"): 1, ("1", "2"): 2, ("2", "0"): 1}),
        ("id,1,2\n1,0,1\n2,-1,0\n", {("1", "2"): 1, ("2", "1"): -1}),
        ("0,1,0\n0,0,1\n1,0,0\n", {("1", "2"): 1, ("2", "3"): 1, ("3", "1"): 1}),
        ("0 1\n1 0\n", {("1", "2"): 1, ("2", "1"): 1}),
        ("Ann,Bob,Cy\n0,1,0\n0,0,1\n0,0,0\n", {("Ann", "Bob"): 1, ("Bob", "Cy"): 1}),
    ],
)
def test_ties_run_from_row_to_column(saved, text, expected):
    assert values(read_network(saved(text))) == expected


def test_a_half_that_is_padded_with_zeros_is_offered_as_mutual(saved):
    path = saved(",Ann,Bob,Cy\nAnn,0,0,0\nBob,0.5,0,0\nCy,-1,0.25,0\n")
    assert "only zeros. If each pair is mutual, add --undirected" in str(read_network(path).account)
    assert values(read_network(path, directed=False)) == TIES
    assert "only zeros" not in str(read_network(saved(FULL)).account)


def test_options_keep_a_half_one_way_and_zeros_as_ties(saved):
    assert values(read_network(saved(SAME_AS_FULL["upper half"]), directed=True)) == PAIRS
    zeros = saved(",A,B\nA,0,0\nB,1,0\n")
    assert values(read_network(zeros, keep_zeros=True)) == {("A", "B"): 0, ("B", "A"): 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FULL.replace("\nBob", "\nRob"), "rows 1 and 3.*'Rob' has a row but no column"),
        (FULL.replace("\nCy", "\nSy"), "rows 1 and 4.*'Sy' has a row but no column"),
        (FULL + "Ann,,1,1\n", "rows 2 and 5.*two rows"),
        (FULL.replace("Ann,,0.5,-1", "Ann,,0,5,-1"), "row 2.*column 5, which has no name"),
        (FULL.replace("0.25,\n", "wary,\n"), r"'wary' \(row 4\)"),
    ],
)
def test_a_faulty_matrix_is_refused_with_its_rows(saved, text, message):
    with pytest.raises(SocialSimError, match=message):
        read_network(saved(text))


def test_a_workbook_finds_its_sheet_of_ties_and_joins_its_people(workbook):
    path = workbook(
        Notes=[["Read me"], ["Fill in the grid"]],
        Cast=[["Name", "Age"], ["Ann", 30], ["Bob", 4.125]],
        Grid=[[], [None, None, "Ann", "Bob"], [None, "Ann", None, 1.125], [None, "Bob", "−0,5"]],
    )
    network = read_network(path, people_sheet="cast")
    assert values(network) == {("Ann", "Bob"): 1.125, ("Bob", "Ann"): -0.5}
    assert network.attributes["Bob"] == {"age": 4.125}
    assert read_network(path, people=path).attributes["Ann"] == {"age": 30}


def test_two_sheets_of_ties_need_a_choice(workbook):
    path = workbook(One=[["from", "to"], [1, 2.0]], Two=[["from", "to"], ["C", "D"]])
    with pytest.raises(SocialSimError, match=r"'One' and 'Two'.*--sheet"):
        read_network(path)
    assert read_network(path, sheet="One").people == ("1", "2")


@pytest.mark.parametrize("cell", ["=1/2", datetime.date(2024, 5, 1), "#REF!"])
def test_a_cell_that_a_spreadsheet_spoiled_is_not_passed_over(workbook, cell):
    with pytest.raises(SocialSimError, match="row 3"):
        read_network(workbook(Ties=[["from", "to", "value"], ["A", "B", 1], ["B", "A", cell]]))
