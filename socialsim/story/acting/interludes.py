"""The scenes that come by themselves: the opening, and the accuser's visits."""

from collections.abc import Sequence

from socialsim.story.accounts import sighting_text
from socialsim.story.acting.mother import page_due
from socialsim.story.acting.script import Script
from socialsim.story.dilemmas.wording import told
from socialsim.story.director import Notice
from socialsim.story.motives import motive_of, victim_of, wrongs_done_to
from socialsim.story.moves import Beat
from socialsim.story.player import Player
from socialsim.story.schemes import scheme_of


def opening(player: Player) -> list[Beat]:
    script, plot, words = Script(player), player.plot, player.words
    here, seasoned = plot.village(player.society.seed), player.memo.get("villages_won")
    if plot.earlier:
        _return(script)
        script.turn = len(plot.earlier)
    elif not seasoned:
        script.quote(None, None, words.authored(plot.opening or ""), "village")
    if plot.villages and not plot.earlier:
        script.say(None, None, "arrival", "village")
    if (page := page_due(player)) is not None and not (plot.earlier or seasoned):
        script.quote(None, None, words("evening-mother-so-far", page=f"p{page}"), "village")
    if plot.case and plot.accused and plot.accuser:
        accused, accuser, witness = plot.accused, plot.accuser, plot.case.witness
        script.say(None, None, "crime", "crime")
        own = plot.case.offence != plot.case.puzzle
        script.say(accuser, accused, "own-charge" if own else "charge", "angry")
        script.quote(witness, accuser, sighting_text(words, plot, retracted=False), "sly")
        script.voice(accused, player.name, "accused", "sad")
        if plot.villages and not plot.earlier:
            script.say(accused, player.name, "law", "neutral")
        script.say(accused, player.name, "no-alibi" if plot.case.flaw else "appeal", "worried")
        _grudges(script, here.wrongs if here and not plot.earlier else [])
        for name in (each for each, design in plot.case.designs.items() if design == "spite"):
            script.quote(None, None, motive_of(player.society, plot, name))
        if not (plot.earlier or seasoned):
            script.say(accused, player.name, "send-off", "worried")
        script.say(None, None, "puzzle")
    return script.beats


def _grudges(script: Script, own_wrongs: list[str]) -> None:
    """Each village has its own way of bringing them out."""
    player, plot, accuser = script.player, script.player.plot, script.player.plot.accuser or ""
    wronged = [name for name in plot.suspects if victim_of(plot, name) == accuser]
    if own_wrongs:
        script.say(None, None, "grudges", "neutral")
    for suspect, neighbour in zip(wronged, (*wronged[1:], wronged[0]), strict=True):
        script.turn += 1
        wrong = wrongs_done_to(player.society, suspect).get(accuser)
        if wrong and wrong.kind in own_wrongs:
            tellers = {"jury": plot.accused, "graves": None, "tables": accuser, "beans": neighbour}
            teller = tellers.get(plot.law.kind, suspect)
            hearer = teller and {accuser: suspect, suspect: accuser}.get(teller, player.name)
            deed = player.words.deed(accuser, wrong.kind, suspect, speaker=teller, listener=hearer)
            script.quote(
                teller,
                hearer,
                player.words.sentences(deed),
                "angry" if teller == suspect else "sly",
            )
            script.selectors = {"wrong": wrong.kind}
            script.say(suspect, accuser, "retort", "angry")
            continue
        script.reproach(suspect, accuser)
        if suspect in plot.spared:
            script.say(suspect, player.name, "old-friend", "worried")
        elif len(plot.earlier) % 2 or not script.voice(suspect, accuser, "denial", "angry"):
            script.say(suspect, accuser, "not-me", "angry")


def _return(script: Script) -> None:
    """What came of the last night, and what has happened since."""
    player, last = script.player, script.player.plot.earlier[-1]
    key = "mercy" if last.left is None else "lost" if last.left == last.accused else "won"
    pardoned = [each.people["a"] for each in last.decisions if each.outcome.key == "pardon"]
    key = "pardoned" if pardoned else key
    script.say(
        None, None, f"return-{key}", a=last.accused, b=last.left or next(iter(pardoned), None)
    )
    if last.returns:
        script.say(last.returns, player.name, "home-again", "glad")
    for name, mind in player.minds.items():
        if mind.kind == "fearful" and name == last.at_large:
            script.say(name, player.name, "at-large", "sly")
        elif mind.kind in ("indebted", "slighted") and name in (*last.friends, *last.foes):
            debts = [d for d in last.decisions if name in (d.outcome.friend, d.outcome.foe)]
            misnamed = player.words.about("evening-told-named", a=name)
            deed = told(player.words, debts[-1], last.accused) if debts else misnamed
            # The year's first line has told of the sentence. A grievance needs saying again.
            stale = debts and debts[-1].kind == "sentence" and mind.kind == "indebted"
            if not stale and deed not in (beat.text for beat in script.beats):
                script.quote(None, None, deed)
            script.turn += 1
            script.say(name, player.name, mind.kind, "warm" if name in last.friends else "angry")
    if player.plot.case and player.plot.case.news is not None:
        entry = next(
            each for each in player.society.chronicle() if each.id == player.plot.case.news
        )
        script.quote(None, None, player.words("evening-since", news=entry.text))


def interlude(player: Player, notice: Notice) -> list[Beat]:
    if notice.kind == "candles":
        return _candles_out(player, notice.people)
    if notice.kind == "counter":
        script, law = Script(player), player.plot.law.kind
        for name in notice.people[:1]:
            script.say(player.plot.accuser, name, f"counter-{law}", "sly")
            script.say(name, player.plot.accuser, f"counter-{law}-reply", "shocked")
        script.quote(None, None, notice.text)
        return script.beats
    return _visit(player, notice) if notice.kind != "exposed" and notice.people[1:] else []


def _candles_out(player: Player, names: Sequence[str]) -> list[Beat]:
    script = Script(player)
    script.say(None, None, "candles-out")
    for name in names:
        stay = player.is_for_accused(name)
        script.turn = player.memo["burnt"].index(name)
        script.say(name, player.name, "sealed" if stay else "snuffed", "warm" if stay else "sad")
    return script.beats


def _visit(player: Player, notice: Notice) -> list[Beat]:
    """The accuser works on a voter, or is sent away."""
    script, accuser = Script(player), player.plot.accuser
    (voter,) = set(notice.people) - {accuser}
    script.turn += len(player.memo["visited"])
    scheme, foiled = scheme_of(player), notice.kind == "rebuff"
    if scheme != "smear":
        script.say(accuser, voter, f"scheme-{scheme}", "glad" if scheme == "feast" else "sly")
        taken = ("foiled", "angry") if foiled else ("works", "worried")
        script.say(voter, accuser, f"scheme-{scheme}-{taken[0]}", taken[1])
        if not foiled:
            script.say(None, None, f"scheme-{scheme}-result", a=voter)
        if scheme == "threat" and not foiled and player.minds[voter].kind == "unsure":
            script.say(None, None, "scheme-threat-vote", a=voter)
        return script.beats
    script.say(accuser, voter, "toast", "glad")
    if foiled:
        script.say(voter, accuser, "sends-off", "angry")
    else:
        script.quote(accuser, voter, notice.line, "sly")
        script.say(voter, accuser, "smeared", "shocked")
        if len(player.memo["visited"]) == 1 and player.memo.get("extra_moves"):
            script.say(None, None, "could-guard", a=voter)
    return script.beats
