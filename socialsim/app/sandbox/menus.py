"""What a drag from one face to another offers."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from socialsim import BondKind, DeedKind, Society
from socialsim.app.sandbox import edits
from socialsim.app.sandbox.edits import Claim, Edit
from socialsim.assets.drawing import Point
from socialsim.view import DeedMenu, Option, marks
from socialsim.view.stage import Stage

_FEELINGS = (
    ("white", "devoted", 0.9),
    ("green", "friendly", 0.5),
    ("yellow", "undecided", 0.0),
    ("red", "wary", -0.45),
    ("black", "hostile", -0.9),
    ("clear", "no tie", None),
)
_USUAL_DEEDS = ("praise", "gift", "insult", "betray", "kiss", "steal")
_MOST_RUMORS = 9


class PairMenu:
    def __init__(
        self,
        stage: Stage,
        menu: DeedMenu,
        make: Callable[[Edit], object],
        pick: Callable[[str, Callable[[str], object]], object],
        pair: tuple[str, str],
        at: Point,
    ) -> None:
        """`pick` asks for a click on someone, and passes on their name."""
        self._stage, self._menu, self._make, self._pick, self._at = stage, menu, make, pick, at
        self._source, self._target = pair
        self._a, self._b = map(stage.census.short_label, pair)

    @property
    def _society(self) -> Society:
        return self._stage.society

    def open(self) -> None:
        a, b, pair = self._a, self._b, (self._source, self._target)
        alive = self._society.person(self._source).alive
        knows = alive and self._society.rumors(known_by=self._source)
        choices: dict[str, Any] = {
            f"How {a} feels": partial(self._feelings, f"{a} → {b}", [pair]),
            "How both feel": partial(self._feelings, f"{a} ↔ {b}", [pair, pair[::-1]]),
            "A bond": self._bonds,
            "A deed": alive and partial(self._deeds, f"{a} does this to {b}", self._do),
            "A secret": alive and self._secrets,
            "A lie": partial(self._deeds, f"The lie: {a} did this to {b}", self._lie),
            "A true rumor": partial(self._deeds, f"The truth: {a} did this to {b}", self._truth),
            f"{a} tells {b}": knows and self._rumors,
        }
        self._offer(f"{a} → {b}", [Option(f"{k}…", each or None) for k, each in choices.items()])

    def _offer(self, title: str, options: list[Option]) -> None:
        self._menu.offer(title, options, at=self._at)

    def _feelings(self, title: str, pairs: list[tuple[str, str]]) -> None:
        options = [
            Option(
                meaning.capitalize(),
                partial(self._make, edits.set_ties(f"{title}: {meaning}", pairs, affinity)),
                aside="" if affinity is None else f"{affinity:+.2f}",
                picture=marks.zone_badge(zone, self._stage.ui.px(8)).image,
            )
            for zone, meaning, affinity in _FEELINGS
        ]
        self._offer(title, options)

    def _secrets(self) -> None:
        deeds = partial(self._deeds, f"{self._a} does this to {self._b}, in secret", self._hide)
        options = [
            Option("A secret deed…", deeds),
            Option("A secret bond…", partial(self._bonds, True)),
        ]
        self._offer(f"Between {self._a} and {self._b}", options)

    def _bonds(self, secret: bool = False) -> None:
        options, made = [], self._society.bonds(self._source)
        held = {each.kind for each in made if each.target == self._target}
        for kind in self._society.definitions(BondKind):
            word, ends = self._society.translate("bond", kind, of=self._source), kind in held
            label = f"{self._a} is {'no longer ' * ends}{self._b}'s {word}"
            label += ", in secret" * (secret and not ends)
            method: Any = Society.remove_bond if ends else partial(Society.set_bond, secret=secret)
            edit = edits.call(label, method, self._source, kind, self._target)
            sign = marks.bond_sign(self._stage.census.bond_sort(kind), self._stage.ui.px(8)).image
            action = partial(self._make, edit)
            options.append(Option(word, action, aside="end it" * ends, picture=sign))
        self._offer(f"{self._a} is {self._b}'s…", options)

    def _deeds(self, title: str, choose: Callable[[str], object]) -> None:
        def options(kinds: Iterable[DeedKind]) -> list[Option]:
            names = (kind.name for kind in kinds)
            return [Option(n.replace("_", " ").capitalize(), partial(choose, n)) for n in names]

        defined = self._society.definitions(DeedKind).values()
        doable = [kind for kind in defined if kind.role not in ("death", "unmasking")]
        first = options(kind for kind in doable if kind.name in _USUAL_DEEDS)
        for words, harmful in (("Another kindness…", False), ("Another harm…", True)):
            rest = (k for k in doable if k.name not in _USUAL_DEEDS and k.is_harmful == harmful)
            first.append(Option(words, partial(self._offer, title, options(rest))))
        self._offer(title, first)

    def _told(self, kind: str) -> str:
        blanks = {"{actor}": self._a, "{target}": self._b, "{item}": "something"}
        text = self._society.definitions(DeedKind)[kind].wording()
        return re.sub(r"\{\w*\}", lambda blank: blanks[blank[0]], text)

    def _do(self, kind: str, secret: bool = False) -> None:
        label = self._told(kind) + ", in secret" * secret
        self._make(edits.do_deed(label, self._source, kind, self._target, secret=secret))

    def _hide(self, kind: str) -> None:
        self._do(kind, secret=True)

    def _lie(self, kind: str, true: bool = False) -> None:
        def start(source: str) -> None:
            who = self._stage.census.short_label(source)
            label = f"{who}'s {'rumor' if true else 'lie'}: {self._told(kind)}"
            claim = Claim(self._source, kind, self._target, source)
            self._make(edits.plant(label, claim, true=true))

        self._pick(f"Who starts the {'rumor' if true else 'lie'}? Click them.", start)

    def _truth(self, kind: str) -> None:
        self._lie(kind, true=True)

    def _rumors(self) -> None:
        society, options = self._society, []
        weights = {each.id: each.weight for each in society.chronicle(known_by=self._source)}
        known = [each.id for each in society.rumors(known_by=self._source)]
        known.sort(key=lambda each: (weights.get(each, 0), each), reverse=True)
        for rumor in map(society.rumor, known[:_MOST_RUMORS]):
            label = f"{self._a} tells {self._b} that {rumor.text}"
            edit = edits.tell(label, self._source, self._target, edits.claim_of(rumor))
            aside = "" if rumor.true else "a lie"
            options.append(Option(rumor.text, partial(self._make, edit), aside=aside))
        self._offer(f"{self._a} tells {self._b} that…", options)
