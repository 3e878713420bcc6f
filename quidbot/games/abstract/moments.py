"""Playing a Star Moment: its rolls, and what comes of them."""

from quidbot.games.abstract import bench, luck, report, sheets, snitch
from quidbot.games.abstract.deck import Attempt, Option, Outcome
from quidbot.games.abstract.state import Flight, Match, Moment, MomentRoll, Player, Quidditch, Round
from quidbot.games.abstract.tables import Tables
from quidbot.mechanics.fs3 import Check, Pool


def attempt(play: Quidditch, moment: Moment, option: Option) -> None:
    """Roll until one fails, unless that hands the moment to the rival."""
    for step in option.rolls:
        roll = _roll(play, moment, step, last=step is option.rolls[-1])
        moment.rolls.append(roll)
        if not roll.made and step.takeover:
            moment.taken_over = not moment.taken_over
        elif not roll.made:
            conclude(play, moment, option, won=False)
            return
    conclude(play, moment, option, won=True)


def conclude(play: Quidditch, moment: Moment, option: Option, *, won: bool) -> None:
    match, glory = play.state, play.tables.rules.glory
    player, rival = cast(match, moment)
    outcome = option.win if won else option.lose
    earned = glory.snitch if outcome.snitch else glory.bold if option.bold else glory.won
    earned = (earned if won else 0) + outcome.glory
    moment.option, moment.won = option.label, won and not moment.taken_over
    player.glory += earned
    if moment.card == play.tables.deck.chase.title:
        snitch.use_up_edges(match, moment)
    _take_effect(play, moment, outcome, player, rival)
    hurt = player if outcome.injury == "player" else rival
    injury = bench.injure(play, hurt) if outcome.injury and hurt else None
    luck.release(match, "moment")
    match.now.moments.append(moment)
    if play.narrated:
        who = player, rival
        lines = report.moment_lines(match, play.tables, moment, who, outcome, earned, injury)
        play.post(f"⭐ {moment.card}", lines, match.sides[player.side].colour)


def cast(match: Match, moment: Moment) -> tuple[Player, Player | None]:
    """Who is playing the moment now, and against whom."""
    player, rival = match.seats[moment.seat], match.seats[moment.rival] if moment.rival else None
    return (rival, player) if rival and moment.taken_over else (player, rival)


def pools(
    match: Match,
    tables: Tables,
    moment: Moment,
    step: Attempt,
    player: Player,
    rival: Player | None,
) -> tuple[Pool, Pool | None]:
    """The dice for one roll before luck: the player's, and the rival's if it is opposed."""
    mine = sheets.pool_for(tables, player, step.skill or player.position, step.attribute)
    theirs = sheets.pool_for(tables, rival, step.against) if rival and step.against else None
    if moment.card == tables.deck.chase.title:
        mine = snitch.chase_pool(match, tables, player, mine)
        theirs = snitch.chase_pool(match, tables, rival, theirs) if rival and theirs else None
    return mine.plus("card", step.modifier), theirs


def _roll(play: Quidditch, moment: Moment, step: Attempt, *, last: bool) -> MomentRoll:
    fs3 = play.tables.fs3
    player, rival = cast(play.state, moment)
    mine, theirs = pools(play.state, play.tables, moment, step, player, rival)
    # Keyed by whose moment it is, so that no choice here shifts the dice of a later one.
    purpose = f"{moment.seat}-moment{len(moment.rolls) + 1}"
    against = fs3.check(play, rival.id, purpose, theirs) if rival and theirs else None

    def makes_it(check: Check) -> bool:
        return step.is_made(fs3.rules, check.hits, check.level, against.hits if against else None)

    check = luck.check(play, player if last else None, "moment", player.id, purpose, mine, makes_it)
    name = step.name or (step.skill or player.position).title()
    return MomentRoll(name, player.id, check, against, makes_it(check))


def _take_effect(
    play: Quidditch, moment: Moment, outcome: Outcome, player: Player, rival: Player | None
) -> None:
    now = play.state.now
    ours, theirs = now.teams[player.side], now.teams[1 - player.side]
    if flight := _flown_online(now, player):
        moment.performance = outcome.performance
        ours.performance += outcome.performance
        flight.strain += outcome.fatigue
    if rival and (flight := _flown_online(now, rival)):
        flight.strain += outcome.rival_fatigue
    ours.goals += outcome.goals
    ours.saves += outcome.saves
    theirs.goals += outcome.conceded
    snitch.give_edge(play, player.side, outcome.own_seeker)
    snitch.give_edge(play, 1 - player.side, outcome.rival_seeker)
    if outcome.snitch:
        play.state.catcher = player.id


def _flown_online(now: Round, player: Player) -> Flight | None:
    flight = now.flights.get(player.id)
    return flight if flight and flight.online else None
