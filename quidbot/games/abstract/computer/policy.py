"""How the computer plays a seat: by the odds, as its temperament weighs them."""

from quidbot.core.lineup import Position
from quidbot.core.state import Control
from quidbot.games.abstract.computer import outlook
from quidbot.games.abstract.computer.chances import Odds
from quidbot.games.abstract.computer.temperaments import Temperament, temperament_called
from quidbot.games.abstract.rules import casting, luck
from quidbot.games.abstract.rules.scene import Scene
from quidbot.games.abstract.state import Part, Phase, Player, Quidditch
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.tables.deck import Outcome
from quidbot.games.abstract.tables.terms import Role

_LIKELY = 0.5  # Luck is saved until the Snitch is this far in play.
_TIRED = -2
_SPENT = -3  # The Fatigue at which a player turns to luck.
_SEEKER_DIE = 4  # These four are worths, in points of Performance.
_FATIGUE = 0.5
_INJURY = 10
_CAST = 4  # What each other part and its second wind add to the stakes.


def policy(play: Quidditch, player: Player) -> str:
    match, calls = play.state, play.tables.additions.calls
    if match.phase is Phase.DECLARATION:
        if lucky := _worth_a_boost(play, player):
            return f"luck boost {lucky.id}"
        best = outlook.prospects(match, play.tables, player, player.temperament)[0]
        return f"declare {best.style}"
    if found := casting.moment_of(match, player):
        return _play_part(Scene(match, play.tables, found[0]), found[1], player)
    if match.phase is Phase.STRATEGY and calls:  # Any habit could be read, and beaten.
        return f"call {play.draw(f'team{player.side + 1}', 'call', list(calls))}"
    return "roll"


def _may_spend_luck(player: Player) -> bool:
    """What belongs to someone who is only away is kept for their return."""
    covering = player.control is Control.COMPUTER and player.person is not None
    return player.luck > 0 and not covering


def _worth_a_boost(play: Quidditch, player: Player) -> Player | None:
    """The hunting Seeker, else oneself if spent.

    Seekers keep their own luck for the catch, and a person's roll is left for them to choose.
    """
    match, tables = play.state, play.tables
    if player.position is Position.SEEKER or tables.rules.snitch.in_play(match.round) < _LIKELY:
        return None
    if not _may_spend_luck(player) or luck.spare(match, player) < 1:
        return None
    seeker = match.seeker(player.side)
    hunting = seeker.control is Control.COMPUTER and not seeker.declared
    worthy = [seeker] if hunting and outlook.catch_wins(tables, match.scores, player.side) else []
    worthy += [player] if player.fatigue <= _SPENT else []
    return next((p for p in worthy if not luck.bearing_on(match, p.id, "broomflying")), None)


def _play_part(scene: Scene, part: Part, player: Player) -> str:
    match, temperament = scene.match, temperament_called(player.temperament)
    deciding = part.role is Role.STAR
    if scene.stages:
        at_the_catch = scene.moment.stage == len(scene.option(0).rolls) - 1
        deciding = at_the_catch and part.role is not Role.MATE
    if not deciding:
        return "moment bold" if _goes_bold(scene, part, player, temperament) else "moment safe"
    odds, answers = Odds(scene), range(len(scene.offers(part)))
    answer = max(answers, key=lambda each: _worth(odds, part, each, temperament))
    leading = player is match.leader_and_follower(scene.moment)[0]
    if leading and _may_spend_luck(player) and luck.spare(match, player) > 0:
        option = scene.option(answer)
        decisive = outlook.catch_wins(scene.tables, match.scores, player.side)
        wanted = decisive if option.win.snitch else temperament.free_with_luck
        if wanted and not luck.bearing_on(match, player.id, "moment"):
            return f"luck {odds.best_luck(player, option)} {player.id}"
    return f"moment {answer + 1}"


def _goes_bold(scene: Scene, part: Part, player: Player, temperament: Temperament) -> bool:
    """Any choice but the deciding one goes by rule of thumb. A rival pounces on a tired star, and
    a team-mate covers for one. In a chase the weaker Seeker gambles, and has a path cleared."""
    if temperament.caution != 1:
        return temperament.caution < 1
    if not scene.stages:
        return (scene.star.fatigue <= _TIRED) == (part.role is Role.RIVAL)
    match = scene.match
    ours, theirs = (
        match.support(scene.tables, side) + match.seeker(side).fatigue + match.seeker(side).edge
        for side in (player.side, 1 - player.side)
    )
    return (ours <= theirs) != (part.role is Role.MATE)


def _worth(odds: Odds, part: Part, answer: int, temperament: Temperament) -> float:
    """What an answer is worth to a star, or to either Seeker in a chase."""
    scene, (own, rivals) = odds.scene, odds.if_chosen(part, answer)
    match, tables, star = scene.match, scene.tables, scene.star
    if scene.stages:
        scores, sides = match.scores, (star.side, 1 - star.side)
        ours, theirs = (1 if outlook.catch_wins(tables, scores, side) else -1 for side in sides)
        return (own * ours - rivals * theirs) * (1 if part.role is Role.STAR else -1)
    option, point = scene.option(answer), outlook.performance_worth(tables, match.round)
    stakes = tables.additions.stakes(star.position, star.style, star=True)
    cast = stakes + _CAST * len(scene.moment.parts[1:])
    glory = tables.rules.glory.bold if option.bold else tables.rules.glory.won
    win = _effect(tables, option.win, point) + temperament.glory * (glory + option.win.glory)
    lose = temperament.caution * _effect(tables, option.lose, point)
    return own * (win + point * cast) + (1 - own) * (lose + temperament.glory * option.lose.glory)


def _effect(tables: Tables, outcome: Outcome, point: float) -> float:
    goals, support = outcome.goals + outcome.saves - outcome.conceded, tables.additions.support
    return (
        point * (outcome.performance + _FATIGUE * (outcome.fatigue - outcome.rival_fatigue))
        + goals * (tables.rules.performance_per_goal + (point - 1) * support.goal)
        + _SEEKER_DIE * support.spread * (outcome.own_seeker - outcome.rival_seeker)
        + _INJURY * ((outcome.injury == "rival") - (outcome.injury == "player"))
        + tables.rules.snitch.points * outcome.snitch
    )
