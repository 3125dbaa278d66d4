"""The hives: the news was abroad before anyone had found them, and can be traced to its source.

The culprit told two people. One of them told a secret guest, who is a suspect, and who lies about
it as the culprit does. Each of the two names a teller who did not yet know.
"""

from functools import partial

from socialsim.story.case import Account
from socialsim.story.dealing.puzzles.puzzle import Puzzle

_SMALL_HOURS, _COCKCROW, _SUNRISE, _BREAKFAST, _NOON, _SUPPER = _HOURS = range(6)


def _knew(name: str, hour: int, *, not_before: bool = True) -> dict[str, str]:
    hours = _HOURS if not_before else _HOURS[hour:]
    return {f"{name} knew at {each}": str(each >= hour) for each in hours}


def _heard(name: str, teller: str, hour: int, topic: str | None) -> Account:
    who_told = {"told between " + " and ".join(sorted((name, teller))): teller}
    return Account(
        says=["heard"],
        people={"teller": teller},
        words={"hour": f"h{hour}"},
        facts=_knew(name, hour) | _knew(teller, hour, not_before=False) | who_told,
        topic=topic,
        leads=[teller],
    )


class Tale(Puzzle):
    def lay_out(self) -> None:
        accounts, culprit, liar = self.accounts, self.culprit, self.liar
        host = self.host_for(liar)
        first, second = self._hearer_of(culprit), self._hearer_of(liar)
        accounts[first] = [_heard(first, culprit, _COCKCROW, culprit)]
        accounts[second] = [_heard(second, liar, _SUNRISE, liar)]
        # The culprit's trail is the longer by one.
        third = self._hearer_of(first)
        accounts[third] = [_heard(third, first, _SUNRISE, None)]
        honest = [name for name in self.suspects if name not in (culprit, liar)]
        sources = [third, second, self.rng.choice((third, second))]
        for name, source in zip(self.rng.sample(honest, len(honest)), sources, strict=False):
            self._pass_on(source, name)
        for name in (culprit, liar):
            self._make_up(name)
        turned_round = _heard(culprit, first, _COCKCROW, culprit)
        self.owns_up(culprit, turned_round.model_copy(update={"true": False}))
        heard = _heard(liar, host, _COCKCROW, liar), _heard(host, culprit, _SMALL_HOURS, liar)
        for name, visit, news in zip((liar, host), self.visit(liar, host), heard, strict=True):
            both = {
                "says": visit.says + news.says,
                "people": visit.people | news.people,
                "facts": visit.facts | news.facts,
                "words": news.words,
                "leads": news.leads,
            }
            self.owns_up(name, visit.model_copy(update=both))

    def _hearer_of(self, name: str) -> str:
        return self.village.take(partial(self.village.closeness, name))

    def _pass_on(self, source: str, suspect: str) -> None:
        """By way of someone who is close to the suspect."""
        between = self._hearer_of(suspect)
        heard = _heard(between, source, _BREAKFAST, suspect)
        told = {"says": ["heard", "told"], "people": heard.people | {"other": suspect}}
        self.accounts[between] = [heard.model_copy(update=told | {"clears": [suspect]})]
        self.accounts[suspect] = [_heard(suspect, between, _NOON, suspect)]

    def _make_up(self, suspect: str) -> None:
        named = self._hearer_of(suspect)
        self.accounts[suspect] = [_heard(suspect, named, _NOON, suspect)]
        late = Account(says=["heard-late"], facts=_knew(named, _SUPPER), topic=suspect)
        self.accounts[named] = [late]
