import csv
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod
from pathlib import Path

import pytest

from quidbot.core.dice import Roll
from quidbot.core.lineup import Character
from quidbot.mechanics.fs3 import Fs3, Level, Pool
from quidbot.rulebooks.tables import load_common

with (Path(__file__).parents[1] / "data" / "fs3-odds.csv").open() as file:
    ODDS = list(csv.DictReader(file))


def edition(name):
    return replace(load_common(Fs3, "fs3"), edition=name)


def read(fs3, faces, attribute=None):
    return fs3.rules.read(Roll("", 8, list(faces)), Pool({"dice": len(faces)}, attribute))


@pytest.mark.parametrize("row", ODDS, ids=lambda row: "-".join(list(row.values())[:3]))
def test_every_possible_roll_adds_up_to_the_exact_odds(row):
    fs3, pool, ways = edition(row["edition"]), int(row["pool"]), Counter()
    alike = {1: 1, 2: 4, 6: 1, 7: 1, 8: 1}  # A 2 stands for any face from 2 to 5.
    for faces in combinations_with_replacement(alike, pool):
        orders = factorial(pool) // prod(map(factorial, Counter(faces).values()))
        level = read(fs3, faces, int(row["attribute"] or 2)).level
        ways[level] += orders * prod(alike[face] for face in faces)
    assert [Fraction(ways[level], 8**pool) for level in Level] == [Fraction(row[x]) for x in Level]


@pytest.mark.parametrize(
    ("name", "faces", "attribute", "level", "hits"),
    [
        ("3.2", [1], 3, "embarrassing_failure", 0),
        ("3.2", [1, 1, 6], None, "failure", 0),
        ("3.2", [1, 1, 1], None, "embarrassing_failure", 0),
        ("3.2", [1, 1, 7], 1, "success", 1),
        ("3.3", [1, 1, 2, 2], 1, "failure", 0),
        ("3.3", [1, 1, 2], 4, "embarrassing_failure", -1),
    ],
)
def test_embarrassing_failures(name, faces, attribute, level, hits):
    check = read(edition(name), faces, attribute)
    assert (check.level, check.hits) == (level, hits)


@pytest.mark.parametrize(
    ("name", "margins"),
    [("3.2", "marginal solid solid crushing"), ("3.3", "marginal solid crushing crushing")],
)
def test_opposed_rolls(name, margins):
    contest = edition(name).rules.contest
    for net, margin in enumerate(margins.split(), 1):
        assert (contest(1 + net, 1), contest(0, net)) == (f"{margin}_win", f"{margin}_loss")
    assert (contest(2, 2), contest(0, 0), contest(0, -1)) == ("draw", "both_fail", "both_fail")


def test_pools_use_the_ruling_attribute_and_are_clamped_last():
    fs3 = edition("3.2")
    abilities = {"body": 4, "mind": 1, "reaction": 3, "beater": 5, "chaser": 2, "chess": 6}
    ann = Character(name="Ann", abilities=abilities, ruling={"wit": "body"})
    sizes = [fs3.pool(ann, skill).size for skill in ("beater", "chaser", "chess", "wit")]
    assert sizes == [9, 5, 7, 4]
    assert fs3.pool(ann, "body", "mind").attribute == 1
    assert fs3.rules.clamp(fs3.pool(ann, "wit").plus("fatigue", -8).plus("luck", 5).size) == 1
    assert (fs3.rules.clamp(40), edition("3.3").rules.clamp(40)) == (20, 30)


def test_a_pool_follows_its_sheet_and_is_not_changed_by_adding_to_it():
    fs3, ann = edition("3.2"), Character(name="Ann", abilities={"body": 4, "beater": 5})
    assert fs3.pool(ann, "beater").plus("luck", 5).plus("luck", -2).size == 12
    assert fs3.pool(ann, "beater").parts == {"beater": 5, "body": 4}
    ann.abilities["body"] = 1
    assert fs3.pool(ann, "beater").plus("luck", 5) == Pool({"beater": 5, "body": 1, "luck": 5}, 1)
