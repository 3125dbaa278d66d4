"""The esper processors of a society's world. Whatever one raises, the tick still completes."""

from functools import partial
from time import perf_counter
from typing import Any

import esper

from socialsim.engine.feature import Feature, System
from socialsim.engine.simulation import Simulation
from socialsim.engine.world import World


class FeatureSystem(esper.Processor):
    def __init__(self, feature: Feature, system: System, simulation: Simulation) -> None:
        self.name, self._simulation = system.name, simulation
        further = [each for each in simulation.registry.steps if each[1].step_of == system.name]
        self._steps = [
            partial(step.run, simulation.contexts[owner.name])
            for owner, step in [(feature, system), *further]
        ]
        self.seconds_taken = 0.0

    def process(self, _tick: object) -> None:
        simulation, gate = self._simulation, self._simulation.gate
        self.seconds_taken = 0.0
        if self.name not in simulation.enabled:
            return
        began, gate.in_feature = perf_counter(), True
        try:
            for step in self._steps:
                step()
            if simulation.unhandled:
                simulation.handle_events()
        except MemoryError:
            raise
        except Exception as error:
            simulation.fail(error)
        finally:
            gate.in_feature = False
        self.seconds_taken = perf_counter() - began


class UserSystem(esper.Processor):
    """Runs a processor that was given to `add_system`."""

    def __init__(self, processor: Any, place: tuple[str, str], simulation: Simulation) -> None:
        self.processor, self.place, self._simulation = processor, place, simulation
        self.seconds_taken = 0.0

    def process(self, tick: object) -> None:
        if self.processor is None:
            return
        simulation = self._simulation
        gate, world = simulation.gate, simulation.parts.of(World)
        began, gate.within = perf_counter(), self.place
        try:
            # Entering again puts our world back, should the processor leave another current.
            with world:
                self.processor.process(tick)
        except BaseException as error:
            simulation.fail(error)
        finally:
            world.adopt_edits()
            gate.within = None
        self.seconds_taken = perf_counter() - began
