"""The ending's stories: what really happened, how it came out, and the best of the night."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from socialsim.story.accounts import clash
from socialsim.story.case import AT_DAWN, Account
from socialsim.story.circles import side_of
from socialsim.story.dilemmas import wording
from socialsim.story.hearing import is_proved, named
from socialsim.story.letters import buyers, writer_at_large
from socialsim.story.motives import motive_of, victim_of
from socialsim.story.moves import favours
from socialsim.story.notebook import latest_version
from socialsim.story.player import Player
from socialsim.story.plot import culprit_of
from socialsim.story.timing import began_at
from socialsim.story.years import is_shielded

_MOST_STORIES = 3
_MOST_ENTRIES = 200


@dataclass(frozen=True, slots=True)
class Story:
    title: str
    text: str
    people: tuple[str, ...]


def recap(player: Player, votes: int) -> list[Story]:
    """The first of each sort. `votes` is the count before any confession."""
    sorts = (
        _truth(player),
        _hearing(player, votes),
        _choices(player),
        _favour(player),
        _retold(player),
    )
    firsts = [story for sort in sorts if (story := next(sort, None))]
    return [*[*firsts, *sorts[-1]][:_MOST_STORIES], *_letters(player)]


def _story(player: Player, key: str, people: list[str | None], *sentences: str) -> Story:
    words = player.words
    return Story(
        words(f"evening-story-{key}"),
        words.sentences(*sentences),
        (*dict.fromkeys(filter(None, people)),),
    )


def _truth(player: Player) -> Iterator[Story]:
    plot, words = player.plot, player.words
    culprit = culprit_of(player.society, plot)
    if culprit is None or plot.accuser is None:
        return
    people = {"culprit": culprit, "accused": plot.accused, "accuser": plot.accuser}
    if plot.case is None:
        yield _story(player, "truth", [culprit], words.about("evening-truth-culprit", **people))
        return
    case, nouns = plot.case, {part: words.who(name or "") for part, name in people.items()}
    deed = words("evening-truth-deed", crime=case.offence)
    key = (
        "evening-truth-blame" if victim_of(plot, culprit) == plot.accuser else "evening-truth-frame"
    )
    told = [motive_of(player.society, plot, culprit, in_full=True), words(key, deed=deed, **nouns)]
    for host, (*_, last) in plot.case.accounts.items():
        if last.excuse and last.host == host:
            guest = last.people["other"]
            key = "evening-truth-alibi" if guest == plot.accused else "evening-truth-other"
            told.append(words(key, a=words.who(guest), b=words.who(host), excuse=last.excuse))
    heard = (name for name in case.accounts if latest_version(player, name) is not None)
    said = ((name, case.accounts[name][-1]) for name in heard)
    about = (
        (n, last.people.get("suspect", last.topic)) for n, last in said if last.aside == "covered"
    )
    if shields := [name for name, suspect in about if suspect == culprit]:
        told.append(words("evening-truth-shield", names=words.listed(shields), **nouns))
    if case.flaw and not latest_version(player, case.keeper):
        told.append(words.about("evening-truth-flaw", a=case.keeper, witness=case.witness))
    if culprit != case.witness:
        key = "evening-truth-witness" if case.look else "evening-truth-paid"
        told.append(words.about(key, a=case.witness, **people))
    yield _story(player, "truth", [culprit, victim_of(plot, culprit)], *told)


def _hearing(player: Player, votes: int) -> Iterator[Story]:
    society, words, suspect = player.society, player.words, named(player)
    sworn = [entry for entry in player.made("claim") if entry.get("well")]
    if not (sworn or suspect):
        return
    told = [words.about("evening-told-named", a=suspect)] if suspect else []
    for entry in sworn:
        rumor, backer = society.rumor(entry["rumor"]), entry["target"]
        key = (
            "own-word"
            if backer == player.name
            else "owned"
            if backer in (rumor.actor, rumor.target)
            else "swore"
        )
        if "caught" in entry:
            key = f"broke-{entry['exposed']}"
        people = {"a": words.who(backer), "b": words.who(rumor.actor)}
        told.append(words(f"evening-told-{key}", news=rumor.text, **people))
    told += [wording.told(words, d, None) for d in player.decisions if d.kind == "slip"]
    for lie in (each for each in map(society.rumor, sorted(player.told())) if not each.true):
        told.append(words("evening-told-lie", news=lie.text))
    if suspect:
        right = suspect == culprit_of(society, player.plot)
        key = "broke" if player.memo.get("confessed") else "held-out" if right else "wronged"
        told.append(words(f"evening-told-{key}", a=words.who(suspect), votes=votes))
    if is_shielded(player):
        told.append(words("evening-told-silent"))
    elif player.plot.case and not is_proved(player):
        told.append(words("evening-told-missed", names=words.listed(_could_prove(player))))
    yield _story(player, "hearing", [suspect, *(entry["target"] for entry in sworn)], *told)


def _could_prove(player: Player) -> list[str]:
    """Those whose true accounts break the culprit's defences."""
    case, culprit = player.plot.case, culprit_of(player.society, player.plot) or ""
    assert case is not None
    found: dict[str, Account] = {}
    for defence in filter(None, (case.defence(culprit, broken) for broken in (1, 0))):
        used = [account.facts for account in found.values()]
        true = ((n, each[-1]) for n, each in case.accounts.items() if n not in player.plot.suspects)
        found |= [(n, a) for n, a in true if clash(a, defence) and a.facts not in used][:1]
    # Two traces may fit another suspect as well.
    for name in case.bystanders if case.known_for else ():
        cleared = {each for account in found.values() for each in account.clears}
        found |= (
            {name: case.accounts[name][-1]} if {*case.accounts[name][-1].clears} - cleared else {}
        )
    return list(found)


def _choices(player: Player) -> Iterator[Story]:
    if decisions := [each for each in player.decisions if each.kind not in ("slip", *AT_DAWN)]:
        words, accused = player.words, player.plot.accused
        lines = [wording.told(words, each, accused) for each in decisions]
        for entry in [each for each in player.made("reveal") if each["well"]][:1]:
            lines.append(words.about("evening-told-reveal", a=entry["target"], accused=accused))
        yield _story(player, "choices", [each.people["a"] for each in decisions], *lines)


def _letters(player: Player) -> Iterator[Story]:
    society, plot, words = player.society, player.plot, player.words
    if guess := next((each for each in player.decisions if each.outcome.picks), None):
        yield _story(player, "letters", [guess.people["a"]], wording.told(words, guess, None))
    elif writer_at_large(society, plot) and player.letters:
        known = wording.known_of_writer(player)
        left = buyers(society, plot)
        line = words("evening-letters-left", names=words.listed(left, most=len(left)))
        yield _story(player, "letters", [], words("evening-letters-known"), known, line)


def favour_line(player: Player, entry: dict[str, Any]) -> str:
    """How a favour in the diary went."""
    key = f"evening-feed-{entry['kind']}-{'yes' if entry['well'] else 'no'}"
    return player.words.about(key, a=entry["target"], b=entry["other"], accused=player.plot.accused)


def _favour(player: Player) -> Iterator[Story]:
    """The longest run of favours in which each who was won went on to win the next."""
    runs = dict[str, list[dict[str, str]]]()
    asked = [entry for entry in player.diary if entry["kind"] in favours.KINDS and "well" in entry]
    for entry in asked:
        if entry["well"] and entry["kind"] != "vouch":
            runs[entry["other"]] = [*runs.get(entry["target"], ()), entry]
    if not asked:
        return
    run = max(runs.values(), key=len, default=asked[:1])[:3]
    told = [favour_line(player, entry) for entry in run]
    if (
        side_of(player.society.affinity(run[0]["other"], run[0]["target"])) == "friend"
        and run[0]["kind"] == "plead"
    ):
        told.insert(1, player.society.why(run[0]["other"], run[0]["target"]).brief)
    people: list[str | None] = [run[0]["target"], *(entry["other"] for entry in run)]
    yield _story(player, "favour" if run[0]["well"] else "misstep", people, *told)


def _retold(player: Player) -> Iterator[Story]:
    """What came of something since the scene began. The player's part in it counts for more."""
    society, began = player.society, began_at(player.society)
    entries = [e for e in society.chronicle(most=_MOST_ENTRIES) if e.time.seconds > began]
    causes = {cause for entry in entries for cause in entry.because}
    lasts = [entry for entry in entries if entry.because and entry.id not in causes]
    for entry in sorted(lasts, key=lambda e: -e.weight - (player.name in (e.actor, e.target))):
        yield _story(player, "sequel", [entry.actor, entry.target], society.retell(entry.id))
