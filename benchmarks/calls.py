"""How many times as fast as another checkout each common call is, in processor time.

`python -m benchmarks.calls --against CHECKOUT [--only act asking skip coarse tick first memory]`

`memory` runs a year of minute ticks, which takes about ten minutes.
"""

import argparse

from benchmarks.checkouts import PROJECT, TIMING, checkout, compare, run_in

PARTS = {
    "act": """
for watched in ("", ", situations watched"):
    society, taken = crowd(2000), []
    if watched:
        society.on(socialsim.SituationBegan, lambda event: None)
    society.step(60, collect=False)
    for turn in range(400):
        actor = f"person-{turn * 37 % 2000 + 1}"
        target = society.ties(actor)[turn % 7].target
        seen_by = [tie.target for tie in society.ties(target) if tie.target != actor][:20]
        kind = ("praise", "insult", "gift", "betray")[turn % 4]
        taken.append(timed(society.act, actor, kind, target, witnesses=seen_by))
    tell(f"act with 20 witnesses{watched}", np.mean(taken))
""",
    "asking": """
society = socialsim.Society.from_scene("village-year")
society.skip(days=60, collect=False)
pairs = [(tie.source, tie.target) for tie in society.ties()]
for what, ask in {
    "why, printed": lambda a, b: str(society.why(a, b)),
    "why, its numbers": lambda a, b: society.why(a, b).score,
    "would, its verdict": lambda a, b: bool(society.would(a, "lend", b)),
    "line": lambda a, b: society.line(a, to=b),
}.items():
    # No text is left over from the question before.
    society.set_language("en")
    tell(what, np.mean([timed(ask, *pair) for pair in pairs]))
""",
    "skip": """
tell("skip 30 days of 200 people", timed(crowd(200).skip, days=30, collect=False))
""",
    "coarse": """
society = crowd(60)
options = {"coarse": True} if hasattr(society, "chronicle") else {}
tell("skip a year of 60 people, coarsely", timed(society.skip, days=365, collect=False, **options))
""",
    "tick": """
society = crowd(10_000)
tell("a minute of 10,000 people", timed(society.step, 720, collect=False) / 720)
""",
    "first": """
tell("the first Society", timed(socialsim.Society))
""",
}

# It is read on every day, with nothing collected or handed back first.
MEMORY = """
def resident():
    return int(open("/proc/self/statm").read().split()[1]) * 4096

crowd(50).skip(days=3, collect=False)
gc.collect()
before, society, readings = resident(), crowd(1000), []
for day in range(365):
    getattr(society, sys.argv[1])(days=1, collect=False)
    readings.append((resident() - before) / 1e6)
print(*(f"{max(month):.1f}" for month in np.array_split(readings, 12)))
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=checkout, metavar="CHECKOUT", default=".")
    parser.add_argument("--only", nargs="+", choices=[*PARTS, "memory"], default=list(PARTS))
    parser.add_argument("--rounds", type=int, default=2, help="processes for each checkout")
    given = parser.parse_args()
    for part in given.only:
        if part == "memory":
            print("The most kB resident a person, in each month of 1,000 people's year:")
            for wait in ("skip", "advance"):
                print(f"{wait:<8}", run_in(PROJECT, TIMING + MEMORY, wait), end="", flush=True)
        else:
            compare(given.against, PARTS[part], given.rounds)


if __name__ == "__main__":
    main()
