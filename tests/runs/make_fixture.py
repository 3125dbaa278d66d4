"""Writes the kept recording of today's format. Run it once, before a format is released."""

from pathlib import Path

from socialsim import Place, SceneInfo, Society
from socialsim.runs import Recorder
from socialsim.runs.layout import FORMAT

FIXTURES = Path(__file__).parent.parent / "fixtures"


def main():
    society = Society(seed=1)
    society.define(SceneInfo(title="Four at the well"))
    society.define(Place(name="well", position=(0, 0), kind="well"))
    for at, name in enumerate(("Ann", "Bo", "Cy", "Zoë")):
        society.add(name, position=(at, at % 2))
    society.set_affinity("Ann", "Bo", 0.6, reason="They grew up together")
    folder = FIXTURES / f"run-{FORMAT}"
    with Recorder(society, folder, overwrite=True, snapshot_every_ticks=30) as recorder:
        society.step(20)
        society.act("Bo", "betray", "Ann")
        society.step(20)
        society.set_affinity("Cy", "Zoë", 0.9)
        society.step(20)
        recorder.outcome = {"won": True}


if __name__ == "__main__":
    main()
