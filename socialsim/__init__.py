"""Give game characters a social life."""

from socialsim.errors import SocialSimError

__all__ = ["SocialSimError"]
