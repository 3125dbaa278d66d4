"""The view's own words, in the society's language. They are the messages of `view.ftl`."""

from typing import Any

from socialsim import GameTime
from socialsim.words import Words


class ViewWords(Words):
    def __call__(self, key: str, /, **values: Any) -> str:
        """The message `view-KEY`. One that is given a number `n` also has its digits, `count`."""
        if "n" in values:
            values["count"] = self.digits(values["n"])
        return self.say(f"view-{key}", **values)

    def digits(self, number: int) -> str:
        return f"{number:,}".replace(",", self("thousands")) if number > 999 else str(number)

    def date(self, time: GameTime) -> str:
        """The season and year, or else the day."""
        if time.year and time.season:
            return self("season", season=self.term("season", time.season), n=time.year)
        return self("day", n=time.day)
