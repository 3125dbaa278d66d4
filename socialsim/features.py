"""What a feature is written with. The built-in ones use the same."""

from socialsim import checks
from socialsim.engine.agents import Agent, Identities
from socialsim.engine.columns import NEVER, column
from socialsim.engine.commands import command, reporting_command
from socialsim.engine.component import Component
from socialsim.engine.definitions import Definition, Entry, PersonKeys, Reference
from socialsim.engine.feature import Cause, Factor, Feature, Hook, SceneList, System
from socialsim.engine.hooks import (
    CHECK_DEFINITION,
    CHECK_TICK,
    DEFINED,
    LOADED,
    PERSON_JOINED,
    READY,
    SCENE_BUILT,
    SETTINGS_CHANGED,
    SOCIETY_MADE,
    TICK_BEGAN,
    TICK_ENDED,
    UNDEFINED,
)
from socialsim.engine.pairs import PairTable
from socialsim.engine.roster import PersonColumns
from socialsim.engine.settings import Section
from socialsim.engine.table import Parts, Table
from socialsim.state.causes import FADING
from socialsim.state.context import Context
from socialsim.state.hooks import (
    PERSON_CHANGED,
    PERSON_DIED,
    PERSON_LEAVING,
    PERSON_UNPLACED,
    TIE_DROPPING,
)
from socialsim.state.ledger import shift
from socialsim.state.messages import Message
from socialsim.state.tie_life import ensure_tie
from socialsim.state.ties import TieColumns
from socialsim.systems.attraction.rule import MAY_ATTRACT
from socialsim.systems.conversation import TALKED
from socialsim.systems.conversation.partners import BEGINS_TALK, Conversations
from socialsim.systems.conversation.talk import TALK_ODDS
from socialsim.systems.decay import FADES
from socialsim.systems.deeds.hooks import (
    BELIEVES,
    HOLDS_DEED,
    LOYALTY,
    MOST_URGE,
    STRIKES_BACK,
    TAKES_DEED,
    TASTE,
    TELLS,
    URGE,
)
from socialsim.systems.routine.walking import WALKED

__all__ = [
    "BEGINS_TALK",
    "BELIEVES",
    "CHECK_DEFINITION",
    "CHECK_TICK",
    "DEFINED",
    "FADES",
    "FADING",
    "HOLDS_DEED",
    "LOADED",
    "LOYALTY",
    "MAY_ATTRACT",
    "MOST_URGE",
    "NEVER",
    "PERSON_CHANGED",
    "PERSON_DIED",
    "PERSON_JOINED",
    "PERSON_LEAVING",
    "PERSON_UNPLACED",
    "READY",
    "SCENE_BUILT",
    "SETTINGS_CHANGED",
    "SOCIETY_MADE",
    "STRIKES_BACK",
    "TAKES_DEED",
    "TALKED",
    "TALK_ODDS",
    "TASTE",
    "TELLS",
    "TICK_BEGAN",
    "TICK_ENDED",
    "TIE_DROPPING",
    "UNDEFINED",
    "URGE",
    "WALKED",
    "Agent",
    "Cause",
    "Component",
    "Context",
    "Conversations",
    "Definition",
    "Entry",
    "Factor",
    "Feature",
    "Hook",
    "Identities",
    "Message",
    "PairTable",
    "Parts",
    "PersonColumns",
    "PersonKeys",
    "Reference",
    "SceneList",
    "Section",
    "System",
    "Table",
    "TieColumns",
    "checks",
    "column",
    "command",
    "ensure_tie",
    "reporting_command",
    "shift",
]
