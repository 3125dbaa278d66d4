"""The mystery that a seed deals: it can be worked out, and only by working."""

import re

import pytest

from socialsim import SceneInfo, Society
from socialsim.story import outcome
from socialsim.story.accounts import disputed, is_true, looks_of
from socialsim.story.acting import hearing_opening
from socialsim.story.bots.looking import first_allowed
from socialsim.story.bots.sleuthing import inquiries
from socialsim.story.circles import side_of
from socialsim.story.deduction import findings
from socialsim.story.evening import Evening
from socialsim.story.moves import Move, make_move, refusal
from socialsim.story.moves.claims import backer_of, callable_notes, swears
from socialsim.story.notebook import account_of, latest_version, lies, notes, shown_by
from socialsim.story.player import Player
from socialsim.story.plot import voters
from socialsim.story.vote import rumors_of, with_guilt
from tests.story.playing import all_scenes

SEEDS = range(1, 5)


def at_once(player, move):
    result = make_move(player, move)
    player.remember(busy_until=0)
    return result


def with_everyone_talking(society, regard=0.15):
    player = Player(society)
    for name in voters(society, player.plot):
        society.set_affinity(name, player.name, regard)
    return player


def told(player, name, version):
    player.write({"kind": "wait", "target": name, "version": version, "frank": bool(version)})


def other_liar(plot):
    return next(n for n in plot.suspects if plot.case.accounts[n][1:] and n != plot.mystery.culprit)


@pytest.mark.parametrize("seed", SEEDS)
def test_true_accounts_agree_and_two_suspects_lie(village, seed):
    player = Player(village(seed))
    plot, accounts = player.plot, player.plot.case.accounts
    true = [
        account_of(player, name, at)
        for name in accounts
        for at in range(len(accounts[name]))
        if is_true(plot.case, plot.mystery.culprit, name, at)
    ]
    assert not any(disputed(plot, one, other) for one in true for other in true)
    caught = [
        name
        for name in plot.suspects
        if any(name in disputed(plot, account_of(player, name, 0), each) for each in true)
    ]
    assert set(caught) == {plot.mystery.culprit, other_liar(plot)}


@pytest.mark.parametrize("seed", SEEDS)
def test_everyone_who_had_cause_was_really_wronged(village, seed):
    society = village(seed)
    plot = Player(society).plot
    for name in (plot.accused, *plot.suspects):
        assert society.affinity(name, plot.accuser) < 0
        assert max(entry.weight for entry in society.chronicle(name, plot.accuser)) >= 0.4


@pytest.mark.parametrize("seed", SEEDS)
def test_it_can_be_solved_by_the_players_own_moves(village, seed):
    player = with_everyone_talking(village(seed))
    while move := first_allowed(player, inquiries(player)):
        at_once(player, move)
    assert findings(player).candidates == [player.plot.mystery.culprit]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_one_statement_settles_it(village, seed):
    player = Player(village(seed))
    for name, accounts in player.plot.case.accounts.items():
        for version in range(len(accounts)):
            player.diary = [{"kind": "ask", "target": name, "version": version}]
            left = findings(player).candidates
            assert len(left) > 1 and player.plot.mystery.culprit in left


@pytest.mark.parametrize("seed", SEEDS)
def test_friends_cover_for_a_liar_and_foes_deny_the_honest(village, seed):
    player = Player(village(seed))
    plot = player.plot
    for suspect in plot.suspects:
        lying = len(plot.case.accounts[suspect]) > 1
        for name in account_of(player, suspect, 0)[1].company:
            side = side_of(player.society.affinity(name, suspect))
            confirms = suspect in account_of(player, name, 0)[1].company
            assert confirms == {"friend": True, "foe": False, "neither": not lying}[side]


def test_a_liar_breaks_on_a_fair_witness_and_not_on_a_foe_or_on_nothing(village):
    player = with_everyone_talking(village())
    society, liar = player.society, other_liar(player.plot)
    company = account_of(player, liar, 0)[1].company
    denier = next(n for n in company if liar not in account_of(player, n, 0)[1].company)
    told(player, denier, 0)
    beside_the_point = f"account:{player.plot.case.witness}:0"
    assert at_once(player, Move("confront", liar, note=beside_the_point)).answer == "unmoved"
    for felt, answer in ((-0.8, "scoffs"), (0.0, "opens")):
        trying = Player(society.fork())
        trying.society.set_affinity(denier, liar, felt)
        result = at_once(trying, Move("confront", liar, note=f"account:{denier}:0"))
        assert (result.answer, latest_version(trying, liar)) == (answer, int(answer == "opens"))
    assert [n.withdrawn for n in notes(trying) if n.speaker == liar] == [True, False]


def test_trust_opens_the_keeper_and_the_alibi_opens_the_witness(village):
    player = with_everyone_talking(village(), regard=0.0)
    case = player.plot.case
    assert at_once(player, Move("ask", case.keeper)).answer == "tells"
    assert "would only say the same" in refusal(player, Move("ask", case.keeper))
    player.society.set_affinity(case.keeper, player.name, 0.9)
    assert at_once(player, Move("ask", case.keeper)).answer == "confides"
    at_once(player, Move("confront", case.witness, note=f"account:{case.keeper}:1"))
    assert [note.kind for note in notes(player) if note.speaker == case.witness][-1] == "figure"


def test_a_secret_opens_someone_up_and_is_resented(village):
    for seed in SEEDS:
        player = with_everyone_talking(village(seed))
        society, plot = player.society, player.plot
        keeping = (n for n in voters(society, plot) if society.secrets(n))
        for name in (each for each in keeping if not refusal(player, Move("ask", each))):
            at_once(player, Move("ask", name))
        parties = (plot.accused, plot.accuser)
        for secret in (
            n for n in notes(player) if n.kind == "secret" and n.people[0] not in parties
        ):
            (doer,) = secret.people
            assert at_once(player, Move("confront", doer, note=secret.id)).answer == "cowed"
            assert latest_version(player, doer) == len(plot.case.accounts[doer]) - 1
            assert society.affinity(doer, player.name) < -0.2
            return
    pytest.fail("Nobody told a secret.")


@pytest.mark.parametrize("seed", SEEDS)
def test_whoever_knows_the_accused_to_be_innocent_votes_so_or_the_ending_says_why(village, seed):
    evening = Evening(village(seed))
    plot = evening.plot
    evening.advance(1e9)
    assert evening.poll.ballots[plot.case.keeper].stay
    shown = " ".join(m.text for m in evening.poll.ballots[plot.mystery.culprit].motives)
    told_after = " ".join(
        m.text for m in evening.ending().poll.ballots[plot.mystery.culprit].motives
    )
    assert "did it" not in shown and "did it" in told_after


def at_the_hearing(society, *, swayed):
    """Everything has been learned, and everyone would swear."""
    evening = Evening(society)
    player = evening.player
    evening.advance(1e9)
    for name, accounts in player.plot.case.accounts.items():
        told(player, name, len(accounts) - 1)
        society.set_affinity(name, player.name, 0.0)
        society.set_prior(name, player.name, 8)
        if name != player.plot.accused:
            society.set_affinity(name, player.plot.accused, 1.0 if swayed else -1.0)
    return evening


def call_against(evening, suspect):
    player = evening.player
    evening.play(Move("name", suspect))
    for note in callable_notes(player):
        if player.moves_left and any(
            c.actor == suspect for c, _ in shown_by(player, note, suspect)
        ):
            evening.play(Move("claim", backer_of(player, note), note=note.id))
    return evening.rest()


@pytest.mark.parametrize(("swayed", "ending"), [(True, "truth"), (False, "too-late")])
def test_the_culprit_breaks_only_if_the_ring_has_turned(village, swayed, ending):
    evening = at_the_hearing(village(), swayed=swayed)
    plot = evening.plot
    speakers = [beat.speaker for beat in call_against(evening, plot.mystery.culprit)]
    assert list(dict.fromkeys(speakers)) == [plot.mystery.culprit, plot.accuser, plot.accused]
    assert (evening.ending().verdict.kind, evening.poll.votes == 24) == (ending, swayed)


def test_naming_the_other_liar_counts_against_the_accused(village):
    wrong = at_the_hearing(village(), swayed=False)
    call_against(wrong, name := other_liar(wrong.plot))
    heard = [
        m for b in outcome(wrong.society).ballots.values() for m in b.motives if name in m.text
    ]
    assert sum(m.amount for m in heard if m.cause == "rumor") < 0
    assert wrong.ending().verdict.kind == "wrong-name"


def test_a_note_that_bears_on_nothing_sways_nobody(village):
    evening = at_the_hearing(village(), swayed=False)
    evening.play(Move("name", evening.plot.mystery.culprit))
    idle = next(n for n in callable_notes(evening.player) if n.version == 0 and not n.topic)
    result = evening.play(Move("claim", idle.speaker, note=idle.id))
    assert (result.went_well, result.sway) == (False, {})


@pytest.mark.parametrize("seed", [3, 4])
def test_no_speaker_names_themselves_in_a_whole_game(village, seed):
    evening = Evening(village(seed))
    said = [(beat.speaker, beat.text) for scene in all_scenes(evening) for beat in scene]
    said += [(each.people[0], each.line) for each in evening.feed.happenings if each.line]
    assert len(said) > 100
    assert [text for who, text in said if who and re.search(rf"\b{who}\b", text)] == []


def test_the_accuseds_dearest_do_not_spread_the_smears(village):
    tellers = []
    for seed in (1, 2):
        evening = Evening(society := village(seed))
        evening.advance(1e9)
        for rumor in rumors_of(society, ("curse", "debt")):
            told_by = filter(None, (hearing.teller for hearing in society.hearings(rumor.id)))
            tellers += [society.affinity(name, evening.plot.accused) for name in told_by]
    assert len(tellers) > 10 and max(tellers) < 0.7


def test_telling_an_account_that_catches_nobody_out_only_wastes_the_move(village):
    evening = Evening(village())
    player, plot = evening.player, evening.plot
    honest = next(name for name in plot.suspects if len(plot.case.accounts[name]) == 1)
    company = account_of(player, honest, 0)[1].company
    name = next(each for each in company if honest in account_of(player, each, 0)[1].company)
    told(player, name, 0)
    result = evening.play(Move("tell", plot.accuser, note=f"account:{name}:0"))
    assert (result.went_well, result.sway) == (False, {})
    evening.advance(1e9)
    assert evening.rung


def test_a_witness_who_saw_somebody_unlike_the_accused_votes_so_once_they_own_up(village):
    for seed in SEEDS:
        player = Player(village(seed))
        case = player.plot.case
        knows = case.look not in ("cloak", *looks_of(player.society, player.plot.accused))
        reasons = (
            with_guilt(player.society, player.plot, player.poll()).ballots[case.witness].motives
        )
        assert ("dares not" in reasons[0].text) == knows
        told(player, case.witness, 1)
        assert player.is_for_accused(case.witness) or not knows


def test_no_child_is_given_a_part():
    society = Society.from_scene("village-evening")
    scene = society.scene.model_dump()
    del scene["notes"]["story"]["past"]
    society.define(SceneInfo(**scene))
    children = [society.add(f"child {n}", age=5) for n in range(20)]
    assert not Player(society).plot.case.accounts.keys() & children


def test_a_lie_told_in_the_evening_is_denied_aloud_at_the_hearing(village):
    evening = Evening(village())
    player, (lie,) = evening.player, lies(evening.player)
    evening.play(Move("tell", evening.plot.case.keeper, note=lie.id))
    evening.advance(1e9)
    denial = hearing_opening(player)[-1]
    assert (denial.speaker, "I paid" in denial.text) == (evening.plot.accuser, True)


def test_whoever_was_won_by_a_good_word_will_swear(village):
    player = Player(village())
    name = next(each for each in voters(player.society, player.plot) if not swears(player, each))
    player.write({"kind": "vouch", "target": player.plot.accused, "other": name, "well": True})
    assert swears(player, name)
