"""The view, and the window that watches a scene, speak the society's language."""

import re

import pygame
import pytest

from socialsim import Society
from socialsim.app.watch import Watch
from socialsim.languages.sources import entries, shipped
from socialsim.view import text
from socialsim.view.overlays import OVERLAYS

KEYS = {"Tab", "Ctrl"}


def speaking(code):
    society = Society.from_scene("village-year", seed=2)
    society.advance(days=2)
    society.set_language(code)
    return society


def pages(watch):
    """Draw each of the window's pages, and give all its text and every tooltip."""
    view, surface = watch.view, pygame.Surface((1280, 720), 0, 32)

    def page():
        watch.draw(surface)
        return [words for words, _ in view.ui.written] + [spot.tip for spot in view.ui._spots]

    yield surface, page()
    view.overlays = {overlay.name for overlay in OVERLAYS}
    view.selected, watch.showing_systems = "Joss", True
    yield surface, page()
    view.overlays, watch.showing_systems = {"ties", "clusters"}, False
    for tab in ("page-family", "page-life"):
        view.inspector._turn_to(tab)
        yield surface, page()
    watch.showing_help = True
    yield surface, page()


def everything(watch):
    return {words for _, page in pages(watch) for words in page if words}


def test_no_english_is_left_in_japanese():
    watch = Watch(lambda: speaking("ja"))
    shown = everything(watch) - set(watch.society.settings)
    names = {word for name in watch.society.names() for word in watch.society.label(name).split()}
    assert len(shown) > 150
    assert set(re.findall(r"[A-Za-zé]{3,}", " ".join(shown))) - names - KEYS == set()


@pytest.mark.parametrize("code", ["en", "fr", "ja"])
def test_no_message_is_cut_short(code):
    shown = everything(Watch(lambda: speaking(code)))
    cut = [words[:-1] for words in shown if words.endswith("…")]
    assert [words for words in cut if f"= {words}" in shipped(code)["view"]] == []


def test_a_change_of_language_shows_on_the_next_frame(village):
    watch, surface = Watch(lambda: village), pygame.Surface((1280, 720), 0, 32)
    watch.paused = True
    watch.update(0.01)
    watch.draw(surface)
    village.set_language("fr")
    watch.draw(surface)
    shown = {words for words, _ in watch.view.ui.written}
    assert {"Graphe", "jour 1", "Reprendre", "amical", "Une soirée à Harrowmere"} <= shown


@pytest.mark.parametrize("code", ["fr", "ja"])
def test_every_message_is_translated(code):
    assert list(entries([shipped(code)["view"]])) == list(entries([shipped("en")["view"]]))


@pytest.mark.parametrize("room", range(8, 20))
def test_japanese_breaks_anywhere_but_in_a_name_or_beside_punctuation(room):
    sentence = "1日目 18:00、Tamsinが「ちょっと」とAldousのランタンを持っていった。"
    lines = text.wrap_by(len, sentence, room)
    assert "".join(lines).replace(" ", "") == sentence.replace(" ", "")
    assert all(room - 8 < len(line) <= room for line in lines[:-1])
    assert not any(line[0] in "、。」っょ" or line[-1] == "「" for line in lines)
    assert all(any(name in line for line in lines) for name in ("Tamsin", "Aldous", "18:00"))
