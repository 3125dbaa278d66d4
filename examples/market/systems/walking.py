"""The game moves its people itself. The society only learns where they are."""

import esper
from pygame import Vector2

from components import Position, Round, Solid, Walker

# By area: the left, top, right and bottom of the ground; the door, and which way it leads out.
GROUNDS = {None: (90, 250, 1410, 860), "inn": (290, 290, 1010, 645)}
DOORS = {None: (Vector2(844, 250), Vector2(0, -1)), "inn": (Vector2(650, 645), Vector2(0, 1))}
ARRIVED_PIXELS = 10
DOOR_PIXELS = 36


class FollowRounds(esper.Processor):
    def process(self, seconds: float) -> None:
        for _, (position, walker, route) in esper.get_components(Position, Walker, Round):
            x, y, stay_seconds, area = route.stops[route.stop]
            goal = Vector2(x, y) if area == position.area else DOORS[position.area][0]
            way = goal - position.point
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
                if centre.area == position.area and 0 < away.length() < solid.radius:
                    # The slight turn slides a walker round what they meet head on.
                    point = away.normalize().rotate(0.5) * solid.radius + centre.point
            left, top, right, bottom = GROUNDS[position.area]
            position.x = min(max(point.x, left), right)
            position.y = min(max(point.y, top), bottom)
            door, outward = DOORS[position.area]
            if door.distance_to(position.point) < DOOR_PIXELS and outward.dot(walker.heading) > 0:
                position.area = None if position.area else "inn"
                position.x, position.y = DOORS[position.area][0]
