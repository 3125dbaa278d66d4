"""What became of the accused, and who voted how."""

from html import escape

from socialsim.inputs.errors import SocialSimError
from socialsim.runs.cadence import scene_ticks
from socialsim.runs.recording import Recording
from socialsim.runs.reporting.words import ReportWords, speak_as
from socialsim.story import outcome, read_plot
from socialsim.story.endings import closing_words, verdict
from socialsim.story.plot import culprit_of
from socialsim.story.vote import Ballot, Poll
from socialsim.story.words import StoryWords

_TITLED = ("truth", "mercy", "lie", "scapegoat", "too-late", "wrong-name", "caught")


def verdict_markup(recording: Recording, words: ReportWords) -> str:
    """Nothing, if the scene has no vote. A run that goes on past it is read as it stood then."""
    vote = scene_ticks(words.society)
    then = [at for at, each in enumerate(recording.checkpoints) if each.tick == vote]
    if not then or words.society.tick == vote or not recording.outcome:
        return _verdict(recording, words)
    with recording.society(then[-1]) as society:
        speak_as(society, words.society)
        return _verdict(recording, ReportWords(society))


def _verdict(recording: Recording, words: ReportWords) -> str:
    last = words.society
    try:
        plot, poll = read_plot(last), outcome(last)
    except SocialSimError:
        # A host may keep notes of its own under the story's key.
        return ""
    if plot.accused is None:
        return ""
    if poll is None:
        return _section(words("no-verdict"), words("gone", who=plot.accused))
    accused, counted_now = words.who(plot.accused), poll.summary()
    # The vote may have been retuned since. What was stored is what happened.
    stored = recording.outcome or {}
    is_count = all(isinstance(stored.get(key), int) for key in counted_now)
    count = {key: stored[key] for key in counted_now} if is_count else counted_now
    tally = {"votes": count["votes"], "n": count["voters"], "needed": count["needed"]}
    recounted = f"<p>{escape(words('recounted'))}</p>"
    ballots = _ballots(poll, words) if count == counted_now else recounted
    if last.tick < (scene_ticks(last) or 0):
        text = words("would-stay" if count["won"] else "would-go", a=accused, **tally)
        return _section(words("not-yet", a=accused), text, ballots)

    heading = words.capital(words("stays" if count["won"] else "banished", a=accused))
    ending = verdict(last, plot, poll)
    kind = str(stored.get("ending", ending.kind if count == counted_now else ""))
    culprit, text = stored.get("culprit") or culprit_of(last, plot), words("votes", **tally)
    if culprit and kind in _TITLED:
        heading += f" · {words.say(f'evening-ending-{kind}')}"
    if culprit:
        text = words.sentences(text, words("culprit", a=words.who(str(culprit))))
    parts = {"culprit": str(culprit) if culprit else None, "scapegoat": ending.scapegoat}
    epilogue = closing_words(StoryWords(last), plot, kind, won=bool(count["won"]), **parts)
    closing = f'<p class="epilogue">{escape(epilogue)}</p>' if epilogue else ""
    return _section(heading, text, closing + ballots)


def _section(heading: str, text: str, markup: str = "") -> str:
    return (
        f'<section id="verdict" class="card"><h2>{escape(heading)}</h2>'
        f"<p>{escape(text)}</p>{markup}</section>"
    )


def _ballots(poll: Poll, words: ReportWords) -> str:
    sides, reasons = [], []
    for side, stay in (("stay", True), ("banish", False)):
        ballots = [ballot for ballot in poll.ballots.values() if ballot.stay == stay]
        ballots.sort(key=lambda ballot: -abs(ballot.lean))
        names = [escape(words.labels[ballot.voter]) for ballot in ballots]
        chips = "".join(f"<li>{name}</li>" for name in names)
        lines = "".join(
            f"<li><b>{name}</b> {escape(_reason(ballot, words))}</li>"
            for name, ballot in zip(names, ballots, strict=True)
        )
        opening = f'<div class="{side}"><h3>{escape(words(side, n=len(ballots)))}</h3>'
        sides.append(f'{opening}<ul class="voters">{chips}</ul></div>')
        reasons.append(f"{opening}<ul>{lines}</ul></div>")
    return (
        f'<div class="sides">{"".join(sides)}</div>'
        f"<details><summary>{escape(words('motives'))}</summary>"
        f'<div class="sides">{"".join(reasons)}</div></details>'
    )


def _reason(ballot: Ballot, words: ReportWords) -> str:
    silent = words.say("evening-vote-silent", a=words.who(ballot.voter))
    return next((motive.text for motive in ballot.reasons), silent)
