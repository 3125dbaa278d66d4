"""The components that every agent has. Each is a read-only handle on that agent's rows.

They are what decides: take one off an entity, and its system leaves that agent alone.
"""

from socialsim.components.affinity import Affinity
from socialsim.components.cluster import Cluster
from socialsim.components.sphere import Sphere
from socialsim.components.zone import Zone

__all__ = ["Affinity", "Cluster", "Sphere", "Zone"]
