"""How the computer plays a seat: by the odds, as its temperament weighs them."""

from dataclasses import dataclass
from functools import lru_cache

from quidbot.core.lineup import SEEKER
from quidbot.core.state import COMPUTER
from quidbot.games.abstract import chances, luck, outlook, snitch
from quidbot.games.abstract.deck import Option, Outcome
from quidbot.games.abstract.state import DECLARATION, Match, Moment, Player, Quidditch
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.temperaments import Temperament, temperament_called
from quidbot.games.abstract.terms import Style

_LIKELY = 0.5  # Luck is saved until the Snitch is this far in play.
_SPENT = -3  # The Fatigue at which a player turns to luck.
_SEEKER_DIE = 4  # These three are worths, in points of Performance.
_FATIGUE = 0.5
_INJURY = 10
_DECLARE = {style: f"declare {style}" for style in Style}


@dataclass(slots=True)
class _TeamTalk:
    situation: outlook.Situation
    time_for_luck: bool
    hunter: Player | None  # The Seeker, if it is time for luck and a catch would win.


def policy(play: Quidditch, player: Player) -> str:
    match = play.state
    if match.phase is DECLARATION:
        return _declare(play, player)
    return _play_moment(play, player, match.moment) if match.moment else "roll"


def _declare(play: Quidditch, player: Player) -> str:
    match = play.state
    talk = _team_talks(play, match.round)[player.side]
    if talk.time_for_luck and player.luck and (lucky := _worth_a_boost(match, player, talk)):
        return f"luck boost {lucky.id}"
    prospects = outlook.prospects(match, play.tables, player, talk.situation, player.temperament)
    return _DECLARE[prospects[0].style]


@lru_cache(maxsize=1)
def _team_talks(play: Quidditch, round: int) -> list[_TeamTalk]:
    """The computer's seats declare in one go, so they share one look at the captains and score.

    A live match has a new `Play` for each action, so nothing here outlasts a change.
    """
    match = play.state
    time_for_luck = snitch.in_play(play.tables.rules.snitch, round) >= _LIKELY
    talks = []
    for side, team in enumerate(outlook.situations(match, play.tables)):
        hunter = match.seeker(side) if time_for_luck and team.catch_wins else None
        talks.append(_TeamTalk(team, time_for_luck, hunter))
    return talks


def _worth_a_boost(match: Match, player: Player, talk: _TeamTalk) -> Player | None:
    """The hunting Seeker, else oneself if spent.

    Seekers keep their own luck for the catch, and a person's roll is left for them to choose.
    """
    if player.position is SEEKER:
        return None
    if (
        (seeker := talk.hunter)
        and seeker.control is COMPUTER
        and not seeker.declared
        and not luck.bearing_on(match, seeker.id, "broomflying")
    ):
        lucky = seeker
    elif player.fatigue <= _SPENT and not luck.bearing_on(match, player.id, "broomflying"):
        lucky = player
    else:
        return None
    return lucky if luck.spare(match, player) > 0 else None


def _play_moment(play: Quidditch, player: Player, moment: Moment) -> str:
    match, tables = play.state, play.tables
    temperament = temperament_called(player.temperament)
    options = tables.deck.by_title[moment.card].options
    best = _best_option(match, tables, moment, options, temperament) if len(options) > 1 else 0
    option = options[best]
    if player.luck and not luck.bearing_on(match, player.id, "moment"):
        decisive = option.win.snitch and outlook.catch_wins(tables, match.scores, player.side)
        if decisive or (temperament.free_with_luck and not option.win.snitch):
            return "luck " + chances.best_luck(match, tables, moment, option)
    return f"moment {best + 1}"


def _best_option(
    match: Match, tables: Tables, moment: Moment, options: list[Option], temperament: Temperament
) -> int:
    worths = []
    for option in options:
        win, lose = _stakes(tables, option, temperament, match.round)
        worths.append(lose + chances.of_moment(match, tables, moment, option).own * (win - lose))
    return worths.index(max(worths))


@lru_cache(maxsize=4096)
def _stakes(
    tables: Tables, option: Option, temperament: Temperament, round: int
) -> tuple[float, float]:
    """The worth of winning a moment this way, and of losing it."""
    glory = tables.rules.glory.bold if option.bold else tables.rules.glory.won
    win = _worth(tables, option.win, round) + temperament.glory * (glory + option.win.glory)
    lose = temperament.caution * _worth(tables, option.lose, round)
    return win, lose + temperament.glory * option.lose.glory


def _worth(tables: Tables, outcome: Outcome, round: int) -> float:
    performance = outcome.performance + _FATIGUE * (outcome.fatigue - outcome.rival_fatigue)
    return (
        performance * outlook.performance_worth(tables, round)
        + tables.rules.performance_per_goal * (outcome.goals + outcome.saves - outcome.conceded)
        + _SEEKER_DIE * (outcome.own_seeker - outcome.rival_seeker)
        + _INJURY * ((outcome.injury == "rival") - (outcome.injury == "player"))
        + tables.rules.snitch.points * outcome.snitch
    )
