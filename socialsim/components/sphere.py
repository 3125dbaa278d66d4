from socialsim.components.handle import Handle


class Sphere(Handle):
    """Whom an agent is drawn to talk with. Without it, they neither seek nor are sought."""

    __slots__ = ()
    _flag = "has_sphere"

    def all(self) -> dict[str, float]:
        """Everyone in the sphere and how they are valued, highest first."""
        spheres, roster = self._state.spheres, self._state.roster
        rows = spheres.rows_of(self._slot)
        rows = rows[(-spheres.weight[rows]).argsort(kind="stable")]
        return {
            roster.name(spheres.target.item(row)): spheres.weight.item(row) for row in rows.tolist()
        }
