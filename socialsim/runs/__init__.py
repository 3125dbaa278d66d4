"""Whole runs and studies: each thing that a headless command does, as one call."""

from socialsim.runs.exporting import export
from socialsim.runs.filming import film
from socialsim.runs.headless import record
from socialsim.runs.recorder import Recorder
from socialsim.runs.recording import Recording
from socialsim.runs.reporting.page import report
from socialsim.runs.sweeping.sweep import SweepResult, sweep
from socialsim.runs.verification import verify
from socialsim.studies.attraction.cast import trace_attraction
from socialsim.studies.attraction.page import write_attraction_page
from socialsim.studies.attraction.survey import SurveyRow, count_attraction, survey_attraction
from socialsim.studies.attraction.trace import AttractionTrace
from socialsim.studies.campaign.campaign import Campaign
from socialsim.studies.clusters import Clustering, find_clusters

__all__ = [
    "AttractionTrace",
    "Campaign",
    "Clustering",
    "Recorder",
    "Recording",
    "SurveyRow",
    "SweepResult",
    "count_attraction",
    "export",
    "film",
    "find_clusters",
    "record",
    "report",
    "survey_attraction",
    "sweep",
    "trace_attraction",
    "verify",
    "write_attraction_page",
]
