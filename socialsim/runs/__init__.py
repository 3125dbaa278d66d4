"""Whole runs and studies: each thing that a headless command does, as one call."""

from socialsim.runs.attraction.cast import trace_attraction
from socialsim.runs.attraction.page import write_attraction_page
from socialsim.runs.attraction.survey import SurveyRow, count_attraction, survey_attraction
from socialsim.runs.attraction.trace import AttractionTrace
from socialsim.runs.campaign.campaign import Campaign
from socialsim.runs.headless import record
from socialsim.runs.recorder import Recorder
from socialsim.runs.recording import Recording
from socialsim.runs.reenactment import verify

__all__ = [
    "AttractionTrace",
    "Campaign",
    "Recorder",
    "Recording",
    "SurveyRow",
    "count_attraction",
    "record",
    "survey_attraction",
    "trace_attraction",
    "verify",
    "write_attraction_page",
]
