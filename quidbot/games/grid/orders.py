"""What a person may set for their own seat, and the referee's corrections."""

from quidbot.core.errors import Refusal
from quidbot.core.game import Question, Ruling, Verb
from quidbot.core.health import Health
from quidbot.core.text import code, signed
from quidbot.core.words import find, number, split_last
from quidbot.games.common import scars
from quidbot.games.common.rulings import which_seat
from quidbot.games.common.seats import auto_verb
from quidbot.games.common.teams import SCORE_RULING
from quidbot.games.grid import moves, pitch
from quidbot.games.grid.commentary import out_for, tell
from quidbot.games.grid.computer import ORDERS
from quidbot.games.grid.rules import mishaps
from quidbot.games.grid.state import Grid, GridMatch, Player
from quidbot.games.grid.tables import Stats, Tables
from quidbot.games.grid.terms import Ask, Fouling, Order
from quidbot.mechanics.injuries import Grit, Injuries, heal_fully

_STATS_USAGE = "stats <Speed> <Strength> <Dexterity> <Balance>"


def described(stats: Stats) -> str:
    return ", ".join(f"{name.title()} {value}" for name, value in stats._asdict().items())


def _set_stats(play: Grid, player: Player, words: str) -> str:
    if play.state.started:
        raise Refusal("Stats are fixed once the whistle has blown.")
    typed = words.replace("/", " ").replace(",", " ").split()
    if len(typed) != len(Stats._fields):
        raise Refusal(f"Give four numbers: {code(_STATS_USAGE)}.")
    named, highest = zip(typed, Stats._fields, strict=True), play.tables.players.highest_stat
    stats = Stats(*(number(each, name.title(), 1, highest) for each, name in named))
    if sum(stats) != (budget := sum(play.tables.players.stats[player.position].as_stats())):
        raise Refusal(f"The four stats must add up to {budget}, and those make {sum(stats)}.")
    player.stats, player.usual_stats = stats, player.usual_stats or player.stats
    return f"{player.name}: {described(stats)}."


def _set_order(play: Grid, player: Player, words: str) -> str:
    orders = ORDERS[player.position]
    player.order = find(words, orders, f"order for a {player.role}")
    return f"{player.name}'s order: {orders[player.order]}."


def _set_fouling(play: Grid, player: Player, words: str) -> str:
    player.chosen_fouling = find(words, Fouling, "way of fouling")
    return f"{player.name} will {player.chosen_fouling} foul when flying on orders."


def _set_asking(play: Grid, player: Player, words: str) -> str:
    ways = {"always": True, "every turn": True, "choices": False}
    player.every_turn = ways[find(words, ways, "time to be asked")]
    when = "every turn" if player.every_turn else "only when there is a real choice"
    return f"{player.name} will be asked {when}."


def vacate(player: Player) -> None:
    """So that nobody can leave a seat set up to lose."""
    player.order, player.chosen_fouling = Order.USUAL, None
    player.every_turn = player.prompted = False
    player.stats, player.usual_stats = player.usual_stats or player.stats, None


def _before_roll(play: Grid, player: Player) -> tuple[Injuries, Health | None, Grit]:
    if player.next_roll:
        change = signed(player.next_roll)
        raise Refusal(f"{player.name}'s next roll already has {change}. Make that roll first.")
    return play.tables.injuries, player.health, player.grit


def _change_roll(play: Grid, player: Player, change: int, deed: str) -> str:
    player.next_roll, news = change, f"{deed}: {signed(change)} on the next roll."
    tell(play, f"🩹 {news}")
    return news


def _out(play: Grid, words: str) -> str:
    name, typed = split_last(words)
    player, turns = _free_player(play.state, name), number(typed, "The lost turns", 0, 200)
    player.out = 0
    mishaps.put_out(play.state, player, turns)
    mishaps.relieve(play, player)
    return f"{player.name} is {out_for(player) if turns else 'back in play'}."


def _place(play: Grid, words: str) -> str:
    rest, row = split_last(words.replace(",", " "))
    name, column = split_last(rest)
    player = _free_player(play.state, name)
    player.at = moves.read_square(column, row)
    return f"{player.name} is placed on {pitch.named(player.at)}."


def _heal(play: Grid, words: str) -> str:
    player = play.state.seat(words)
    if player.health is None:
        raise Refusal("Nobody gets hurt in this match: lasting injuries are off.")
    heal_fully(player.health)
    player.carried_off = False
    return f"{player.name} is healed of every Injury."


def _free_player(match: GridMatch, name: str) -> Player:
    player, question = match.seat(name), match.question
    if question and player.id in (question.seat, question.shooter):
        raise Refusal(f"{player.name} is in the middle of a move. Let it finish first.")
    return player


VERBS: dict[str, Verb[GridMatch, Player, Tables]] = {
    **scars.verbs(_before_roll, _change_roll),
    "orders": Verb(_set_order, "orders <order>", anytime=True),
    "fouling": Verb(
        _set_fouling, "fouling <never, sometimes or always>", anytime=True, together=True
    ),
    "ask": Verb(_set_asking, "ask <always or choices>", anytime=True, together=True, personal=True),
    "auto": auto_verb(together=True),
    "stats": Verb(_set_stats, _STATS_USAGE, anytime=True, personal=True),
}
_WHO = which_seat("Which player?")
RULINGS: dict[str, Ruling[GridMatch, Tables]] = {
    "score": SCORE_RULING,
    "out": Ruling(
        _out,
        "out <player> <turns>",
        label="Set a player's lost turns",
        questions=[_WHO, Question("Turns to sit out", hint="0 puts them back in play")],
        steps=[Ask.TURN, Ask.HUDDLE],
    ),
    "place": Ruling(
        _place,
        "place <player> <column> <row>",
        label="Move a player",
        questions=[_WHO, Question("Column and row", hint="30 9")],
    ),
    "heal": Ruling(_heal, "heal <player>", label="Heal a player's Injuries", questions=[_WHO]),
}
