import random
from collections import Counter

import pytest

from quidbot import games
from quidbot.analysis import forecast, simulation
from quidbot.analysis.chart import chart
from quidbot.analysis.report import report_view
from quidbot.analysis.simulation import PlainDice, Trial, simulate
from quidbot.analysis.summary import Summary, quantile, rate
from quidbot.core.text import plain
from quidbot.render import to_png
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import compile_tables


def trial(name="abstract", seed=1, settings=None):
    return Trial(name, compile_tables(games.get(name), settings=settings), practice_lineup(), seed)


def test_the_same_seed_gives_the_same_result_on_any_number_of_workers():
    short, done = trial(settings={"rules.last_round": 1}), []
    alone = simulate(short, 120, progress=done.append)
    assert simulate(short, 120, workers=2) == alone == short.run(range(120))
    assert sum(done) == alone.matches == 120
    assert simulate(trial(seed=2, settings={"rules.last_round": 1}), 120) != alone


def test_plain_dice_are_the_standard_librarys():
    dice, chance = PlainDice("1/2"), random.Random("1/2")
    for count, sides in [(30, 8), (1, 100), (0, 6), (2, 2**32)]:
        _, _, faces = dice.roll(1, "h1", "any", count, sides)
        assert faces == chance.choices(range(1, sides + 1), k=count)


def test_a_summary_counts_what_happened_in_the_match():
    play = trial().match(0)
    play.play_out()
    record, figures = play.game.record(play.state, play.tables), simulate(trial(), 1).as_json()
    home, away = (team["score"] for team in record["teams"])
    moments = Counter(each["card"] for round in record["rounds"] for each in round["moments"])
    assert figures["wins"] == {"home": home > away, "away": away > home, "draw": 0}
    assert (figures["rounds"]["max"], figures["catches"]) == (len(record["rounds"]), 1)
    assert figures["scores"]["away"]["median"] == away
    assert {title: each["played"] for title, each in figures["moments"].items()} == moments


@pytest.mark.parametrize("name", games.NAMES)
def test_every_game_can_be_simulated_reported_and_drawn(name):
    summary = simulate(trial(name), 2)
    assert sum(summary.as_json()["wins"].values()) == 2
    assert "2 simulated matches" in report_view(summary).title
    assert to_png(chart(summary, summary)).startswith(b"\x89PNG")


def test_quantiles_and_wilsons_interval():
    counts = Counter({3: 50, 4: 45, 9: 5})
    assert [quantile(counts, percent) for percent in (0, 50, 51, 95, 100)] == [3, 3, 4, 4, 9]
    assert rate(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert rate(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(("wins", "verdict"), [(520, "could be chance"), (600, "is beyond chance")])
def test_a_comparison_says_whether_the_change_is_real(wins, verdict):
    def summary(wins):
        scores = Counter({(0, 10): 1000, (1, 20): 1000})
        return Summary(["A", "B"], Counter({0: wins, 1: 1000 - wins}), Counter({5: 1000}), scores)

    lines = [plain(line) for line in report_view(summary(500), summary(wins)).lines]
    assert lines[0].startswith(f"Wins, A: 50.0% (46.9 to 53.1) → {wins / 10}%")
    assert verdict in lines[-1]


def test_no_more_workers_start_than_windows_allows(monkeypatch):
    asked = []
    monkeypatch.setattr(
        simulation, "_run", lambda trial, batches, workers: asked.append(workers) or []
    )
    simulate(trial(), 100_000, workers=256)
    assert asked == [61]


async def test_a_forecast_shared_between_processes_plays_each_match_once(monkeypatch):
    monkeypatch.setattr(forecast, "cores", lambda: 2)
    monkeypatch.setattr(forecast, "_SMALLEST_SHARE", 2)
    monkeypatch.setattr(forecast, "MOST_MATCHES", 5)
    whole = trial(seed=0)
    shared = await forecast.forecast_aside(whole.game, whole.tables, whole.lineup, 10**9)
    assert shared == whole.run(range(5))


async def test_a_forecast_stops_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(forecast, "MOST_SECONDS", 0)
    hurried = await forecast.forecast_aside("abstract", trial().tables, practice_lineup(), 9)
    assert hurried.matches == 1
