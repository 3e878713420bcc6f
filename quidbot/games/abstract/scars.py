"""Under the house rule of lasting injuries, a Scar buys Inspiration for a later round."""

from quidbot.core.errors import Refusal
from quidbot.core.health import Health
from quidbot.core.text import signed
from quidbot.core.view import Choice
from quidbot.games.abstract.bench import require_flying
from quidbot.games.abstract.state import DECLARATION, Match, Player, Quidditch
from quidbot.games.abstract.tables import Tables
from quidbot.mechanics.injuries import Grit


def invoke(play: Quidditch, player: Player, _: str) -> str:
    health, grit = _require_open(play.state, player)
    player.grit_dice = grit.invoke_in_flight(play.tables.injuries, health)
    return f"{player.name}'s Scar aches: {_effect(player)}, for 1 Inspiration."


def inspire(play: Quidditch, player: Player, _: str) -> str:
    grit = _require_open(play.state, player)[1]
    player.grit_dice = grit.spend(play.tables.injuries)
    return f"{player.name} is inspired: {_effect(player)}."


def choices(match: Match, tables: Tables, player: Player) -> list[Choice]:
    health, grit, rules = player.health, player.grit, tables.injuries
    if not (health and grit) or player.grit_dice or match.phase is not DECLARATION:
        return []
    offered = []
    if not grit.why_not_invoke(rules, health):
        offered.append(Choice(f"Invoke a Scar: {signed(rules.quidditch.deadly)} dice", "scar"))
    if grit.inspiration:
        offered.append(Choice(f"Inspiration: {signed(rules.quidditch.inspired)} dice", "inspire"))
    return [] if player.benched else offered


def _effect(player: Player) -> str:
    return f"{signed(player.grit_dice)} dice on this round's Broomflying"


def _require_open(match: Match, player: Player) -> tuple[Health, Grit]:
    if not (player.health and player.grit):
        raise Refusal("Scars and Inspiration count only under the house rule of lasting injuries.")
    require_flying(player)
    if match.phase is not DECLARATION:
        raise Refusal("A Scar or Inspiration is used during Declaration. Wait for the next one.")
    if player.grit_dice:
        raise Refusal(f"{player.name} already has {_effect(player)}. Wait for the next round.")
    return player.health, player.grit
