"""Plans as buttons, each with its odds."""

from dataclasses import replace

from quidbot.core.text import shorten
from quidbot.core.view import Choice, Tone
from quidbot.games.grid import computer, pitch
from quidbot.games.grid.rules import actions, balls, d20
from quidbot.games.grid.state import GridMatch, Player
from quidbot.games.grid.tables import PerStat, Tables
from quidbot.games.grid.terms import CONTACT, FOUL_ACTS, PLAINLY, Act, Ask, Plan

_MOST_SUGGESTED = 3
_LABELS = {
    Act.PICKUP: "Pick up the Quaffle",
    Act.PASS: "Pass to {target}",
    Act.SHOOT: "Shoot at the {aim} hoop",
    Act.INTERCEPT: "Steal the Quaffle",
    Act.SWING: "Bludger at {target}",
    Act.CATCH: "Catch the Snitch",
    **{act: f"Foul: {PLAINLY[foul]} {{target}} {{aim}}" for act, foul in CONTACT.items()},
    Act.BUMPH: "Foul: Bludger at {aim}",
}


def answers(match: GridMatch, tables: Tables) -> list[Choice]:
    """The best few answers to the open question. The first is what silence brings."""
    question = match.question
    if question is None:
        return []
    if question.kind is Ask.HUDDLE:
        return [Choice("Play on", "go", tone=Tone.MAIN)]
    player = match.seats[question.seat]
    if question.kind is Ask.SAVE:
        saves = 1 - _beating_keeper(match, tables, match.seats[question.shooter])
        return [Choice(f"Roll the save · {saves:.0%}", "save", player.id, Tone.MAIN)]
    if question.kind is Ask.FREE_MOVE:
        onward = Choice("Fly toward goal", "go", player.id, Tone.MAIN)
        return [onward, Choice("Stay here", "hold", player.id)]
    first, *others = (offer(match, tables, player, p) for p in _suggested(match, tables, player))
    return [first if first.tone is Tone.RISKY else replace(first, tone=Tone.MAIN), *others]


def _suggested(match: GridMatch, tables: Tables, player: Player) -> list[Plan]:
    """The standing order, then other things to do from the square that it flies to."""
    usual = computer.plan(match, tables, player)
    hoop = computer.best_hoop(match, tables, player, usual.to)
    wanted = {each.id: n for n, each in enumerate(computer.marks(match, player, usual.to))}
    others = [
        plan
        for plan in actions.legal(match, tables, player, usual.to)
        if plan != usual and (plan.act is not Act.SHOOT or plan.aim == hoop)
    ]
    others.sort(key=lambda p: (p.act in FOUL_ACTS, p.act is Act.HOLD, wanted.get(p.target, 0)))
    return [usual, *others][:_MOST_SUGGESTED]


def offer(match: GridMatch, tables: Tables, player: Player, plan: Plan) -> Choice:
    tone = Tone.RISKY if plan.act in FOUL_ACTS else Tone.PLAIN
    return Choice(label(match, tables, player, plan), plan.typed(player.at), player.id, tone)


def label(match: GridMatch, tables: Tables, player: Player, plan: Plan) -> str:
    if plan.act is Act.HOLD:
        onward = "Carry it on" if player is match.carrier else "Just fly on"
        return "Hold still" if plan.to == player.at else onward
    target = shorten(match.seats[plan.target].name, 24) if plan.target else ""
    aim = plan.aim or ("the crowd" if plan.act is Act.BUMPH else "")
    text = _LABELS[plan.act].format(target=target, aim=aim).strip()
    if plan.act is Act.CATCH and balls.catch_would_lose(match, tables, player.side):
        text += " and lose"
    return f"{text} · {chance(match, tables, player, plan):.0%}"


def chance(match: GridMatch, tables: Tables, player: Player, plan: Plan) -> float:
    """That the action works. For a swing, that the Bludger at least clips its target's body."""
    rolls, target = tables.rolls, match.seats.get(plan.target) or match.carrier or player

    def against(ours: PerStat, theirs: PerStat, needs: int = 1, lowest: int = 1) -> float:
        added = d20.bonus(tables, player, ours), d20.bonus(tables, target, theirs)
        return d20.chance(*added, needs, lowest=lowest)

    match plan.act:
        case Act.SHOOT if balls.guarded(match, tables, 1 - player.side, plan.aim):
            return _beating_keeper(match, tables, player)
        case Act.SHOOT | Act.PICKUP:
            return _handling(tables, player)
        case Act.PASS:
            return _handling(tables, player) * _handling(tables, target)
        case Act.INTERCEPT:
            return against(rolls.intercept, rolls.keep_hold, d20.TIE_WINS)
        case Act.SWING:
            lowest = _lowest_swing(match, tables, plan.to, target)
            return against(rolls.swing, rolls.dodge, d20.TIE_WINS, lowest)
        case Act.CATCH:
            added = d20.bonus(tables, player, rolls.catch)
            return d20.chance(added, tables.rules.snitch.evades, who="Snitch")
        case Act.BUMPH:
            return _bumphing(tables, player, named=bool(plan.aim))
    rule = actions.rule_for(tables, CONTACT[plan.act])
    return against(rule.fouler, rule.target)


def _handling(tables: Tables, player: Player) -> float:
    added = d20.bonus(tables, player, tables.rolls.handling)
    return d20.check_chance(added, tables.rules.quaffle.handling)


def _beating_keeper(match: GridMatch, tables: Tables, shooter: Player) -> float:
    save = d20.bonus(tables, match.keeper(1 - shooter.side), tables.rolls.save)
    return d20.chance(d20.bonus(tables, shooter, tables.rolls.shot), save)


def _lowest_swing(match: GridMatch, tables: Tables, at: pitch.Square, target: Player) -> int:
    rules = tables.rules.bludger
    start = match.bludgers[balls.best_placed(match, tables, at, target) or 0]
    near = pitch.distance(start, target.at) <= rules.weak_range
    return rules.weak_hit if near else rules.full_hit


def _bumphing(tables: Tables, beater: Player, *, named: bool) -> float:
    lowest = tables.rules.bludger.weak_hit
    if not named:
        return d20.check_chance(0, lowest)
    added = d20.bonus(tables, beater, tables.rolls.swing)
    return d20.chance(added, tables.fouls.bumphing.spectator, lowest=lowest)
