"""What one player sees privately: their panel, and the pages behind it."""

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Position
from quidbot.core.text import bold, counted, italic, signed, small
from quidbot.core.view import Choice, Menu, Row, View
from quidbot.games.abstract.computer import outlook
from quidbot.games.abstract.computer.outlook import Prospect
from quidbot.games.abstract.rules import casting, lineup, luck, pools, rounds
from quidbot.games.abstract.rules.declaration import describe_orders
from quidbot.games.abstract.rules.determination import opposite_number
from quidbot.games.abstract.rules.scene import Scene, open_scenes
from quidbot.games.abstract.state import SIDES, MatchState, Phase, Player, Round
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.tables.scenes import PLAIN_CALL
from quidbot.games.abstract.tables.terms import Status, Style
from quidbot.games.abstract.views import board, scenes
from quidbot.games.common import scars
from quidbot.games.common.views import menu
from quidbot.mechanics.odds import percent

_RESTING_ORDERS = {
    "Aggressive, but Cautious when tired": "aggressive -3 cautious",
    "Reckless, but Cautious when tired": "reckless -3 cautious",
    "Defensive, but Cautious when tired": "defensive -2 cautious",
}


def panel(match: MatchState, tables: Tables, player: Player) -> View:
    if not match.started:
        view = _before_the_whistle(match, player)
    elif player.benched:
        bench = "You are on the bench. The referee can bring you on, and so can an injury."
        view = View(lines=["You are injured, and out of this match." if player.injured else bench])
    else:
        view = _in_play(match, tables, player)
    figures = f"Fatigue {signed(player.fatigue)} · {_dice(match, tables, player)} in Broomflying"
    view.lines.append(small(f"{figures} · luck {player.luck} · glory {player.glory}"))
    if player.health and (player.health.injuries or player.health.scars):
        view.lines.append(small(tables.injuries.summary(player.health)))
    more = [Choice("Standing orders", "standing")]
    if match.started and not player.benched and match.phase in (Phase.DECLARATION, Phase.MOMENT):
        more[:0] = [board.ODDS, board.LUCK] if match.phase is Phase.DECLARATION else [board.LUCK]
        if match.phase is Phase.DECLARATION and not player.grit_dice:
            more += scars.choices(tables.injuries, player.health, player.grit, " dice")
    view.rows.append(more)
    return view


def _dice(match: MatchState, tables: Tables, player: Player) -> str:
    size = pools.flying(tables, player).size + luck.dice_on(match, tables, player.id, "broomflying")
    return counted(tables.fs3.rules.clamp(size), "die", "dice")


def _before_the_whistle(match: MatchState, player: Player) -> View:
    leads = lineup.picks_the_seven(match, player)
    changes = [(on, off) for on, off in lineup.late_changes(match) if on.side == player.side]
    lines = [
        f"{on.name} will start ahead of {off.name}, who has not checked in."
        for on, off in changes
        if leads or player is on
    ]
    if player.benched and not any(player is on for on, _ in changes):
        lines.append("You are on the bench. Check in, and you start ahead of anyone who has not.")
    if not leads:
        return View(lines=lines)
    reserves = [
        p for p in match.seats.values() if p.side == player.side and p.benched and not p.injured
    ]
    picks = [Choice(f"Keep {off.name} in", f"start {off.id}") for _, off in changes] + [
        Choice(f"{on.name} for {off.name}", f"start {on.id} for {off.id}", detail=off.role)
        for on in reserves
        for off in match.at(player.side, on.position)
    ]
    return View(lines=lines, rows=menu("Pick your seven…", picks))


def _in_play(match: MatchState, tables: Tables, player: Player) -> View:
    if match.phase is Phase.DECLARATION:
        return _declaring(match, tables, player)
    if found := casting.moment_of(match, player):
        scene, part = Scene(match, tables, found[0]), found[1]
        lines, offers = list(scenes.prompt(scene, part)), scene.offers(part)
        if offers and len(part.plan) > scene.moment.stage:
            lines.append(f"You have chosen {bold(offers[scene.answer(part)].label)}.")
        return View(lines=lines, rows=scenes.rows(scene, part))
    if player.id in rounds.step(match, tables).waiting:
        plays = board.plays(tables) if match.phase is Phase.STRATEGY else []
        return View(lines=plays, rows=[board.roll_buttons(match, tables)])
    return View(lines=_cue(match, match.now, player))


def _declaring(match: MatchState, tables: Tables, player: Player) -> View:
    chosen = f"Flying {bold(player.declared.title())}." if player.declared else "Pick a Style."
    if player.called:
        chosen += f" {_call(player)}"
    last_cue = _cue(match, match.numbered(match.round - 1), player)  # Still being posed, by post.
    lines = [chosen, *_marking(match, tables, player), *map(small, last_cue)]
    rows: list[Row] = [board.style_buttons()]
    if tables.additions.calls and match.strategist(player.side) is player:
        both = [
            Choice(f"{style.title()}, and call {call.title()}", f"declare {style} {call}")
            for style in Style
            for call in tables.additions.calls
        ]
        rows.append(Menu("Or a Style with your call…", both))
    return View(lines=lines, rows=rows)


def _purpose(tables: Tables, style: Style) -> str:
    styles = tables.additions.styles
    return styles[style].purpose if styles else tables.cues.styles[style]


def _cue(match: MatchState, round: Round, player: Player) -> list[str]:
    flight = round.flights.get(player.id)
    if not (flight and flight.cue):
        return []
    cue = italic(match.with_current_names(flight.cue))
    counts = {"goal": round.teams[player.side].scorers.count(player.id), "save": flight.saves}
    deeds = "".join(f" {counted(number, deed)}." for deed, number in counts.items() if number)
    return [f"Your round {round.number}: {cue}{deeds}"]


def _marking(match: MatchState, tables: Tables, player: Player) -> list[str]:
    clashes = tables.additions.clashes
    if not (clashes and player.position in clashes.positions):
        return []
    other = opposite_number(match, player)
    tired = f"at Fatigue {signed(other.fatigue)}" if other.fatigue else "fresh"
    state = tired if other.online else "off-line"
    return [f"Your opposite number, {bold(other.name)}, is {state}."]


def _call(captain: Player) -> str:
    if captain.called:
        return f"You have called {bold(captain.called.title())}."
    return "You can leave your call now. By post, do so before you pick your Style."


def plays_page(match: MatchState, tables: Tables, player: Player, _: str) -> View:
    if not tables.additions.calls:
        raise Refusal("This match is played without scenes, so captains call no plays.")
    dice = counted(tables.additions.outwitting_dice, "more die", "more dice")
    lines = [
        *board.plays(tables),
        small(f"Beat the other call for {dice} in all of the round's scenes."),
    ]
    if match.strategist(player.side) is not player:
        return View("The captain's call", [*lines, "Your captain makes the call."])
    return View("The captain's call", [_call(player), *lines], [board.call_buttons(tables)])


def odds_page(match: MatchState, tables: Tables, player: Player, _: str) -> View:
    lineup.require_flying(player)
    if match.moment and casting.moment_of(match, player):
        return _in_play(match, tables, player)
    if match.moment:
        stars = [(scene, scene.moment.parts[0]) for scene in open_scenes(match, tables)[:3]]
        return View("The stars' odds", [line for star in stars for line in scenes.prompt(*star)])
    if match.phase is not Phase.DECLARATION:
        raise Refusal("Odds open with each Declaration, and with each Star Moment.")
    team = outlook.situation(match, tables, player.side)
    prospects = outlook.prospects(match, tables, player)
    by_style = {each.style: each for each in prospects}
    statuses = ", ".join(
        f"{s.title()} {percent(p)}" for s, p in zip(Status, team.statuses, strict=True)
    )
    lines = [
        f"💡 Fly {bold(prospects[0].style.title())}: {_reason(tables, player, team, prospects)}.",
        *_marking(match, tables, player),
        *(
            line
            for style in Style
            for line in (_figures(by_style[style]), small(_purpose(tables, style)))
        ),
        f"{_dice(match, tables, player)} in Broomflying. Strategy: {statuses}.",
        small("Performance and Fatigue are averages. ★ is the chance of a Star Moment."),
    ]
    return View(f"Odds for {player.name}, round {match.round}", lines, [board.style_buttons()])


def _figures(prospect: Prospect) -> str:
    figures = f"Performance {prospect.performance:z.1f} · Fatigue {prospect.fatigue:z.1f}"
    clash = f" · starts a clash {percent(prospect.attacks)}" if prospect.attacks else ""
    style, star = bold(prospect.style.title()), percent(prospect.star)
    return f"{style}: {figures.replace('-', '−')} · ★ {star}{clash}"


def _reason(
    tables: Tables, player: Player, team: outlook.Situation, prospects: tuple[Prospect, ...]
) -> str:
    best, rules = prospects[0], tables.rules.snitch
    most_stars = best.star >= max(each.star for each in prospects)
    if player.position is Position.SEEKER and rules.in_play(team.round):
        if team.round >= rules.dusk:
            return "at dusk you chase whatever you roll, so Support and fresh dice are what count"
        if not team.catch_wins:
            return "a catch now would lose the match, so there is no point hunting"
        if most_stars:
            return "it is your best chance of a Star Moment, and so of a chase"
        return "it keeps your dice for the chases to come"
    if best.attacks:
        return "you stand to win a clash with your opposite number, and a second wind with it"
    if best.style is Style.DEFENSIVE and any(each.attacks for each in prospects):
        return "it earns well, and holds its own if your opposite number comes at you"
    if best.performance >= max(each.performance for each in prospects):
        return "it earns the most Performance, and the Fatigue is worth it"
    if best.fatigue >= max(each.fatigue for each in prospects):
        return "it gives up a little now, and leaves you freshest for the next round"
    if most_stars:
        return "the chance of a Star Moment is worth the Fatigue"
    return "it best balances this round's Performance against the next round's dice"


def orders_page(_: MatchState, tables: Tables, player: Player, __: str) -> View:
    styles = {f"Always {style.title()}": style.value for style in Style} | _RESTING_ORDERS
    styles["No standing order"] = "none"
    rows: list[Row] = [
        Menu("Style", [Choice(label, f"orders {words}") for label, words in styles.items()]),
        [Choice("Safe Star Moments", "orders safe"), Choice("Bold ones", "orders bold")],
    ]
    if tables.additions.calls and (player.captain or player.deputy):
        calls = [*tables.additions.calls, PLAIN_CALL]
        rows.append(
            Menu("Call", [Choice(f"Call {each.title()}", f"orders {each}") for each in calls])
        )
    lines = [
        f"Now: {bold(describe_orders(player))}.",
        "They act whenever you have not chosen, so Declaration will not wait for you.",
    ]
    return View(f"Standing orders for {player.name}", lines, rows)


def luck_page(match: MatchState, tables: Tables, player: Player, _: str) -> View:
    luck.require_open(match, player)
    if not player.luck:
        raise Refusal(f"{player.name} has no luck left. The referee can award more.")
    up, down = signed(tables.fs3.luck_dice), signed(-tables.fs3.luck_dice)
    rollers = luck.rollers(match, tables) if match.moment else match.flying_online()
    own = [
        Choice(f"{up} dice for me", "luck boost"),
        Choice("Second try if it goes badly", "luck retry"),
        Choice("Cancel luck against me", "luck cancel"),
    ]
    rows: list[Row] = [own] if not match.moment or any(p is player for p in rollers) else []
    for prompt, kind in (
        (f"Help someone: {up} dice", "boost"),
        (f"Hinder someone: {down} dice", "hinder"),
    ):
        if targets := _targets(match, player, rollers, kind):
            rows.append(Menu(prompt, targets))
    if luck.spare(match, player) < player.luck:
        rows.append([Choice("Take it back", "luck withdraw")])
    roll = "a moment's deciding roll" if match.moment else "one roll this round"
    lines = [f"{counted(luck.spare(match, player), 'point')} to spare. A point bears on {roll}."]
    return View(f"🍀 {player.name}'s luck", lines, rows)


def _targets(match: MatchState, player: Player, rollers: list[Player], kind: str) -> list[Choice]:
    captains = [] if match.moment else [p for side in SIDES if (p := match.strategist(side))]
    return [
        Choice(each.name, f"luck {kind} {each.id}", detail=match.sides[each.side].name)
        for each in rollers
        if each is not player
    ] + [
        Choice(f"{each.name}'s Strategy", f"luck {kind} {each.id} strategy")
        for each in captains
        if each is not player or kind == "boost"
    ]
