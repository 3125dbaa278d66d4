"""What to call people in a text that names a whole cast."""

from collections import Counter
from collections.abc import Mapping

from socialsim.society import Society


def labels_of(society: Society) -> dict[str, str]:
    return distinct_labels({name: society.label(name) for name in society.names()})


def distinct_labels(labels: Mapping[str, str]) -> dict[str, str]:
    """Labels may repeat, so a shared one is followed by its owner's name."""
    uses = Counter(labels.values())
    return {
        name: label if uses[label] == 1 or label == name else f"{label} ({name})"
        for name, label in labels.items()
    }
