"""The dice that each roll gets, before luck."""

from quidbot.core.lineup import Character, Position
from quidbot.games.abstract.state import MatchState, Moment, Player
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.tables.deck import Attempt
from quidbot.mechanics.fs3 import ATTRIBUTES, STANDARD, Pool


def stand_in(tables: Tables, name: str = "The stand-in") -> Character:
    sheet = tables.stand_in
    ratings = {each: sheet.attributes if each in ATTRIBUTES else sheet.skills for each in STANDARD}
    return Character(name=name, abilities=ratings)


def skill(tables: Tables, player: Player, name: str, attribute: str | None = None) -> Pool:
    """Off-line, nobody feels Fatigue and only a Seeker keeps their own sheet."""
    if player.online:
        return own(tables, player, name, attribute)
    sheet = player.character if player.position is Position.SEEKER else stand_in(tables)
    return tables.fs3.pool(sheet, name, attribute)


def own(tables: Tables, player: Player, name: str, attribute: str | None = None) -> Pool:
    pool = tables.fs3.pool(player.character, name, attribute).plus("fatigue", player.fatigue)
    return pool.plus("injury", tables.injuries.penalty(player.health)) if player.health else pool


def flying(tables: Tables, player: Player) -> Pool:
    grit = "inspiration" if player.grit_dice > 0 else "scar"
    return own(tables, player, "broomflying").plus(grit, player.grit_dice)


def strategy(tables: Tables, captain: Player | None) -> Pool:
    return tables.fs3.pool(captain.character if captain else stand_in(tables), "mind", "presence")


def in_moment(
    match: MatchState,
    tables: Tables,
    moment: Moment,
    attempt: Attempt,
    roller: Player,
    opponent: Player | None,
) -> tuple[Pool, Pool | None]:
    """The roller's dice, and their opponent's if it is opposed, before the cast's choices."""
    chase = moment.card == tables.deck.chase.title
    mine = skill(tables, roller, attempt.skill or roller.position, attempt.attribute)
    mine = _called(match, tables, roller, mine).plus("card", attempt.modifier)
    if chase:
        mine = _chasing(match, tables, roller, mine)
    if not (opponent and attempt.against):
        return mine, None
    theirs = skill(tables, opponent, attempt.against)
    if chase:
        theirs = _chasing(match, tables, opponent, _called(match, tables, opponent, theirs))
    return mine, theirs


def _called(match: MatchState, tables: Tables, player: Player, pool: Pool) -> Pool:
    if not player.online:
        return pool
    ours, theirs = match.now.teams[player.side].call, match.now.teams[1 - player.side].call
    seeking = player.position is Position.SEEKER
    dice = tables.additions.call_dice(ours, theirs, "seeker" if seeking else "moment")
    return pool.plus("calls", dice)


def _chasing(match: MatchState, tables: Tables, seeker: Player, pool: Pool) -> Pool:
    pool = pool.plus("dusk", tables.rules.snitch.dice_for_dusk(match.round))
    if not seeker.online:
        return pool  # Only luck helps or hinders an off-line Seeker. Dusk is the Snitch slowing.
    return pool.plus("support", match.support(tables, seeker.side)).plus("edge", seeker.edge)
