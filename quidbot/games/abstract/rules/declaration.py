"""Step 1: each player picks a Style, or falls back on a standing order."""

from quidbot.core.errors import Refusal
from quidbot.core.health import Health
from quidbot.core.state import Control
from quidbot.core.text import bold, code, listed, signed
from quidbot.core.words import find, number, split
from quidbot.games.abstract.rules import strategy
from quidbot.games.abstract.rules.lineup import require_flying
from quidbot.games.abstract.state import MatchState, Order, Phase, Player, Quidditch
from quidbot.games.abstract.tables.scenes import PLAIN_CALL
from quidbot.games.abstract.tables.terms import Style
from quidbot.mechanics.injuries import Grit, Injuries

ORDERS_USAGE = "orders <Style> [<Fatigue> <Style>]… [bold or safe] [<play>]"
_STYLES = {style.value: style for style in Style}


def begin(play: Quidditch) -> None:
    limit = play.tables.offline.after_missed_rounds
    quiet = [p for p in play.state.flying() if p.missed >= limit and p.control is Control.PERSON]
    for player in quiet:
        player.control, player.missed = play.state.cover, 0
    if quiet:
        play.log(f"Gone quiet: {listed(p.name for p in quiet)}.")


def waiting(match: MatchState) -> list[str]:
    """Standing orders hold nobody up, unless everyone has them and so could never choose."""
    flying = match.flying_online()
    choosing = [player for player in flying if not player.declared]
    if any(player.control is Control.PERSON and not player.orders for player in flying):
        return [player.id for player in choosing if not player.orders]
    return [player.id for player in choosing]


def declare(play: Quidditch, player: Player, words: str) -> str:
    require_flying(player)
    if play.state.phase is not Phase.DECLARATION:
        raise Refusal(
            f"Styles are closed for round {play.state.round}. "
            "Choose when the next Declaration opens, or set a standing order."
        )
    typed, call = split(words)
    style = read_style(typed)
    called = f" {strategy.call(play, player, call)}" if call else ""
    player.declared = style
    return f"{player.name} will fly {bold(style.title())} in round {play.state.round}.{called}"


def close(play: Quidditch) -> None:
    for player in play.state.flying_online():
        player.on_orders = bool(player.orders) and not player.declared
        player.declared = player.declared or _ordered_style(player)
        player.missed = 0 if player.declared else player.missed + 1


def style_of(match: MatchState, player: Player) -> Style:
    """Standing orders also cover whoever came on, or came back, after Declaration closed."""
    return player.declared or (_ordered_style(player) if match.round > 1 else None) or player.style


def _ordered_style(player: Player) -> Style | None:
    fitting = [order.style for order in player.orders if player.fatigue <= order.fatigue]
    return fitting[-1] if fitting else None


def set_orders(play: Quidditch, player: Player, typed: str) -> str:
    """Reads "aggressive -3 cautious bold press", or "none"."""
    words = typed.lower().replace(",", " ").replace(":", " ").split()
    calls = [*play.tables.additions.calls, PLAIN_CALL]
    orders = _read_orders([word for word in words if word not in ("bold", "safe", "none", *calls)])
    for word in words:
        if word in ("bold", "safe"):
            player.bold = word == "bold"
        elif word in calls:
            player.usual_call = None if word == PLAIN_CALL else word
    if orders or "none" in words:
        player.orders = orders
    return f"Standing orders for {player.name}: {describe_orders(player)}."


def _read_orders(words: list[str]) -> list[Order]:
    styles: dict[int, Style] = {}
    fatigue: int | None = None
    for word in words:
        if word[-1].isdigit() and fatigue is None:
            fatigue = -abs(number(word, "Fatigue", -20, 20))
        elif (fatigue or 0) in styles:
            raise _unclear("That gives two Styles for one level of Fatigue.")
        else:
            styles[fatigue or 0], fatigue = read_style(word), None
    if fatigue is not None:
        raise _unclear(f"Say which Style to fly at Fatigue {signed(fatigue)}.")
    if styles and 0 not in styles:
        raise _unclear("Start with the Style to fly when fresh.")
    return [Order(fatigue=n, style=styles[n]) for n in sorted(styles, reverse=True)]


def _unclear(cause: str) -> Refusal:
    return Refusal(f"{cause} For example: {code('aggressive -3 cautious bold')}.")


def describe_orders(player: Player) -> str:
    styles = [
        order.style.title() + (f" from Fatigue {signed(order.fatigue)}" if order.fatigue else "")
        for order in player.orders
    ]
    scenes = f"{'bold' if player.bold else 'safe'} Star Moments"
    call = f"; call {player.usual_call.title()}" if player.usual_call else ""
    return f"{', '.join(styles) or 'no Style'}; {scenes}{call}"


def forget(player: Player) -> None:
    """One holder's secret choices must not bind, or be shown to, the next."""
    player.declared = player.called = player.usual_call = None
    player.orders, player.bold = [], False


def read_style(typed: str) -> Style:
    return _STYLES.get(typed) or find(typed, Style, "Style", str.title)


def ready_for_grit(play: Quidditch, player: Player) -> tuple[Injuries, Health | None, Grit | None]:
    require_flying(player)
    if play.state.phase is not Phase.DECLARATION:
        raise Refusal("A Scar or Inspiration is used during Declaration. Wait for the next one.")
    if player.grit_dice:
        dice = signed(player.grit_dice)
        raise Refusal(f"{player.name} already has {dice} dice this round. Wait for the next.")
    return play.tables.injuries, player.health, player.grit


def apply_grit(_: Quidditch, player: Player, dice: int, deed: str) -> str:
    player.grit_dice = dice
    return f"{deed}: {signed(dice)} dice on this round's Broomflying."
