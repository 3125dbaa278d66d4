"""All that the player has been told, and what it goes to show. It follows from the diary."""

from collections.abc import Iterator
from typing import NamedTuple

from socialsim import Rumor
from socialsim.story.accounts import account_text, sighting_text
from socialsim.story.case import Account
from socialsim.story.motives import motive_of
from socialsim.story.player import Player
from socialsim.story.plot import Claim
from socialsim.story.vote import rumors_of

_MOST_NEWS = 5
_MOST_LIES = 3


class Note(NamedTuple):
    id: str
    kind: str
    speaker: str | None
    text: str
    topic: str | None = None
    """The suspect, or the accused, on whose story it bears."""
    people: tuple[str, ...] = ()
    """Whom it points at."""
    withdrawn: bool = False
    version: int | None = None
    """Of an account: which of its speaker's it is."""
    account: Account | None = None
    claim: Claim | None = None
    rumor: int | None = None


def notes(player: Player) -> list[Note]:
    """Oldest first. Every menu reads them, so they are worded once a move."""
    language = player.society.language
    motives = player.cached(("motives", language), lambda: list(_motives(player)))
    heard = player.cached(
        ("heard", language, len(player.diary)),
        lambda: [*_accounts(player), *_sightings(player), *_told(player)],
    )
    return [*motives, *heard, *_news(player)]


def find_note(player: Player, note: str | None, listener: str | None = None) -> Note | None:
    every = (*notes(player), *lies(player, listener))
    return next((each for each in every if each.id == note), None)


def versions(player: Player) -> list[tuple[str, int]]:
    """The accounts heard so far. The accused and the suspects have spoken already."""
    plot = player.plot
    if plot.case is None:
        return []
    first = [(name or "", 0) for name in (plot.accused, *plot.suspects)]
    later = [(each["target"], each["version"]) for each in player.diary if "version" in each]
    caught = (each["caught"] for each in player.diary if "caught" in each)
    at_hearing = [(name, 1) for name in caught if plot.case.accounts[name][1:]]
    return list(dict.fromkeys(first + later + at_hearing))


def latest_version(player: Player, name: str) -> int | None:
    return max((at for speaker, at in versions(player) if speaker == name), default=None)


def account_of(player: Player, speaker: str, version: int) -> Account:
    assert player.plot.case
    return player.plot.case.accounts[speaker][version]


def has_retracted(player: Player) -> bool:
    return any("retracted" in entry for entry in player.diary)


def _motives(player: Player) -> Iterator[Note]:
    plot, words = player.plot, player.words
    for name in plot.suspects if plot.case else ():
        text = words.sentences(motive_of(player.society, plot, name))
        yield Note(f"motive:{name}", "motive", None, text, name, people=(name,))
    for name, traits in plot.case.known_for.items() if plot.case else ():
        text = words.sentences(*(words(f"evening-known-{trait}") for trait in traits))
        yield Note(f"known:{name}", "known", None, text, name)
    if plot.case and plot.case.bystanders:
        text = words("evening-bystanders")
        yield Note("bystanders", "hint", None, text, people=tuple(plot.case.bystanders))


def _accounts(player: Player) -> Iterator[Note]:
    heard = versions(player)
    latest = dict(heard)
    stories = (account_of(player, *each) for each in heard)
    guests = {each.host: each.topic for each in stories if each.host in each.leads}
    for speaker, version in heard:
        account = account_of(player, speaker, version)
        # "I was at home" bears on nobody, until a suspect claims to have been there too.
        topic = account.topic or guests.get(speaker)
        yield Note(
            f"account:{speaker}:{version}",
            "account",
            speaker,
            account_text(player.words, speaker, account),
            topic,
            tuple(account.leads),
            version < latest[speaker],
            version,
            account,
        )


def _sightings(player: Player) -> Iterator[Note]:
    """What the witness swore, and what they have admitted since."""
    plot, night = player.plot, player.plot.night
    if not (plot.case and night and plot.accused and plot.accuser):
        return
    witness, retracted = plot.case.witness, has_retracted(player)
    text = sighting_text(player.words, plot, retracted=False)
    yield Note("sighting", "sighting", witness, text, plot.accused, withdrawn=retracted)
    if retracted:
        text = sighting_text(player.words, plot, retracted=True)
        yield Note("retraction", "retraction", witness, text, plot.accused)


def _told(player: Player) -> Iterator[Note]:
    for entry in player.diary:
        if (lead := player.plot.lead(entry.get("hinted", ""))) and lead.hint:
            text = player.words.authored(lead.hint)
            yield Note(f"hint:{lead.name}", "hint", entry["target"], text, people=(lead.name,))
        secret = entry["rumor"] if entry.get("secret") else entry.get("learned")
        if secret is not None:
            teller = player.name if entry.get("item") == "key" else entry["target"]
            yield _of_rumor(player, player.society.rumor(secret), "secret", teller)
        if name := entry.get("kindness"):
            yield Note(f"kindness:{name}", "kindness", entry["target"], kindness_text(player, name))


def kindness_text(player: Player, name: str) -> str:
    accused = player.words.who(player.plot.accused or "")
    return player.words("evening-kindness", trade=player.plot.callings[name], accused=accused)


def _news(player: Player) -> list[Note]:
    """What helps the accused; or in a story with no evidence, the latest."""
    if player.plot.case:
        return _threats(player)
    helpful = [kind for kind, weight in player.plot.evidence.items() if weight > 0]
    noted = {*player.secrets().values(), *(entry.get("learned") for entry in player.diary)}
    heard = [
        rumor
        for rumor in player.society.rumors(known_by=player.name)
        if rumor.source != player.name and rumor.target is not None and rumor.id not in noted
    ]
    heard = [each for each in heard if each.kind in helpful] if helpful else heard[-_MOST_NEWS:]
    return [_of_rumor(player, rumor, "news", None) for rumor in heard]


def _threats(player: Player) -> list[Note]:
    """The first that the accuser has made tonight. Its victim will swear to it."""
    name, accuser = player.memo.get("threatened"), player.plot.accuser or ""
    if name is None:
        return []
    claim = Claim(actor=accuser, kind="threaten", target=name)
    text = player.words.sentences(player.words.claim(claim))
    return [Note("threat", "news", name, text, people=(accuser,), claim=claim)]


def _of_rumor(player: Player, rumor: Rumor, kind: str, speaker: str | None) -> Note:
    claim = Claim(actor=rumor.actor, kind=rumor.kind, target=rumor.target or rumor.actor)
    text, people = player.words.sentences(rumor.text), (rumor.actor,)
    return Note(
        f"rumor:{rumor.id}", kind, speaker, text, people=people, claim=claim, rumor=rumor.id
    )


def lies(player: Player, listener: str | None = None) -> list[Note]:
    """The story's lies; or, if it lists none, that someone slighted the listener."""
    society, plot = player.society, player.plot
    # What has since been admitted is no lie.
    shown = {claim for note in notes(player) for claim in shown_by(player, note)}
    claims = [claim for claim in plot.lies if not (plot.case and claim in shown)]
    if listener and not (plot.lies or plot.case):
        suspects = [plot.accuser, *society.friends(listener)]
        if other := next((n for n in suspects if n and n not in (listener, player.name)), None):
            claims.append(Claim(actor=other, kind="insult", target=listener))
    return [
        Note(
            f"lie:{claim.actor}:{claim.kind}:{claim.target}",
            "lie",
            None,
            player.words.sentences(player.words.claim(claim)),
            people=(claim.actor,),
            claim=claim,
        )
        for claim in dict.fromkeys(claims)
        if claim.actor in society and claim.target in society
    ][:_MOST_LIES]


def shown_by(player: Player, note: Note) -> list[Claim]:
    """What a note goes to show, taken alone."""
    plot, night, speaker = player.plot, player.plot.night, note.speaker or ""
    if note.claim or not (night and plot.case and plot.accused and plot.accuser):
        return [note.claim] if note.claim else []
    if note.id == plot.case.alibi_note:
        return [Claim(actor=speaker, kind=night.alibi, target=plot.accused)]
    if note.kind != "retraction":
        return []
    bribe = Claim(actor=plot.accuser, kind=night.bribe, target=speaker)
    retraction = Claim(actor=speaker, kind=night.retraction, target=plot.accused)
    return [retraction] if plot.case.look else [bribe, retraction]


def rumor_of(player: Player, claim: Claim) -> int | None:
    """The rumor that says this, if there is one."""
    told = rumors_of(player.society, (claim.kind,))
    return next((r.id for r in told if (r.actor, r.target) == (claim.actor, claim.target)), None)


def who_knows(player: Player, claim: Claim) -> set[str]:
    rumor = rumor_of(player, claim)
    return set() if rumor is None else {each.hearer for each in player.society.hearings(rumor)}


def set_going(player: Player, claim: Claim, true: bool, source: str) -> int:
    """The rumor of a claim, which `source` then knows, and has begun if nobody had."""
    society, rumor = player.society, rumor_of(player, claim)
    if rumor is None or (not true and society.rumor(rumor).true):
        return society.plant_rumor(**claim.model_dump(), true=true, source=source)
    knowers = [each.hearer for each in society.hearings(rumor)]
    if source not in knowers:
        society.tell(player.name if player.name in knowers else knowers[0], source, rumor)
    return rumor
