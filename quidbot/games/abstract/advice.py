"""The Odds page: what each Style promises this player, and which the computer would fly."""

from quidbot.core.errors import Refusal
from quidbot.core.lineup import SEEKER
from quidbot.core.text import bold, counted, small
from quidbot.core.view import View
from quidbot.games.abstract import bench, board, luck, outlook, sheets, snitch
from quidbot.games.abstract.outlook import Prospect, Situation
from quidbot.games.abstract.state import DECLARATION, Match, Player
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.terms import Style
from quidbot.mechanics.odds import percent


def odds_page(match: Match, tables: Tables, player: Player, _: str) -> View:
    bench.require_flying(player)
    if match.phase is not DECLARATION:
        raise Refusal("Odds open with each Declaration. A Star Moment's are shown on the board.")
    team = outlook.situations(match, tables)[player.side]
    prospects = outlook.prospects(match, tables, player, team)
    by_style = {each.style: each for each in prospects}
    statuses = ", ".join(f"{status.title()} {percent(chance)}" for status, chance in team.statuses)
    lines = [
        f"{_dice(match, tables, player)} in Broomflying. Strategy: {statuses}.",
        *(_line(by_style[style]) for style in Style),
        f"💡 Fly {bold(prospects[0].style.title())}: {_reason(tables, player, team, prospects)}.",
        small("Performance and Fatigue are averages. ★ is the chance of a Star Moment."),
    ]
    return View(f"Odds for {player.name}, round {match.round}", lines, [board.style_buttons()])


def _dice(match: Match, tables: Tables, player: Player) -> str:
    pool = sheets.own_pool(tables, player, "broomflying")
    lucky = luck.dice_on(match, tables, player.id, "broomflying")
    return counted(tables.fs3.rules.clamp(pool.size + lucky + player.grit_dice), "die", "dice")


def _line(prospect: Prospect) -> str:
    figures = f"Performance {prospect.performance:z.1f} · Fatigue {prospect.fatigue:z.1f}"
    style = bold(prospect.style.title())
    return f"{style}: {figures.replace('-', '−')} · ★ {percent(prospect.star)}"


def _reason(
    tables: Tables, player: Player, team: Situation, prospects: tuple[Prospect, ...]
) -> str:
    best, rules = prospects[0], tables.rules.snitch
    most_stars = best.star >= max(each.star for each in prospects)
    freshest = best.fatigue >= max(each.fatigue for each in prospects)
    if player.position is SEEKER and snitch.in_play(rules, team.round):
        if team.round >= rules.dusk:
            return "at dusk you chase whatever you roll, so Support and fresh dice are what count"
        if not team.catch_wins:
            return "a catch now would lose the match, so there is no point hunting"
        if most_stars:
            return "it is your best chance of a Star Moment, and so of a chase"
        return "it keeps your dice for the chases to come"
    if best.performance >= max(each.performance for each in prospects):
        return "it earns the most Performance, and the Fatigue is worth it"
    if most_stars:
        return "the chance of a Star Moment is worth the Fatigue"
    if freshest:
        return "it gives up a little now, and leaves you freshest for the next round"
    return "it best balances this round's Performance against the next round's dice"
