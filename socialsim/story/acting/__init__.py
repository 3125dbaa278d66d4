"""The scenes: who says what, and with what face. They change nothing."""

from socialsim.story.acting.dawn import dawn
from socialsim.story.acting.dilemmas import answer_scene, question_scene
from socialsim.story.acting.favours import argument_text
from socialsim.story.acting.hearing import closing, confession, hearing_opening
from socialsim.story.acting.interludes import interlude, opening
from socialsim.story.acting.moves import approach, reply

__all__ = [
    "answer_scene",
    "approach",
    "argument_text",
    "closing",
    "confession",
    "dawn",
    "hearing_opening",
    "interlude",
    "opening",
    "question_scene",
    "reply",
]
