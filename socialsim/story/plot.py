"""A scene's story, as it stands in `[notes.story]`: who is on trial, and who knows what."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from socialsim import DeedKind, Milestone, SocialSimError, Society
from socialsim.errors import suggestion
from socialsim.fields import KeyPath, dotted
from socialsim.wording import counted

Text = Annotated[str, Field(min_length=1, max_length=600)]
MOST_MOVES = 99

Mistake = tuple[KeyPath, str]

MAX_VOTERS = 200
"""The ending shows every voter, and the tally is counted on every tick."""


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)


class Claim(_Table):
    """A deed that somebody says was done."""

    actor: Text
    kind: Text
    target: Text


class Lead(_Table):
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


class Plot(_Table):
    """Without an `accused` there is no goal, and the scene is played freely."""

    accused: Text | None = None
    accuser: Text | None = None
    votes_needed: Annotated[int, Field(ge=1)] | None = None
    """More than half of the voters, unless given."""
    moves: Annotated[int, Field(ge=1, le=MOST_MOVES)] | None = None
    """Eight where there is a goal, and no limit otherwise, unless given."""
    player: Text = "Stranger"
    opening: Text | None = None
    won: Text | None = None
    lost: Text | None = None
    leads: list[Lead] = []
    lies: list[Claim] = []
    evidence: dict[Text, Annotated[float, Field(ge=-100, le=100)]] = {}
    """By kind of deed: what believing a rumor of that kind adds to a voter's lean."""
    lines: dict[Text, Annotated[list[Text], Field(min_length=1)]] = {}
    """By kind of deed: what its actor may say."""

    @property
    def has_goal(self) -> bool:
        return self.accused is not None

    @property
    def move_limit(self) -> int | None:
        return self.moves or (8 if self.has_goal else None)

    def lead(self, name: str) -> Lead | None:
        return next((lead for lead in self.leads if lead.name == name), None)


def read_plot(society: Society, *, source: str | None = None) -> Plot:
    """The story of a society's scene. Every mistake is listed, under the name of its `source`."""
    scene = society.scene
    try:
        plot = Plot.model_validate(scene.notes.get("story", {}))
        # People may leave once it runs, which is no mistake in the file.
        mistakes = list(_misfits(plot, society)) if society.tick == 0 else []
    except ValidationError as error:
        mistakes = [(found["loc"], _wording(dict(found))) for found in error.errors()]
    if mistakes:
        count = f"{len(mistakes)} mistakes" if len(mistakes) > 1 else "a mistake"
        where = f"{source}: " if source else ""
        lines = [f"{where}{dotted(('notes', 'story', *place))}: {text}" for place, text in mistakes]
        raise SocialSimError("\n".join([f"The scene's story has {count}:", *lines]))
    return plot


def voters(society: Society, plot: Plot) -> list[str]:
    return [name for name in society.names() if name != plot.player]


def _wording(found: dict[str, Any]) -> str:
    place = found["loc"]
    if found["type"] == "extra_forbidden":
        claim = "secret" in place[:-1] or place[0] == "lies"
        table = Plot if len(place) == 1 else Claim if claim else Lead
        return f"there is no such key.{suggestion(place[-1], table.model_fields)}"
    if found["type"] == "missing":
        return "this key is needed. Add it."
    if found["type"] in ("model_type", "dict_type"):
        return f"give a table of keys, not {found['input']!r:.60}."
    return f"{found['msg'].replace('Input should be', 'give')}, not {found['input']!r:.60}."


def _misfits(plot: Plot, society: Society) -> Iterator[Mistake]:
    cast, kinds = voters(society, plot), society.definitions(DeedKind)
    people: list[Mistake] = [
        ((role,), name) for role in ("accused", "accuser") if (name := getattr(plot, role))
    ]
    people += [(("leads", at, "name"), lead.name) for at, lead in enumerate(plot.leads)]
    deeds: list[Mistake] = [
        ((table, kind), kind) for table in ("evidence", "lines") for kind in getattr(plot, table)
    ]
    claims: list[tuple[KeyPath, Claim]] = [
        (("leads", at, "secret"), lead.secret) for at, lead in enumerate(plot.leads) if lead.secret
    ]
    claims += [(("lies", at), lie) for at, lie in enumerate(plot.lies)]
    for place, claim in claims:
        people += [((*place, "actor"), claim.actor), ((*place, "target"), claim.target)]
        deeds.append(((*place, "kind"), claim.kind))
        if claim.actor == claim.target:
            yield place, "the actor and the target must differ."
    for place, name in people:
        if name == plot.player:
            yield place, f"{name!r} is the player. Name somebody else."
        elif name not in society:
            yield place, f"there is nobody named {name!r}.{suggestion(name, cast)}"
    for place, kind in deeds:
        if kind not in kinds:
            yield place, f"there is no kind of deed {kind!r}.{suggestion(kind, kinds)}"
    milestones = society.definitions(Milestone)
    for at, lead in enumerate(plot.leads):
        if lead.after is not None and lead.after not in milestones:
            hint = suggestion(lead.after, milestones)
            yield ("leads", at, "after"), f"there is no milestone {lead.after!r}.{hint}"
        if plot.lead(lead.name) is not lead:
            yield ("leads", at, "name"), f"{lead.name!r} is a lead already. Keep one entry."
    yield from _goal_misfits(plot, len(cast), society.scene.days)


def _goal_misfits(plot: Plot, cast: int, days: float | None) -> Iterator[Mistake]:
    if not plot.has_goal:
        for key in ("accuser", "votes_needed", "evidence", "won", "lost"):
            if getattr(plot, key):
                yield (key,), "this needs a vote. Name the `accused` too."
        return
    if plot.accuser == plot.accused:
        yield ("accuser",), "the accuser and the accused must differ."
    if days is None:
        yield ("accused",), "the vote falls at the scene's end. Give the scene its `days`."
    if cast > MAX_VOTERS:
        yield ("accused",), f"a vote takes at most {MAX_VOTERS} people, and there are {cast:,}."
    if (plot.votes_needed or 0) > cast:
        yield (
            ("votes_needed",),
            f"the scene has only {counted(cast, 'voter')}. Ask for fewer votes.",
        )
