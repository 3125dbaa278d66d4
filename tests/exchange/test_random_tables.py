"""Small random networks, saved in random ways, where layouts are easiest to confuse."""

import random
from itertools import permutations

from socialsim.exchange import read_network

CASTS = (
    ["Ann", "Bob", "Cy Lee", "Dee", "Émile", "Fay"],
    list("ABCDEF"),
    list("012345"),
    [f"Player {number}" for number in range(1, 7)],
)
HEADERS = ([], [["source", "target", "weight"]], [["Who", "Likes Whom", "How much"]])
TITLES = ([], [["My cast"]], [["Cast, act one"], []], [["Ties"], ["Exported", "2024-01-05"], []])
VALUES = ([0.5, -0.25, 1], [1, 2, 3, -5], [1, -1])


def random_table(rng):
    names = rng.choice(CASTS)[: rng.randint(3, 6)]
    values = rng.choice(VALUES)
    pairs = list(permutations(names, 2))
    if rng.random() < 0.5:
        ties = {pair: rng.choice(values) for pair in rng.sample(pairs, rng.randint(4, 6))}
        rows = rng.choice(HEADERS) + [[*pair, value] for pair, value in ties.items()]
    else:
        ties = {pair: rng.choice(values) for pair in pairs}
        diagonal = rng.choice(["", 0])
        rows = [[rng.choice(["", "name"]), *names]] + [
            [a, *(ties.get((a, b), diagonal) for b in names)] for a in rng.sample(names, len(names))
        ]
    if rng.random() < 0.3:
        rows = [["", *row[:2], "", *row[2:]] for row in rows]
    delimiter = rng.choice(",;\t")
    text = "\n".join(delimiter.join(map(str, row)) for row in rng.choice(TITLES) + rows)
    return (text.replace(".", ",") if delimiter == ";" else text), ties


def test_no_table_is_misread(saved):
    rng = random.Random(0)
    for _ in range(1000):
        text, ties = random_table(rng)
        assert {tie[:2]: tie.value for tie in read_network(saved(text)).ties} == ties, text
