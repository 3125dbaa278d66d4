"""Tell a balance of 0 from having no triangle to judge."""

from collections import defaultdict

from socialsim.runs.recording import Recording


def has_triangles(recording: Recording, *, at_start: bool = False) -> bool:
    if recording.metrics()["balance"][0 if at_start else -1] > 0:
        return True
    with recording.society(0) if at_start else recording.society() as society:
        ties = society.tie_arrays()
    signed = ties.affinities != 0
    pairs = list(zip(ties.sources[signed].tolist(), ties.targets[signed].tolist(), strict=True))
    known: dict[int, set[int]] = defaultdict(set)
    for source, target in pairs:
        known[source].add(target)
    return any(not known[source].isdisjoint(known[target]) for source, target in pairs)
