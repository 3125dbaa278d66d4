"""A report's words, in the language of the society that it is given."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from babel.numbers import format_decimal

from socialsim.languages.catalog import base_of, english, shipped_codes
from socialsim.outputs.values import GameTime, Reason
from socialsim.society import Society
from socialsim.state.context import Context
from socialsim.state.language import Language
from socialsim.state.phrases import say, words_for
from socialsim.studies.labels import labels_of
from socialsim.words import Words as Phrases

_HEARSAY = ("deed.heard", "deed.heard_of")


class Words(Phrases):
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


def false_rumor_behind(society: Society, reason: Reason) -> int | None:
    """The id of the rumor, if a reason is hearsay of something that never happened."""
    if reason.message not in _HEARSAY or reason.time is None:
        return None
    return society.call(_false_rumor, reason, reason.time.seconds)


def _false_rumor(context: Context, reason: Reason, seconds: float) -> int | None:
    actor = context.people.by_name.get(reason.actor or "")
    alike = [
        deed
        for deed in (context.happenings.done_by(actor) if actor else ())
        if deed.kind.name == reason.kind and deed.seconds <= seconds
        if reason.target in (None, deed.target.name)
    ]
    # Where the same was both done and made up, the moment of hearing tells which it was.
    heard = [
        deed
        for deed in alike
        if any(
            (known := context.knowledge.get(deed, slot)) and known.seconds == seconds
            for slot in deed.knowers
        )
    ]
    latest = max(heard or alike, key=lambda deed: deed.id, default=None)
    return None if latest is None or latest.true else latest.id


def speak_as(society: Society, other: Society) -> None:
    """Every snapshot of a report is read in one language, whatever the run's was at the time."""
    language = other.call(lambda context: context[Language])
    society.call(lambda context: context[Language].choose(language.code, language.files))
