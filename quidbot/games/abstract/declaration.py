"""Step 1: each player picks a Style, or falls back on a standing order."""

from quidbot.core.errors import Refusal
from quidbot.core.state import NOBODY, PERSON
from quidbot.core.text import bold, code, listed, signed
from quidbot.core.words import find, number
from quidbot.games.abstract.bench import require_flying
from quidbot.games.abstract.state import DECLARATION, Match, Order, Player, Quidditch
from quidbot.games.abstract.terms import Style

ORDERS_USAGE = "orders <Style> [<Fatigue> <Style>]… [bold or safe]"
_STYLES = {style.value: style for style in Style}


def begin(play: Quidditch) -> None:
    limit, seats = play.tables.offline.after_missed_rounds, play.state.seats.values()
    quiet = [p for p in seats if p.missed >= limit and p.control is PERSON and not p.benched]
    for player in quiet:
        player.control, player.missed = play.state.cover, 0
    if quiet:
        play.log(f"Gone quiet: {listed(p.name for p in quiet)}. Any button brings them back.")


def waiting(match: Match) -> list[str]:
    """Standing orders hold nobody up, unless everyone has them and so could never choose."""
    choosing, ordered = [], []
    for player in match.seats.values():
        if not (player.declared or player.benched or player.control is NOBODY):
            choosing.append(player.id)
            if player.orders:
                ordered.append(player.id)
    if ordered and any(p.control is PERSON and not p.orders for p in match.flying_online()):
        return [seat for seat in choosing if seat not in ordered]
    return choosing


def declare(play: Quidditch, player: Player, words: str) -> str:
    require_flying(player)
    if play.state.phase is not DECLARATION:
        raise Refusal(
            f"Styles are closed for round {play.state.round}. "
            "Choose when the next Declaration opens, or set a standing order."
        )
    player.declared = style = read_style(words)
    if not play.narrated:
        return ""
    return f"{player.name} will fly {bold(style.title())} in round {play.state.round}."


def close(play: Quidditch) -> None:
    for player in play.state.flying_online():
        player.declared = player.declared or ordered_style(player)
        player.missed = 0 if player.declared else player.missed + 1


def default_style(match: Match, player: Player) -> Style:
    """Standing orders also cover whoever came on, or came back, after Declaration closed."""
    return (ordered_style(player) if match.round > 1 else None) or player.style


def ordered_style(player: Player) -> Style | None:
    fitting = [order.style for order in player.orders if player.fatigue <= order.fatigue]
    return fitting[-1] if fitting else None


def set_orders(play: Quidditch, player: Player, words: str) -> str:
    """Reads "aggressive -3 cautious bold", or "none"."""
    orders: dict[int, Style] = {}
    fatigue: int | None = None
    for word in words.lower().replace(",", " ").replace(":", " ").split():
        if word in ("bold", "safe"):
            player.bold = word == "bold"
        elif word == "none":
            player.orders = []
        elif word[-1].isdigit() and fatigue is None:
            fatigue = -abs(number(word, "Fatigue", -20, 20))
        elif (fatigue or 0) in orders:
            raise _unclear("That gives two Styles for one level of Fatigue.")
        else:
            orders[fatigue or 0], fatigue = read_style(word), None
    if fatigue is not None:
        raise _unclear(f"Say which Style to fly at Fatigue {signed(fatigue)}.")
    if orders and 0 not in orders:
        raise _unclear("Start with the Style to fly when fresh.")
    if orders:
        player.orders = [Order(fatigue=n, style=orders[n]) for n in sorted(orders, reverse=True)]
    return f"Standing orders for {player.name}: {describe_orders(player)}."


def forget(player: Player) -> None:
    """One holder's secret choices must not bind, or be shown to, the next."""
    player.declared, player.orders, player.bold = None, [], False


def describe_orders(player: Player) -> str:
    styles = [
        order.style.title() + (f" from Fatigue {signed(order.fatigue)}" if order.fatigue else "")
        for order in player.orders
    ]
    return f"{', '.join(styles) or 'no Style'}; {'bold' if player.bold else 'safe'} Star Moments"


def read_style(typed: str) -> Style:
    return _STYLES.get(typed) or find(typed, Style, "Style", str.title)


def _unclear(cause: str) -> Refusal:
    return Refusal(f"{cause} For example: {code('aggressive -3 cautious bold')}.")
