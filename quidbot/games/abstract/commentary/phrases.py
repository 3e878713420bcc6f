"""Phrases that posts, the board and the panel share, and the choosing of lines."""

import hashlib
import re
from collections.abc import Mapping, Sequence

from quidbot.core.text import bold, counted, listed, signed, titled
from quidbot.games.abstract.state import (
    SIDES,
    Clash,
    Luck,
    MatchState,
    Moment,
    MomentRoll,
    Player,
    Pledge,
    Round,
)
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.tables.deck import Attempt, Outcome
from quidbot.games.abstract.tables.terms import Status

_BLANK = re.compile(r"\{(\w+)\}")
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def fill(text: str, names: Mapping[str, str]) -> str:
    """Braces around anything but one of these names are only text."""
    return _BLANK.sub(lambda blank: names.get(blank[1], blank[0]), text)


def nth(match: MatchState, lines: Sequence[str], number: int) -> str:
    """Each match goes through a list in an order of its own, so none returns until all are used.

    The order comes from dice that are already public, so that telling a match rolls nothing.
    """
    salt = str([flight.check.dice for flight in match.numbered(1).flights.values()])
    order = sorted(lines, key=lambda line: hashlib.sha256(f"{salt}{line}".encode()).digest())
    return order[number % len(order)]


def in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def in_moment(
    match: MatchState, moment: Moment, lines: Sequence[str], player: Player, mate: str | None = None
) -> str:
    """One of a card's or a stage's lines, about this player."""
    other = moment.rival if player.id == moment.seat else moment.seat
    names = {
        "player": bold(player.name),
        "rival": bold(match.seats[other].name) if other else "",
        "chaser": bold(match.seats[moment.chaser].name),
        "mate": bold(match.seats[mate or moment.chaser].name),
        "team": match.sides[player.side].name,
        "opponents": match.sides[1 - player.side].name,
    }
    played = (each for round in match.latest for each in round.moments if each is not moment)
    before = [*match.past_cards, *(each.card for each in played)].count(moment.card)
    # Both sides may draw on one list in the same post.
    return fill(nth(match, lines, before + player.side * len(lines) // 2 * bool(mate)), names)


def setting(match: MatchState, tables: Tables, moment: Moment, rolls: list[Attempt]) -> str:
    """The scene as it stands: the card's own, or that of the chase's next stage."""
    card, chase = tables.deck.by_title[moment.card], tables.stages_of(moment.card)
    own = [card.scene, *card.other_scenes]
    staged = chase.stage(rolls, moment.stage)[1].scenes if chase and moment.stage else None
    return in_moment(match, moment, staged or own, match.leader_and_follower(moment)[0])


def upper_hand(match: MatchState) -> str:
    teams = zip(match.sides, match.now.teams, strict=True)
    ahead = [side.name for side, team in teams if team.status is Status.WINNING]
    return f"{ahead[0]} have the upper hand" if ahead else "Neither side has the upper hand"


def support(match: MatchState, tables: Tables) -> str:
    for side in SIDES:
        if (dice := match.support(tables, side)) and not match.seeker(side).online:
            return f"{match.sides[side].name} lead on Support, which an off-line Seeker cannot use."
        if dice:
            bar = "▰" * dice + "▱" * (tables.rules.snitch.most_support - dice)
            extra = counted(dice, "more die", "more dice")
            return f"Support {bar} {match.seeker(side).name} has {extra}."
    return "Support for the Seekers is level."


def demands(attempts: list[Attempt], position: str) -> str:
    return ", then ".join(_demand(attempt, position) for attempt in attempts)


def _demand(attempt: Attempt, position: str) -> str:
    skill = titled(attempt.skill) if attempt.skill else position
    skill += f" + {attempt.attribute.title()}" if attempt.attribute else ""
    skill += f" {signed(attempt.modifier)}" if attempt.modifier else ""
    if attempt.against:
        return f"{skill} vs {titled(attempt.against)}"
    return f"{skill} ({titled(attempt.needs)})"


def effects(outcome: Outcome, *, online: bool = True) -> str:
    """An off-line Seeker's Performance, Fatigue and injury do not count, so they go unsaid."""
    parts = [
        outcome.snitch and "the Snitch",
        outcome.goals and counted(outcome.goals, "goal"),
        outcome.saves and f"{counted(outcome.saves, 'goal')} prevented",
        outcome.conceded and f"{counted(outcome.conceded, 'goal')} conceded",
        online and outcome.performance and f"Performance {signed(outcome.performance)}",
        online and outcome.fatigue and f"Fatigue {signed(outcome.fatigue)}",
        outcome.rival_fatigue and f"rival's Fatigue {signed(outcome.rival_fatigue)}",
        outcome.own_seeker and f"own Seeker {signed(outcome.own_seeker)}",
        outcome.rival_seeker and f"their Seeker {signed(outcome.rival_seeker)}",
        online and outcome.injury == "player" and "injury",
        outcome.injury == "rival" and "rival injured",
    ]
    return listed(part for part in parts if isinstance(part, str))


def roll_line(match: MatchState, moment: Moment, roll: MomentRoll, attempt: Attempt) -> str:
    mark, name = "✓" if roll.made else "✗", match.seats[roll.seat].name
    line = f"{mark} {roll.name}, {name}: {roll.check.shown()}"
    if roll.rival is None or moment.rival is None:
        return line if roll.made else f"{line}, but it needed {titled(attempt.needs)}"
    rival = match.seats[moment.rival if roll.seat == moment.seat else moment.seat]
    hits = f"{counted(roll.check.hits, 'hit')} to {roll.rival.hits}"
    needed = "" if roll.made else f", and it needed {'as many' if attempt.wins_ties else 'more'}"
    return f"{line} against {rival.name}'s {roll.rival.shown()}: {hits}{needed}"


def clash_line(match: MatchState, clash: Clash) -> str:
    attack = f"{match.seats[clash.attacker].name}'s {clash.attack.shown()}"
    return f"Clash: {attack} against {match.seats[clash.defender].name}'s {clash.defence.shown()}"


def goal_sum(match: MatchState, tables: Tables, round: Round, side: int) -> str:
    team, each = round.teams[side], tables.rules.performance_per_goal
    flown = [f.performance for seat, f in round.flights.items() if match.seats[seat].side == side]
    earned = max(0, team.performance) // each
    line = (
        f"Performance {' '.join(map(signed, flown))}, and {signed(team.performance - sum(flown))} "
        f"from scenes, is {team.performance}. One goal for each full {each} is {earned}"
    )
    if team.goals == earned:
        return f"{line}."
    return f"{line}, and goals scored or prevented in Star Moments make it {team.goals}."


def pledge(match: MatchState, tables: Tables, pledged: Pledge) -> str:
    whose = "their own" if pledged.by == pledged.on else f"{match.seats[pledged.on].name}'s"
    roll = "deciding roll" if pledged.roll == "moment" else pledged.roll.title()
    use = {
        Luck.BOOST: f"{signed(tables.fs3.luck_dice)} on",
        Luck.HINDER: f"{signed(-tables.fs3.luck_dice)} on",
        Luck.RETRY: "a second try at",
        Luck.CANCEL: "cancelling luck against",
    }[pledged.kind]
    return f"🍀 {match.seats[pledged.by].name}: {use} {whose} {roll}"


def tries(pledged: Pledge) -> list[str]:
    rolls = zip(("First try", "Second try"), pledged.tries, strict=False)
    return [f"{which}: {check.shown()}" for which, check in rolls]
