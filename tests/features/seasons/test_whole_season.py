"""A four-house season through Discord, against a table worked out here from the match records."""

from collections import Counter

from tests.bot.server import text_of
from tests.features.match.matches import record
from tests.features.seasons.looking import alt, finish, play, rows, says, spreadsheets, table

HOUSES = ("Gryffindor", "Hufflepuff", "Ravenclaw", "Slytherin")


def outcome(match):
    """The score of each team, and the winner's name."""
    teams = match["teams"]
    return {t["name"]: t["score"] for t in teams}, teams[match["result"]["winner"]]["name"]


def worked_out(outcomes):
    def beaten(house):
        return [t for scores, winner in outcomes if winner == house for t in scores if t != house]

    def line(house):
        own = [scores for scores, _ in outcomes if house in scores]
        scored = sum(scores[house] for scores in own)
        conceded = sum(sum(scores.values()) for scores in own) - scored
        return house, len(beaten(house)), 0, len(own) - len(beaten(house)), scored, conceded

    def merit(house):
        _, won, _, _, scored, conceded = line(house)
        head_to_head = sum(len(beaten(rival)) == won for rival in beaten(house))
        return won, head_to_head, scored - conceded, scored

    order = sorted(HOUSES, key=merit, reverse=True)
    return [(1 + sum(merit(h) > merit(house) for h in HOUSES), *line(house)) for house in order]


async def test_a_season_with_a_forfeit_a_correction_and_a_voided_match(school):
    await school.slash("season create", name="House Cup")
    listed = await school.slash("season fixtures")
    await school.press(school.referee, "1. Gryffindor v Slytherin", listed)
    counted = [await finish(school)]
    assert await table(school) == worked_out([outcome(counted[0])])

    scores, winner = outcome(await play(school, "Ravenclaw v Hufflepuff"))
    [loser] = set(scores) - {winner}
    change = scores[winner] - scores[loser] + 10
    await school.slash("referee adjust", what="score", whose=loser, change=change)
    counted.append(await record(school))
    assert outcome(counted[1]) == ({winner: scores[winner], loser: scores[winner] + 10}, loser)
    assert await table(school) == worked_out([*map(outcome, counted)])

    spoilt = await play(school, "Gryffindor v Ravenclaw")
    assert await table(school) == worked_out([*map(outcome, [*counted, spoilt])])
    voided = await school.slash("season void", match=str(spoilt["match"]), reason="A ringer")
    assert not voided.response.ephemeral and "match 3 is void (A ringer)" in text_of(voided)
    assert rows(voided) == worked_out([*map(outcome, counted)])

    await school.slash("match new", home="Gryffindor", away="Ravenclaw")
    await finish(school)
    await school.restart()
    await school.slash("season forfeit", fixture="Hufflepuff v Slytherin", team="Slytherin")
    forfeit = ({"Hufflepuff": 150, "Slytherin": 0}, "Hufflepuff")
    for fixture in ("Gryffindor v Ravenclaw", "Gryffindor v Hufflepuff", "Slytherin v Ravenclaw"):
        counted.append(await play(school, fixture))

    expected = worked_out([forfeit, *map(outcome, counted)])
    closed = await school.slash("season close")
    assert rows(closed) == expected
    assert f"🏆 {expected[0][1]} are champions." in text_of(closed)
    assert "season reopen" in await says(school, "match undo")
    assert await table(school, season="house cup") == expected

    glory = Counter()
    for match in counted:
        for tally in match["result"]["tallies"]:
            glory.update({tally["name"]: tally["glory"]})
            glory.update({match["teams"][tally["side"]]["name"]: tally["glory"]})
    teams, characters = await spreadsheets(school)
    assert glory.total() > 0 and set(teams) == set(HOUSES)
    shown = {name: int(row["House Points"]) for name, row in (teams | characters).items()}
    assert shown == {name: 5 * each for name, each in glory.items()}

    # Two fixtures that stand, the replay and the friendly, but not the void match.
    assert "Matches: 4 " in alt(await school.slash("career", character="Greta Varma"))
