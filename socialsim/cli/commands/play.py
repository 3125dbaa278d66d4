"""`socialsim play`: a scene in a window."""

import os
from functools import partial
from pathlib import Path

import click

from socialsim import Society
from socialsim.cli.settings import gather_settings, set_option
from socialsim.errors import require


@click.command("play")
@click.argument("scene", default="village-evening")
@click.option("--seed", type=int, help="The seed of its randomness. Default: the scene's.")
@click.option("--watch", is_flag=True, help="Only watch: no player joins the scene.")
@click.option("--frames", type=click.IntRange(min=0), help="Close after this many frames.")
@click.option("--screenshot", type=Path, metavar="FILE", help="Save the last frame, as a .png.")
@set_option
def command(
    scene: str,
    seed: int | None,
    watch: bool,
    frames: int | None,
    screenshot: Path | None,
    assignments: tuple[str, ...],
) -> None:
    """Open SCENE, a bundled name or a file, in a window. The default is village-evening."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    require("pygame", extra="pygame-ce", purpose="The window")
    from socialsim.app import window
    from socialsim.app.watch import Watch

    start = partial(Society.from_scene, scene, seed=seed, settings=gather_settings(assignments))
    screen = Watch(start)
    title = screen.society.scene.title or scene
    window.run(screen, title=f"{title} · socialsim", frames=frames, screenshot=screenshot)
