"""Where the player is walking, and whom they are facing."""

from socialsim.app.game.keys import WALKING_KEYS
from socialsim.story.player import Player, Point

_SPEAKING_DISTANCE = 0.55
"""How close the player walks up to someone, in earshots."""
# Whatever a scene's clock, the player neither crawls nor goes too fast to steer.
_EARSHOTS_A_SECOND = 1.0, 2.0


class Steering:
    def __init__(self, player: Player) -> None:
        self._player = player
        self.held: set[int] = set()
        self.destination: Point | None = None
        self.target: str | None = None
        self.errand: str | None = None
        """The move to begin on reaching the target."""
        self._chosen = self._approaching = False

    @property
    def walking(self) -> bool:
        return bool(self.held or self.destination or self._approaching)

    def press(self, key: int) -> None:
        self.go_to(None)
        self.held.add(key)

    def go_to(self, destination: Point | None) -> None:
        self.destination, self.errand = destination, None
        self._chosen = self._approaching = False

    def choose(self, name: str, *, approach: bool = False, errand: str | None = None) -> None:
        self.go_to(None)
        self.target, self.errand, self._chosen = name, errand, True
        self._approaching = approach and not self._player.can_reach(name)

    def choose_next(self) -> None:
        """Turn to the next person in earshot; where nobody has a position, to the next of all."""
        player = self._player
        names = player.society.nearby(player.name) if player.position else player.society.names()
        if names := [name for name in names if name != player.name]:
            at = names.index(self.target) + 1 if self.target in names else 0
            self.choose(names[at % len(names)])

    def walk(self, seconds: float) -> str | None:
        """Walk for so many real seconds. Returns the errand, once the player has arrived."""
        player, here = self._player, self._player.position
        slowest, fastest = (pace * player.earshot / player.stride(1) for pace in _EARSHOTS_A_SECOND)
        speed = player.society.settings["clock.speed"]
        game_seconds = seconds * (min(max(speed, slowest), fastest) or speed)
        if self.target not in player.society:
            self.target, self.errand, self._chosen, self._approaching = None, None, False, False
        if self.held and here:
            east, south = map(sum, zip(*(WALKING_KEYS[key] for key in self.held), strict=True))
            far = player.stride(game_seconds)
            player.walk_toward((here[0] + east * far, here[1] + south * far), game_seconds)
        elif self.destination and player.walk_toward(self.destination, game_seconds):
            self.destination = None
        elif self._approaching and self.target:
            there, keep = player.society.position(self.target), _SPEAKING_DISTANCE * player.earshot
            self._approaching = not (
                not there or player.walk_toward(there, game_seconds, keep=keep)
            )
        if not self._chosen:
            self._face_nearest()
        if self._approaching:
            return None
        errand, self.errand = self.errand, None
        return errand

    def _face_nearest(self) -> None:
        """Someone who is faced stays so while the player stands, so that no move goes astray."""
        player = self._player
        if self.walking or self.target is None or not player.can_reach(self.target):
            near = player.society.nearby(player.name)
            self.target = min(near, key=player.distance_to, default=None)
