"""The figures in docs/games/tokens.md: `python -m benchmarks.tokens_figures`."""

import argparse
import statistics
from collections import Counter

from quidbot.core.dice import KeyedDice
from quidbot.core.game import Play, set_up
from quidbot.core.state import Control
from quidbot.games.tokens import GAME
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import load_tables

TABLES = load_tables(GAME)


def new_play(seed, lineup):
    state = set_up(GAME, TABLES, lineup, computer=True)
    return Play(GAME, TABLES, state, KeyedDice(str(seed), state.occurrences), narrated=False)


def solo(seed, lineup):
    """Yields a match at each prompt of one person who holds the home team and presses Go."""
    play = new_play(seed, lineup)
    for piece in play.state.team(0):
        piece.control, piece.person = Control.PERSON, 1
    while play.step:
        play.close()
        play.settle()
        yield play


def facts(seed, lineup):
    *prompts, play = solo(seed, lineup)
    match, result = play.state, play.result()
    shots = [turn.shot for turn in match.turns if turn.shot]
    return {
        "turns": match.round,
        "presses": len(prompts),
        "home wins": result.winner == 0,
        "away wins": result.winner == 1,
        "starters win": result.winner == match.turns[0].side,
        "catchers win": bool(match.catcher) and match.seats[match.catcher].side == result.winner,
        "reaches the limit": not match.catcher,
        "ends within 6": match.round <= 6,
        "higher score": max(result.scores),
        "lower score": min(result.scores),
        "flips": sum(len(turn.flips) for turn in match.turns),
        "shots": len(shots),
        "goals": sum(shot.outcome == "goal" for shot in shots),
        "knock-outs": sum(len(each.victims) for turn in match.turns for each in turn.flights),
    }


def report_games(count, lineup):
    games = [facts(seed, lineup) for seed in range(count)]
    for name in ("turns", "presses"):
        values = [game[name] for game in games]
        low, *_, high = statistics.quantiles(values, n=10)
        middle = statistics.median(values)
        print(f"{name}: median {middle:g}, 80% from {low:g} to {high:g}, most {max(values)}")
    totals = sum(map(Counter, games), Counter())
    for name in list(games[0])[2:]:
        shape = ".1%" if isinstance(games[0][name], bool) else ".1f"
        print(f"{name}: {totals[name] / count:{shape}}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--snitch", default="usual")
    arguments = parser.parse_args()
    lineup = practice_lineup(options={"snitch": arguments.snitch})
    report_games(arguments.games, lineup)


if __name__ == "__main__":
    main()
