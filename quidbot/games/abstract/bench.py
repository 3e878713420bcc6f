"""Who is flying: captains, reserves and injuries."""

from quidbot.core.errors import Refusal
from quidbot.core.state import NOBODY
from quidbot.core.text import command
from quidbot.games.abstract.seating import seat_stand_in
from quidbot.games.abstract.state import DETERMINATION, Match, Player, Quidditch


def strategist(match: Match, side: int) -> Player | None:
    """The captain, else the deputy, if on-line. Otherwise the stand-in rolls."""
    deputy = None
    for player in match.seats.values():
        if player.side == side and not player.benched and player.control is not NOBODY:
            if player.captain:
                return player
            if player.deputy:
                deputy = deputy or player
    return deputy


def require_flying(player: Player) -> None:
    if player.injured:
        raise Refusal(f"{player.name} is injured, and out of this match.")
    if player.benched:
        how = command("referee substitute")
        raise Refusal(f"{player.name} is on the bench. The referee can bring them on with {how}.")


def require_free(match: Match, leaving: Player) -> None:
    if match.moment and leaving.id in (match.moment.seat, match.moment.rival):
        raise Refusal(f"{leaving.name} is in the open Star Moment. Play it first.")
    if match.phase is DETERMINATION and leaving.id in match.now.flights:
        raise Refusal(f"{leaving.name} has rolled already. Wait until this round is resolved.")


def take_injury(play: Quidditch, player: Player, _: str) -> str:
    require_flying(player)
    require_free(play.state, player)
    news = injure(play, player)
    play.post("🩹 Injury", [news])
    return news


def injure(play: Quidditch, player: Player) -> str:
    if not player.online:
        return f"{player.name} is off-line, and so flies on unhurt."
    reserve = _replacement(play, player)
    substitute(play.state, player, reserve)
    player.injured = True
    wound = player.health and play.tables.injuries.inflict(play, player.id, player.health)
    how = f" with {wound.shown()}" if wound else ""
    return f"{player.name} is out of the match{how}, and {reserve.name} comes on."


def _replacement(play: Quidditch, player: Player) -> Player:
    """A reserve, for choice one who plays that position; else an empty seat."""
    seats = play.state.seats.values()
    reserves = [p for p in seats if p.side == player.side and p.benched and not p.injured]
    if reserves:
        return min(reserves, key=lambda reserve: reserve.position is not player.position)
    return seat_stand_in(play.state, play.tables, player.side, player.position)


def substitute(match: Match, leaving: Player, joining: Player) -> None:
    leaving.benched, leaving.declared, joining.benched = True, None, False
    joining.position, joining.role = leaving.position, leaving.role
    match.stars = [seat for seat in match.stars if seat != leaving.id]
    match.chases = [joining.id if seat == leaving.id else seat for seat in match.chases]
    order = [seat for seat in match.seats if seat != joining.id]
    order.insert(order.index(leaving.id), joining.id)
    players = [match.seats.pop(seat) for seat in order]
    match.seats.update((player.id, player) for player in players)
