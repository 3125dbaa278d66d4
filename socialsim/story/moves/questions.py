"""Asking, and confronting. Trust, a contradiction or a secret may open someone up."""

from collections.abc import Iterator

from socialsim import Rumor
from socialsim.story.accounts import clash
from socialsim.story.case import UNCONVINCED
from socialsim.story.circles import side_of
from socialsim.story.deduction import is_biased, is_fair
from socialsim.story.doubts import change_minds, doubts, hear_of_affair, is_beholden
from socialsim.story.kindness import next_kindness
from socialsim.story.leads import (
    find_keeper,
    hidden_leads,
    is_ready,
    is_trusted_by,
    keepers,
    secret_status,
)
from socialsim.story.moves.rule import Move, Result, Rule, no
from socialsim.story.notebook import (
    Note,
    account_of,
    find_note,
    has_retracted,
    latest_version,
    notes,
    versions,
)
from socialsim.story.player import UNFRIENDLY, Player
from socialsim.story.plot import Lead

_OFFENCE = -0.1


def is_cowed(player: Player, name: str) -> bool:
    return any(entry.get("cowed") and entry["target"] == name for entry in player.diary)


def talks(player: Player, name: str) -> bool:
    """Whether someone would answer the player's questions."""
    night = player.plot.night
    if night is None:
        return player.regard(name) not in UNFRIENDLY
    if name in player.memo.get("hushed", ()):
        return is_beholden(player, name)
    willing = player.is_for_accused(name) or is_cowed(player, name)
    return willing or bool(player.would(name, night.request))


def confides(player: Player, name: str) -> bool:
    """Whether they would tell the player all that they know. No suspect would."""
    return name not in player.plot.suspects and bool(player.would(name, "confide"))


def gave_it_all(player: Player, name: str) -> bool:
    """As far as the player can tell."""
    said_so = any(entry.get("frank") and entry["target"] == name for entry in player.diary)
    return said_so or bool(latest_version(player, name))


def is_swearing(player: Player, name: str) -> bool:
    """Whether they are the witness, and have not yet taken it back."""
    case = player.plot.case
    return case is not None and name == case.witness and not has_retracted(player)


def _no_answer(player: Player, move: Move) -> str | None:
    """Moves are few, so a question that can be seen to bring nothing is refused."""
    name, plot = move.target, player.plot
    if lead := find_keeper(player, name):
        willing = is_ready(player, lead) and is_trusted_by(player, lead)
        return None if willing else player.words.capital(secret_status(player, lead))
    if plot.case and name in plot.suspects:
        swearing = is_swearing(player, name)
        key = "hearing" if name in plot.case.defences and not swearing else "story"
        return no(player, "more" if latest_version(player, name) else key, move)
    if not talks(player, name):
        return no(player, "talk", move)
    if plot.case is None or name not in plot.case.accounts:
        return None if any(_hint_and_news(player, name)) else no(player, "more", move)
    if tattle(player, name):
        return None
    if gave_it_all(player, name) or name == plot.accused:
        return no(player, "more", move)
    fresh = latest_version(player, name) is None or is_frank(player, name)
    return None if fresh else no(player, "trust", move)


def is_frank(player: Player, name: str) -> bool:
    """A host has no reason to hide a guest who has owned up.

    Trust opens a secret of someone's own at once, but nobody takes back a lie before telling it.
    """
    told = (account_of(player, *each) for each in versions(player) if each[0] != name)
    case = player.plot.case
    if case and name in case.experts:
        return True
    keeper = case and name == case.keeper
    ready = keeper or latest_version(player, name) is not None
    return any(each.host == name for each in told) or (bool(ready) and confides(player, name))


def _ask(player: Player, result: Result) -> None:
    """A keeper confides. Anyone else gives their account, or a hint, or their latest news."""
    society, asked, case = player.society, result.move.target, player.plot.case
    if (lead := find_keeper(player, asked)) and lead.secret:
        result.confided, result.facts["secret"] = lead, True
        secret = lead.secret.model_dump()
        result.rumor = society.plant_rumor(**secret, true=True, hearers=[player.name])
        # One secret leads to the next.
        result.hinted = _best_known(player, asked, hidden_leads(player))
    elif case and asked in case.accounts:
        hear_account(player, result, frank=is_frank(player, asked))
        if result.answer == "firm" and "learned" not in result.facts:
            # The player was promised the whole truth, and had it already.
            result.answer, result.facts["free"] = "that-was-all", True
        elif "learned" not in result.facts:
            result.facts["kindness"] = next_kindness(player, asked)
    else:
        result.hinted, result.rumor = _hint_and_news(player, asked)
        if result.rumor is not None:
            society.tell(asked, player.name, result.rumor)
    result.facts["hinted"] = result.hinted and result.hinted.name


def hear_account(player: Player, result: Result, *, frank: bool) -> None:
    name, case = result.move.target, player.plot.case
    assert case is not None
    before = latest_version(player, name)
    version = len(case.accounts[name]) - 1 if frank else before or 0
    private = version and name not in case.experts
    result.answer = "firm" if version == before else "confides" if private else "tells"
    result.facts |= {"version": version, "frank": frank}
    if (
        case.flaw
        and name == case.keeper
        and (name in doubts(player) or player.minds[name].kind in UNCONVINCED)
    ):
        change_minds(player, [name], "undeceived", case.witness)
    if tale := tattle(player, name):
        player.society.tell(name, player.name, tale.id)
        result.facts["learned"] = tale.id


def tattle(player: Player, teller: str) -> Rumor | None:
    """A secret of use in the case, which they would tell. People keep their friends'."""
    society, plot = player.society, player.plot
    if plot.case is None or teller in plot.suspects:
        return None
    known = {entry.get("learned") for entry in player.diary}
    holding = plot.accuser, None if has_retracted(player) else plot.case.witness
    for secret in society.secrets(teller):
        own = teller in (secret.actor, secret.target)
        dear = side_of(society.affinity(teller, secret.actor)) == "friend"
        if secret.actor in holding and not (own or dear or secret.id in known):
            return secret
    return None


def is_worth_asking(player: Player, name: str) -> bool:
    """Whether anything in the notebook, or on their card, points to them."""
    case, heard = player.plot.case, latest_version(player, name)
    if case is None or name in player.plot.suspects:
        return False
    untried = heard is None or not case.flaw
    keeping = not (latest_version(player, case.keeper) or has_retracted(player))
    if tattle(player, name) or (name in (case.experts or [case.keeper]) and untried and keeping):
        return True
    stories = [note for note in notes(player) if name in note.people and not note.withdrawn]
    hosting = any(note.account and note.account.host == name for note in stories)
    # Whoever has come to trust the player may now tell it differently.
    again = (hosting or confides(player, name)) and not gave_it_all(player, name)
    return bool(stories) and (heard is None or again)


def _best_known(player: Player, asked: str, leads: list[Lead]) -> Lead | None:
    others = (lead for lead in leads if lead.hint and lead.name != asked)
    return max(others, key=lambda one: abs(player.society.affinity(asked, one.name)), default=None)


def _hint_and_news(player: Player, asked: str) -> tuple[Lead | None, int | None]:
    """Where keepers are hidden, asking is only for finding them."""
    if any(lead.hidden for lead in player.plot.leads):
        return _best_known(player, asked, hidden_leads(player)), None
    society = player.society
    kept = {rumor.id for rumor in (*society.rumors(known_by=player.name), *society.secrets(asked))}
    news = [r.id for r in society.rumors(known_by=asked) if r.id not in kept and r.actor != asked]
    return _best_known(player, asked, keepers(player)), news[-1] if news else None


def _showings(player: Player, target: str) -> Iterator[Move]:
    """Anyone else's account, whether or not it bears on theirs; and the witness's own secret."""
    case = player.plot.case
    swearing = is_swearing(player, target)
    for note in notes(player) if case else ():
        theirs = swearing and note.kind == "secret" and target in note.people
        if theirs or (note.version is not None and note.speaker != target and not note.withdrawn):
            yield Move("confront", target, note=note.id)


def _no_showing(player: Player, move: Move) -> str | None:
    note, case = find_note(player, move.note), player.plot.case
    if note is None or case is None or move not in _showings(player, move.target):
        return no(player, "note", move)
    if move.target == player.plot.accused or move.target not in case.accounts:
        return no(player, "more", move)
    heard = latest_version(player, move.target)
    if note.kind != "secret" and heard is None:
        return no(player, "account", move)
    swearing = is_swearing(player, move.target)
    if move.target in case.defences and not swearing:
        return no(player, "hearing", move)
    if any("cornered" in entry and entry["target"] == move.target for entry in player.diary):
        return no(player, "more", move)
    for entry in player.made("confront"):
        again = (entry["target"], entry.get("note")) == (move.target, move.note)
        if again and (note.kind == "secret" or entry.get("against") == heard):
            return no(player, "again", move)
    return None


def _confront(player: Player, result: Result) -> None:
    """It costs a move on no grounds, or to take a biased word against an honest one."""
    name, case = result.move.target, player.plot.case
    note, heard = find_note(player, result.move.note), latest_version(player, name) or 0
    assert note is not None and case is not None
    swearing = is_swearing(player, name)
    own = find_note(player, f"account:{name}:{heard}")
    rash = is_biased(player, note) and not (own and is_biased(player, own))
    if note.kind == "secret":
        player.act_on("blackmail", name)
        result.answer, result.facts["cowed"] = "cowed", True
    elif swearing and note.id == case.keepers_note:
        result.answer = "retracts"
    else:
        result.answer, result.facts["against"] = _met_with(player, name, note, heard), heard
    if result.answer in ("cowed", "retracts"):
        result.facts["retracted"] = True
        change_minds(player, [name], "retracted")
    elif result.answer == "opens":
        last = len(case.accounts[name]) - 1
        result.facts |= {"version": last, "frank": name not in player.plot.suspects}
    elif result.answer == "cornered":
        result.facts["cornered"] = True
    elif result.answer == "unmoved":
        player.society.adjust_affinity(name, player.name, _OFFENCE, "being called a liar")
    hear_of_affair(player, note, [name])
    if result.answer != "cowed":
        result.went_well = result.answer in ("opens", "retracts", "cornered")
    if result.answer not in ("cowed", "unmoved") and not (result.answer == "firm" and rash):
        result.facts["free"] = True


def _met_with(player: Player, name: str, note: Note, heard: int) -> str:
    plot = player.plot
    assert plot.case
    own = account_of(player, name, heard)
    if note.account is None or not clash(note.account, own):
        return "unmoved"
    if name in plot.suspects and not heard and not is_fair(player, note, name):
        return "scoffs"
    if own.true:
        return "firm"
    return "opens" if plot.case.accounts[name][heard + 1 :] else "cornered"


ASK = Rule(_ask, _no_answer)
CONFRONT = Rule(_confront, _no_showing, _showings)
