"""When the Snitch is chased, and what helps or hinders a Seeker who chases it."""

from quidbot.core.lineup import SEEKER
from quidbot.games.abstract.state import SIDES, Match, Moment, Player, Quidditch
from quidbot.games.abstract.tables import Snitch, Tables
from quidbot.mechanics.fs3 import Pool


def chasers(play: Quidditch) -> list[str]:
    """The Seekers who chase this round, in random order."""
    match, rules = play.state, play.tables.rules.snitch
    if match.round >= rules.dusk:
        seekers = [match.seeker(side).id for side in SIDES]
    else:
        seekers = [
            seat
            for seat in match.stars
            if match.seats[seat].position is SEEKER
            and play.die(seat, "snitch", 100) <= chance(rules, match.round)
        ]
    return play.shuffled("snitch", "order", seekers) if len(seekers) > 1 else seekers


def chance(rules: Snitch, round: int) -> int:
    """The percent chance that a Seeker's Star Moment is a chase."""
    return rules.chance_by_round[min(round, len(rules.chance_by_round)) - 1]


def in_play(rules: Snitch, round: int) -> float:
    """From 0 while nobody can chase the Snitch, to 1 once every Seeker's moment is a chase."""
    return 1 if round >= rules.dusk else chance(rules, round) / 100


def dusk_dice(rules: Snitch, round: int) -> int:
    return (round - rules.dusk) * rules.dusk_dice if round > rules.dusk else 0


def chase_pool(match: Match, tables: Tables, seeker: Player, pool: Pool) -> Pool:
    rules = tables.rules.snitch
    pool = pool.plus("dusk", dusk_dice(rules, match.round))
    if not seeker.online:
        return pool  # Only luck helps or hinders an off-line Seeker. Dusk is the Snitch slowing.
    teams = match.now.teams
    lead = teams[seeker.side].performance - teams[1 - seeker.side].performance
    support = min(lead // rules.lead_per_support_die, rules.most_support) if lead > 0 else 0
    return pool.plus("support", support).plus("edge", seeker.edge)


def give_edge(play: Quidditch, side: int, dice: int) -> None:
    if dice:
        seeker, most = play.state.seeker(side), play.tables.rules.snitch.most_edge
        seeker.edge = max(-most, min(seeker.edge + dice, most))


def use_up_edges(match: Match, chase: Moment) -> None:
    """An edge lasts until the first chase in which its Seeker rolls."""
    match.seats[chase.seat].edge = 0
    if chase.rival and any(roll.rival for roll in chase.rolls):
        match.seats[chase.rival].edge = 0
