"""The painted pictures of the villages and their crimes."""

from socialsim.app.game.pictures.crimes import crime_scene, daybreak
from socialsim.app.game.pictures.villages import village_scene

__all__ = ["crime_scene", "daybreak", "village_scene"]
