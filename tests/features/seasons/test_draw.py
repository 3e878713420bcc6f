from collections import Counter
from itertools import combinations, groupby, permutations

import pytest

from quidbot.features.seasons.draw import draw
from quidbot.features.seasons.store.seasons import Format

SIZES = pytest.mark.parametrize("teams", [range(1, n + 1) for n in range(2, 21)], ids=len)


@SIZES
def test_a_round_robin_meets_everyone_once_in_the_fewest_rounds(teams):
    fixtures = draw(teams, Format.SINGLE)
    pairs = sorted(tuple(sorted((each.home, each.away))) for each in fixtures)
    assert pairs == list(combinations(teams, 2))
    for _, round in groupby(fixtures, lambda each: each.round):
        playing = [team for each in round for team in (each.home, each.away)]
        assert len(set(playing)) == len(playing) == len(teams) // 2 * 2
    at_home = Counter(each.home for each in fixtures)
    assert all(abs(2 * at_home[team] - (len(teams) - 1)) <= 1 for team in teams)


@SIZES
def test_a_double_round_robin_is_home_and_away(teams):
    pairs = sorted((each.home, each.away) for each in draw(teams, Format.DOUBLE))
    assert pairs == list(permutations(teams, 2))


@SIZES
def test_a_knock_out_gives_the_top_seeds_the_byes_and_keeps_them_apart(teams):
    fixtures, winners, beaten = draw(teams, Format.KNOCKOUT), {}, []
    for each in fixtures:
        pair = each.home or winners.pop(each.home_from), each.away or winners.pop(each.away_from)
        winners[each.number] = min(pair)
        beaten.append(max(pair))
    assert sorted(beaten) == list(teams[1:]) and beaten[-1] == 2
    first_round = {team for each in fixtures if each.round == 1 for team in (each.home, each.away)}
    byes = 2 ** fixtures[-1].round - len(teams)
    assert first_round == set(teams[byes:])
