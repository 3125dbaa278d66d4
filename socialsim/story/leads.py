"""Who keeps a secret, which of them the player has found, and whether they would confide."""

from socialsim.story.player import FRIENDLY, Player
from socialsim.story.plot import Lead
from socialsim.story.timing import moment_of


def _with_secrets(player: Player) -> list[Lead]:
    return [lead for lead in player.plot.leads if lead.secret and lead.name in player.society]


def known_leads(player: Player) -> list[Lead]:
    """Those known from the start, and then the hidden ones in the order of their hints."""
    hinted = [entry["hinted"] for entry in player.diary if "hinted" in entry]
    known = (lead for lead in _with_secrets(player) if not lead.hidden or lead.name in hinted)
    return sorted(known, key=lambda lead: hinted.index(lead.name) if lead.hidden else -1)


def hidden_leads(player: Player) -> list[Lead]:
    known = known_leads(player)
    return [lead for lead in _with_secrets(player) if lead not in known]


def keepers(player: Player) -> list[Lead]:
    """The known leads who still have a secret to confide."""
    confided = player.secrets()
    return [lead for lead in known_leads(player) if lead.name not in confided]


def ready_keepers(player: Player) -> list[Lead]:
    return [lead for lead in keepers(player) if is_ready(player, lead)]


def find_keeper(player: Player, name: str) -> Lead | None:
    return next((lead for lead in keepers(player) if lead.name == name), None)


def is_ready(player: Player, lead: Lead) -> bool:
    """Whether the hour has come at which a lead may confide."""
    milestone = player.milestones.get(lead.after or "")
    return milestone is None or player.society.time.seconds >= moment_of(milestone)


def trust_lacking(player: Player, lead: Lead) -> float:
    """In points of score; 0 if they would confide."""
    if lead.reluctance is not None:
        return max(lead.reluctance - player.would(lead.name, "confide").margin, 0)
    if player.regard(lead.name) in FRIENDLY:
        return 0
    society = player.society
    return max(
        float(society.settings["zones.green_above"]) - society.why(lead.name, player.name).score, 1
    )


def is_trusted_by(player: Player, lead: Lead) -> bool:
    return not trust_lacking(player, lead)


def secret_status(player: Player, lead: Lead) -> str:
    """What lies between the player and a lead's secret."""
    words, who = player.words, player.words.who(lead.name)
    if not is_ready(player, lead):
        return words("evening-keeper-early", a=who, time=player.milestones[lead.after or ""].at)
    return words("evening-keeper-ready" if is_trusted_by(player, lead) else "evening-keeper", a=who)
