"""What one player sees privately."""

from quidbot.core.errors import Refusal
from quidbot.core.text import bold, counted, signed, small
from quidbot.core.view import Choice, Menu, Row, View
from quidbot.games.abstract import bench, board, luck, rounds, scars, sheets
from quidbot.games.abstract.declaration import describe_orders
from quidbot.games.abstract.state import DECLARATION, SIDES, Match, Player
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.terms import Style

_RESTING_ORDERS = {
    "Aggressive, but Cautious when tired": "aggressive -3 cautious",
    "Reckless, but Cautious when tired": "reckless -3 cautious",
    "Defensive, but Cautious when tired": "defensive -2 cautious",
}


def panel(match: Match, tables: Tables, player: Player) -> View:
    dice = tables.fs3.rules.clamp(sheets.pool_for(tables, player, "broomflying").size)
    lines = [
        f"Fatigue {signed(player.fatigue)} · {counted(dice, 'die', 'dice')} in Broomflying · "
        f"luck {player.luck} · glory {player.glory}"
    ]
    if player.health and (player.health.injuries or player.health.scars):
        lines.append(small(tables.injuries.summary(player.health)))
    if player.declared:
        lines.append(f"Flying {bold(player.declared.title())} this round.")
    rows: list[Row] = []
    if match.started and not player.benched and _is_asked(match, tables, player):
        rows = board.buttons(match, tables)
        if match.moment:
            lines += board.moment_prompt(match, tables, match.moment)
        elif match.phase is DECLARATION:
            lines += [small(f"{s.title()}: {tables.cues.styles[s]}") for s in Style]
    rows.append([Choice("Standing orders", "standing"), *scars.choices(match, tables, player)])
    return View(lines=lines, rows=rows)


def _is_asked(match: Match, tables: Tables, player: Player) -> bool:
    return match.phase is DECLARATION or player.id in rounds.step(match, tables).waiting


def orders_page(match: Match, tables: Tables, player: Player, _: str) -> View:
    styles = {f"Always {style.title()}": style.value for style in Style} | _RESTING_ORDERS
    styles["No standing order"] = "none"
    return View(
        f"Standing orders for {player.name}",
        [
            f"Now: {bold(describe_orders(player))}.",
            "They act whenever you have not chosen, so Declaration will not wait for you.",
        ],
        [
            Menu("Style", [Choice(label, f"orders {words}") for label, words in styles.items()]),
            [Choice("Safe Star Moments", "orders safe"), Choice("Bold ones", "orders bold")],
        ],
    )


def luck_page(match: Match, tables: Tables, player: Player, _: str) -> View:
    luck.require_open(match, player)
    if not player.luck:
        raise Refusal(f"{player.name} has no luck left. The referee can award more.")
    up, down = signed(tables.fs3.luck_dice), signed(-tables.fs3.luck_dice)
    own = [
        Choice(f"{up} dice for me", "luck boost"),
        Choice("Second try if it goes badly", "luck retry"),
        Choice("Cancel luck against me", "luck cancel"),
    ]
    rows: list[Row] = [own]
    if match.moment and match.moment.seat != player.id:
        rows = [
            [Choice(f"Help: {up} dice", "luck boost"), Choice(f"Hinder: {down}", "luck hinder")]
        ]
    elif not match.moment:
        rows += [
            Menu(f"Help someone: {up} dice", _targets(match, player, "boost")),
            Menu(f"Hinder someone: {down} dice", _targets(match, player, "hinder")),
        ]
    if luck.spare(match, player) < player.luck:
        rows.append([Choice("Take it back", "luck withdraw")])
    roll = "this moment's deciding roll" if match.moment else "one roll this round"
    lines = [f"{counted(luck.spare(match, player), 'point')} to spare. A point bears on {roll}."]
    return View(f"🍀 {player.name}'s luck", lines, [r for r in rows if _has_choices(r)])


def _has_choices(row: Row) -> bool:
    return not isinstance(row, Menu) or bool(row.choices)


def _targets(match: Match, player: Player, kind: str) -> list[Choice]:
    fliers = [each for each in match.flying() if each.online and each is not player]
    captains = [each for side in SIDES if (each := bench.strategist(match, side))]
    return [
        Choice(each.name, f"luck {kind} {each.id}", detail=match.sides[each.side].name)
        for each in fliers
    ] + [
        Choice(f"{each.name}'s Strategy", f"luck {kind} {each.id} strategy")
        for each in captains
        if each is not player or kind == "boost"
    ]
