"""Stores a release's files, their answers and its surface in tests/fixtures/COMMIT.

Run it once for each release, from the root, with that release's code first on the path:

    PYTHONPATH=RELEASE:. python -P -m tests.promises.keep_release COMMIT

The folder must already hold the scene, harbour.toml.
"""

import json
import sys
import tomllib
from pathlib import Path

import esper

import socialsim
from socialsim import Society
from socialsim.components import Cluster
from socialsim.runs import Campaign, Recorder
from socialsim.story import Bot
from socialsim.story.evening import Evening
from socialsim.story.moves import Move
from socialsim.story.saving import save_evening
from tests.promises.answers import FILES, Bell, Purse
from tests.promises.surface import surface


def live(society):
    society.act("Gorse", "rescue", "Ivo")
    society.add("Drifter", position=(13, 2))
    society.add("Eel", label="a smuggler", position=(11, 3))
    society.advance(hours=5)
    society.act("Drifter", "insult", "Pim")
    society.act("Gorse", "betray", "Eel", ["Moss", "Pim"], target_knows=False)
    lie = society.plant_rumor("Nessa", "betray", "Łucja", source="Eel", hearers=["Ivo", "Gorse"])
    society.tell("Gorse", "Pim", lie)
    society.configure({"deeds.impulse": 0.2, "triad.reach": "inf"})
    society.advance(hours=20)
    society.expose(lie, to=["Ivo"])
    society.remove("Drifter")
    society.remove("Eel")
    society.add("Yann", position=(2, 2), groups=["crew"])
    society.set_system("decay", False)
    society.set_affinity("Moss", "Gorse", -0.8, pinned=True, reason="an unpaid tab")
    society.adjust_affinity("Yann", "Pim", 0.3, reason="a warm welcome")
    society.set_variable("Nessa", "Ivo", "awe", 0.4)
    society.set_prior("Yann", "Pim", 1.0)
    society.set_attraction("Pim", "Nessa")
    society.interact("Yann", "Moss", 2.0)
    society.set_cluster("Yann", None)
    society.advance(hours=3, seconds=100)
    society.act("Yann", "gift", "Nessa")


def write_save(folder):
    society = Society.from_scene(folder / "harbour.toml")
    society.keep(Purse, name="purse")
    society.add_system(Bell())
    with society.world():
        esper.add_component(society.entity("Ivo"), Purse(12, {"Gorse": 2.5}, ["a bent hook"]))
        esper.add_component(society.entity("Łucja"), Purse(0, {}, []))
        esper.remove_component(society.entity("Moss"), Cluster)
    live(society)
    society.save(folder / "harbour.save")


def write_recording(folder):
    society = Society.from_scene(folder / "harbour.toml")
    with Recorder(society, folder / "harbour.run", snapshot_every_ticks=170) as recorder:
        live(society)
        recorder.outcome = {"won": False, "coins": 3}


def write_campaign(folder):
    campaign = Campaign.start("court", folder / "court.campaign", seed=4)
    campaign.deed("Corvin", "insult", "Oriel", witnesses=["Maren"])
    campaign.join("Bede", label="Brother Bede")
    campaign.attract("Bede", "Ilse", secret=True)
    campaign.note("The seal is a forgery.")
    campaign.advance()
    campaign.leave("Piers")


def write_quick_save(folder):
    evening = Evening(Society.from_scene("village-evening"))
    bot = Bot(evening.society, "planner")
    bot.player = evening.player
    for _ in range(25):
        bot.play()
        evening.advance(evening.society.settings["clock.tick_seconds"])
    evening.play(Move("praise", evening.society.nearby(evening.player.name)[0]))
    save_evening(evening, folder / "quick.evening")


def write_market_save(folder):
    """The example game's quick save, which holds a society's save inside its own."""
    sys.path.insert(0, str(Path(socialsim.__file__).parents[1] / "examples" / "market"))
    from scenes.market import SCENE_FILE, Market

    from scenes import saving

    market = Market(Society.from_scene(SCENE_FILE))
    market.society.adjust_affinity("Odile", "Rook", 0.5, "Rook found her cat")
    market.basket.coins, market.basket.bought = 41, ["fish"]
    saving.save(market, folder / "market.save")


def stated(answers, path):
    """Of a scene's answers, those that its file decides. The rest follow defaults, which move."""
    scene = tomllib.loads(path.read_text("utf-8"))

    def pick(answer, keys):
        return {key: answer[key] for key in keys if key in answer}

    def definition(table, entry):
        answer = pick(answers["definitions"][table][entry["name"]], entry)
        if table == "routines":
            answer["stops"] = list(map(pick, answer["stops"], entry["stops"]))
        return answer

    def person(entry):
        answer = answers["people"][entry["name"]]
        return pick(answer, entry) | {"traits": pick(answer["traits"], entry)}

    def tie(answer):
        priors = [term for term in answer["terms"] if "prior" in term]
        whole = pick(answer, ("affinity", "baseline", "pinned", "reasons", "variables"))
        return whole | {"terms": pick(answer["terms"], priors)}

    sections = {name: keys for name, keys in scene.items() if isinstance(keys, dict)}
    pairs = [f"{each['source']} > {each['target']}" for each in scene["relationships"]]
    return pick(answers, ("names", "seed", "tick", "time", "scene")) | {
        "settings": pick(answers["settings"], [f"{s}.{k}" for s in sections for k in sections[s]]),
        "definitions": {
            table: {entry["name"]: definition(table, entry) for entry in scene[table]}
            for table in answers["definitions"]
        },
        "people": {entry["name"]: person(entry) for entry in scene["people"]},
        "ties": {pair: tie(answers["ties"][pair]) for pair in [*pairs, "Nessa > Łucja"]},
        "attractions": [pick(each, ("source", "target")) for each in answers["attractions"]],
        "rumors": [
            pick(each, ("actor", "kind", "target", "text", "true"))
            | {"hearings": [pick(hearing, ["hearer"]) for hearing in each["hearings"]]}
            for each in answers["rumors"]
        ],
    }


def write_json(path, mapping):
    lines = [json.dumps({key: value}, ensure_ascii=False)[1:-1] for key, value in mapping.items()]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def main(commit):
    print(f"Keeping what {Path(socialsim.__file__).parent} writes")
    folder = Path("tests/fixtures", commit)
    if (folder / "surface.json").exists():
        sys.exit(f"{folder} is kept already, and must not change.")
    for write in (write_save, write_recording, write_campaign, write_quick_save, write_market_save):
        write(folder)
    for name, ask in FILES.items():
        answers = ask(folder / name)
        if name.endswith(".toml"):
            answers = stated(answers, folder / name)
        write_json(folder / f"{name}.json", answers)
    write_json(folder / "surface.json", surface())


if __name__ == "__main__":
    main(sys.argv[1])
