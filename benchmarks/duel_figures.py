"""The figures in docs/games/duel.md: `python -m benchmarks.duel_figures`."""

import statistics
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from quidbot.core.dice import KeyedDice
from quidbot.core.game import Play, set_up
from quidbot.games.duel import GAME, computer
from quidbot.games.duel.rules.abilities import Destinations
from quidbot.games.duel.state import Phase
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import load_tables

TABLES = load_tables(GAME)


class Outcome(NamedTuple):
    winner: int | None
    rounds: int
    first: int
    on_time: bool
    prompts: float


def start(seed, lineup, tables=TABLES, game=GAME):
    state = set_up(game, tables, lineup, computer=True)
    play = Play(game, tables, state, KeyedDice(str(seed), state.occurrences), narrated=False)
    play.close()
    return play


def fight(seed, lineup, tables=TABLES, plan=None):
    """With a plan, even seeds give it to the home side and odd seeds to the away side."""
    prompts = Counter()

    def policy(play, wizard):
        prompts[wizard.id] += 1
        planned = plan(play, wizard) if plan and wizard.side == seed % 2 else None
        return planned or computer.policy(play, wizard)

    play = start(seed, lineup, tables, replace(GAME, policy=policy))
    first = play.state.first
    play.settle()
    result = play.result()
    each = prompts.total() / len(play.state.seats)
    return Outcome(result.winner, play.state.round, first, all(result.scores), each)


def report(title, count, tables=TABLES, **options):
    lineup = practice_lineup(options=options)
    duels = [fight(seed, lineup, tables) for seed in range(count)]
    rounds, wins = sorted(duel.rounds for duel in duels), Counter(duel.winner for duel in duels)
    print(
        f"{title}, {count} duels: home {wins[0] / count:.1%}, away {wins[1] / count:.1%}, "
        f"drawn {wins[None] / count:.1%}; median {statistics.median(rounds):g} rounds, "
        f"90% by {rounds[count * 9 // 10]}, limit {sum(d.on_time for d in duels) / count:.1%}; "
        f"first initiative wins {sum(d.winner == d.first for d in duels) / count:.1%}; "
        f"{statistics.median(d.prompts for d in duels):.0f} prompts a wizard"
    )


def countering(answer):
    return lambda play, _: f"counter {answer}" if play.state.pending else None


def opening_with(curse, afflicted):
    def plan(play, wizard):
        if play.state.phase is Phase.SHOOT and not afflicted(play.state.enemies(wizard)[0]):
            return f"curse {curse}"
        return None

    return plan


def all_will(play, wizard):
    return f"curse Stupefy +{wizard.all_will - 1}" if play.state.phase is Phase.SHOOT else None


def moving(choose):
    def plan(play, wizard):
        if play.state.phase is not Phase.MOVE:
            return None
        survey = Destinations(play.state, play.tables, wizard)
        column, row = choose(survey, play.state.enemies(wizard)[0]) or wizard.square
        return f"go {column},{row}"

    return plan


def brawl(play, wizard):
    if play.state.phase is Phase.MOVE and wizard.free_die:
        return "charm Engorgio"
    return moving(lambda survey, enemy: survey.charge(enemy) or survey.close_in())(play, wizard)


PLANS = {
    "always counter": countering("Stupefy"),
    "always Protego": countering("Protego"),
    "never counter": countering("nothing"),
    "Petrificus first": opening_with("Petrificus", lambda enemy: enemy.frozen),
    "Expelliarmus first": opening_with("Expelliarmus", lambda enemy: enemy.dropped_wand),
    "Tarantallegra first": opening_with("Tarantallegra", lambda enemy: enemy.dancing),
    "spend all Will early": all_will,
    "brawl": brawl,
    "run away": moving(lambda survey, _: survey.back_off()),
}


if __name__ == "__main__":
    report("Duellists", 2000)
    report("Three a side", 500, size="3")
    report("Auror against Crucio", 1000, home="auror", away="death-eater")
    killer = load_tables(GAME, settings={"profiles.Death Eater.favours": "Avada Kedavra"})
    report("Auror against Avada Kedavra", 1000, killer, home="auror", away="death-eater")
    lineup = practice_lineup()
    for name, plan in PLANS.items():
        won = sum(fight(seed, lineup, plan=plan).winner == seed % 2 for seed in range(500))
        print(f"{name}: wins {won / 500:.0%} of 500")
