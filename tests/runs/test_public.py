"""What exchange and runs offer stays for ever, so all of it is documented."""

import re
from pathlib import Path

from pydantic import BaseModel

from socialsim import Society, exchange, runs

PAGES = ("importing", "recording", "sweeps", "campaign", "attraction", "clusters")


def members(thing):
    inherited = {*dir(tuple), *dir(BaseModel)}
    return {name for name in dir(thing) if name[0] != "_" and name not in inherited}


def test_every_public_name_and_member_is_documented(evening, tmp_path):
    (tmp_path / "log.csv").write_text("time,a,b\n1,Ann,Bo\n2,Ann,Ann\n")
    log = exchange.read_contacts(tmp_path / "log.csv")
    network = exchange.read_network(evening.folder / "ties.csv")
    trace = runs.trace_attraction("court")
    campaign = runs.Campaign.start("court", tmp_path / "a.campaign")
    entry = campaign.entries()[0]
    with runs.Recorder(Society(), tmp_path / "run") as recorder:
        things = [
            *(log, log.contacts[0], log.account, log.account.skipped[0], network, network.ties[0]),
            *(trace, trace.frames[1], trace.frames[1].shifts[0], runs.count_attraction(2)),
            *(campaign, entry, entry.account, runs.find_clusters(log), exchange.Snapshot),
            *(recorder, evening, evening.checkpoints[0], runs.verify(tmp_path / "run")),
            runs.sweep("court", tmp_path / "sweep", seeds=1, ticks=0, plots=False),
        ]
    docs = Path(__file__).parents[2] / "docs"
    text = "".join((docs / f"{page}.md").read_text("utf-8") for page in PAGES)
    code = re.findall(r"```.*?```|`.*?`", text, re.DOTALL)
    names = {*exchange.__all__, *runs.__all__}.union(*map(members, things))
    assert names - set(re.findall(r"\w+", " ".join(code))) == set()
