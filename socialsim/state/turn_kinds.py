"""The turns of a life. The chronicle holds them beside deeds, but nobody can `act` one."""

from typing import Any

from socialsim.state.deed_kinds import DeedKind


def _turn(name: str, text: str, weight: float, **more: Any) -> DeedKind:
    """`face_to_face` says that its target knows of it too."""
    return DeedKind(name=name, text=text, weight=weight, role="turn", newsworthy=1.0, **more)


_LOVE = {"romantic": True, "grave": True, "face_to_face": True}
WEDDING = _turn("wedding", "{actor} married {target}", 0.8, **_LOVE)
COURTSHIP = _turn("courtship", "{actor} and {target} fell in love", 0.5, **_LOVE)
AFFAIR = _turn("affair", "{actor} began an affair with {target}", 0.7, **_LOVE)
SECRET_BOND = _turn("bond", "{actor} is secretly {target}'s {item}", 0.6, grave=True)
PARTING = _turn("parting", "{actor} and {target} parted", 0.8, face_to_face=True)
BIRTH = _turn("birth", "{actor} was born", 0.7)
DISCOVERY = _turn("discovery", "{actor} found out", 0.7)
QUARREL = _turn("quarrel", "{actor} quarrelled with {target}", 0.1, face_to_face=True)
ENMITY = _turn("enmity", "{actor} turned against {target}", 0.3)
FEUD = _turn("feud", "{actor} and {target} became sworn enemies", 0.6, face_to_face=True)
RECONCILIATION = _turn("reconciliation", "{actor} made peace with {target}", 0.5)
