"""The mystery that a seed deals: it can be worked out, and only by working."""

import re
from itertools import combinations, pairwise

import pytest

from socialsim.story import deal
from socialsim.story.accounts import clash
from socialsim.story.acting import confession, opening
from socialsim.story.advice import forecast_range
from socialsim.story.bots.sleuthing import best_claim, inquiries
from socialsim.story.circles import kin_of, side_of
from socialsim.story.dealing.flaws import KNOWN_TO
from socialsim.story.deduction import contradicts, findings, standing_accounts
from socialsim.story.doubts import change_minds, doubts, family_of, holding, led_by, with_proof
from socialsim.story.evening import Evening
from socialsim.story.hearing import is_proved, lies_exposed, waverers
from socialsim.story.inquiry import confrontations, is_solved
from socialsim.story.moves import Move, first_allowed, make_move, refusal
from socialsim.story.moves.claims import backer_of, callable_notes
from socialsim.story.moves.questions import is_worth_asking, tattle
from socialsim.story.notebook import account_of, find_note, has_retracted, latest_version, notes
from socialsim.story.player import Player
from socialsim.story.years import next_case
from tests.story.playing import all_scenes, at_once, told, with_everyone_talking, without_a_past

SEEDS = range(1, 5)
MANY_SEEDS = range(24)
BARNS = range(0, 48, 4)


@pytest.fixture
def villages(village, young_village):
    return [*map(village, SEEDS), *map(young_village, MANY_SEEDS)]


def other_liar(plot):
    return next(n for n in plot.suspects if plot.case.accounts[n][1:] and n != plot.mystery.culprit)


def flaw_of(plot, suspect):
    accounts = plot.case.accounts
    story = accounts[suspect][0]
    if any(accounts[name][-1].place != story.place for name in story.company):
        return "borrowed"
    covered = all(suspect in accounts[name][0].company for name in story.company)
    return "guessed" if covered else "absent"


def with_a_liar(young_village, flaw):
    for seed in BARNS:
        player = with_everyone_talking(young_village(seed))
        if flaw_of(player.plot, liar := other_liar(player.plot)) == flaw:
            return player, liar
    raise AssertionError(f"No lie is {flaw}.")


def test_true_accounts_agree_and_every_lie_can_be_caught(villages):
    for plot in (Player(society).plot for society in villages):
        case, every = plot.case, plot.case.accounts.items()
        true = [each for _, told in every for each in told if each.true]
        assert not any(clash(one, other) for one, other in combinations(true, 2))
        pleas = [case.defence(plot.mystery.culprit, broken) for broken in range(2)]
        # A host's silence is undone by trust, and by nobody's word.
        lies = [each for _, told in every for each in told if not each.true and each.topic]
        assert not any(plea.true for plea in pleas)
        assert all(any(clash(lie, each) for each in true) for lie in (*lies, *pleas))
        for innocent in set(plot.suspects) - {plot.mystery.culprit}:
            assert any(each.true for each in case.defences.get(innocent, case.accounts[innocent]))
        assert plot.mystery.culprit not in {name for each in true for name in each.clears}


def test_a_hosts_partner_does_not_say_that_nobody_came(villages):
    said = []
    for society in villages:
        accounts = deal(society).case.accounts
        named = {name for own in accounts.values() for each in own for name in each.leads}
        for host in (name for name, own in accounts.items() if own[-1].host == name):
            partners = kin_of(society, host, partners_only=True) - named
            said += [accounts[name][-1].says for name in partners]
    assert ["asleep"] in said and ["home"] not in said


def test_cases_come_in_many_shapes_and_no_two_running_are_alike(young_village):
    plots = [Player(young_village(seed)).plot for seed in MANY_SEEDS]
    parts = [{p.accuser: 1, p.case.witness: 2}.get(p.mystery.culprit, 0) for p in plots]
    assert set(parts) == {0, 1, 2}
    for one, other in pairwise(plot.case for plot in plots):
        assert one.offence != other.offence and one.temper != other.temper
    barns = [Player(young_village(seed)).plot for seed in BARNS]
    assert len({flaw_of(plot, plot.mystery.culprit) for plot in barns}) == 3


@pytest.mark.parametrize("seed", SEEDS)
def test_everyone_who_had_cause_was_really_wronged(village, seed):
    society = village(seed)
    plot = Player(society).plot
    for name in {plot.accused, *plot.suspects} - {plot.accuser, plot.case.witness}:
        assert society.affinity(name, plot.accuser) < 0
        assert max(entry.weight for entry in society.chronicle(name, plot.accuser)) >= 0.4


def test_it_can_be_solved_by_the_players_own_moves(villages):
    for society in villages:
        player = with_everyone_talking(society)
        while move := first_allowed(player, inquiries(player)):
            at_once(player, move)
        assert is_solved(player) and findings(player).candidates == [player.plot.mystery.culprit]
        assert sum("free" not in entry for entry in player.diary) < player.plot.moves


def test_no_one_statement_settles_it(village, young_village):
    for society in (village(), *map(young_village, range(4))):
        player = Player(society)
        for name, accounts in player.plot.case.accounts.items():
            for version in range(len(accounts)):
                player.diary, player.cache = [{"target": name, "version": version}], {}
                left = findings(player).candidates
                assert len(left) > 1 and player.plot.mystery.culprit in left


def test_a_liar_breaks_on_a_fair_witness_and_not_on_a_foe_or_on_nothing(young_village):
    player, liar = with_a_liar(young_village, "absent")
    company = account_of(player, liar, 0).company
    denier = next(n for n in company if liar not in account_of(player, n, 0).company)
    told(player, denier, 0)
    beside_the_point = f"account:{player.plot.accused}:0"
    for felt, note, answer, cost in (
        (0.0, beside_the_point, "unmoved", 1),
        (-0.8, f"account:{denier}:0", "scoffs", 0),
        (0.0, f"account:{denier}:0", "opens", 0),
    ):
        trying = Player(player.society.fork())
        trying.society.set_affinity(denier, liar, felt)
        assert make_move(trying, Move("confront", liar, note=note)).answer == answer
        assert (player.moves_left - trying.moves_left, bool(trying.busy_ticks)) == (cost, cost)
    assert [n.withdrawn for n in notes(trying) if n.id.startswith(f"account:{liar}")] == [1, 0]


def test_a_friend_who_covers_gets_the_night_wrong(young_village):
    player, liar = with_a_liar(young_village, "guessed")
    friend = account_of(player, liar, 0).company[0]
    player.society.set_affinity(friend, player.name, 0.3)
    assert at_once(player, Move("ask", friend)).answer == "tells"
    assert liar in account_of(player, friend, 0).company
    assert at_once(player, Move("confront", liar, note=f"account:{friend}:0")).answer == "opens"


def test_a_borrowed_friend_is_named_by_two_suspects_and_must_be_opened_first(young_village):
    player, liar = with_a_liar(young_village, "borrowed")
    (friend,) = account_of(player, liar, 0).company
    story = find_note(player, f"account:{liar}:0")
    (rival,) = (n for n in standing_accounts(player) if contradicts(n, story))
    assert friend in rival.people
    assert at_once(player, Move("confront", liar, note=rival.id)).answer == "scoffs"
    at_once(player, Move("ask", friend))
    assert at_once(player, Move("confront", friend, note=rival.id)).answer == "opens"
    assert at_once(player, Move("confront", liar, note=f"account:{friend}:1")).answer == "opens"


def test_only_a_foe_denies_an_honest_suspect(village):
    denials = []
    for player in (Player(village(seed)) for seed in (0, 4, 8)):
        accounts = player.plot.case.accounts
        for suspect in (name for name in player.plot.suspects if not accounts[name][1:]):
            for name in accounts[suspect][0].company:
                said = accounts[name][0]
                if said.place == accounts[suspect][0].place and suspect not in said.company:
                    denials.append(side_of(player.society.affinity(name, suspect)))
    assert set(denials) == {"foe"}


def test_nobody_takes_back_a_lie_that_they_have_not_told(young_village):
    player = with_everyone_talking(young_village(2), regard=0.9)
    liar = next(n for n in player.plot.case.bystanders if player.plot.case.accounts[n][1:])
    assert [at_once(player, Move("ask", liar)).answer for _ in range(2)] == ["tells", "confides"]


def test_trust_opens_the_keeper_and_the_alibi_wins_the_witness(village_where):
    player = with_everyone_talking(village_where(lambda case: not case.flaw), regard=0.0)
    case = player.plot.case
    assert at_once(player, Move("ask", case.keeper)).answer == "tells"
    assert "would only say the same" in refusal(player, Move("ask", case.keeper))
    player.society.set_affinity(case.keeper, player.name, 0.9)
    assert at_once(player, Move("ask", case.keeper)).answer == "confides"
    assert not player.is_for_accused(case.witness)
    at_once(player, Move("confront", case.witness, note=case.alibi_note))
    assert has_retracted(player) and player.is_for_accused(case.witness)


def test_only_the_right_calling_sees_the_flaw_and_it_breaks_the_witness(young_village):
    players = [with_everyone_talking(young_village(seed)) for seed in MANY_SEEDS]
    flawed = [player for player in players if player.plot.case.flaw]
    assert len({p.plot.case.flaw for p in flawed}) > 5 and len(players) - len(flawed) > 4
    for player in flawed[:6]:
        case, callings = player.plot.case, player.plot.callings
        assert [n for n in case.experts if callings[n] == KNOWN_TO[case.flaw]] == [case.keeper]
        assert len(case.experts) > 2 and all(is_worth_asking(player, n) for n in case.experts)
        assert player.minds[case.keeper].kind not in ("knows", "witness", "accuser")
        for name in (each for each in case.experts if each != case.keeper):
            at_once(player, Move("ask", name))
            assert not first_allowed(player, confrontations(player))
        at_once(player, Move("ask", case.keeper))
        assert player.is_for_accused(case.keeper)
        at_once(player, Move("confront", case.witness, note=case.keepers_note))
        assert has_retracted(player)


def test_somebody_always_knows_something_against_the_accuser(villages):
    for player in map(Player, villages):
        known = filter(None, (tattle(player, name) for name in player.plot.case.minds))
        assert player.plot.accuser in {secret.actor for secret in known}


def test_a_secret_opens_someone_up_and_is_resented(village):
    player = with_everyone_talking(village())
    society, witness = player.society, player.plot.case.witness
    known = {name: tattle(player, name) for name in player.plot.case.minds}
    knower, secret = next((n, s) for n, s in known.items() if s and s.actor == witness)
    at_once(player, Move("ask", knower))
    assert at_once(player, Move("confront", witness, note=f"rumor:{secret.id}")).answer == "cowed"
    assert has_retracted(player) and society.affinity(witness, player.name) < -0.2


@pytest.mark.parametrize("seed", SEEDS)
def test_whoever_knows_the_accused_to_be_innocent_votes_so_or_the_ending_says_why(village, seed):
    evening = Evening(village(seed))
    plot = evening.plot
    evening.advance(1e9)
    assert plot.case.flaw or evening.poll.ballots[plot.case.keeper].stay
    shown, told_after = (
        poll.ballots[plot.mystery.culprit] for poll in (evening.poll, evening.ending().poll)
    )
    assert not any("did it" in motive.text for motive in shown.motives)
    assert told_after.settled or told_after.stay or "did it" in told_after.reasons[0].text


def at_the_hearing(society, *, swayed):
    """Everyone but the suspects has told all that they know."""
    evening = Evening(society)
    player = evening.player
    evening.advance(1e9)
    for name, accounts in player.plot.case.accounts.items():
        if name not in player.plot.suspects:
            told(player, name, len(accounts) - 1)
    if swayed:
        won = doubts(player).keys() - holding(player, ("culprit",))
        change_minds(player, sorted(won), "plead", player.plot.accused)
    return evening


def call_against(evening, suspect):
    evening.play(Move("name", suspect))
    for _ in range(3):
        if not is_proved(evening.player) and (move := best_claim(evening.player)):
            evening.play(move)
    return evening.rest() + confession(evening.player)


@pytest.mark.parametrize(("swayed", "ending"), [(True, "truth"), (False, "too-late")])
@pytest.mark.parametrize("seed", SEEDS)
def test_the_culprit_breaks_only_if_the_ring_has_turned(village, seed, swayed, ending):
    evening = at_the_hearing(village(seed), swayed=swayed)
    plot = evening.plot
    # Else those who took the culprit's word might carry the vote by themselves.
    change_minds(
        evening.player, holding(evening.player, ("accuser", "smeared", "witness")), "unsure"
    )
    culprit = plot.mystery.culprit
    family = [culprit, *family_of(evening.player, culprit)]
    turning = [n for name in family for n in (name, *led_by(evening.player, name))]
    promised = len(with_proof(evening.player)) - len(turning)
    speakers = [beat.speaker for beat in call_against(evening, culprit) if beat.speaker]
    assert (speakers[0], speakers[-1]) == (plot.mystery.culprit, plot.accused)
    assert plot.accuser in speakers
    assert lies_exposed(evening.player) == 2 and evening.ending().argued.votes >= promised
    assert (evening.ending().verdict.kind, evening.poll.votes >= 23) == (ending, swayed)


def test_the_other_liar_lies_only_once_and_to_name_them_costs_votes(young_village):
    players = (Player(young_village(seed)) for seed in BARNS)
    society = next(p.society for p in players if other_liar(p.plot) in p.minds)
    evening = at_the_hearing(society, swayed=True)
    change_minds(evening.player, [liar := other_liar(evening.plot)], "plead")
    before = evening.player.poll().votes
    call_against(evening, liar)
    assert lies_exposed(evening.player) == latest_version(evening.player, liar) == 1
    assert evening.poll.votes < before
    assert re.search(r"was innocent.* from \w+ and \w+ would", evening.ending().stories[1].text)


@pytest.mark.parametrize("seed", SEEDS)
def test_whoever_proves_it_votes_by_it_unless_they_are_hurt(village, seed):
    evening = at_the_hearing(village(seed), swayed=False)
    call_against(evening, evening.plot.mystery.culprit)
    backers = {entry["target"] for entry in evening.player.made("claim")}
    assert len(backers) in ((2, 3) if evening.plot.case.known_for else (2,))
    assert not backers & doubts(evening.player).keys()


def test_the_second_story_is_broken_afresh(young_village):
    evening = at_the_hearing(young_village(3), swayed=False)
    player, culprit = evening.player, evening.plot.mystery.culprit
    first_hearer = account_of(player, culprit, 1).leads[0]
    evening.play(Move("name", culprit))
    (alleged,) = account_of(player, culprit, 0).leads
    evening.play(twice := Move("claim", first_hearer, note=f"account:{first_hearer}:0"))
    evening.play(Move("claim", alleged, note=f"account:{alleged}:0"))
    assert lies_exposed(player) == 1
    evening.play(twice)
    assert lies_exposed(player) == 2


@pytest.mark.parametrize("admission_first", [False, True])
def test_what_corners_a_culprit_proves_it_alone_or_after_their_admission(
    young_village, admission_first
):
    evening = at_the_hearing(young_village(3), swayed=False)
    player, culprit = evening.player, evening.plot.mystery.culprit
    told(player, culprit, 1)
    hearer = account_of(player, culprit, 1).leads[0]
    note = Move("claim", hearer, note=f"account:{hearer}:0")
    admission = Move("claim", player.name, note=f"account:{culprit}:1")
    evening.play(Move("name", culprit))
    evening.play(admission if admission_first else note)
    assert "has heard that" in refusal(player, admission), "no story refutes itself"
    evening.play(note)
    assert lies_exposed(player) == 2


@pytest.mark.parametrize("seed", [2, 6, 10])
def test_traces_prove_nothing_while_they_fit_another_suspect(young_village, seed):
    evening = at_the_hearing(young_village(seed), swayed=False)
    player, culprit = evening.player, evening.plot.mystery.culprit
    evening.play(Move("name", culprit))
    by_trace = {
        next(iter(n.account.facts)): n
        for n in notes(player)
        if n.account and n.account.clears and not n.withdrawn
    }
    claims = [
        Move("claim", by_trace[f"trace {at}"].speaker, note=by_trace[f"trace {at}"].id)
        for at in (1, 2, 0)
    ]
    evening.play(claims[0])
    result = evening.play(claims[1])
    assert not is_proved(player) and result.facts["alike"] in result.scene[-1].text
    evening.play(claims[2])
    assert is_proved(player)


def test_the_forecast_allows_for_any_name_and_so_points_at_none(village):
    player = with_everyone_talking(village())
    culprit = player.plot.mystery.culprit
    other = next(n for n in doubts(player) if n in player.plot.suspects and n != culprit)
    change_minds(player, [other], "plead")
    before = forecast_range(player)
    assert before[0] < before[1] == len(with_proof(player))
    while move := first_allowed(player, inquiries(player)):
        at_once(player, move)
    assert forecast_range(player)[0] - len(with_proof(player)) == before[0] - before[1]


def test_one_trace_seen_by_two_people_is_no_proof(young_village):
    evening = at_the_hearing(young_village(2), swayed=False)
    player = evening.player
    traces = [n for n in standing_accounts(player) if n.speaker in player.plot.case.bystanders]
    twins = next((a, b) for a, b in combinations(traces, 2) if a.account.facts == b.account.facts)
    evening.play(Move("name", player.plot.mystery.culprit))
    for note in twins:
        evening.play(Move("claim", note.speaker, note=note.id))
    assert lies_exposed(player) == 1


def test_to_name_someone_loses_their_family_as_the_hearing_warns(village):
    evening = at_the_hearing(village(), swayed=True)
    player = evening.player
    suspect = next(
        n for n in player.plot.suspects if any(map(player.is_for_accused, family_of(player, n)))
    )
    lost = [name for name in family_of(player, suspect) if player.is_for_accused(name)]
    move = Move("name", suspect)
    assert lost[0] in next(o.detail for o in evening.hearing_options() if o.move == move)
    turned = evening.play(move).turned
    assert [turned[name] for name in lost] == [False] * len(lost)


def test_a_witness_who_recants_before_the_ring_is_believed_by_all(village):
    evening = at_the_hearing(village(), swayed=False)
    player = evening.player
    player.write({"kind": "wait", "target": "", "retracted": True})
    assert holding(player, ("witness",))
    evening.play(Move("claim", player.plot.case.witness, note="retraction"))
    assert not holding(player, ("witness",))


def test_an_alibi_that_is_an_affair_loses_the_spouse_who_hears_it(village_where):
    evening = at_the_hearing(village_where(lambda case: not case.flaw), swayed=True)
    player, case = evening.player, evening.plot.case
    spouse = next(name for name, mind in player.minds.items() if mind.kind == "plead")
    for bond in (b for b in evening.society.bonds() if b.source in (case.keeper, spouse)):
        evening.society.remove_bond(bond.source, bond.kind, bond.target)
    evening.society.set_bond(case.keeper, "spouse", spouse)
    alibi = case.accounts[case.keeper]
    alibi[1], player.cache = alibi[1].model_copy(update={"excuse": "affair"}), {}
    move = Move("claim", case.keeper, note=case.alibi_note)
    assert spouse in next(o.detail for o in evening.hearing_options() if o.move == move)
    result = evening.play(move)
    assert result.turned[spouse] is False and result.scene[-1].speaker == spouse


def test_a_note_that_bears_on_nothing_sways_nobody(village):
    evening = at_the_hearing(village(1), swayed=False)
    player, culprit = evening.player, evening.plot.mystery.culprit
    evening.play(Move("name", culprit))
    idle = next(n for n in callable_notes(player) if not (n.account and n.account.facts))
    result = evening.play(Move("claim", backer_of(player, idle), note=idle.id))
    assert (result.went_well, result.sway) == (False, {})


@pytest.mark.parametrize("seed", SEEDS)
def test_no_speaker_names_themselves_in_a_whole_game(village, seed):
    evening = Evening(village(seed))
    said = [(beat.speaker, beat.text) for scene in all_scenes(evening) for beat in scene]
    said += [(each.people[0], each.line) for each in evening.feed.happenings if each.line]
    assert len(said) > 60
    assert [text for who, text in said if who and re.search(rf"\b{who}\b", text)] == []


def test_the_next_case_remembers_who_left_and_who_was_saved(young_village):
    evening = at_the_hearing(young_village(5), swayed=True)
    first = evening.plot
    call_against(evening, first.mystery.culprit)
    society = without_a_past(5)
    second = deal(society, next_case(evening.player))
    player = Player(society)
    assert first.mystery.culprit not in society and player.poll().needed == 17
    assert player.is_for_accused(first.accused) and first.accused in second.suspects
    assert second.case.offence != first.case.offence and second.accuser != first.accuser
    assert first.mystery.culprit in opening(player)[0].text


def test_a_village_has_four_cases_and_loses_whoever_was_not_saved():
    earlier, crimes = [], set()
    while earlier is not None:
        society = without_a_past(2)
        plot = deal(society, earlier)
        assert len(society.names()) == 24 - len(earlier)
        crimes.add(plot.case.offence)
        earlier = next_case(Player(society))
    assert len(crimes) == 4


def test_no_child_is_given_a_part():
    society = without_a_past(0)
    children = [society.add(f"child {n}", age=5) for n in range(20)]
    assert not Player(society).plot.case.accounts.keys() & children


@pytest.mark.parametrize("proved", [False, True])
def test_the_accusers_last_word_wins_some_back_unless_a_culprit_is_proved(village, proved):
    evening = at_the_hearing(village(), swayed=True)
    warned = waverers(evening.player)
    said = call_against(evening, evening.plot.mystery.culprit) if proved else evening.rest()
    named = [name for name in warned if any(name in b.text and not b.speaker for b in said)]
    assert len(warned) == 2 and named == ([] if proved else warned)
    assert proved or not any(evening.count().ballots[name].stay for name in warned)


def test_the_forecast_without_proof_comes_true_and_a_public_retraction_saves_a_vote(village):
    evening = at_the_hearing(village(), swayed=True)
    witness = evening.plot.case.witness
    evening.player.write({"kind": "wait", "target": witness, "retracted": True})
    other = Evening(evening.society.fork())
    promised = forecast_range(evening.player).unproved
    evening.rest()
    assert evening.player.poll().votes == promised
    other.play(Move("claim", witness, note="retraction"))
    assert len(waverers(other.player)) == 1


def test_it_is_free_to_doubt_either_of_two_biased_witnesses_but_not_a_neutral_one(young_village):
    player = Player(young_village(1))
    case = player.plot.case
    liar = next(n for n, each in case.accounts.items() if each[-1].aside in ("covered", "framed"))
    holder = case.accounts[liar][0].topic
    (honest,) = {*case.accounts[holder][0].leads} - {liar}
    for name in (liar, honest):
        told(player, name, 0)
    bias = 0.8 if holder in case.accounts[honest][0].clears else -0.8
    for felt, cost in ((bias, 0), (0.0, 1)):
        trying = Player(player.society.fork())
        trying.society.set_affinity(honest, holder, felt)
        result = make_move(trying, Move("confront", honest, note=f"account:{liar}:0"))
        assert (result.answer, player.moves_left - trying.moves_left) == ("firm", cost)
