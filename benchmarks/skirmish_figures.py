"""The figures in docs/games/skirmish.md: python -m benchmarks.skirmish_figures [EXPEDITIONS]"""

import sys
from statistics import mean

from quidbot.core.dice import KeyedDice
from quidbot.core.game import Play, set_up
from quidbot.core.lineup import Lineup
from quidbot.games.skirmish import GAME
from quidbot.rulebooks.tables import load_tables

TABLES = load_tables(GAME)
PARTIES = [
    *(["Fighter", "Hexer", "Healer", "Fighter"][:size] for size in range(1, 5)),
    ["Hexer"],
    ["Healer"],
]


def expedition(party, seed):
    lineup = Lineup(teams=[], options={"size": str(len(party))})
    state = set_up(GAME, TABLES, lineup, computer=True)
    play = Play(GAME, TABLES, state, KeyedDice(str(seed), state.occurrences), narrated=False)
    for hero, kind in zip(state.seats.values(), party, strict=True):
        play.make(hero, f"hero {kind}")
    play.play_out()
    return state


def figures(states):
    fights = [fight for state in states for fight in state.fights]
    heroes = [hero for state in states for hero in state.seats.values()]
    return {
        "Won": f"{mean(not state.lost for state in states):.0%}",
        "Rounds per fight": f"{mean(fight.rounds for fight in fights):.1f}",
        "Rounds in all": f"{mean(state.round for state in states):.1f}",
        "Injuries per hero": f"{mean(hero.injuries_taken for hero in heroes):.1f}",
        "Scars per hero": f"{mean(len(hero.health.scars) for hero in heroes):.2f}",
        "Heroes killed": f"{mean(hero.dead for hero in heroes):.1%}",
        "Fights that reach the last round": (
            f"{mean(fight.rounds == TABLES.rules.last_round for fight in fights):.1%}"
        ),
    }


def main(count=1000):
    for party in PARTIES:
        row = figures([expedition(party, seed) for seed in range(count)])
        if party is PARTIES[0]:
            print(f"| Party | {' | '.join(row)} |\n{'|---' * (len(row) + 1)}|")
        print(f"| {', '.join(party)} | {' | '.join(row.values())} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
