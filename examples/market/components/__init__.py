"""The game's own components, in its own esper world. socialsim knows none of them."""

from dataclasses import dataclass, field


@dataclass
class Position:
    """Where something meets the ground, in pixels of the square."""

    x: float
    y: float

    @property
    def point(self) -> tuple[float, float]:
        return self.x, self.y


@dataclass
class Walker:
    pixels_per_second: float
    heading: tuple[float, float] = (0.0, 0.0)
    pixels_walked: float = 0.0


@dataclass
class Round:
    """The spots that someone visits in turn, each as x, y and the seconds that they stay."""

    stops: list[tuple[float, float, float]]
    stop: int = 0
    seconds_stayed: float = 0.0


@dataclass
class Solid:
    radius: float


@dataclass
class Prop:
    kind: str


@dataclass
class Stall:
    ware: str
    merchant: str
    fair_price: int


@dataclass(frozen=True)
class Look:
    coat: str
    hair: str
    skin: str
    hat: str | None = None
    long_hair: bool = False


@dataclass
class Speech:
    text: str
    alarmed: bool = False
    seconds_left: float = 3.5


@dataclass
class Basket:
    coins: int
    bought: list[str] = field(default_factory=list)
    stolen: list[str] = field(default_factory=list)

    @property
    def wares(self) -> list[str]:
        return self.bought + self.stolen
