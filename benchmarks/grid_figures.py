"""The figures in docs/games/grid.md. Fails if either side is favoured.

python -m benchmarks.grid_figures [MATCHES]
"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence

from quidbot.core.dice import KeyedDice
from quidbot.core.game import Play, set_up
from quidbot.core.state import Control
from quidbot.games.grid import GAME
from quidbot.games.grid.state import SQUADS, Grid
from quidbot.games.grid.tables import Tables
from quidbot.games.grid.terms import Ask, Foul, Fouling
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import load_tables

LINEUP = practice_lineup()
TABLES = load_tables(GAME)
SEATS = {"team": SQUADS[0], "Chaser": ["h1"], "Beater": ["h4"], "Keeper": ["h6"], "Seeker": ["h7"]}


def new_play(seed: int, tables: Tables = TABLES, held: Sequence[str] = ()) -> Grid:
    match = set_up(GAME, tables, LINEUP, computer=True)
    for seat in held:
        match.seats[seat].control, match.seats[seat].person = Control.PERSON, 1
    return Play(GAME, tables, match, KeyedDice(str(seed), match.occurrences), narrated=False)


def played(
    count: int, tables: Tables = TABLES, prepare: Callable[[Grid], None] | None = None
) -> list[Grid]:
    plays = [new_play(seed, tables) for seed in range(count)]
    for play in plays:
        if prepare:
            prepare(play)
        play.play_out()
        play.dice = KeyedDice("", {})  # Lets go of the match's rolls.
    return plays


def share(plays: list[Grid], test: Callable[[Grid], bool]) -> float:
    return sum(map(test, plays)) / len(plays)


def mean(plays: list[Grid], figure: Callable[[Grid], float]) -> str:
    return f"{statistics.mean(map(figure, plays)):.1f}"


def scoring(title: str, plays: list[Grid]) -> None:
    caught = [play for play in plays if play.state.catcher]
    catchers = share(
        caught, lambda p: p.result().winner == p.state.seats[p.state.catcher or ""].side
    )
    high, low = (
        mean(plays, lambda p: max(p.state.scores)),
        mean(plays, lambda p: min(p.state.scores)),
    )
    print(f"{title}: mean score {high}–{low}, and the catchers win {catchers:.1%}")


def standard(count: int) -> list[float]:
    began = time.process_time()
    plays = played(count)
    print(f"{count} matches, {(time.process_time() - began) / count * 1000:.1f} ms each")
    wins = [share(plays, lambda p, side=side: p.result().winner == side) for side in (0, 1)]
    print(f"West wins {wins[0]:.1%}, East {wins[1]:.1%}")
    deciles = statistics.quantiles([play.state.round for play in plays], n=10)
    print(f"Rounds: median {deciles[4]:.0f}, 80% from {deciles[0]:.0f} to {deciles[8]:.0f}")
    late, limit = (
        share(plays, lambda p: p.state.round >= 50),
        share(plays, lambda p: not p.state.catcher),
    )
    print(f"Reach round 50: {late:.0%}. Snitch uncaught: {limit:.1%}")
    print("Goals:", mean(plays, lambda p: sum(each.goals for each in p.state.seats.values())))
    scoring("Snitch at 150", plays)
    fouls = Counter(offence.foul for play in plays for offence in play.state.offences)
    print("Fouls a match:", ", ".join(f"{foul} {fouls[foul] / count:.2f}" for foul in Foul))
    return wins


def west_plays_dirty(play: Grid) -> None:
    for player in play.state.seats.values():
        player.chosen_fouling = Fouling.NEVER if player.side else Fouling.ALWAYS


def variants(count: int) -> None:
    scoring("Snitch at 30", played(count, load_tables(GAME, settings={"rules.snitch.points": 30})))
    dirty = share(played(count, prepare=west_plays_dirty), lambda p: p.result().winner == 0)
    print(f"Always fouling beats never fouling: {dirty:.0%}")
    hurt = played(count, load_tables(GAME, settings={"rules.lasting_injuries": True}))
    injuries = mean(hurt, lambda p: sum(tally.injuries for tally in p.result().tallies))
    off = mean(
        hurt, lambda p: len(p.state.departed) + sum(s.carried_off for s in p.state.seats.values())
    )
    print(f"Lasting injuries: {injuries} Injuries and {off} carried off")


def prompts(count: int) -> None:
    for title, held in SEATS.items():
        asked: Counter[bool] = Counter()
        for seed in range(count):
            play = new_play(seed, held=held)
            play.close()
            while step := play.step:
                asked[step.kind == Ask.HUDDLE] += 1
                play.close()
        print(f"One {title}: {asked[False] / count:.1f} choices, {asked[True] / count:.1f} pauses")


if __name__ == "__main__":
    matches = int(sys.argv[1]) if sys.argv[1:] else 2000
    fair = all(0.47 <= won <= 0.53 for won in standard(matches))
    variants(matches // 4)
    prompts(matches // 10)
    sys.exit(0 if fair else "A side wins outside 47 to 53%.")
