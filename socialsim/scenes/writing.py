"""Write a society as a scene that a person can edit."""

import os
from pathlib import Path

from socialsim.files.atomic import write_text
from socialsim.files.paths import Location, checked_path
from socialsim.files.text import read_bytes, read_text
from socialsim.inputs.errors import SocialSimError
from socialsim.inputs.limits import MAX_SCENE_BYTES
from socialsim.scenes.describing import Description
from socialsim.scenes.editing import edited
from socialsim.scenes.loader import load_scene
from socialsim.scenes.schema import FORMAT, Scene
from socialsim.state.context import Context

BLANK = f"format = {FORMAT}\n"


def write_scene(context: Context, path: Location) -> None:
    """Write the cast as it stands now, with its settings and definitions, as a scene.

    A scene that is there already is changed only where it differs, and keeps its comments.
    """
    file = checked_path(path)
    exists = os.path.isfile(file)
    write_over(context, file, read_text(file, limit=MAX_SCENE_BYTES) if exists else "", file)


def write_over(context: Context, path: Path, text: str, origin: Path) -> None:
    """Write the scene as a revision of `text`, which came from the file `origin`."""
    text, features = text if text.strip() else BLANK, context.society.features
    wanted = Description(context)
    try:
        scene = load_scene(origin, features, text=text)
    except SocialSimError as error:
        raise SocialSimError(
            f"{path} was left as it is, since it is not a sound scene. Mend it, or choose another "
            f"name.\n{error}"
        ) from None
    revised = edited(text, scene, _built(context, scene), wanted, whole=False)
    try:
        # What an included file or a generated crowd brings cannot always be overridden.
        result = _built(context, load_scene(path, features, text=revised))
        is_enough = _facts(result) == _facts(wanted)
    except SocialSimError:
        is_enough = False
    if not is_enough:
        revised = edited(text, scene, _built(context, Scene()), wanted, whole=True)
        try:
            load_scene(path, features, text=revised)
        except SocialSimError as error:
            raise SocialSimError(f"A scene cannot hold this society.\n{error}") from None
    if len(revised.encode()) > MAX_SCENE_BYTES:
        raise SocialSimError(
            f"A scene holds at most {MAX_SCENE_BYTES // 2**20} MB, and this society needs more. "
            "Use save() instead."
        )
    if os.path.isfile(path) and b"\r\n" in read_bytes(path):
        revised = revised.replace("\n", "\r\n")
    write_text(path, revised)


def _built(context: Context, scene: Scene) -> Description:
    with context.society.from_scene(scene, features=context.society.features) as society:
        description: Description = society.call(Description)
    return description


def _facts(description: Description) -> object:
    """All but the reasons, which a file keeps when its society has forgotten them."""
    lists = dict(description.lists)
    ties = lists.pop("relationships")
    return description.values, lists, {key: tie | {"reason": None} for key, tie in ties.items()}
