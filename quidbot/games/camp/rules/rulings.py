"""The referee's corrections. Each returns the sentence that is announced."""

from quidbot.core.errors import Refusal
from quidbot.core.game import Question, Ruling
from quidbot.core.text import listed, signed
from quidbot.core.words import find, number, split_last
from quidbot.games.camp.rules import medals
from quidbot.games.camp.state import Camp, Camping
from quidbot.games.camp.tables import EVENT_NAMES, Tables
from quidbot.games.common.rulings import adjustment, which_seat

_LONGEST = 2 * len(EVENT_NAMES)


def _score(play: Camping, words: str) -> str:
    name, typed = split_last(words)
    camper, change = play.state.seat(name), number(typed, "The change", -100, 100)
    points = next(h.points for h in medals.table(play.state, play.tables) if h.camper is camper)
    if points + change < 0:
        raise Refusal(f"{camper.name} has only {points}, and no score goes below 0.")
    camper.adjustment += change
    return f"{camper.name}'s medal points: {signed(change)}, now {points + change}."


def _programme(play: Camping, words: str) -> str:
    """Reads "quod, knock'm shuntbumps", or "none" to stop after the event under way."""
    camp = play.state
    typed = words.replace(",", " ").replace("'", "").replace("’", "").split()
    if words.lower() == "none" and camp.started:
        camp.to_come = []
        return f"{play.tables.of(camp.event.name).title} is the last event."
    if not typed or words.lower() == "none":
        raise Refusal(f"Name the events to come, from {listed(EVENT_NAMES)}.")
    if len(camp.events) + len(typed) > _LONGEST:
        raise Refusal(f"A camp holds {_LONGEST} events. Keep the rest for another day.")
    camp.to_come, camp.taster = [find(word, EVENT_NAMES, "event") for word in typed], False
    return f"Still to come: {listed(play.tables.of(name).title for name in camp.to_come)}."


RULINGS: dict[str, Ruling[Camp, Tables]] = {
    "score": adjustment(
        _score,
        "score <player> <change>",
        "Change medal points",
        which_seat("Whose?"),
        after_full_time=True,
    ),
    "programme": Ruling(
        _programme,
        "programme <event> <event>…",
        lambda *_: EVENT_NAMES,
        label="Choose the events to come",
        questions=[Question("Which events, in order?", hint="quod knockm, or none")],
        steps=["lobby"],
    ),
}
