"""A report's words, in the language of the society that it is given."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from babel.numbers import format_decimal

from socialsim.languages.catalog import base_of, english, shipped_codes
from socialsim.outputs.values import GameTime
from socialsim.society import Society
from socialsim.state.language import Language
from socialsim.state.phrases import say, words_for
from socialsim.studies.labels import labels_of
from socialsim.words import Words


class ReportWords(Words):
    def __init__(self, society: Society, since: float = 0.0) -> None:
        """Over years `since` those seconds, dates go by the season."""
        super().__init__(society)
        self._by_season = (society.time.year or 0) - (self.at(since).year or 0) > 2
        self.labels: Mapping[str, str] = labels_of(society)

    def __call__(self, key: str, /, **values: Any) -> str:
        if isinstance(values.get("n"), int):
            code = base_of(self.society.language)
            values["count"] = format_decimal(
                values["n"], locale=code if code in shipped_codes() else "en"
            )
        return self.say(f"report-{key}", **values)

    def label(self, name: str) -> str:
        return self.labels.get(name, name)

    def at(self, seconds: float) -> GameTime:
        return replace(self.society.time, seconds=seconds)

    def when(self, seconds: float) -> str:
        time = self.at(seconds)
        if not (self._by_season and time.season):
            return self("time", time=time)
        return self("season", season=self.season(time), year=str(time.year))

    def season(self, time: GameTime) -> str:
        return str(self.society.call(words_for, "season", time.season)) if time.season else ""

    def of_the_page(self) -> dict[str, str]:
        """With their blanks left for the page's script."""
        ours = english()
        return {
            key.removeprefix("page-"): self.society.call(
                say, key, **{name: f"{{{name}}}" for name in ours.variables(key)}
            )
            for key in ours.bundles[0].entries
            if key.startswith("page-")
        }


def speak_as(society: Society, other: Society) -> None:
    """Every snapshot of a report is read in one language, whatever the run's was at the time."""
    language = other.call(lambda context: context[Language])
    society.call(lambda context: context[Language].choose(language.code, language.files))
