"""What people say of the night, and when two of them cannot both be right."""

from socialsim import Society
from socialsim.story.plot import Account, Case, Plot
from socialsim.story.words import Words

EXCUSES = ("dice", "poaching", "still", "leaving")
_YOUNG, _GREY = 32, 55
_SCENE = ("scene", "")


def looks_of(society: Society, name: str) -> list[str]:
    """What could be made out of someone at night: a gender, an age, or a group's colours."""
    person = society.person(name)
    looks = [person.gender] if person.gender in ("woman", "man") else []
    if person.age is not None and not _YOUNG < person.age < _GREY:
        looks.append("young" if person.age <= _YOUNG else "grey")
    return [*filter(None, looks), *(f"group:{group}" for group in person.groups[:1])]


def look_text(words: Words, look: str) -> str:
    sort, _, group = look.partition(":")
    return words("evening-look", look=sort, group=words.term("group", group) if group else "")


def placed(plot: Plot, speaker: str, account: Account) -> dict[str, tuple[str, str]]:
    """Where an account puts each person whom it names."""
    if account.saw:
        return {plot.accused or "": _SCENE} if account.saw == "accused" else {}
    where = ("place", account.place) if account.place else ("house", account.host or "")
    return dict.fromkeys((speaker, *account.company), where) if where[1] else {}


def disputed(plot: Plot, one: tuple[str, Account], other: tuple[str, Account]) -> set[str]:
    """The people on whose whereabouts two accounts differ. Each comes with its speaker."""
    first, second = placed(plot, *one), placed(plot, *other)
    if first and {*first.values()} == {*second.values()}:
        return first.keys() ^ second.keys()
    return first.keys() & second.keys()


def is_true(case: Case, culprit: str | None, speaker: str, version: int) -> bool:
    return speaker != culprit and version == len(case.accounts[speaker]) - 1


def account_text(words: Words, plot: Plot, speaker: str, version: int) -> str:
    """In the speaker's own words."""
    assert plot.case and plot.accused
    account = plot.case.accounts[speaker][version]
    if account.saw:
        return words(
            f"evening-saw-{account.saw}",
            accused=words.who(plot.accused),
            look=look_text(words, plot.case.look),
            fits="yes" if plot.case.look in looks_of(words.society, plot.accused) else "no",
        )
    company = words.listed(account.company, most=6)
    if account.place:
        place = words("evening-at", place=account.place, name=words.place(account.place))
        return words("evening-account", at=place, company=company, speaker=words.who(speaker))
    if account.excuse is None:
        key = "evening-account-home" if account.host else "evening-account-silent"
        return words.about(key, speaker=speaker)
    key = "evening-account-host" if account.host == speaker else "evening-account-guest"
    excuse = words(f"evening-excuse-{account.excuse}")
    return words(key, other=words.who(account.company[0]), excuse=excuse)
