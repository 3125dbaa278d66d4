"""What the player can tell of someone by looking."""

from collections.abc import Sequence
from dataclasses import dataclass

from socialsim.story.candles import stubs
from socialsim.story.case import HURT
from socialsim.story.doubts import doubts, family_of, telltales, turncoats
from socialsim.story.leads import find_keeper, secret_status
from socialsim.story.moves.favours import favours_left, is_tireless, unwilling
from socialsim.story.moves.questions import confides, is_worth_asking, talks, tattle
from socialsim.story.notebook import latest_version
from socialsim.story.player import Player
from socialsim.words import is_secret

_MOST_REASONS = 3
_MOST_BONDS = 2
_MOST_MARKED = 6
_SLIGHT = 0.3


@dataclass(frozen=True, slots=True)
class Card:
    role: str
    about: str
    lines: list[tuple[str, str]]
    """Each with its tone: "good", "bad", "remedy" or "plain"."""
    talks: bool
    asked: bool
    worth_asking: bool = False


def role_of(player: Player, name: str) -> str | None:
    plot = player.plot
    roles = {plot.accused: "accused", plot.accuser: "accuser", player.name: "player"}
    if plot.case:
        roles = dict.fromkeys(plot.suspects, "suspect") | roles | {plot.case.witness: "witness"}
    return roles.get(name)


def card(player: Player, name: str) -> Card:
    words, plot, role = player.words, player.plot, role_of(player, name)
    title = words.about(f"evening-role-{role}", a=name) if role else ""
    if name == player.name or not player.society.person(name).alive:
        return Card(title, _about(player, name), [], False, False)
    lines = [(words.capital(text), tone) for text, tone in _vote(player, name)]
    talking, doubt = talks(player, name), doubts(player).get(name)
    if lead := find_keeper(player, name):
        lines.append((words.capital(secret_status(player, lead)), "plain"))
    if (lead := plot.lead(name)) and lead.wants:
        lines.append((words.authored(lead.wants), "plain"))
    if any(each.outcome.seen_by == name for each in telltales(player)):
        lines.append((words("evening-card-telltale"), "bad"))
    if doubt:
        lines.append((remedy(player, doubt.kind, doubt.about), "remedy"))
    if plot.case and name in plot.suspects and (family := family_of(player, name)):
        lines.append((words("evening-card-family", names=words.listed(family)), "plain"))
    elif kin := [each for each in plot.suspects if plot.case and name in family_of(player, each)]:
        lines.append((words("evening-card-related", names=words.listed(kin)), "plain"))
    if plot.case and role is None:
        manner = "confides" if confides(player, name) else "talks" if talking else "silent"
        lines.append((words.about(f"evening-card-{manner}", a=name), "plain"))
        if secret := tattle(player, name):
            lines.append((words.about("evening-card-knows", b=secret.actor), "plain"))
    elif not plot.case:
        lines.append((words.capital(words.feeling(name, player.name)), "plain"))
    if player.turn_based and player.is_for_accused(name) and not is_tireless(player, name):
        lines.append(
            (
                words(
                    "evening-card-favours",
                    n=0 if unwilling(player, "plead", name) else favours_left(player, name),
                ),
                "plain",
            )
        )
    for item in (each for each in player.wares if player.taste(name, each) > 0):
        lines.append((words("evening-card-loves", item=words.term("item", item)), "plain"))
    asked = latest_version(player, name) is not None
    return Card(title, _about(player, name), lines, talking, asked, is_worth_asking(player, name))


def standing(player: Player, name: str) -> str:
    """What the law makes of someone, such as "juror" or "3 votes"; or nothing."""
    poll, law, words = player.poll(), player.plot.law.kind, player.words
    weight = poll.weight([name]) if poll else 1
    if law == "jury":
        return words.about("evening-standing-juror", a=name) * weight
    if weight != 1:
        return words(
            f"evening-standing-{'votes' if weight else 'absent'}", n=weight, a=words.who(name)
        )
    if left := stubs(player).get(name):
        return words("evening-standing-candle", n=left)
    doubtful = turncoats(player) and name in player.minds and player.minds[name].kind == "loyal"
    return words("evening-standing-friend") if doubtful else ""


def marked(player: Player, names: Sequence[str]) -> str:
    """A list of people, which says whose vote counts for more than another's."""
    words, poll = player.words, player.poll()
    if not (poll and poll.weights) or len(names) > _MOST_MARKED:
        return words.listed(names, most=5)
    jury = player.plot.law.kind == "jury"
    counts = {name: poll.weight([name]) for name in names}
    tags = (
        (words.label(n), standing(player, n) if jury else f"×{c}" * (c > 1))
        for n, c in counts.items()
    )
    return words.series([words("evening-marked", name=n, tag=t) if t else n for n, t in tags])


def remedy(player: Player, doubt: str, about: str | None = None) -> str:
    """What answers a doubt. A follower's turns on whom it is `about`."""
    plot, key = player.plot, "leader" if doubt == "follower" and about else doubt
    key = "following" if key == "leader" and player.is_for_accused(about or "") else key
    leader = player.minds.get(about or "")
    key = "leader-lost" if key == "leader" and leader and leader.kind in HURT else key
    people = {"b": about, "accused": plot.accused, "accuser": plot.accuser}
    return player.words.capital(player.words.about(f"evening-remedy-{key}", **people))


def calling_of(player: Player, name: str) -> str:
    """Such as "the midwife", or nothing."""
    calling, words = player.plot.callings.get(name), player.words
    return words("evening-calling", calling=calling, a=words.who(name)) if calling else ""


def _about(player: Player, name: str) -> str:
    society, words = player.society, player.words
    person = society.person(name)
    parts = [society.translate("group", group) for group in person.groups[:1]]
    if calling := calling_of(player, name):
        parts = [words.capital(calling)]
    if person.age is not None:
        parts.append(words("evening-card-age", age=str(int(person.age))))
    bonds = [bond for bond in society.bonds(name) if not bond.secret][:_MOST_BONDS]
    for bond in bonds:
        kind = society.translate("bond", bond.kind, of=name)
        parts.append(words("evening-card-bond", bond=kind, b=words.who(bond.target)))
    return " · ".join(parts)


def _vote(player: Player, name: str) -> list[tuple[str, str]]:
    poll = player.poll()
    motives = poll.ballots[name].motives[:_MOST_REASONS] if poll else ()
    slight = 0 if player.plot.case else _SLIGHT
    return [(m.text, "good" if m.amount > 0 else "bad") for m in motives if abs(m.amount) > slight]


def tie_text(player: Player, a: str, b: str) -> str:
    """How one feels about another. Why is left out if it would give away a secret of theirs."""
    society = player.society
    poll = player.poll() if player.plot.case and b == player.plot.accused else None
    if poll and poll.ballots[a].motives:
        return player.words(
            "evening-card-mind", a=player.words.who(a), why=poll.ballots[a].motives[0].text
        )
    if is_secret(society, a, b):
        return player.words.sentences(player.words.feeling(a, b))
    return society.why(a, b).brief
