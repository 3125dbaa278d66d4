import io
import pickle
import zipfile

import pytest

from socialsim import SocialSimError
from socialsim.exchange import read_contacts, read_network


def zipped(name):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(name, "A,B,1")
    return data.getvalue()


FILES = [
    ("UCINET DL", "dl n=2 format=edgelist1\ndata:\n1 2 1\n"),
    ("UCINET DL", "DL\r\nN = 2\r\nDATA:\r\n0 1\r\n1 0\r\n".encode("utf-16")),
    ("GEDCOM", "\ufeff0 HEAD\n0 @I1@ INDI\n0 TRLR\n"),
    ("not a table", "; who stands where\n[clans]\n; a, b\na = 0, -5\nb = 5, 0\n"),
    ("Graphviz DOT", "// cast\ndigraph cast {\n a -> b;\n}\n"),
    ("Matrix Market", "%%MatrixMarket matrix coordinate real general\n2 2 1\n1 2 -1\n"),
    ("GDF", "nodedef>name VARCHAR\na\nb\nedgedef>node1,node2\na,b\n"),
    ("VNA", "*Node data\nID\na\n*Tie data\nfrom to\na b\n"),
    ("Trivial Graph Format", "1 Ida\n2 Jo\n#\n1 2 foe\n"),
    ("DIMACS", "c two\np edge 2 1\ne 1 2\n"),
    ("YAML", "people:\n  - name: Ida\n"),
    ("HTML", "<!DOCTYPE html>\n<table></table>"),
    ("Parquet", b"PAR1\x15\x04"),
    ("pickle", pickle.dumps({"Ida": "Jo"})),
    ("zip archive", zipped("cast.csv")),
    ("Word", zipped("word/document.xml")),
    ("xlsb", zipped("xl/workbook.bin")),
]


@pytest.mark.parametrize(("name", "content"), FILES, ids=[name for name, _ in FILES])
def test_a_format_that_is_not_read_is_refused_by_name(saved, name, content):
    for read in (read_network, read_contacts):
        with pytest.raises(SocialSimError, match=f"this is .*{name}"):
            read(saved(content))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Cytoscape JSON", '{"elements": {}}'),
        ("JSON Lines", '{"a": 1}\n{"a": 2}\n'),
        ("XGMML", '<?xml version="1.0"?><graph/>'),
    ],
)
def test_other_json_and_xml_are_named(saved, name, text):
    with pytest.raises(SocialSimError, match=f"is {name}"):
        read_network(saved(text))


@pytest.mark.parametrize("first", ["DL", "dl n", "graph", "0 HEAD", "[Ida]", "[[Ida]]", "CREATE"])
def test_a_name_is_not_taken_for_a_format(saved, first):
    assert read_network(saved(f"{first},Jo,1\nJo,Kai,1\n")).people == (first, "Jo", "Kai")


@pytest.mark.parametrize(
    "text", ["Ida Jo {'weight': -1}\n", "Ida Jo {}\r\n", "#cast.py\n# GMT Mon\n# \nIda Jo Kai\n"]
)
def test_a_list_from_networkx_is_a_table_only_if_its_columns_are_named(saved, text):
    with pytest.raises(SocialSimError, match="this is a networkx"):
        read_network(saved(text))
    assert read_network(saved(text), columns=[1, 2]).people == ("Ida", "Jo")
