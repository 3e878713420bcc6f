"""Is abstract Quidditch fair, and do choices matter? Exits non-zero if a target is missed.

python -m benchmarks.balance [MATCHES [WORKERS]]
"""

import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from quidbot.analysis.simulation import Trial, simulate
from quidbot.analysis.summary import Summary, quantile
from quidbot.core.lineup import Lineup, Position
from quidbot.core.state import Control
from quidbot.games.abstract import GAME
from quidbot.games.abstract.terms import Style
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import compile_tables, load_tables

Finding = tuple[str, str, str, bool]  # The measure, its target, the figure, and whether it is met.
MATCHES = int(sys.argv[1]) if sys.argv[1:] else 10_000
WORKERS = int(sys.argv[2]) if sys.argv[2:] else os.cpu_count() or 1


def home_plays_as(temperament, play):
    for seat in play.state.seats.values():
        if seat.side == 0:
            seat.temperament = temperament


def flying(styles, sides, play):
    """These sides pick among these Styles at random. Their luck and moments are still advised."""

    def policy(play, player):
        move = GAME.policy(play, player)
        if player.side in sides and move.startswith("declare"):
            return f"declare {play.draw(player.id, 'style', styles)}"
        return move

    play.game = replace(GAME, policy=policy)


def off_line(sides, play):
    play.state.cover = Control.NOBODY
    for player in play.state.seats.values():
        if player.side in sides:
            player.control = Control.NOBODY


def run(lineup=None, prepare=None, level="school") -> Summary:
    tables = compile_tables(GAME, settings={"rules.level": level})
    trial = Trial(GAME.name, tables, lineup or practice_lineup(), 1, prepare)
    return simulate(trial, MATCHES, WORKERS)


def around_regular_seekers(*presets) -> Lineup:
    lineup = practice_lineup()
    for side, preset in enumerate(presets):
        mates = practice_lineup(preset).teams[side].characters
        for character, mate in zip(lineup.teams[side].characters, mates, strict=True):
            if character.position is not Position.SEEKER:
                character.abilities = mate.abilities
    return lineup


def with_ratings(attribute, skill) -> Lineup:
    lineup = practice_lineup()
    for character in (each for team in lineup.teams for each in team.characters):
        character.abilities = dict.fromkeys(["body", "mind", "reaction", "presence"], attribute)
        character.abilities |= dict.fromkeys(["broomflying", character.position.value], skill)
    return lineup


def wins(measure, summary, low=0.0, high=100.0, side=0) -> Finding:
    share, lowest, highest = (100 * each for each in summary.win_rate(side))
    target = f"{low} to {high}%" if low and high < 100 else f"≥ {low}%" if low else f"< {high}%"
    figure = f"{share:.1f}% ± {(highest - lowest) / 2:.1f}"
    return measure, target if low or high < 100 else "none", figure, low <= share < high


def length(measure, summary) -> Finding:
    median, most = quantile(summary.rounds, 50), quantile(summary.rounds, 95)
    figure = f"median {median}, 95% within {most}"
    return measure, "median 4 to 7, 95% within 10", figure, 4 <= median <= 7 and most <= 10


def uncaught(measure, summary) -> Finding:
    share = 100 * (1 - summary.catches / summary.matches)
    return f"No catch: {measure}", "< 1%", f"{share:.2f}%", share < 1


def fairness() -> Iterator[Finding]:
    equal = run()
    yield length("Rounds, regular teams", equal)
    yield length("Rounds, professional teams", run(practice_lineup("professional")))
    yield wins("Equal teams: home", equal, 48.5, 51.5)
    yield wins("Equal teams: away", equal, 48.5, 51.5, side=1)
    often, seen = equal.moments_a_round, len(equal.by_moment())
    cards = len(load_tables(GAME).deck.by_title)
    yield "Star Moments a round", "1 to 3.5", f"{often:.2f}", 1 <= often <= 3.5
    yield "Cards that come up", f"all {cards}", str(seen), seen == cards
    yield uncaught("regular teams", equal)
    yield uncaught("everyone off-line", run(prepare=partial(off_line, {0, 1})))
    for style in (Style.DEFENSIVE, Style.RECKLESS):
        summary = run(with_ratings(1, 0), partial(flying, [style], {0, 1}))
        yield uncaught(f"one-die teams, all {style.title()}", summary)


def choices() -> Iterator[Finding]:
    yield wins("9-die team-mates against 5", run(around_regular_seekers("star", "rookie")), 68)
    at_random = partial(flying, list(Style), {1})
    yield wins("Advised Styles against random", run(prepare=at_random), 60)
    professionals = run(practice_lineup("professional"), at_random, "professional")
    yield wins("The same, professional teams", professionals, 55)
    for style in Style:
        summary = run(prepare=partial(flying, [style], {0}))
        yield wins(f"All {style.title()} against advised", summary, high=50)
    yield wins("A team against itself off-line", run(prepare=partial(off_line, {1})), 55)
    for name in GAME.temperaments[1:]:
        yield wins(f"All {name} against advised", run(prepare=partial(home_plays_as, name)))


def main() -> None:
    missed = 0
    print(f"{MATCHES:,} matches each\n\n| Measure | Target | Measured |\n|---|---|---|")
    for part in (fairness, choices):
        for measure, target, figure, met in part():
            print(f"| {measure} | {target} | {figure}{'' if met else ' MISSED'} |", flush=True)
            missed += not met
    sys.exit(f"Targets missed: {missed}" if missed else 0)


if __name__ == "__main__":
    main()
