"""`socialsim play`: a scene in a window."""

import os
import random
import shlex
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from socialsim import Society
from socialsim.cli.flags import language_option, window_options
from socialsim.cli.outputs import EVENING, PICTURE, check_output
from socialsim.cli.settings import gather_settings, set_option
from socialsim.inputs.errors import require_pygame
from socialsim.runs import Recorder
from socialsim.runs.plan import outcome_of
from socialsim.scenes.loader import load_scene
from socialsim.scenes.schema import Scene
from socialsim.story import deal, read_plot
from socialsim.story.case import Earlier
from socialsim.story.evening import Evening
from socialsim.story.timing import is_over

_MOST_SEEDS = 10_000


@click.command("play")
@click.argument("scene", default="village-evening")
@click.option(
    "--seed", type=int, help="The seed of its randomness. Default: the scene's, or a new mystery."
)
@click.option("--watch", is_flag=True, help="Only watch: no player joins the scene.")
@click.option("--record", type=Path, metavar="DIR", help="Record it, until a restart or a load.")
@click.option(
    "--save-file",
    type=Path,
    metavar="FILE",
    help="Where F5 saves and F9 loads. Default: a file for each scene, in your settings folder.",
)
@language_option
@click.option("--mute", is_flag=True, help="Begin with the sound off. M turns it on and off.")
@window_options
@click.option("--force", is_flag=True, help="Replace an earlier run, or a file of another kind.")
@set_option
def command(
    scene: str,
    seed: int | None,
    watch: bool,
    record: Path | None,
    save_file: Path | None,
    language: str | None,
    mute: bool,
    frames: int | None,
    screenshot: Path | None,
    force: bool,
    assignments: tuple[str, ...],
) -> None:
    """Play SCENE, a bundled name or a file, in a window. The default is village-evening."""
    require_pygame(extra="pygame-ce", purpose="The window")
    from socialsim.app import window
    from socialsim.app.game.saves import Saves
    from socialsim.app.game.screen import Game
    from socialsim.app.watch import Watch

    settings = gather_settings(assignments)
    for out, kind in ((screenshot, PICTURE), (save_file, EVENING)):
        if out:
            check_output(out, kind, force=force)

    def start(other_seed: int | None = None, earlier: Sequence[Earlier] = ()) -> Society:
        loaded, chosen = load_scene(scene), seed if other_seed is None else other_seed
        if chosen is None and not watch and frames is None and _is_unseeded_mystery(loaded):
            # Whoever comes back for another evening should not know the culprit already.
            chosen = random.SystemRandom().randrange(1, _MOST_SEEDS)
        society = Society.from_scene(loaded, seed=chosen, settings=settings)
        # Read here, a mistake in the story is reported with its file.
        read_plot(society, source=scene)
        if language is not None:
            society.set_language(language)
        deal(society, earlier)
        return society

    def open_evening(other_seed: int | None, earlier: Sequence[Earlier]) -> Evening:
        return Evening(start(other_seed, earlier))

    # A picture, a recording or a trial of some settings is of a fresh evening.
    fresh = frames is not None or screenshot or record or assignments
    saves = Saves(save_file or _usual_save(scene), language, seed, auto=not fresh)
    screen = Watch(start) if watch else Game(open_evening, saves, muted=mute or frames is not None)
    title = f"{screen.view.society.scene.title or scene} · socialsim"
    recording = _recording(lambda: screen.view.society, record, force) if record else None
    window.run(screen, title=title, frames=frames, screenshot=screenshot, during=recording)


def _is_unseeded_mystery(scene: Scene) -> bool:
    story = scene.notes.get("story")
    return not scene.seed and isinstance(story, dict) and "mystery" in story


def _usual_save(scene: str) -> Path:
    """Two scene files of one name, in different folders, keep different saves."""
    path = Path(scene)
    mark = f"-{zlib.crc32(os.fsencode(path.resolve())):08x}" if path.is_file() else ""
    return Path(click.get_app_dir("socialsim")) / f"{path.stem[:80]}{mark}.evening"


@contextmanager
def _recording(shown: Callable[[], Society], folder: Path, force: bool) -> Iterator[None]:
    society = shown()
    with Recorder(society, folder, overwrite=force) as recorder:
        yield
        if is_over(society):
            recorder.outcome = outcome_of(society)
    extent = "" if shown() is society else ", up to the first restart or load"
    typed = shlex.quote(str(folder))
    click.echo(f"Recorded in {folder}{extent}. To watch it again: socialsim replay {typed}")
