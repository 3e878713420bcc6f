"""Who is flying: the seats, the bench and injuries."""

import re
from itertools import chain, count

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character, Lineup, Position, starting_seven
from quidbot.core.state import Control
from quidbot.core.text import command
from quidbot.core.words import fold
from quidbot.games.abstract.rules import pools
from quidbot.games.abstract.state import SIDES, MatchState, Phase, Player, Quidditch
from quidbot.games.abstract.tables import Tables
from quidbot.mechanics.injuries import Grit, health_of


def setup(lineup: Lineup, tables: Tables) -> MatchState:
    """The starting seven, then reserves. With no captain named, the first real starter leads."""
    match = MatchState(sides=[team.side for team in lineup.teams], seats={})
    names = [each.name for team in lineup.teams for each in team.characters]
    for side, team in enumerate(lineup.teams):
        real = []
        for position, character in starting_seven(team.characters):
            sheet = character or _stand_in(match, tables, names)
            player = _add_seat(match, tables, side, position, sheet)
            real += [player] if character else []
        for reserve in team.characters:
            if all(reserve is not starter.character for starter in real):
                position = reserve.position or Position.CHASER
                _add_seat(match, tables, side, position, reserve).benched = True
        if not any(character.captain for character in team.characters):
            (real or match.flying(side))[0].captain = True
    return match


def _stand_in(match: MatchState, tables: Tables, others: list[str]) -> Character:
    """Named so that nobody could be mistaken for them, in a pose or a command."""
    seated = [player.name for player in match.seats.values()]
    taken = {word for name in (*others, *seated) for word in fold(name).split()}
    names = tables.commentary.stand_ins if tables.commentary else []
    unused = (name for name in names if taken.isdisjoint(fold(name).split()))
    numbered = (f"Stand-in {n}" for n in count(1) if str(n) not in taken)
    return pools.stand_in(tables, next(chain(unused, numbered)))


def _add_seat(
    match: MatchState, tables: Tables, side: int, position: Position, character: Character
) -> Player:
    seat = f"{'ha'[side]}{sum(player.side == side for player in match.seats.values()) + 1}"
    match.seats[seat] = player = Player(
        id=seat,
        side=side,
        character=character,
        role=position.title(),
        position=position,
        captain=character.captain,
        deputy=character.deputy,
        control=match.cover,
        style=tables.rules.first_style,
        luck=tables.rules.luck,
    )
    if tables.rules.lasting_injuries:
        player.health, player.grit = health_of(character), Grit()
    return player


def late_changes(match: MatchState) -> list[tuple[Player, Player]]:
    """Each reserve who has checked in, with the starter whose place they take at the whistle.

    Those who play the position come first. Nobody is made a Seeker, who flies on their own sheet
    even when off-line.
    """
    changes: list[tuple[Player, Player]] = []
    for side in SIDES:
        squad = [player for player in match.seats.values() if player.side == side]
        here = [p for p in squad if p.benched and p.control is Control.PERSON and not p.injured]
        away = [p for p in squad if not (p.benched or p.picked or p.control is Control.PERSON)]
        pairs = [
            (reserve, starter)
            for reserve in here
            for starter in reversed(away)
            if starter.position is reserve.position or starter.position is not Position.SEEKER
        ]
        pairs.sort(key=lambda pair: (pair[0].position is not pair[1].position, pair[1].captain))
        for reserve, starter in pairs:
            if all(reserve is not on and starter is not off for on, off in changes):
                changes.append((reserve, starter))
    return changes


def bring_on_reserves(play: Quidditch) -> None:
    news = [substitute(play.state, *change) for change in late_changes(play.state)]
    if news:
        play.post("Team news", news)


def picks_the_seven(match: MatchState, player: Player) -> bool:
    return player.captain or match.strategist(player.side) is player


def pick(play: Quidditch, captain: Player, words: str) -> str:
    """The captain's word before the whistle: "Ben" keeps a starter, and "Hal for Ben" swaps."""
    match = play.state
    if not picks_the_seven(match, captain):
        raise Refusal("The captain picks the seven. Ask them, or the referee.")
    if match.started:
        how = command("referee substitute")
        raise Refusal(f"The match has started, so the referee makes any change, with {how}.")
    chosen, leaving = read_pair(match, words)
    if chosen.side != captain.side:
        raise Refusal(f"{chosen.name} is not in your team. Choose someone who is.")
    if leaving:
        require_swap(match, chosen, leaving)
        substitute(match, chosen, leaving)
    elif chosen.benched:
        raise Refusal(f"Say whose place it is, as in “{chosen.name} for {captain.name}”.")
    chosen.picked = True
    return f"{chosen.name} will start, checked in or not."


def read_pair(match: MatchState, words: str) -> tuple[Player, Player | None]:
    """Reads "Hal for Ben", or one name. A name may itself hold the word "for"."""
    names = {fold(player.name) for player in match.seats.values()}
    splits = [(words[: m.start()], words[m.end() :]) for m in re.finditer("(?i) for ", words)]
    if not splits or fold(words) in names:
        return match.seat(words), None
    first, second = max(splits, key=lambda pair: sum(fold(name) in names for name in pair))
    return match.seat(first), match.seat(second)


def require_flying(player: Player) -> None:
    if player.injured:
        raise Refusal(f"{player.name} is injured, and out of this match.")
    if player.benched:
        how = command("referee substitute")
        raise Refusal(f"{player.name} is on the bench. The referee can bring them on with {how}.")


def _require_free(match: MatchState, leaving: Player) -> None:
    if any(leaving.id in moment.seats for moment in match.open_moments):
        raise Refusal(f"{leaving.name} is in an open Star Moment. Play it first.")
    if match.phase is Phase.DETERMINATION and leaving.id in match.now.flights:
        raise Refusal(f"{leaving.name} has rolled already. Wait until this round is resolved.")


def require_swap(match: MatchState, joining: Player, leaving: Player) -> None:
    _require_free(match, leaving)
    if leaving.benched:
        raise Refusal(f"{leaving.name} is not flying. Choose one of the seven to come off.")
    if joining.side != leaving.side or not joining.benched or joining.injured:
        raise Refusal(f"{joining.name} is not a fit reserve of that team. Choose one who is.")


def substitute(match: MatchState, joining: Player, leaving: Player) -> str:
    leaving.benched, leaving.declared, leaving.called, joining.benched = True, None, None, False
    joining.position, joining.role = leaving.position, leaving.role
    match.stars = [seat for seat in match.stars if seat != leaving.id]
    match.chases = [joining.id if seat == leaving.id else seat for seat in match.chases]
    match.open_moments = [each for each in match.open_moments if each.seat != leaving.id]
    for moment in match.open_moments:
        moment.parts = [part for part in moment.parts if part.seat != leaving.id]
        moment.rival = joining.id if moment.rival == leaving.id else moment.rival
        moment.chaser = joining.id if moment.chaser == leaving.id else moment.chaser
    order = [seat for seat in match.seats if seat != joining.id]
    order.insert(order.index(leaving.id), joining.id)
    players = [match.seats.pop(seat) for seat in order]
    match.seats.update((player.id, player) for player in players)
    verb = "comes on for" if match.round else "starts ahead of"
    return f"{joining.name} {verb} {leaving.name} as {joining.role}."


def take_injury(play: Quidditch, player: Player, _: str) -> str:
    require_flying(player)
    _require_free(play.state, player)
    news = injure(play, player)
    play.post("🩹 Injury", [news])
    return news


def injure(play: Quidditch, player: Player) -> str:
    if not player.online:
        return f"{player.name} is off-line, and so flies on unhurt."
    reserve = _replacement(play, player)
    substitute(play.state, reserve, player)
    player.injured = True
    wound = player.health and play.tables.injuries.inflict(play, player.id, player.health)
    how = f" with {wound.shown()}" if wound else ""
    return f"{player.name} is out of the match{how}, and {reserve.name} comes on."


def _replacement(play: Quidditch, player: Player) -> Player:
    """A reserve, for choice one who is here and plays that position; else an empty seat."""
    match, tables = play.state, play.tables
    reserves = [p for p in match.seats.values() if p.side == player.side and p.benched]
    if fit := [p for p in reserves if not p.injured]:
        return min(fit, key=lambda p: (p.position is not player.position, not p.online))
    return _add_seat(match, tables, player.side, player.position, _stand_in(match, tables, []))
