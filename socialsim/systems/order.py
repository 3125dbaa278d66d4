"""The order in which the systems run on every tick, and all of their settings."""

from socialsim.state.clock import ClockSettings
from socialsim.state.scoring import ZoneSettings
from socialsim.state.settings import Section
from socialsim.state.ties import TieSettings
from socialsim.systems.attraction import AttractionSettings, AttractionSystem
from socialsim.systems.base import System
from socialsim.systems.clustering.settings import ClusterSettings
from socialsim.systems.conduct.deeds import DeedSettings
from socialsim.systems.conduct.news import GossipSettings
from socialsim.systems.conduct.partners import EncounterSettings
from socialsim.systems.conduct.talk import TalkSettings
from socialsim.systems.decay import DecaySettings, DecaySystem
from socialsim.systems.dyad import DyadSettings, DyadSystem
from socialsim.systems.encounters import EncounterSystem
from socialsim.systems.migration import MigrationSystem
from socialsim.systems.routine import RoutineSettings, RoutineSystem
from socialsim.systems.sphere import SphereSettings, SphereSystem
from socialsim.systems.triad import TriadSettings, TriadSystem
from socialsim.systems.zones import ZoneSystem

SYSTEMS: tuple[type[System], ...] = (
    RoutineSystem,
    SphereSystem,
    EncounterSystem,
    TriadSystem,
    DyadSystem,
    DecaySystem,
    AttractionSystem,
    ZoneSystem,
    MigrationSystem,
)
SYSTEM_NAMES = tuple(system.name for system in SYSTEMS)

SECTIONS: tuple[type[Section], ...] = (
    ClockSettings,
    TieSettings,
    RoutineSettings,
    SphereSettings,
    EncounterSettings,
    TalkSettings,
    DeedSettings,
    GossipSettings,
    TriadSettings,
    DyadSettings,
    DecaySettings,
    AttractionSettings,
    ZoneSettings,
    ClusterSettings,
)
