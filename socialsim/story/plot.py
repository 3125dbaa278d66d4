"""A scene's story, as it stands in `[notes.story]`: who is on trial, and who knows what."""

import random
from typing import Annotated, Any, Literal

from pydantic import Field

from socialsim import Society
from socialsim.features import ADULT_FROM
from socialsim.story.case import (
    CRIMES,
    PUZZLE_OF,
    TEMPERS,
    Case,
    Decision,
    Earlier,
    Law,
    LawKind,
    LocalCrime,
    Table,
    Text,
)

MOST_MOVES = 99
Moves = Annotated[int, Field(ge=1, le=MOST_MOVES)]
Points = Annotated[float, Field(ge=-100, le=100)]

MoveKind = Literal[
    "ask",
    "confront",
    "gift",
    "tell",
    "praise",
    "insult",
    "plead",
    "vouch",
    "mediate",
    "invite",
    "introduce",
]
PARTS = ("@accused", "@accuser", "@witness")
"""What a story with a `night` may write for someone whom the seed will choose."""

LEAST_NIGHT_CAST = 19
_SHOW_OF_HANDS = Law()
_CYCLE = len(CRIMES) * len(TEMPERS)
Calling = Literal[
    "seed-keeper", "goose-keeper", "ploughman", "midwife", "shepherd", "milker", "molecatcher",
    "herbalist", "blacksmith", "cook", "inventor", "farrier", "gravedigger", "apprentice",
    "locksmith", "bell-ringer", "merchant", "fortune-teller", "pedlar", "fiddler", "scribe",
    "bookkeeper", "carter", "candlemaker",
]  # fmt: skip
"""Each has its own lines, in callings.ftl."""
Role = Literal["alibi", "witness", "proof", "grudge", "spite", "jealousy", "gain"]
EndingKind = Literal[
    "truth", "mercy", "lie", "scapegoat", "too-late", "wrong-name", "caught", "banished"
]


class Claim(Table):
    """A deed that somebody says was done."""

    actor: Text
    kind: Text
    target: Text


class Lead(Table):
    name: Text
    wants: Text | None = None
    regard: Annotated[float, Field(ge=-1, le=1)] = 0.0
    """Their affinity toward the player at the start."""
    secret: Claim | None = None
    """What they confide to a player whom they like. It becomes a true rumor."""
    after: Text | None = None
    """The milestone before which they will not confide."""
    confession: Text | None = None
    hint: Text | None = None
    """What other people say, when asked, to point the player this way."""
    hidden: bool = False
    """Whether it takes that hint to learn that they keep a secret."""
    reluctance: Points | None = None
    """The margin by which they must grant `confide`. Without one, liking the player is enough."""


class Act(Table):
    title: Text
    after: Text | None = None
    """The milestone at which it begins. The first has none."""
    moves: Moves | None
    offers: Annotated[list[MoveKind], Field(min_length=1)]
    brief: Text | None = None


class Clue(Table):
    """A secret for the deal to cast. Its texts may name {keeper}, {actor} and {target}."""

    role: Role
    kind: Text
    hint: Text
    confession: Text
    reluctance: Points = 0.0


class Past(Table):
    """The years that the village lives before the story."""

    years: Annotated[float, Field(gt=0, le=20)]
    settings: dict[Text, Any] = {}
    """Those years pass under the default settings, but for these."""


class Night(Table):
    """The night of the crime, which the seed lays out. The rest are kinds of deed."""

    places: Annotated[list[Text], Field(min_length=5, max_length=5)]
    """Where the five suspects may say that they were."""
    request: Text
    """What someone must grant to answer questions."""
    wrongs: list[Text] = []
    """What the accuser may have done to a suspect whom the past gave no grave cause."""
    triad_speedup: Annotated[float, Field(ge=0, le=1e6)] = 1.0
    """Multiplies triad's rate once the night is dealt. Followers need about 600 a day."""
    sighting: Text
    retraction: Text
    bribe: Text
    alibi: Text
    false_account: Text
    second_account: Text


class Village(Table):
    """One of the places that the scene may stand for."""

    title: Text
    law: LawKind = "hands"
    crime: LocalCrime | None = None
    wrongs: list[Text] = []
    """Kinds of deed. This and `crime` are for its first case."""
    labels: dict[Text, Text] = {}
    """By person: what they are called here."""


class Mystery(Table):
    suspects: list[Text] = []
    culprit: Text | None = None
    crime: Text
    """The kind of deed by which someone is named as the culprit."""
    testimony: Text | None = None
    """The kind of deed that a false witness says the accused did."""
    clues: list[Clue] = []
    night: Night | None = None
    certainty: Annotated[float, Field(ge=0, le=100)] | None = None
    """What it adds to a lean to know that the accused is innocent. A night sets 20."""


class Campaign(Table):
    """The accuser's round of the voters."""

    every_minutes: Annotated[float, Field(ge=1)]
    favour: Text
    """The kind of deed by which they court a voter."""
    smears: list[Claim] = []


class HearingRules(Table):
    place: Text
    claims: Moves = 2
    request: Text | None = None
    """What someone must grant to stand behind a claim. This and `plea` are not for a night."""
    plea: Text | None = None
    """The kind of deed that a character witness says the accused did for them."""


class Plot(Table):
    """Without an `accused` there is no goal, and the scene is played freely."""

    accused: Text | None = None
    accuser: Text | None = None
    votes_needed: Annotated[int, Field(ge=1)] | None = None
    """More than half of the voters, unless given."""
    moves: Moves | None = None
    """Those of the one act, in a story that lists none."""
    player: Text = "Stranger"
    opening: Text | None = None
    won: Text | None = None
    lost: Text | None = None
    leads: list[Lead] = []
    lies: list[Claim] = []
    evidence: dict[Text, Points] = {}
    """By kind of deed: what believing a rumor of that kind adds to a voter's lean."""
    lines: dict[Text, Annotated[list[Text], Field(min_length=1)]] = {}
    """By kind of deed: what its actor may say."""
    acts: list[Act] = []
    """`read_plot` gives one to a story that lists none."""
    vote: Text | None = None
    """The request that the accused makes of each voter. Without one, they vote by zones."""
    overheard: bool = True
    """Whether everyone in earshot hears what the player does."""
    wares: Annotated[list[Text], Field(max_length=8)] = []
    """The items that the player has to give, each once."""
    dancers: list[Text] = []
    """Who may be introduced to each other."""
    callings: dict[Text, Calling] = {}
    """By person."""
    villages: Annotated[list[Village], Field(max_length=6)] = []
    """With a `night`, the seed chooses one."""
    past: Past | None = None
    mystery: Mystery | None = None
    dealt: bool = False
    earlier: list[Earlier] = []
    case: Case | None = None
    campaign: Campaign | None = None
    hearing: HearingRules | None = None
    endings: dict[EndingKind, Text] = {}

    @property
    def has_goal(self) -> bool:
        return self.accused is not None or self.night is not None

    @property
    def night(self) -> Night | None:
        return self.mystery.night if self.mystery else None

    @property
    def law(self) -> Law:
        return self.case.law if self.case else _SHOW_OF_HANDS

    def village(self, seed: int) -> Village | None:
        """They take turns, but out of step with the crimes and the tempers."""
        turn = seed + seed // _CYCLE
        return self.villages[turn % len(self.villages)] if self.villages else None

    def crime(self, seed: int, number: int) -> str:
        """Of a village's night, counted from 0. Each is another puzzle."""
        own = village.crime if (village := self.village(seed)) else None
        first = CRIMES.index(PUZZLE_OF[own]) if own else seed
        return own if own and not number else CRIMES[(first + number) % len(CRIMES)]

    @property
    def spared(self) -> list[str]:
        """Whom the player has saved on earlier nights."""
        return [each.accused for each in self.earlier if each.left != each.accused]

    @property
    def past_decisions(self) -> list[Decision]:
        return [each for night in self.earlier for each in night.decisions]

    @property
    def tools(self) -> list[str]:
        return [each.outcome.tool for each in self.past_decisions if each.outcome.tool]

    @property
    def suspects(self) -> list[str]:
        return self.mystery.suspects if self.mystery else []

    @property
    def certainty(self) -> float:
        given = self.mystery.certainty if self.mystery else None
        return given if given is not None else 20.0 if self.night else 0.0

    @property
    def move_kinds(self) -> tuple[str, ...]:
        """Every move of the story."""
        return tuple(dict.fromkeys(k for act in self.acts for k in act.offers))

    def lead(self, name: str) -> Lead | None:
        return next((lead for lead in self.leads if lead.name == name), None)


def voters(society: Society, plot: Plot) -> list[str]:
    people = society.people_arrays()
    living = zip(people.names, people.alive.tolist(), strict=True)
    return [name for name, alive in living if alive and name != plot.player]


def adults(society: Society, plot: Plot) -> list[str]:
    """The voters who may be given a part in a night."""
    ages = {name: society.person(name).age for name in voters(society, plot)}
    return [name for name, age in ages.items() if age is None or age >= ADULT_FROM]


def has_next_case(society: Society, plot: Plot) -> bool:
    """Whether there is a crime left, and people enough for it."""
    crimes_left = plot.case is not None and len(plot.earlier) + 1 < len(CRIMES)
    return crimes_left and len(adults(society, plot)) > LEAST_NIGHT_CAST


def culprit_of(society: Society, plot: Plot) -> str | None:
    """Unless the story says, it follows from the seed. None if the suspects are not yet dealt."""
    if plot.mystery is None or not plot.suspects:
        return None
    return plot.mystery.culprit or random.Random(f"culprit {society.seed}").choice(plot.suspects)


def keepers_of(plot: Plot, *roles: Role) -> list[str]:
    """Who keeps a clue with one of these roles."""
    kinds = {c.kind for c in plot.mystery.clues if c.role in roles} if plot.mystery else set()
    found = [lead.name for lead in plot.leads if lead.secret and lead.secret.kind in kinds]
    found += [plot.case.keeper] if plot.case and plot.case.alibi_note and "alibi" in roles else []
    return list(dict.fromkeys(found))
