"""Score the ties that were visited or touched on this tick, and classify them."""

from socialsim.state.state import State
from socialsim.state.tie_life import classify, classify_touched
from socialsim.systems.base import System


class ZoneSystem(System):
    name = "zones"

    def run(self, state: State) -> None:
        classify(state, state.share.ties()[0])
        if state.share.everyone:
            state.touched_ties.clear()
        classify_touched(state)
