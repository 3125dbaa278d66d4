"""A recorded run as a GIF or an MP4, drawn with no display."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import numpy as np

from socialsim.files.atomic import replacing
from socialsim.files.paths import Location, checked_path, explaining_write_errors
from socialsim.inputs import checks
from socialsim.inputs.errors import SocialSimError, require, require_pygame
from socialsim.outputs.values import SECONDS_PER_DAY
from socialsim.runs.playback import Playback
from socialsim.runs.recording import Recording, viewable


class _Format(NamedTuple):
    module: str
    size: tuple[int, int]
    frames_a_second: int
    seconds: float
    longest_seconds: float


# Pillow holds all of a GIF's frames at once, so a GIF is small and short.
_FORMATS = {
    ".gif": _Format("PIL.Image", (960, 540), 10, 15, 60),
    ".mp4": _Format("imageio_ffmpeg", (1280, 720), 24, 20, 3600),
}
MARK = "Filmed by socialsim"
"""What a video says of itself, so that a later one may replace it."""
_FFMPEG_OPTIONS = ("-preset", "veryfast", "-movflags", "+faststart")
_OVERLAYS = ("ties", "all-ties", "clusters")
_PANELS = ("clock", "legend")
# The camera and the graph's layout come to rest before the first picture is taken.
_SETTLING_FRAMES = 12
# Over a longer run, day and night would flicker on the map, so the graph is filmed.
_MAP_SECONDS = 3 * SECONDS_PER_DAY


def check_video(out: Location) -> ModuleType:
    """Refuse a video that cannot be made, before any time is spent. Returns its encoder."""
    path = checked_path(out)
    if path.suffix.lower() not in _FORMATS:
        raise SocialSimError(f"Cannot make a video called {path}. End its name with .gif or .mp4.")
    require_pygame(extra="pygame-ce,tools", purpose="A video")
    return require(_FORMATS[path.suffix.lower()].module, extra="tools", purpose="A video")


def film(
    run: Recording | Location,
    out: Location,
    *,
    seconds: float | None = None,
    on_frame: Callable[[int, int], object] | None = None,
) -> None:
    """Draw a whole run as a .gif or an .mp4 that lasts `seconds`, or less for a short run."""
    encoder, path, recording = check_video(out), checked_path(out), viewable(run)
    form = _FORMATS[path.suffix.lower()]
    first, last = recording.checkpoints[0].tick, recording.ticks
    if seconds is None:
        count = min(round(form.seconds * form.frames_a_second), last - first + 1)
    else:
        seconds = checks.number("A video's seconds", seconds, 0.1, form.longest_seconds)
        count = round(seconds * form.frames_a_second)
    frames = _frames(recording, form, np.linspace(first, last, max(count, 2)).tolist(), on_frame)
    if path.suffix.lower() == ".gif":
        samples = _frames(recording, form, [first, (first + last) / 2, last])
        write_gif(path, form.size, form.frames_a_second, frames, samples)
    else:
        _write_mp4(encoder, path, form, frames)


def _frames(
    recording: Recording,
    form: _Format,
    ticks: list[float],
    on_frame: Callable[[int, int], object] | None = None,
) -> Iterator[bytes]:
    from socialsim.view import GraphView, paint

    playback, surface = Playback(recording), paint.opaque(form.size)
    view = GraphView(playback.society, overlays=_OVERLAYS, panels=_PANELS)
    if recording.checkpoints[-1].seconds - recording.checkpoints[0].seconds > _MAP_SECONDS:
        view.mode, view.overlays = "graph", view.overlays - {"all-ties"}
    for _ in range(_SETTLING_FRAMES):
        view.draw(surface, seconds=0.1)
    for done, tick in enumerate(ticks, 1):
        playback.go_to(int(tick))
        playback.show_part_of_tick(tick % 1)
        if view.society is not playback.society:
            view.society = playback.society
        view.draw(surface, seconds=1 / form.frames_a_second)
        columns = np.asarray(surface.get_view("3"))
        yield np.stack([columns[..., channel].T for channel in range(3)], axis=-1).tobytes()
        # The array locks the surface for as long as it lives.
        del columns
        if on_frame:
            on_frame(done, len(ticks))


def write_gif(
    path: Path,
    size: tuple[int, int],
    frames_a_second: int,
    frames: Iterator[bytes],
    samples: Iterator[bytes],
) -> None:
    """Frames are RGB. The colours are chosen from the `samples`."""
    images = check_video(path)
    # One palette for the whole run is faster and does not flicker.
    (width, height), shots = size, list(samples)
    strip = images.frombytes("RGB", (width, height * len(shots)), b"".join(shots))
    # The commonest colours keep the ground smooth, and the most distinct keep thin lines true.
    common = strip.quantize(150, images.Quantize.MEDIANCUT).getpalette()
    distinct = strip.quantize(105, images.Quantize.MAXCOVERAGE).getpalette()
    palette = images.new("P", (1, 1))
    palette.putpalette(common[: 3 * 150] + distinct[: 3 * 105])
    pictures = (
        images.frombytes("RGB", size, frame).quantize(palette=palette, dither=images.Dither.NONE)
        for frame in frames
    )
    with replacing(path) as file:
        next(pictures).save(
            file,
            "GIF",
            save_all=True,
            append_images=pictures,
            duration=1000 // frames_a_second,
            loop=0,
            comment=MARK,
        )


def _write_mp4(ffmpeg: ModuleType, path: Path, form: _Format, frames: Iterator[bytes]) -> None:
    # ffmpeg needs a file of its own to seek in.
    with replacing(path) as file, tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch) / "video.mp4"
        # A larger macro block would stretch the frames.
        encoding = ffmpeg.write_frames(
            str(draft),
            form.size,
            fps=form.frames_a_second,
            quality=6,
            macro_block_size=2,
            ffmpeg_log_level="error",
            output_params=[*_FFMPEG_OPTIONS, "-metadata", f"comment={MARK}"],
        )
        with explaining_write_errors(draft), closing(encoding):
            encoding.send(None)
            for frame in frames:
                encoding.send(frame)
        try:
            # The encoder does not report a failure that comes after the last frame.
            ffmpeg.count_frames_and_secs(str(draft))
        except RuntimeError:
            raise SocialSimError(
                f"Cannot write {path}: ffmpeg failed. Check that {draft.parent.parent} has room."
            ) from None
        with draft.open("rb") as finished:
            shutil.copyfileobj(finished, file)
