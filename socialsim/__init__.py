"""Give game characters a social life."""

from socialsim.bridge import Bridge
from socialsim.engine.definitions import SceneInfo
from socialsim.errors import SocialSimError
from socialsim.events import Event, TieLost, TieMade, ZoneChanged
from socialsim.society import Society, Tick
from socialsim.state.bonds import BondKind
from socialsim.state.contacts import Interaction
from socialsim.state.interests import Topic
from socialsim.state.language import Translation
from socialsim.state.people import Group
from socialsim.state.scoring import Profile, Variable
from socialsim.systems.aliases import Alias, Unmasked
from socialsim.systems.attraction.data import (
    Attraction,
    AttractionStarted,
    AttractionStopped,
    Circle,
    Milestone,
    MilestoneReached,
)
from socialsim.systems.bonds import Bond
from socialsim.systems.clusters.census import ClusterChanged
from socialsim.systems.death import Died
from socialsim.systems.deeds.kinds import DeedKind
from socialsim.systems.deeds.reports import DeedDone, Hearing, Rumor, RumorExposed, RumorHeard
from socialsim.systems.intentions import Intention
from socialsim.systems.personality.kinds import Personality
from socialsim.systems.requests import Answer, Request
from socialsim.systems.routine.places import Place, Routine, Stop
from socialsim.systems.situations.data import Situation, SituationBegan, SituationEnded
from socialsim.systems.situations.kinds import SituationKind
from socialsim.systems.speech import Line
from socialsim.systems.speech.rules import LineRule
from socialsim.values import (
    Explanation,
    GameTime,
    PeopleArrays,
    Person,
    Reason,
    Tie,
    TieArrays,
    ZoneKind,
)

__all__ = [
    "Alias",
    "Answer",
    "Attraction",
    "AttractionStarted",
    "AttractionStopped",
    "Bond",
    "BondKind",
    "Bridge",
    "Circle",
    "ClusterChanged",
    "DeedDone",
    "DeedKind",
    "Died",
    "Event",
    "Explanation",
    "GameTime",
    "Group",
    "Hearing",
    "Intention",
    "Interaction",
    "Line",
    "LineRule",
    "Milestone",
    "MilestoneReached",
    "PeopleArrays",
    "Person",
    "Personality",
    "Place",
    "Profile",
    "Reason",
    "Request",
    "Routine",
    "Rumor",
    "RumorExposed",
    "RumorHeard",
    "SceneInfo",
    "Situation",
    "SituationBegan",
    "SituationEnded",
    "SituationKind",
    "SocialSimError",
    "Society",
    "Stop",
    "Tick",
    "Tie",
    "TieArrays",
    "TieLost",
    "TieMade",
    "Topic",
    "Translation",
    "Unmasked",
    "Variable",
    "ZoneChanged",
    "ZoneKind",
]
