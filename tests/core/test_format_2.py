"""The kept save of format 2 opens whole. Running this module made it; it is never made again."""

import io
import json
from pathlib import Path

import pytest

from socialsim import Society
from tests.promises.answers import differences, plain

KEPT = Path(__file__).parents[1] / "fixtures" / "format-2.save"
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"]


def hamlet():
    """It has more than 64 ties, so that its columns are packed."""
    society = Society(seed=2, settings={"clock.tick_seconds": 1800})
    for at, name in enumerate(NAMES):
        personality = [("proud", "shy", "gossip")[at % 3]]
        society.add(name, position=(at % 4, at // 4), personality=personality, area="inn")
    society.change("Jo", label="Old Jo", beliefs={"crown": -0.5}, notes={"owes": [3, "Ann"]})
    pairs = [(a, b) for a in NAMES for b in NAMES if a != b and (a, b) != ("Bo", "Ivy")]
    values = [(at * 7 % 13 - 5) / 10 for at in range(len(pairs))]
    society.set_affinities(*zip(*pairs, strict=True), values)
    society.set_bond("Ann", "parent", "Bo")
    society.add_modifier("Cy", "Di", "a loan", 0.2, days=30)
    society.act("Ed", "gift", "Flo", item="a ring")
    society.act("Gus", "betray", "Hal", seen_as="Fox")
    society.plant_rumor("Ivy", "insult", "Ann", source="Lu", hearers=["Bo", "Cy"])
    society.advance(hours=9)
    society.move("Ivy", (1, 1), area="cellar")
    society.die("Kit", killer="Di", witnesses=["Ann"])
    society.remove("Lu")
    society.advance(hours=1)
    return society


def answers(society):
    """Only what is stored, since wording and defaults may change."""

    def dated(tie):
        reasons = society.why(tie.source, tie.target).reasons
        return sorted([r.time.seconds, r.cause, r.amount] for r in reasons if r.time)

    return plain(
        {
            "time": society.time,
            "people": [society.person(name) for name in society.names()],
            "bonds": society.bonds(),
            "aliases": society.aliases(),
            "ties": [[t.source, t.target, t.affinity, t.zone, dated(t)] for t in society.ties()],
            "rumors": {rumor.id: society.hearings(rumor.id) for rumor in society.rumors()},
        }
    )


@pytest.mark.parametrize("saved_again", [False, True])
def test_it_answers_as_when_it_was_saved(saved_again):
    society = Society.load(KEPT)
    if saved_again:
        society.save(file := io.BytesIO())
        society = Society.load(io.BytesIO(file.getvalue()))
    kept = json.loads(KEPT.with_name(f"{KEPT.name}.json").read_text("utf-8"))
    assert list(differences(kept, answers(society))) == []
    assert "a ring" in str(society.why("Flo", "Ed"))
    assert "a loan" in str(society.why("Cy", "Di"))
    assert not society.person("Kit").alive


def test_its_modifier_and_its_alias_still_work():
    society = Society.load(KEPT)
    before = society.affinity("Cy", "Di"), society.affinity("Hal", "Gus")
    society.remove_modifier("Cy", "Di", "a loan")
    society.unmask("Fox", to=["Hal"])
    assert society.affinity("Cy", "Di") == pytest.approx(before[0] - 0.2)
    assert society.affinity("Hal", "Gus") < before[1] - 0.3
    assert society.advance(days=1)


if __name__ == "__main__":
    made = hamlet()
    with KEPT.open("xb") as file:
        made.save(file)
    KEPT.with_name(f"{KEPT.name}.json").write_text(json.dumps(answers(made)) + "\n", "utf-8")
