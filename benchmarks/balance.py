"""Is abstract Quidditch fair, and does everyone get to play? Exits non-zero on a missed target.

python -m benchmarks.balance [MATCHES [WORKERS [PART…]]]
"""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations

from quidbot.analysis.simulation import Trial, simulate
from quidbot.analysis.summary import Summary, quantile
from quidbot.core.lineup import Lineup, Position
from quidbot.core.state import Control
from quidbot.games.abstract import GAME
from quidbot.games.abstract.tables.terms import Style
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import compile_tables, load_tables

Finding = tuple[str, str, str, bool]  # The measure, its target, the figure, and whether it is met.
MATCHES = int(sys.argv[1]) if sys.argv[1:] else 10_000
WORKERS = int(sys.argv[2]) if sys.argv[2:] else os.cpu_count() or 1
EVERYONE = set(Position)
OUTFIELD = {Position.CHASER, Position.BEATER}
MOST_TOLD = 200  # Matches played with their commentary, which is slower.


def home_plays_as(temperament, play):
    for seat in play.state.seats.values():
        if seat.side == 0:
            seat.temperament = temperament


def habit(verb, by_side, play, positions=EVERYONE):
    """For one verb, these sides pick among their words at random. All else is still advised."""

    def policy(play, player):
        move = GAME.policy(play, player)
        if player.side in by_side and player.position in positions and move.startswith(verb):
            return f"{verb} {play.draw(player.id, 'habit', by_side[player.side])}"
        return move

    play.game = replace(GAME, policy=policy)


def off_line(seats, play):
    """`seats` is a pattern, such as "a." for the away side."""
    play.state.cover = Control.NOBODY
    for player in play.state.seats.values():
        if re.fullmatch(seats, player.id):
            player.control = Control.NOBODY


def trial(lineup=None, prepare=None, level="school") -> Trial:
    tables = compile_tables(GAME, settings={"rules.level": level})
    return Trial(GAME.name, tables, lineup or practice_lineup(), 1, prepare)


def run(*args, **kwargs) -> Summary:
    return simulate(trial(*args, **kwargs), MATCHES, WORKERS)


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


def between(measure, share, low=0.0, high=100.0, margin="") -> Finding:
    target = f"{low} to {high}%" if low and high < 100 else f"≥ {low}%" if low else f"≤ {high}%"
    figure = f"{share:.1%}{margin}"
    return measure, target if low or high < 100 else "none", figure, low <= 100 * share <= high


def wins(measure, summary, low=0.0, high=100.0) -> Finding:
    share, lowest, highest = summary.win_rate(0)
    return between(measure, share, low, high, f" ± {50 * (highest - lowest):.1f}")


def length(measure, summary) -> Finding:
    median, most = quantile(summary.rounds, 50), quantile(summary.rounds, 95)
    figure = f"median {median}, 95% within {most}"
    return measure, "median 4 to 7, 95% within 10", figure, 4 <= median <= 7 and most <= 10


def uncaught(measure, summary) -> Finding:
    return between(f"No catch: {measure}", 1 - summary.catches / summary.matches, high=1)


def fairness() -> Iterator[Finding]:
    equal = run()
    yield wins("Equal teams: home", equal, 48.5, 51.5)
    yield length("Rounds, regular teams", equal)
    for position in ("chaser", "beater"):
        for style, share in equal.style_shares()[position].items():
            yield between(f"Advised for a {position.title()}: {style.title()}", share, 5, 65)
    for position, share in equal.in_a_scene().items():
        yield between(f"In a scene: {position}", share, 80 if position == "all" else 70)
    often, seen = equal.moments_a_round, len(equal.by_moment())
    cards = len(load_tables(GAME).deck.by_title)
    yield "Star Moments a round", "1 to 3.5", f"{often:.2f}", 1 <= often <= 3.5
    yield "Cards that come up", f"all {cards}", str(seen), seen == cards
    yield uncaught("regular teams", equal)
    yield wins("9-die team-mates against 5", run(around_regular_seekers("star", "rookie")), 68)


def endings() -> Iterator[Finding]:
    yield length("Rounds, professional teams", run(practice_lineup("professional")))
    yield uncaught("everyone off-line", run(prepare=partial(off_line, "..")))
    for style in (Style.DEFENSIVE, Style.RECKLESS):
        summary = run(with_ratings(1, 0), partial(habit, "declare", {0: [style], 1: [style]}))
        yield uncaught(f"one-die teams, all {style.title()}", summary)


def habits() -> Iterator[Finding]:
    for style in Style:
        for who, positions in (("All", EVERYONE), ("Chasers and Beaters", OUTFIELD)):
            fixed = partial(habit, "declare", {0: [style]}, positions=positions)
            yield wins(f"{who} {style.title()}, against advised", run(prepare=fixed), high=47)
    workhorses = run(prepare=partial(home_plays_as, "workhorse"))
    yield wins("Workhorses against advised", workhorses, high=47)
    at_random = partial(habit, "declare", {1: list(Style)})
    yield wins("Advised Styles against random", run(prepare=at_random), 60)
    professionals = run(practice_lineup("professional"), at_random, "professional")
    yield wins("The same, professional teams", professionals, 55)
    for way in ("bold", "safe"):
        always = run(prepare=partial(habit, "moment", {0: [way]}))
        yield wins(f"Always {way} in scenes, against advised", always, high=50)


def calls() -> Iterator[Finding]:
    """No call is always best if each loses to another."""
    plays = load_tables(GAME).scenes.calls
    for call, other in permutations(plays, 2):
        if plays[other].beats == call:
            summary = run(prepare=partial(habit, "call", {0: [call], 1: [other]}))
            yield wins(f"Always {call.title()} against always {other.title()}", summary, high=50)


def turning_up() -> Iterator[Finding]:
    away = {"team": "a.", "Seeker": "a7", "Keeper": "a6", "Chasers": "a[23]", "Beaters": "a[45]"}
    for who, seats in away.items():
        summary = run(prepare=partial(off_line, seats))
        yield wins(f"Against the same team with its {who} off-line", summary, 50)


def stories() -> Iterator[Finding]:
    """Cues are compared with every name taken out, so that a new name is not a new cue."""
    fixture, seen, counts = trial(), [], Counter()
    by_level = [
        each for position in load_tables(GAME).cues.cues.values() for each in position.values()
    ]
    deeds = {re.sub(r"\{\w+\}", "", deed) for lines in by_level for deed in lines}
    for number in range(min(MATCHES, MOST_TOLD)):
        play = fixture.match(number)
        play.narrated = True
        play.play_out()
        match = play.state
        names = "|".join(each.name for each in (*match.seats.values(), *match.sides))
        cues = [re.sub(names, "", f.cue) for each in match.rounds for f in each.flights.values()]
        done = [max((deed for deed in deeds if deed in cue), key=len) for cue in cues]
        if seen[1:]:
            counts["deeds"] += sum(deed in seen[-1] or deed in seen[-2] for deed in done)
            counts["cues"] += len(cues)
            counts["repeats"] += sum(cue in seen[-1] or cue in seen[-2] for cue in cues)
        seen.append({*cues, *done})
    yield between("Cues repeated by the third match", counts["repeats"] / counts["cues"], high=25)
    yield between("Cues whose middle part has been seen", counts["deeds"] / counts["cues"])


def early_rounds() -> Iterator[Finding]:
    fixture, counts = trial(), Counter()
    for number in range(MATCHES):
        play = fixture.match(number)
        play.play_out()
        home, away = (sum(r.teams[s].performance for r in play.state.rounds[:2]) for s in (0, 1))
        if home != away:
            counts[play.result().winner == (away > home)] += 1
    yield between("The better side in rounds 1 and 2 wins", counts[True] / counts.total(), 55)


def main() -> None:
    every = (fairness, habits, calls, turning_up, early_rounds, stories, endings)
    missed = 0
    print(f"{MATCHES:,} matches each\n\n| Measure | Target | Measured |\n|---|---|---|")
    for part in (each for each in every if each.__name__ in sys.argv[3:] or not sys.argv[3:]):
        for measure, target, figure, met in part():
            print(f"| {measure} | {target} | {figure}{'' if met else ' MISSED'} |", flush=True)
            missed += not met
    sys.exit(f"Targets missed: {missed}" if missed else 0)


if __name__ == "__main__":
    main()
