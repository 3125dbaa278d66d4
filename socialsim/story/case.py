"""What the seed deals for a `night`, and what is remembered of it."""

import random
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Text = Annotated[str, Field(min_length=1, max_length=600)]

LawKind = Literal["hands", "jury", "graves", "tables", "candles", "beans"]
CRIMES = ("barn", "strongbox", "sluice", "hives")
"""Each is a puzzle too."""
LocalCrime = Literal["fold", "angel", "cheese", "boat", "diary"]
PUZZLE_OF = {"fold": "barn", "angel": "sluice", "cheese": "strongbox", "boat": "hives"}
PUZZLE_OF |= {"diary": "hives"}
TEMPERS = ("grudges", "hearsay", "cliques")
"""What chiefly divides a village on the night."""
FRAMING_MOTIVES = ("debt", "spring", "weights", "will", "rescue", "name", "grave", "rhyme")
SCHEMES = ("smear", "hush", "threat", "feast")
"""How the accuser spends the evening."""
HARDSHIPS = ("robbed", "wary", "late")
"""What makes a night harder. Each earlier win brings one."""
TOOLS_TO_USE = ("brandy", "music", "key", "puppets")
TOOLS = (*TOOLS_TO_USE, "trumpet", "boots")
"""What the tinker may pack for later nights. The last two work by themselves."""
KEEPSAKES = {"hands": "boots", "jury": "brandy", "graves": "key", "tables": "puppets"}
KEEPSAKES |= {"candles": "music", "beans": "trumpet"}
"""By law: the tool that a first win gives, for the next village."""
DOUBTS = ("unsure", "grudge", "witness", "accuser", "smeared", "follower", "circle", "culprit")
"""What holds a voter back, where there is a `night`. The other kinds of `Mind` follow."""
HURT: tuple[str, ...] = ("named", "offended", "jilted", "exposed", "slighted", "ashamed", "fearful")
HURT += ("snuffed", "bought")
"""Against the accused, and nothing answers it."""
STAUNCH = ("knows", "loyal", "indebted", "sealed", "unbought")
"""For the accused from the start, and never lost."""
PERSUADED = ("plead", "mediate", "undeceived")
"""Won, and open to a smear."""
UNCONVINCED = ("plead", "mediate", "obliged", "moved")
"""Won without evidence, and so open to the accuser's last word."""
AT_DAWN = ("unmask", "pack")
AFTER_THE_BELL = ("slip", "sentence", *AT_DAWN)
"""The kinds of `Decision` that are not among the night's three."""


def scheme_for(seed: int, number: int) -> str:
    return random.Random(f"schemes {seed}").sample(SCHEMES, len(SCHEMES))[number % len(SCHEMES)]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)


class Account(Table):
    """What someone says of the night. Two accounts clash if they differ on one of their `facts`."""

    says: list[Text]
    """Its sentences: each ends the id of a message, `evening-account-...`."""
    people: dict[Text, Text] = {}
    words: dict[Text, Text] = {}
    company: list[Text] = []
    place: Text | None = None
    facts: dict[Text, Text] = {}
    true: bool = True
    topic: Text | None = None
    """On whose story it bears."""
    leads: list[Text] = []
    """Whom one would ask next."""
    clears: list[Text] = []
    """The suspects whom it would rule out, if it were true."""
    host: Text | None = None
    excuse: Text | None = None
    """Of a secret visit: whose house it was, and what they were about."""
    aside: Text | None = None
    """What they add aloud: the end of an id, `evening-say-...`."""


class Mind(Table):
    """Why someone votes as they do: one of `DOUBTS`, or else what won them over."""

    kind: Text
    about: Text | None = None
    """The person whom it turns on."""


class Outcome(Table):
    """What an answer to a dilemma does."""

    key: Text
    wins: list[Text] = []
    mind: Mind = Mind(kind="obliged")
    """Why those whom it wins will vote so."""
    loses: list[Text] = []
    """For the rest of the night."""
    keeps: Text | None = None
    """Whose vote another answer would lose."""
    cost: int = 0
    """In moves."""
    learns: Text | None = None
    """Who tells the player all that they know."""
    trusts: Text | None = None
    retracts: bool = False
    """Whether the witness does."""
    sulks: Text | None = None
    """Who will do no more favours."""
    robbed: bool = False
    """Whether the player loses their wares."""
    promise: Text | None = None
    """The suspect whom the player swears not to name."""
    shameful: bool = False
    seen_by: Text | None = None
    """Who will tell the hearing, and so undo its `wins`, unless they are won first."""
    leaves: Text | None = None
    weds: bool = False
    """Whether `a` and `b` will have, by the next case."""
    reopens: bool = False
    """Whether last year's culprit is exposed, and whoever was banished for it sent for."""
    letter: bool = False
    """Whether the player gets hold of one more of the Well-Wisher's."""
    picks: Text | None = None
    """Whom the answer names, which is then its label."""
    tool: Text | None = None
    """One of `TOOLS`, for every later night."""
    weights: dict[Text, int] = {}
    """Whose vote will count for more, or for less."""
    friend: Text | None = None
    foe: Text | None = None
    """This and `friend` count in the next case."""
    odds: float = 1.0
    failed: "Outcome | None" = None
    """What happens instead, against the `odds`."""


class Decision(Table):
    """A dilemma that has been answered."""

    kind: Text
    people: dict[Text, Text]
    outcome: Outcome
    words: dict[Text, Text] = {}


class Earlier(Table):
    """How an earlier night in the same village came out."""

    accused: Text
    culprit: Text | None = None
    left: Text | None = None
    """Who was banished, if anybody."""
    at_large: Text | None = None
    """A culprit who never confessed, and who knows that the player knows."""
    decisions: list[Decision] = []
    friends: list[Text] = []
    foes: list[Text] = []
    next_accused: Text | None = None
    stars: list[Text] = []
    minds: dict[Text, Mind] = {}
    """As that night found them, so that the next can differ."""
    mourners: list[Text] = []
    """The accused's family."""
    kindnesses: list[Text] = []
    """Whose tales were told, so that none is told again of somebody else."""
    bottles: list[Text] = []
    """Whose ink the player asked to see."""
    returns: Text | None = None
    """Who was banished the year before, and has now been cleared."""

    @property
    def reopened(self) -> bool:
        """Whether the culprit of the year before was exposed."""
        return any(each.outcome.reopens for each in self.decisions)


class Law(Table):
    """How the village votes. The words are in villages.ftl."""

    kind: LawKind = "hands"
    needed: int | None = None
    """In place of the story's `votes_needed`."""
    weights: dict[Text, int] = {}
    """Whose vote does not count once: it is 0 off the jury, and more for a keeper of graves."""
    candles: dict[Text, int] = {}
    """After how many moves each stub goes out."""
    turncoats: list[Text] = []
    """Friends of the accused who have been paid to vote “banish” in secret."""
    jars: list[list[Text]] = []
    """Who put a bean in each trial ballot."""

    def black_beans(self, jar: list[str]) -> int:
        return len({*jar} & {*self.turncoats})


class Case(Table):
    """The night as it was dealt."""

    offence: Text
    """One of `CRIMES`, or a `LocalCrime`."""
    temper: Text
    scheme: Text = "smear"
    law: Law = Law()
    accounts: dict[Text, list[Account]]
    """What each would say, and then what they would admit."""
    defences: dict[Text, list[Account]] = {}
    """What each suspect would plead at the hearing, if not their accounts."""
    bystanders: dict[Text, Text] = {}
    """Who is known to have been near, each with the suspect whom they know best."""
    known_for: dict[Text, list[Text]] = {}
    """What everyone knows of each suspect: the ends of ids, `evening-known-...`."""
    witness: Text
    keeper: Text
    """Who can break the witness: they were with the accused, or would see the `flaw`."""
    flaw: Text | None = None
    """On a night with no alibi: the false detail that the witness has sworn to."""
    experts: list[Text] = []
    """Those who might be asked about it. The `keeper` is one."""
    look: Text | None = None
    """What the witness will admit to having made out (see `looks_of`); None if they were paid."""
    news: int | None = None
    """In the chronicle: the chief thing that has happened since the last night."""
    designs: dict[Text, Text] = {}
    """Of the accuser and the witness: one of `FRAMING_MOTIVES`, or "spite"."""
    hardships: list[Text] = []
    writer: Text | None = None
    """The Well-Wisher, who is the same every year."""
    buyers: list[Text] = []
    """Of violet ink. The `writer` is one."""
    empty_bottles: list[Text] = []
    """Whose: the writer's, and one other."""
    minds: dict[Text, Mind] = {}
    """As the evening finds them."""

    def defence(self, suspect: str, broken: int) -> Account | None:
        """Once so many have been broken."""
        return next(iter(self.defences.get(suspect, self.accounts[suspect])[broken:]), None)

    @property
    def puzzle(self) -> str:
        return PUZZLE_OF.get(self.offence, self.offence)

    @property
    def keepers_note(self) -> str:
        """What breaks the witness."""
        return f"account:{self.keeper}:1"

    @property
    def alibi_note(self) -> str | None:
        return None if self.flaw else self.keepers_note
