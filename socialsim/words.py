"""Messages in a society's language, for the game, the windows and the reports."""

from collections.abc import Iterable, Sequence
from typing import Any

from socialsim.engine.agents import GONE, Agent
from socialsim.languages.nouns import Noun, as_noun
from socialsim.outputs.wording import STOPS, with_capital
from socialsim.society import Society
from socialsim.state.context import Context
from socialsim.state.messages import Message
from socialsim.state.phrases import deed_text, joined, noun, say, words_for


class Words:
    def __init__(self, society: Society) -> None:
        self.society = society

    def __call__(self, key: str, /, **values: Any) -> str:
        """The message with this id. Give it people as `who(name)`."""
        return self.say(key, **values)

    def say(self, key: str, /, **values: Any) -> str:
        return self.society.call(say, key, **values)

    def label(self, name: str) -> str:
        return self.society.label(name) if name in self.society else name

    def who(self, name: str) -> Noun:
        return self.society.call(_noun, name, self.label(name))

    def term(self, sort: str, name: str) -> Noun:
        """What the language calls a group, an item or the like."""
        return as_noun(self.society.call(words_for, sort, name))

    def authored(self, text: str) -> str:
        """An author's words, or their translation if a language file quotes them."""
        return str(self.society.call(words_for, "reason", text)) if text else ""

    def deed(
        self,
        actor: str,
        kind: str,
        target: str,
        *,
        speaker: str | None = None,
        listener: str | None = None,
    ) -> str:
        """A deed as a clause, done or not. In it the `speaker` is "I", and the `listener` "you"."""
        return self.society.call(_deed, (actor, target, speaker, listener), kind)

    def listed(self, names: Iterable[str], most: int = 3) -> str:
        labels = [str(self.who(name).text) for name in names]
        if len(labels) > most + 1:
            labels[most:] = [self.say("list-others", count=f"{len(labels) - most}")]
        return self.series(labels)

    def series(self, texts: Sequence[str]) -> str:
        """Such as "A, B and C"."""
        if len(texts) < 2:
            return self.joined(texts)
        return self.joined([self.joined(texts[:-1]), texts[-1]], "list-and")

    def joined(self, texts: Iterable[str], key: str = "list-items") -> str:
        """The message `key` joins two."""
        return self.society.call(joined, key, [*texts] or [""])

    def capital(self, text: str) -> str:
        """A name stays as it is written."""
        return with_capital(text, self._labels())

    def sentences(self, *parts: str) -> str:
        """Each gets a capital, and the language's full stop if it has none."""
        whole = (p if p.endswith(STOPS) else self.say("sentence", text=p) for p in parts if p)
        return self.joined(map(self.capital, whole), "list-sentences")

    def _labels(self) -> Iterable[str]:
        return map(self.label, self.society.names())


def is_secret(society: Society, name: str, other: str) -> bool:
    """Whether to say why one feels as they do about the other might give a secret away."""
    hidden = any(other in (each.actor, each.target) for each in society.secrets(name))
    return hidden or any(bond.secret and bond.target == other for bond in society.bonds(name))


def _noun(context: Context, name: str, label: str) -> Noun:
    agent = context.people.by_name.get(name) or Agent(GONE, name, label)
    found = noun(context, agent)
    return found if label == agent.label else found._replace(text=label)


def _deed(context: Context, names: tuple[str | None, ...], kind: str) -> str:
    actor, target, speaker, listener = (context.people.by_name.get(n or "") for n in names)
    message = Message("deed.done", kind, actor, target)
    return deed_text(context, message, speaker=speaker, listener=listener)
