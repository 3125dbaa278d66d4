"""What people say of the night, and when two of them cannot both be right."""

from socialsim import Society
from socialsim.story.case import Account
from socialsim.story.plot import Plot
from socialsim.story.words import StoryWords

_YOUNG, _GREY = 32, 55


def looks_of(society: Society, name: str) -> list[str]:
    """What could be made out of someone at night: a gender, or an age."""
    person = society.person(name)
    looks = [person.gender] if person.gender in ("woman", "man") else []
    if person.age is not None and not _YOUNG < person.age < _GREY:
        looks.append("young" if person.age <= _YOUNG else "grey")
    return [*filter(None, looks)]


def clash(one: Account, other: Account) -> bool:
    """Whether two accounts cannot both be true."""
    return any(other.facts.get(fact, value) != value for fact, value in one.facts.items())


def account_text(words: StoryWords, speaker: str, account: Account) -> str:
    """In the speaker's own words."""
    values: dict[str, object] = {**account.words, "company": words.listed(account.company, most=6)}
    values |= {part: words.who(name) for part, name in account.people.items()}
    if account.place:
        values["at"] = words("evening-at", place=account.place, name=words.place(account.place))
    said = (
        words(f"evening-account-{key}", speaker=words.who(speaker), **values)
        for key in account.says
    )
    return words.sentences(*said)


def sighting_text(words: StoryWords, plot: Plot, *, retracted: bool) -> str:
    case, accused, accuser = plot.case, plot.accused, plot.accuser
    assert case and accused
    if not retracted:
        site = words("evening-site", crime=case.offence)
        key, flaw = "evening-saw-flawed" if case.flaw else "evening-saw-accused", case.flaw or ""
        return words.line(key, len(plot.earlier), accused=words.who(accused), site=site, flaw=flaw)
    if case.look is None:
        return words.about("evening-saw-nothing", accused=accused, accuser=accuser)
    fits = "yes" if case.look in looks_of(words.society, accused) else "no"
    look = words("evening-look", look=case.look)
    return words("evening-saw-figure", accused=words.who(accused), look=look, fits=fits)
