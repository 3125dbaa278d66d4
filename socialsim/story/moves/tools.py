"""Using the tinker's kit. Each tool works once a night, and the words are in cases.ftl."""

from collections.abc import Iterator

from socialsim import Rumor
from socialsim.story.case import HURT, TOOLS_TO_USE
from socialsim.story.circles import circles_of
from socialsim.story.doubts import change_minds, holding
from socialsim.story.moves.questions import gave_it_all, hear_account, is_swearing, is_worth_asking
from socialsim.story.moves.rule import Move, Result, Rule, no
from socialsim.story.notebook import latest_version
from socialsim.story.player import Player


def unused(player: Player) -> list[str]:
    used = {entry["item"] for entry in player.made("use")}
    return [tool for tool in player.tools if tool in TOOLS_TO_USE and tool not in used]


def won_with(player: Player, tool: str | None, name: str) -> list[str]:
    if tool == "puppets":
        circle = circles_of(player.society, player.name).get(name, ())
        return holding(player, ("unsure", "circle", "grudge", "witness"), circle)
    kind = player.minds[name].kind if name in player.minds else "sworn"
    # Whoever has been lost tonight was lost for good.
    open_to_it = kind != "sworn" and not (kind in HURT and name in player.memo.get("minds", ()))
    return [name] if tool == "music" and open_to_it and not player.is_for_accused(name) else []


def _hidden_by(player: Player, name: str) -> Rumor | None:
    """A secret of the accuser's, or of a witness who has yet to be broken."""
    plot, known = player.plot, {entry.get("learned") for entry in player.diary}
    swearing = is_swearing(player, name)
    secrets = player.society.secrets(name) if swearing or name == plot.accuser else []
    return next((s for s in reversed(secrets) if s.actor == name and s.id not in known), None)


def _suits(player: Player, tool: str, name: str) -> bool:
    if tool == "brandy":
        talking = name not in (player.plot.accused, *player.plot.suspects)
        known = is_worth_asking(player, name) or latest_version(player, name) is not None
        return talking and known and not gave_it_all(player, name)
    return bool(_hidden_by(player, name) if tool == "key" else won_with(player, tool, name))


def _uses(player: Player, name: str) -> Iterator[Move]:
    return (Move("use", name, item=tool) for tool in unused(player) if _suits(player, tool, name))


def _refusal(player: Player, move: Move) -> str | None:
    return None if move in _uses(player, move.target) else no(player, "tool", move)


def _use(player: Player, result: Result) -> None:
    tool, name = result.move.item, result.move.target
    if tool == "brandy":
        hear_account(player, result, frank=True)
    elif tool == "key" and (secret := _hidden_by(player, name)):
        player.society.tell(name, player.name, secret.id)
        result.facts["learned"] = secret.id
    elif won := won_with(player, tool, name):
        change_minds(player, won, "moved")
        result.went_well = True
    if tool != "puppets":
        result.facts["free"] = True


USE = Rule(_use, _refusal, _uses)
