"""Turns the scene's cast into the people of another village."""

import random
from collections import Counter, defaultdict

from socialsim import Person, Society
from socialsim.assets.people import look_of
from socialsim.story.accounts import looks_of
from socialsim.story.plot import Calling, Plot, Village

_FACES = 24
"""Tried for each person, to find one that would not be taken for another's."""


def _outline(person: Person, face: str) -> object:
    look = look_of(face, facts={"age": person.age, "gender": person.gender})
    return look.hat if look.hat != "none" else (look.skirt, look.hairstyle, look.beard)


def recast(society: Society, plot: Plot, village: Village) -> dict[str, Calling]:
    """Gives each a new label and face. Returns their callings, traded between people of an age."""
    seen = Counter[object]()
    for name, label in village.labels.items():
        person = society.person(name)
        faces = {face: _outline(person, face) for face in (f"{label} {n}" for n in range(_FACES))}
        face = min(faces, key=lambda each: seen[faces[each]])
        seen[faces[face]] += 1
        society.change(name, label=label, notes={**person.notes, "face": face})
    for tie in society.ties():
        # The author's reasons tell of the first village, and some name its people.
        society.remove_tie(tie.source, tie.target)
        society.set_affinity(tie.source, tie.target, tie.affinity, reason="old times")
    alike, rng = defaultdict[tuple[str, ...], list[str]](list), random.Random(village.title)
    for name in plot.callings:
        alike[tuple(looks_of(society, name))].append(name)
    return {
        name: plot.callings[other]
        for names in alike.values()
        for name, other in zip(names, rng.sample(names, len(names)), strict=True)
    }
