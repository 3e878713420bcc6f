"""Step 4: Star Moments, Fatigue, the score, and then posing."""

from quidbot.core.errors import Refusal
from quidbot.core.text import bold
from quidbot.core.words import find
from quidbot.games.abstract import moments, picker, report, snitch
from quidbot.games.abstract.deck import Card, Option
from quidbot.games.abstract.state import MOMENT, POSING, SIDES, Player, Quidditch


def begin(play: Quidditch) -> None:
    match = play.state
    match.stars = [seat for seat, flight in match.now.flights.items() if flight.star]
    match.chases = snitch.chasers(play)
    if match.chases:
        match.stars = [seat for seat in match.stars if seat not in match.chases]
    carry_on(play)


def carry_on(play: Quidditch) -> None:
    """Open the next Star Moment, or finish the round when there is none."""
    match = play.state
    match.moment = None
    queue = match.stars or match.chases
    if queue and not match.catcher:
        card = None if match.stars else play.tables.deck.chase
        match.moment = picker.open_moment(play, match.seats[queue.pop(0)], card)
        match.phase = MOMENT
        return
    _tire(play)
    _score(play)
    match.phase = POSING
    if play.narrated:
        play.post(f"Round {match.round}", report.round_lines(match, play.tables))
    if match.catcher or match.round >= play.tables.rules.last_round:
        play.finish()


def choose(play: Quidditch, player: Player, words: str) -> str:
    moment = play.state.moment
    if moment is None:
        raise Refusal("No Star Moment is open. A ★ on the table earns one.")
    if moment.seat != player.id:
        star = play.state.seats[moment.seat].name
        raise Refusal(f"This Star Moment is {star}'s. You can still sway it with {bold('Luck')}.")
    option = read_option(play.tables.deck.by_title[moment.card], words)
    moments.attempt(play, moment, option)
    carry_on(play)
    if not play.narrated:
        return ""
    return f"{player.name} {'wins' if moment.won else 'loses'} {bold(moment.card)}."


def play_by_default(play: Quidditch) -> None:
    moment = play.state.moment
    assert moment
    card, player = play.tables.deck.by_title[moment.card], play.state.seats[moment.seat]
    moments.attempt(play, moment, card.option(bold=player.bold))
    carry_on(play)


def read_option(card: Card, typed: str) -> Option:
    for number, option in enumerate(card.options, 1):
        if typed == str(number):
            return option
    if typed.lower() in ("bold", "safe") or (not typed and len(card.options) == 1):
        return card.option(bold=typed.lower() == "bold")
    return find(typed, card.options, "choice", lambda option: option.label)


def _tire(play: Quidditch) -> None:
    """New Fatigue replaces the old. Whoever did not fly keeps theirs for when they return."""
    seats = play.state.seats
    for seat, flight in play.state.now.flights.items():
        if flight.online:
            fatigue = flight.fatigue + flight.strain
            seats[seat].fatigue = fatigue if fatigue < 0 else 0


def _score(play: Quidditch) -> None:
    match, rules, teams = play.state, play.tables.rules, play.state.now.teams
    for side in SIDES:
        team, saves = teams[side], teams[1 - side].saves
        earned = max(0, team.performance) // rules.performance_per_goal
        team.goals = max(0, team.goals + earned - saves)
        team.points = team.goals * rules.goal_points
    if match.catcher:
        teams[match.seats[match.catcher].side].points += rules.snitch.points
    match.now.scored = True
    match.stars, match.chases = [], []
