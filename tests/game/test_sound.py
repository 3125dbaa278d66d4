import numpy as np
import pygame
import pytest

from socialsim.app.game.audio import Audio
from socialsim.assets.sounds import RATE, SOUNDS


@pytest.fixture
def driver(monkeypatch):
    pygame.mixer.quit()
    yield lambda name: monkeypatch.setenv("SDL_AUDIODRIVER", name)
    pygame.mixer.quit()


@pytest.mark.parametrize("name", SOUNDS)
def test_each_sound_is_audible_and_does_not_clip(name):
    samples = SOUNDS[name]()
    assert len(samples) > RATE / 2
    assert 0.2 < np.abs(samples).max() < 1


def test_the_game_sounds_until_it_is_muted(play, driver):
    driver("dummy")
    hands = play()
    assert not pygame.mixer.get_init()
    hands.press(pygame.K_m)
    hands.wait(1)
    assert pygame.mixer.get_busy()
    hands.press(pygame.K_m)
    hands.wait(1)
    assert not pygame.mixer.get_busy()


def test_a_vote_that_turns_is_heard(play, monkeypatch):
    hands, heard = play(), []
    monkeypatch.setattr(hands.game.audio, "play", heard.append)
    evening = hands.game.evening
    evening.society.set_affinity(next(iter(hands.game.facts.doubts)), evening.plot.accused, 0.9)
    hands.press(pygame.K_w)
    hands.wait(2)
    assert "stay" in heard


@pytest.mark.parametrize("name", ["alsa", "no-such-driver"])
def test_no_audio_device_is_no_error(driver, monkeypatch, capfd, name):
    driver(name)
    monkeypatch.setenv("AUDIODEV", "no-such-device")
    audio = Audio(muted=False)
    audio.play("bell")
    audio.ambience(1, murmur=0.5)
    audio.toggle()
    assert not pygame.mixer.get_init()
    assert capfd.readouterr().err == ""
