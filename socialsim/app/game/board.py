"""The board: every face in its circle, the links between them, and what a move would stir."""

import math
import time
from dataclasses import dataclass, field
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from socialsim.app.game import case_board, links, seating, signs
from socialsim.app.game.choosing import Choosing
from socialsim.app.game.facts import Facts
from socialsim.app.game.law_marks import draw_law_on_board
from socialsim.app.game.signs import BANISH, LAW, STAY, VISIT, draw_pill, vote_colour
from socialsim.assets.drawing import Point
from socialsim.assets.palette import ACCENT, INK, MUTED, NIGHT, PARCHMENT, Colour, mix
from socialsim.story.cards import calling_of
from socialsim.story.options import Option
from socialsim.story.web import Clique
from socialsim.view import paint, text
from socialsim.view.stage import Stage

MOST_FACES = 42

Tag = tuple[str, Colour]
"""What is written over a face while a move is being chosen."""

_NAME, _ROLE, _TITLE = 14, 11, 13
_NAME_WIDTH = 130
_ALONE = -1
_DOUBTER_RIM = (104, 84, 104)
_HOPELESS = 0.25
_GLIDE_A_SECOND = 6
_ODDS_SECONDS_A_FRAME = 0.008
_PULSE_SECONDS, _SWING_SECONDS = 0.8, 4.5
_NOTICED = 0.4
"""The least change of lean that is shown."""


@dataclass
class Changes:
    """What the last move, and the time that it took, did to the vote."""

    sway: dict[str, float] = field(default_factory=dict)
    turned: dict[str, bool] = field(default_factory=dict)
    ripple: list[tuple[str, str, float]] = field(default_factory=list)
    age: float = 0.0


class Board:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._ui = stage, stage.ui
        self.spots: dict[str, Point] = {}
        self.radius = 24.0
        self.changes = Changes()
        self._seats: dict[str, Point] = {}
        self._in_circles: dict[str, Point] = {}
        self._boxes: dict[str, Rect] = {}
        self._circles: list[tuple[Clique, Rect, Rect]] = []
        self._sizes: dict[int, int] = {}
        self._paths: dict[tuple[str, str], links.Path] = {}
        self._area, self._seconds = Rect(0, 0, 0, 0), 0.0
        self._laid_for: object = None

    def face_at(self, pixel: Point | None) -> str | None:
        return next(
            (n for n, box in self._boxes.items() if pixel and box.collidepoint(pixel)), None
        )

    def box(self, name: str) -> Rect | None:
        return self._boxes.get(name)

    def draw(self, area: Rect, facts: Facts, choosing: Choosing, seconds: float) -> None:
        self._seconds += seconds
        self.changes.age += seconds
        on_case = choosing.shows_case(facts)
        if on_case:
            self._lay_out_case(area, facts)
            case_board.draw_case(self._ui, area, facts)
            choosing.pinned = case_board.pin_accounts(self._ui, area, facts)
        else:
            self._lay_out(area, facts)
        self._glide(seconds)
        for circle, oval, _ in self._circles:
            self._ui.surface.blit(_ground(oval.size, self._colour(circle)), oval)
        if not on_case:
            ovals = {circle.members: oval for circle, oval, _ in self._circles}
            draw_law_on_board(self._ui, facts, ovals, self.spots, self.radius)
        focus = {name for name in (choosing.person, choosing.partner or choosing.hovered) if name}
        near: set[str] = set()
        if on_case:
            self._draw_leads(area, facts, focus)
        else:
            near = self._draw_links(facts, focus, choosing) | choosing.spotlit
            self._draw_plans(facts, choosing)
        for circle, _, title in self._circles:
            draw_pill(self._ui, circle.name, title.center, _TITLE, NIGHT, self._colour(circle))
        tags, option = (
            self._odds(facts, choosing) | self._gains(facts, choosing),
            choosing.option(facts),
        )
        if choosing.pairing or choosing.news:
            near = {*tags, *(option.wins if option else ())}
        everyone = on_case or not (focus or choosing.spotlit or choosing.news)
        for name in self.spots:
            idle = not (on_case or facts.matters(name))
            lit = (everyone and not idle) or name in focus or name in near
            self._draw_face(
                facts, name, tags.get(name), chosen=name in focus, lit=lit, on_case=on_case
            )
        self._draw_swings(facts, choosing)

    # Where everyone sits

    def _lay_out_case(self, area: Rect, facts: Facts) -> None:
        if (laid_for := (area.copy(), facts)) != self._laid_for:
            self._laid_for, self._paths, self._circles = laid_for, {}, []
            self.radius = min(case_board.RADIUS * area.h / self._ui.scale, 34)
            self._seats = case_board.seat_case(area, facts)
            self._boxes = {n: self._box_at(at, n, None) for n, at in self._seats.items()}

    def _lay_out(self, area: Rect, facts: Facts) -> None:
        web, ui = facts.web, self._ui
        circles = sorted((c for c in web.circles if len(c.members) > 1), key=lambda c: c.id)
        circles = [each._replace(name=facts.title_of(each)) for each in circles]
        if alone := tuple(c.members[0] for c in web.circles if len(c.members) == 1):
            circles.append(Clique(_ALONE, facts.words("window-alone"), alone))
        roles = {name: self._widest_tag(facts, name) for each in circles for name in each.members}
        if (laid_for := (area.copy(), circles, web.loose, roles)) == self._laid_for:
            return
        if area != self._area:
            self._in_circles = {}
        self._laid_for, self._paths = laid_for, {}
        self._area = area.copy()
        sizes = {circle.id: len(circle.members) for circle in circles}
        # One person's change of circle should not move everybody else.
        if list(sizes) != list(self._sizes) or any(
            abs(sizes[c] - self._sizes[c]) > 1 for c in sizes
        ):
            self._sizes = sizes
        plots = seating.share_out(area, list(self._sizes.values()))
        main = [ends for ends in facts.seating_links if {*ends} <= {*roles}]
        roomy = min(0.185 * math.sqrt(area.w * area.h / max(len(roles), 1)) / ui.scale, 34)
        for self.radius in (roomy, 0.85 * roomy, 0.7 * roomy):
            inset = -ui.px(2 * self.radius + 22), -ui.px(2 * self.radius + 20)
            rings = [(p.inflate(inset), c.members) for p, c in zip(plots, circles, strict=True)]
            seats = seating.seat(
                rings, web.loose, main, self._in_circles, ui.px(2 * self.radius + 40)
            )
            self._boxes = {name: self._box_at(seats[name], name, roles[name]) for name in seats}
            self._circles = [self._circle_in(p, c) for p, c in zip(plots, circles, strict=True)]
            titles = [title for _, _, title in self._circles]
            if seating.nudge_apart([*self._boxes.values(), *titles], area):
                break
        drop = ui.px(self.radius + 13)
        self._seats = {name: (box.centerx, box.top + drop) for name, box in self._boxes.items()}
        self._in_circles = self._seats

    def _widest_tag(self, facts: Facts, name: str) -> str:
        calling = calling_of(facts.player, name) * bool(facts.kindnesses)
        tags = facts.standing(name) or facts.card(name).role, calling
        return max(tags, key=lambda tag: self._ui.width(tag, _ROLE, bold=True))

    def _box_at(self, seat: Point, name: str, role: str | None) -> Rect:
        """About a face, its role and its name."""
        ui = self._ui
        widths = self._plate(name, seat).w, ui.width(role or "", _ROLE, bold=True) + ui.px(10)
        box = Rect(0, 0, max(*widths, ui.px(2 * self.radius + 14)), ui.px(2 * self.radius + 38))
        box.midtop = round(seat[0]), round(seat[1]) - ui.px(self.radius + 13)
        return box

    def _circle_in(self, plot: Rect, circle: Clique) -> tuple[Clique, Rect, Rect]:
        ui = self._ui
        oval = plot.inflate(-ui.px(34), -ui.px(22))
        title = Rect(0, 0, ui.width(circle.name, _TITLE, bold=True) + ui.px(12), ui.px(20))
        title.center = oval.centerx, oval.top + ui.px(2)
        return circle, oval, title

    def _label(self, name: str) -> str:
        label, ui = self._stage.census.short_label(name), self._ui
        return text.shortened(label, ui.px(_NAME), ui.px(_NAME_WIDTH), True)

    def _plate(self, name: str, spot: Point) -> Rect:
        ui = self._ui
        plate = Rect((0, 0), text.outlined_size(self._label(name), ui.px(_NAME)))
        plate.midtop = round(spot[0]), round(spot[1]) + ui.px(self.radius + 3)
        return plate

    def _glide(self, seconds: float) -> None:
        share, spots = min(_GLIDE_A_SECOND * seconds, 1) or 1, {}
        for name, seat in self._seats.items():
            x, y = self.spots.get(name, seat)
            far = math.dist((x, y), seat) > 2
            spots[name] = (x + (seat[0] - x) * share, y + (seat[1] - y) * share) if far else seat
        if spots != self.spots:
            self.spots, self._paths = spots, {}

    def _colour(self, circle: Clique) -> Colour:
        return MUTED if circle.id == _ALONE else self._stage.census.cluster_colour(circle.id)

    # Lines

    def _path(self, source: str | None, target: str | None) -> links.Path:
        if source not in self.spots or target not in self.spots or source == target:
            return []
        if (source, target) not in self._paths:
            ends, reach = (self.spots[source], self.spots[target]), self._ui.px(self.radius + 7)
            plates = [self._plate(name, self.spots[name]) for name in (source, target)]
            others = [box for name, box in self._boxes.items() if name not in (source, target)]
            # To cross a face is worse than to graze its name.
            others += [box.inflate(-box.w // 3, -box.h // 3) for box in others] * 3

            def hidden(point: Point) -> bool:
                on_name = any(plate.collidepoint(point) for plate in plates)
                return on_name or any(math.dist(point, end) < reach for end in ends)

            self._paths[source, target] = links.route(*ends, others, self._stage.area, hidden)
        return self._paths[source, target]

    def _draw_leads(self, area: Rect, facts: Facts, focus: set[str]) -> None:
        """From a speaker to whom their account names, unless the seating says it already."""
        ui, suspects = self._ui, facts.evening.plot.suspects
        for speaker, name in (ends for ends in facts.leads if ends[1] in self.spots):
            path = self._path(speaker, name) if focus & {speaker, name} else []
            if speaker in suspects:
                start = case_board.stories(area, facts)[speaker].move(0, 4).midbottom
                apart = abs(start[0] - self._seats[name][0]) > area.w / len(suspects) / 2
                way = links.straight(start, self.spots[name]) if apart else []
                path = [at for at in way if not self._boxes[name].collidepoint(at)]
            links.draw_path(ui, path, PARCHMENT, 2, head=True, dash=2)

    def _draw_links(self, facts: Facts, focus: set[str], choosing: Choosing) -> set[str]:
        """Returns whom those in focus are linked to."""
        near: set[str] = set()
        drawn: set[tuple[str, str]] = set()
        # Whoever follows someone is fond of them, so the one line says both.
        led = {(k.target, k.source) for k in facts.web.links if k.kind == "leads"}
        led |= {(leader, name) for name, leader in led}
        every = (k for k in facts.web.links if k.kind == "leads" or (k.source, k.target) not in led)
        if facts.evening.plot.case:
            # The card lists the rest.
            every = (k for k in every if k in facts.resting_links or k.kind == "leads")
        shown = [(bool(focus & {k.source, k.target}) and not choosing.news, k) for k in every]
        for own, link in sorted(shown, key=lambda pair: pair[0]):
            if (own or link in facts.resting_links) and not (
                link.mutual and (link.target, link.source) in drawn
            ):
                drawn.add((link.source, link.target))
                near |= {link.source, link.target} if own else set()
                light = (0.3 if choosing.partner else 1) if own else 0.16 if focus else 0.66
                ends, mutual = (link.source, link.target), link.mutual
                if facts.evening.plot.case and link.kind != "leads":
                    # A plea goes the other way from the liking that it rests on.
                    ends, mutual, light = ends[::-1], False, min(1.4 * light, 1)
                path, strength = self._path(*ends), link.strength * (1 if own else 0.5)
                links.draw_link(
                    self._ui, path, link.kind, mutual=mutual, strength=strength, light=light
                )
        return near

    def _draw_plans(self, facts: Facts, choosing: Choosing) -> None:
        """The accuser's next visit, the tip, the favour in hand, and the last move's ripple."""
        ui, march = self._ui, self._seconds * 9
        if not (choosing.person or choosing.hovered or choosing.news):
            visit = self._path(facts.evening.plot.accuser, facts.in_danger)
            links.draw_path(ui, visit, VISIT, 4, head=True, dash=2, march=march)
            if facts.tip.other:
                hint = self._path(facts.tip.person, facts.tip.other)
                links.draw_path(ui, hint, ACCENT, 2, head=True, dash=1, march=march)
        option = choosing.option(facts)
        for source, target, strength in option.ripple if option and not option.refusal else ():
            path, colour = self._path(source, target), _ripple_colour(strength)
            links.draw_path(ui, path, colour, 1.5 + 3 * abs(strength), head=True)
            links.draw_pulse(ui, path, colour, self._seconds / _PULSE_SECONDS % 1)
        if choosing.partner:
            links.draw_path(ui, self._path(choosing.person, choosing.partner), ACCENT, 5, head=True)
        elif choosing.pairing and ui.mouse and choosing.person in self.spots:
            path = links.straight(self.spots[choosing.person], ui.mouse)
            links.draw_path(ui, path, ACCENT, 5, head=True)
        if (share := self.changes.age / _PULSE_SECONDS) < 2:
            for source, target, strength in self.changes.ripple:
                path, colour = self._path(source, target), _ripple_colour(strength)
                links.draw_path(ui, path[: int(share * len(path))], colour, 1 + 3 * (1 - share / 2))
                links.draw_pulse(ui, path, colour, share)

    # Faces

    def _odds(self, facts: Facts, choosing: Choosing) -> dict[str, Tag]:
        """Each possible partner's best odds. They are worked out a few to a frame."""
        found: dict[str, Tag] = {}
        if not (choosing.pairing and (asked := choosing.person)):
            return found
        deadline = time.perf_counter() + _ODDS_SECONDS_A_FRAME
        for name in self.spots:
            known = facts.has_options(asked, name) or time.perf_counter() < deadline
            options = facts.options(asked, name) if known and name != asked else []
            best = next((option for option in options if not option.refusal), None)
            if best and (odds := best.odds or 0) >= _HOPELESS and self._is_of_use(facts, best):
                found[name] = (
                    facts.words("window-odds", percent=round(100 * odds)),
                    signs.odds_colour(odds),
                )
        return found

    def _is_of_use(self, facts: Facts, option: Option) -> bool:
        name = option.move.other or ""
        if option.move.kind != "vouch":
            return not facts.player.is_for_accused(name)
        sought = facts.player.memo.get("courting"), facts.tip.person
        return name in sought or (facts.card(name).worth_asking and not facts.card(name).talks)

    def _gains(self, facts: Facts, choosing: Choosing) -> dict[str, Tag]:
        """The votes that telling each person would bring; or for a kindness, their calling."""
        options = {n: facts.telling(choosing.news, n) for n in self.spots} if choosing.news else {}
        if choosing.news in facts.kindnesses:
            open_to_it = (name for name, each in options.items() if not each.refusal)
            return {name: (calling_of(facts.player, name), PARCHMENT) for name in open_to_it}
        gaining = {
            name: each
            for name, each in options.items()
            if facts.weight(each.wins) and not each.refusal
        }
        return {
            n: (f"+{facts.weight(o.wins)}", BANISH if o.warning else STAY)
            for n, o in gaining.items()
        }

    def _draw_face(
        self, facts: Facts, name: str, tag: Tag | None, *, chosen: bool, lit: bool, on_case: bool
    ) -> None:
        ui, at, card, plot = self._ui, self.spots[name], facts.card(name), facts.evening.plot
        ballot, radius = facts.ballots.get(name), ui.px(self.radius)
        if chosen:
            paint.add_glow(ui.surface, at, 2.3 * radius, (150, 110, 40))
        elif lit and name == facts.tip.person:
            share = self._seconds / 1.4 % 1
            paint.add_glow(ui.surface, at, 2.3 * radius, (150, 110, 40))
            paint.ring(ui.surface, ACCENT, at, radius + ui.px(5 + 12 * share), 4 * (1 - share))
        won = ballot and ballot.stay and not on_case
        rim = ACCENT if chosen else STAY if won else _DOUBTER_RIM
        side = 2 * (radius + ui.px(3))
        paint.blit_centred(ui.surface, paint.oval(side, side, rim), at)
        signs.draw_face(self._stage, name, at, self.radius, None if on_case else facts.badge(name))
        locks = on_case and card.worth_asking if plot.case else name != plot.accuser
        if locks and not card.talks:
            corner = at[0] - 0.86 * radius, at[1] + 0.62 * radius
            signs.talk_mark(False, ui.px(self.radius * 0.33)).draw(ui.surface, corner)
        if card.worth_asking and on_case:
            corner = at[0] - 1.0 * radius, at[1] - 0.62 * radius
            signs.talk_mark(True, ui.px(self.radius * 0.38)).draw(ui.surface, corner)
        if not lit:
            paint.blit_centred(ui.surface, paint.oval(side + 2, side + 2, (*NIGHT, 130)), at)
        label, colour = self._label(name), ACCENT if chosen else INK if lit else MUTED
        ui.write(text.outlined(label, ui.px(_NAME), colour), label, self._plate(name, at))
        top = at[0], at[1] - radius - ui.px(4)
        if tag:
            draw_pill(ui, tag[0], top, _ROLE + 4 * (tag[1] != PARCHMENT), tag[1])
        elif on_case and (leaning := case_board.leaning(facts, name)):
            draw_pill(ui, leaning[0], top, _ROLE, leaning[1])
        elif not on_case and (standing := facts.standing(name)):
            draw_pill(ui, standing, top, _ROLE + 1, LAW if lit else mix(LAW, NIGHT, 0.4))
        elif card.role:
            fill = ACCENT if name in plot.suspects else PARCHMENT
            fill = {plot.accused: STAY, plot.accuser: VISIT}.get(name, fill)
            draw_pill(ui, card.role, top, _ROLE, fill if lit else mix(fill, NIGHT, 0.4))

    def _draw_swings(self, facts: Facts, choosing: Choosing) -> None:
        ui, changes = self._ui, self.changes
        age = changes.age - _PULSE_SECONDS / 2
        if choosing.person or not 0 < age < _SWING_SECONDS:
            return
        for name, (x, y) in self.spots.items():
            if name in changes.turned and age < 2.7:
                share, colour = age / 0.9 % 1, vote_colour(changes.turned[name])
                radius = ui.px(self.radius * (1.1 + share))
                paint.ring(ui.surface, colour, (x, y), radius, ui.px(6) * (1 - share))
            sway = changes.sway.get(name, 0)
            if abs(sway) >= _NOTICED and name not in changes.turned and not facts.doubts:
                at = x + ui.px(self.radius + 6), y - ui.px(8 * min(3 * age, 1))
                draw_pill(ui, signs.swing(sway), at, 13, STAY if sway > 0 else BANISH)


def _ripple_colour(strength: float) -> Colour:
    return vote_colour(strength > 0) if strength else MUTED


@lru_cache(maxsize=16)
def _ground(size: tuple[int, int], colour: Colour) -> Surface:
    width, height = (max(side, 8) for side in size)
    return paint.oval(width, height, (*colour, 26), (*colour, 84), 2)


def veiled(picture: Surface) -> Surface:
    """The village out of focus and dimmed, to lie behind the board."""
    width, height = picture.get_size()
    small = pygame.transform.smoothscale(picture, (width // 10 + 1, height // 10 + 1))
    small.fill((70, 68, 84), special_flags=pygame.BLEND_RGB_MULT)
    small.fill((8, 9, 18), special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale(small, (width, height))
