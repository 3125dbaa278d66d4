"""What people say of the night, and when two of them cannot both be right."""

from socialsim import Society
from socialsim.story.plot import Account, Plot
from socialsim.story.words import Words

EXCUSES = ("dice", "poaching", "still", "leaving")
_YOUNG, _GREY = 32, 55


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


def _placed(speaker: str, account: Account) -> dict[str, tuple[str, str]]:
    """Where an account puts each person whom it names."""
    where = ("place", account.place) if account.place else ("house", account.host or "")
    return dict.fromkeys((speaker, *account.company), where) if where[1] else {}


def clash(one: tuple[str, Account], other: tuple[str, Account]) -> bool:
    """Whether two accounts cannot both be true. Each comes with its speaker."""
    first, second = _placed(*one), _placed(*other)
    if first and {*first.values()} == {*second.values()}:
        return first.keys() != second.keys() or one[1].incident != other[1].incident
    return bool(first.keys() & second.keys())


def account_text(words: Words, plot: Plot, speaker: str, version: int) -> str:
    """In the speaker's own words."""
    assert plot.case
    account = plot.case.accounts[speaker][version]
    if account.place:
        place = words("evening-at", place=account.place, name=words.place(account.place))
        company = words.listed(account.company, most=6)
        said = words("evening-account", at=place, company=company, speaker=words.who(speaker))
        # Two people would not use the same words.
        own = "yes" if speaker in plot.suspects else "no"
        return words.sentences(said, words(f"evening-incident-{account.incident}", suspect=own))
    if account.excuse is None:
        key = "evening-account-home" if account.host else "evening-account-silent"
        return words.about(key, speaker=speaker)
    key = "evening-account-host" if account.host == speaker else "evening-account-guest"
    excuse = words(f"evening-excuse-{account.excuse}")
    return words(key, other=words.who(account.company[0]), excuse=excuse)


def sighting_text(words: Words, plot: Plot, *, retracted: bool) -> str:
    case, accused, accuser = plot.case, plot.accused, plot.accuser
    assert case and accused
    if not retracted:
        site = words("evening-site", crime=case.offence)
        return words("evening-saw-accused", accused=words.who(accused), site=site)
    if case.look is None:
        return words.about("evening-saw-nothing", accused=accused, accuser=accuser)
    fits = "yes" if case.look in looks_of(words.society, accused) else "no"
    look = look_text(words, case.look)
    return words("evening-saw-figure", accused=words.who(accused), look=look, fits=fits)
