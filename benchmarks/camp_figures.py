"""The figures in docs/games/camp.md.

python -m benchmarks.camp_figures [--runs N] [--edition 3.3] [--size N] [EVENT ...]
"""

import argparse
import random
from collections import Counter
from dataclasses import replace
from statistics import mean, quantiles

from quidbot.core.dice import Roll
from quidbot.core.game import Play, set_up
from quidbot.core.lineup import Character, Lineup, Position
from quidbot.games.camp import GAME, computer
from quidbot.games.camp.events.rolls import Approach
from quidbot.games.camp.tables import EVENT_NAMES, FEWEST, MOST
from quidbot.rulebooks.tables import load_tables


class PlainDice:
    def __init__(self, seed):
        self.chance = random.Random(seed)

    def roll(self, round, seat, purpose, count, sides):
        draw = self.chance.random
        return Roll("", sides, [int(draw() * sides) + 1 for _ in range(count)])


def all_rounder(tables, number, preset):
    abilities = tables.presets.abilities(None, preset)
    abilities |= {position.value: abilities["broomflying"] for position in Position}
    return Character(name=f"Camper {number}", abilities=abilities)


def stubborn(approach):
    """The game in which the first seat always takes one approach, at the best target."""

    def policy(play, camper):
        forced = approach if camper.side == 0 else None
        return computer.advice(play.state, play.tables, camper, forced).move

    return replace(GAME, policy=policy)


def played(tables, event, size, runs, *, first="regular", game=GAME, guests=None):
    presets = [first, *["regular"] * (size - 1)]
    guests = guests or [all_rounder(tables, n, preset) for n, preset in enumerate(presets)]
    lineup = Lineup(teams=[], guests=guests, options={"event": event, "size": str(size)})
    dice = PlainDice(f"{event}/{size}")
    lobby = set_up(game, tables, lineup, computer=True).to_json()
    for _ in range(runs):
        play = Play(game, tables, game.state_type.from_json(lobby), dice, narrated=False)
        play.play_out()
        yield play.state


def golds(camps):
    """Each seat's share of the wins. A team's win is split among its members."""
    wins = Counter()
    for camp in camps:
        winners = camp.event.podium[0]
        wins.update(dict.fromkeys(winners, 1 / len(winners)))
    total = sum(wins.values())
    return {seat: won / total for seat, won in wins.items()}


def prompts(camps):
    rounds = [camp.round for camp in camps]
    return f"{mean(rounds):.1f} ({quantiles(rounds, n=20)[-1]:.0f})"


def table(title, headings, rows):
    print(f"\n{title}\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def length(tables, event, runs):
    return [prompts(played(tables, event, size, runs // 10)) for size in (2, 4, 8, 12)]


def balance(tables, event, size, runs):
    def first_seat(**changes):
        return f"{golds(played(tables, event, size, runs, **changes)).get('c1', 0):.0%}"

    camps = list(played(tables, event, size, runs))
    shares = golds(camps).values()
    made = {(n, t.round, t.seat): t.approach for n, c in enumerate(camps) for t in c.event.throws}
    return [
        f"{min(shares):.0%}–{max(shares):.0%}",
        first_seat(first="star"),
        first_seat(game=stubborn(Approach.STEADY)),
        first_seat(game=stubborn(Approach.DARING)),
        f"{mean(approach is Approach.DARING for approach in made.values()):.0%}",
    ]


def guardian(tables, runs, *, trained):
    """An untrained guardian has no Keeper skill of their own."""
    for size in range(FEWEST, MOST + 1):
        guests = [all_rounder(tables, n, "regular") for n in range(size)]
        for guest in [] if trained else guests:
            guest.abilities["keeper"] = 0
        camps = played(tables, "stichstock", size, runs // 2, guests=guests)
        yield f"{mean(not camp.event.pierced for camp in camps):.0%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", nargs="*", default=EVENT_NAMES)
    parser.add_argument("--runs", type=int, default=400)
    parser.add_argument("--size", type=int, default=4)
    parser.add_argument("--edition", default="3.2")
    parser.add_argument("--only", choices=("length", "balance", "guardian"))
    given = parser.parse_args()
    tables, runs = load_tables(GAME, settings={"fs3.edition": given.edition}), given.runs
    if given.only in (None, "length"):
        table(
            "Prompts: mean (95th percentile)",
            ["Event", "2 enter", "4", "8", "12"],
            ([tables.of(event).title, *length(tables, event, runs)] for event in given.events),
        )
    if given.only in (None, "balance"):
        table(
            f"Share of wins, among {given.size}",
            ["Event", "Seats", "Star", "Always Steady", "Always Daring", "Daring calls"],
            ([tables.of(e).title, *balance(tables, e, given.size, runs)] for e in given.events),
        )
    if given.only in (None, "guardian") and "stichstock" in given.events:
        table(
            "The guardian wins",
            ["Entrants", *map(str, range(FEWEST, MOST + 1))],
            (
                [name, *guardian(tables, runs, trained=trained)]
                for name, trained in (("A Keeper", True), ("No Keeper skill", False))
            ),
        )


if __name__ == "__main__":
    main()
