"""An entry as one person knows it, or as it was."""

from socialsim.engine.agents import Agent
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.state.context import Context
from socialsim.state.deed_kinds import WEIGHTY
from socialsim.state.happenings import Happening, with_causes
from socialsim.state.knowers import WORTH_REPEATING
from socialsim.state.turn_kinds import DISCOVERY, FEUD
from socialsim.systems.deeds import is_fresh


class Viewpoint:
    def __init__(self, context: Context, known_by: str | None) -> None:
        self.context = context
        self.person = None if known_by is None else context.people.get(known_by)

    def entries(self) -> list[Happening]:
        """All that are worth remembering, and that they know of; oldest first."""
        context, happenings = self.context, self.context.happenings
        # The host's own trifles are listed for as long as they are news.
        recent = (d for d in happenings.by_id.values() if d.reported and is_fresh(context, d))
        year_ago = context.clock.now - context.clock.days_per_year * SECONDS_PER_DAY
        turns = (each for each in happenings.turns.values() if each.seconds > year_ago)
        found = with_causes([*happenings.chronicle.values(), *turns, *recent])
        return sorted(filter(self.knows, found), key=in_order)

    def knows(self, entry: Happening) -> bool:
        person = self.person
        if person is None:
            return True
        if entry.public:
            people = self.context.people
            missed = people.away[person.slot] and entry.seconds > people.away_since[person.slot]
            return not missed or person in (entry.actor, entry.target)
        if known := self.context.knowledge.get(entry, person.slot):
            return known.belief >= WORTH_REPEATING or known.knows_false
        if entry.kind.role == "turn" and entry.kind.face_to_face and person is entry.target:
            return True
        return entry.true and person is entry.actor

    def causes(self, entry: Happening) -> list[Happening]:
        """Only whoever made a choice knows what tipped it. That a killing is a death is plain."""
        chose = self.person in (None, entry.actor if entry.true else entry.source)
        both = entry.motive == "defence" or (entry.kind == FEUD and self.person is entry.target)
        return (
            list(filter(self.knows, entry.because))
            if chose or both or entry.kind.role == "death"
            else []
        )

    def is_lie(self, entry: Happening) -> bool:
        """Whether it is false, and they know that."""
        if entry.true or self.person is None:
            return not entry.true
        known = self.context.knowledge.get(entry, self.person.slot)
        return known is not None and known.knows_false

    def weight(self, entry: Happening) -> float:
        """A kiss weighs more for the bonds that it betrays, and those may be secret."""
        if entry.kind == DISCOVERY and self.is_lie(entry.because[0]) and not exposes_lie(entry):
            return WEIGHTY
        is_party = self.person in (None, entry.actor, entry.target, *(e for e, _ in entry.concerns))
        return entry.weight if is_party or not entry.kind.romantic else entry.kind.importance()

    def actor(self, entry: Happening) -> Agent:
        """Whom they take to have done it."""
        return (
            entry.actor
            if self.person is None
            else self.context.aliases.actor_for(self.person, entry)
        )

    def parties(self, entry: Happening) -> tuple[Agent, Agent]:
        """Its actor and its target. A lie is the doing of the liar, to the one whom it slanders."""
        if self.is_lie(entry):
            return entry.source or entry.actor, entry.actor
        if entry.kind == DISCOVERY and not exposes_lie(entry):
            return entry.actor, self.actor(entry.because[0])
        return self.actor(entry), entry.target


def exposes_lie(discovery: Happening) -> bool:
    """Whether someone who was slandered learns by whom. Any other hears what wrongs them."""
    return not discovery.because[0].true and discovery.actor is discovery.because[0].actor


def in_order(entry: Happening) -> tuple[float, int]:
    return entry.seconds, entry.id
