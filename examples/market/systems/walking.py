"""The game moves its people itself. The society only learns where they are."""

import esper
from pygame import Vector2

from components import Position, Round, Solid, Walker

GROUND_LEFT, GROUND_TOP, GROUND_RIGHT, GROUND_BOTTOM = 90, 250, 1410, 860
ARRIVED_PIXELS = 10


class FollowRounds(esper.Processor):
    def process(self, seconds: float) -> None:
        for _, (position, walker, route) in esper.get_components(Position, Walker, Round):
            x, y, stay_seconds = route.stops[route.stop]
            way = Vector2(x, y) - position.point
            if way.length() > ARRIVED_PIXELS:
                walker.heading = way.x, way.y
                continue
            walker.heading = 0.0, 0.0
            route.seconds_stayed += seconds
            if route.seconds_stayed >= stay_seconds:
                route.stop, route.seconds_stayed = (route.stop + 1) % len(route.stops), 0.0


class Walk(esper.Processor):
    def process(self, seconds: float) -> None:
        for _, (position, walker) in esper.get_components(Position, Walker):
            if not any(walker.heading):
                walker.pixels_walked = 0.0
                continue
            pixels = walker.pixels_per_second * seconds
            walker.pixels_walked += pixels
            point = Vector2(walker.heading).normalize() * pixels + position.point
            for _, (centre, solid) in esper.get_components(Position, Solid):
                away = point - centre.point
                if 0 < away.length() < solid.radius:
                    # The slight turn slides a walker round what they meet head on.
                    point = away.normalize().rotate(0.5) * solid.radius + centre.point
            position.x = min(max(point.x, GROUND_LEFT), GROUND_RIGHT)
            position.y = min(max(point.y, GROUND_TOP), GROUND_BOTTOM)
