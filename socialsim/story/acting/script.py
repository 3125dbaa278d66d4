"""A scene as it is written, line by line."""

from collections.abc import Mapping

from socialsim import DeedKind
from socialsim.story.accounts import account_text, sighting_text
from socialsim.story.case import HURT
from socialsim.story.circles import side_of
from socialsim.story.hearing import lies_exposed, named
from socialsim.story.motives import victim_of, wrongs_done_to
from socialsim.story.moves import Beat
from socialsim.story.player import Player

_MOODS = {"friend": "warm", "foe": "angry", "neither": "neutral"}
_LOCAL_LINES = 3
GREETED = ("ask", "gift", "tell")
"""The moves that begin with a greeting."""


class Script:
    """A scene as it is written. In a message, $speaker and $listener are the two who talk."""

    def __init__(self, player: Player, kind: str = "") -> None:
        self.player, self.beats = player, list[Beat]()
        self.turn = len(player.made(kind)) + len(player.plot.earlier)
        """Picks each line's wording, so that no scene repeats the last of its kind."""
        self.selectors: Mapping[str, str] = {}
        self._minds = player.minds

    def newly_jilted(self) -> list[str]:
        now = self.player.minds.items()
        return [name for name, mind in now if mind.kind == "jilted" != self._minds[name].kind]

    def words(
        self, speaker: str | None, listener: str | None, key: str, **people: str | None
    ) -> str:
        player, plot = self.player, self.player.plot
        parts = {"speaker": speaker, "listener": listener, "accused": plot.accused}
        parts |= {"accuser": plot.accuser, "witness": plot.case.witness if plot.case else None}
        parts |= {"named": named(player)} | people
        nouns = {part: player.words.who(name) for part, name in parts.items() if name}
        label, crime = player.words.label(player.name), plot.case.offence if plot.case else ""
        natures = player.society.person(speaker).traits["personality"] if speaker else ()
        nature = natures[self.turn % len(natures)] if natures else ""
        said = {"player": label, "crime": crime, "nature": nature, **nouns}
        said["old_crime"] = plot.crime(player.society.seed, len(plot.earlier) - 1)
        said["law"] = plot.law.kind
        said["calling"] = plot.callings.get(speaker or "", "")
        return player.words.line(f"evening-say-{key}", self.turn, **said, **self.selectors)

    def say(
        self,
        speaker: str | None,
        listener: str | None,
        key: str,
        mood: str = "neutral",
        **people: str | None,
    ) -> None:
        self.quote(speaker, listener, self.words(speaker, listener, key, **people), mood)

    def quote(
        self, speaker: str | None, listener: str | None, text: str, mood: str = "neutral"
    ) -> None:
        """One speaker's lines run together, unless their face changes."""
        last = self.beats[-1] if self.beats else None
        if (
            last
            and text
            and speaker
            and (last.speaker, last.listener, last.mood) == (speaker, listener, mood)
        ):
            both = self.player.words("list-sentences", first=last.text, second=text)
            self.beats[-1] = last._replace(text=both)
        elif text:
            self.beats.append(Beat(speaker, listener, text, mood))

    def voice(self, speaker: str, listener: str | None, key: str, mood: str = "neutral") -> bool:
        """A line of their calling's, if they have one."""
        if has_one := speaker in self.player.plot.callings:
            self.say(speaker, listener, f"calling-{key}", mood)
        return has_one

    def greet(self, name: str) -> None:
        """Once a night."""
        player = self.player
        met = any(entry["target"] == name and "other" not in entry for entry in player.diary)
        if met or (name in player.minds and player.minds[name].kind in HURT):
            return
        # On a first visit, people talk of the village and of its crime, by turns.
        plot, greeted = player.plot, {e["target"] for e in player.diary if e["kind"] in GREETED}
        turn, of_crime = divmod(len(greeted), 2)
        own_crime = plot.case and plot.case.offence != plot.case.puzzle
        if (
            plot.villages
            and not plot.earlier
            and turn < _LOCAL_LINES
            and (own_crime or not of_crime)
        ):
            self.say(name, player.name, f"local-{'crime-' * of_crime}{turn}")
        else:
            self.voice(name, player.name, "again" if len(plot.earlier) % 2 else "hello")

    def own_up(self, culprit: str) -> None:
        """Why they did it, to the face of whoever it was meant to harm."""
        player, plot = self.player, self.player.plot
        victim = victim_of(plot, culprit)
        motive = plot.case.designs.get(culprit) if plot.case else None
        if motive is None:
            self.reproach(culprit, victim)
            wrong = wrongs_done_to(player.society, culprit).get(victim)
            motive = wrong.kind if wrong else ""
        people = {"accused": plot.accused or "", "accuser": plot.accuser or ""}
        nouns = {part: player.words.who(name) for part, name in people.items()}
        self.quote(
            culprit, victim, player.words("evening-say-why", motive=motive, **nouns), "angry"
        )

    def retract(self) -> None:
        player = self.player
        assert player.plot.case
        text = sighting_text(player.words, player.plot, retracted=True)
        self.quote(player.plot.case.witness, player.name, text, "sad")

    def defend(self, suspect: str, mood: str) -> None:
        case = self.player.plot.case
        if defence := case and case.defence(suspect, lies_exposed(self.player)):
            self.quote(suspect, None, account_text(self.player.words, suspect, defence), mood)

    def recall(self, speaker: str, listener: str, about: str | None = None) -> None:
        """A line from their history, and the face that goes with it."""
        society, subject = self.player.society, about or listener
        side, line = side_of(society.affinity(speaker, subject)), None
        if side != "neither":
            line = society.line(speaker, to=listener, about=subject)
        # This is no moment for gossip.
        if line and not line.key.startswith(("heard", "news")):
            self.quote(speaker, listener, line.text, _MOODS[side])

    def reproach(self, speaker: str, doer: str, to: str | None = None) -> None:
        """The worst that someone has done to them: said to their face, or else `to` another."""
        words, wrong = self.player.words, wrongs_done_to(self.player.society, speaker).get(doer)
        listener = to or doer
        if wrong is None or wrong.kind not in words.society.definitions(DeedKind):
            self.recall(speaker, listener, doer)
            return
        deed = words.deed(doer, wrong.kind, speaker, speaker=speaker, listener=listener)
        self.quote(speaker, listener, words.sentences(deed), "angry")
