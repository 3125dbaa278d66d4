"""The sandbox's timeline: the work of a scrub, the memory of a history, and opening a crowd.

python -m benchmarks.sandbox
"""

import random
import statistics
import time
from collections import deque

import pygame

from socialsim import Society
from socialsim.app.sandbox import edits
from socialsim.app.sandbox.document import Opened, open_any
from socialsim.app.sandbox.screen import Sandbox

DAY = 86400
SCRUBS = 60


def work(call):
    """In seconds of processor time."""
    began = time.process_time()
    call()
    return time.process_time() - began


def megabytes(sandbox):
    return sum(map(len, sandbox.timeline.cursor.snapshots.values())) / 2**20


def scrubs(sandbox, count):
    """Each with the frame that shows it."""
    timeline, surface, dice = sandbox.timeline, pygame.Surface((1280, 720), 0, 32), random.Random(0)
    sandbox.draw(surface)

    def scrub():
        seconds = dice.uniform(timeline.tip.root.seconds, timeline.tip.seconds)
        deque(timeline.go_to("A", seconds), 0)
        sandbox.update(1 / 60)
        sandbox.draw(surface)

    times = [work(scrub) for _ in range(count)]
    return f"a scrub takes {statistics.median(times):.2f} s, and at most {max(times):.2f} s"


def month(tick_seconds):
    society = Society.from_scene("village-year", settings={"clock.tick_seconds": tick_seconds})
    sandbox, names = Sandbox(Opened(society), "month"), society.names()
    for day in range(30):
        sandbox.bench.make(
            edits.do_deed("", names[day % 24], "insult", names[day % 24 - 1], secret=False)
        )
        deque(sandbox.timeline.play_to(sandbox.timeline.now.seconds + DAY), 0)
    sandbox.view.selected = names[0]
    print(
        f"24 people, a month of {sandbox.society.tick:,} ticks: {scrubs(sandbox, SCRUBS)}; "
        f"{megabytes(sandbox):.1f} MB of snapshots"
    )


def crowd():
    began = time.process_time()
    sandbox = Sandbox(open_any("crowd"), "crowd")
    sandbox.draw(pygame.Surface((1280, 720), 0, 32))
    print(f"10,000 people open in {time.process_time() - began:.1f} s")
    most = 0
    for _ in sandbox.timeline.play_to(sandbox.timeline.now.seconds + DAY / 2):
        most = max(most, megabytes(sandbox))
    print(f"  after 12 hours: at most {most:.0f} MB of snapshots; {scrubs(sandbox, 5)}")


if __name__ == "__main__":
    month(1800)
    month(60)
    crowd()
