"""The day's run: each prompt takes secret calls, rolls them together, and may end the event."""

from quidbot.core.errors import Refusal
from quidbot.core.game import Step
from quidbot.core.text import bold, code, listed, small
from quidbot.core.words import find, split
from quidbot.games.camp import computer
from quidbot.games.camp.events import EVENTS
from quidbot.games.camp.events.rolls import Approach, Call, Camper, Round
from quidbot.games.camp.rules import medals
from quidbot.games.camp.state import Camp, Camping
from quidbot.games.camp.tables import Tables
from quidbot.games.common.seats import cover_silence
from quidbot.games.common.views import TIME_TO_LEARN, headline

CALL = "call"
_SECONDS = 90
_FILLERS = frozenset({"at", "on", "to", "rob", "hit", "hex", "pass", "shoot"})


def begin(play: Camping) -> None:
    camp = play.state
    if camp.taster:
        drawn = play.shuffled("camp", "programme", camp.to_come)
        camp.to_come, camp.taster = drawn[: play.tables.rules.taster_events], False
    camp.round += 1
    _open_event(play)


def step(camp: Camp, tables: Tables) -> Step:
    waiting = [seat for seat in camp.asked() if camp.seats[seat].call is None]
    seconds = TIME_TO_LEARN if camp.new_to_someone else _SECONDS
    return Step(f"{camp.round}.{camp.event.name}", CALL, waiting, seconds, simultaneous=True)


def close(play: Camping) -> None:
    camp, event = play.state, play.state.event
    cover_silence(play, play.tables.rules.missed_prompts)
    made = {seat.id: seat.call for seat in camp.seats.values() if seat.call}
    for seat in made:
        camp.seats[seat].call = None
    round, people = _round(play, made), camp.people_asked()
    round.log(small(camp.stage(play.tables)))
    event.play_round(round)
    _report(play, round, people)
    if event.podium and not camp.to_come:
        play.finish()
        return
    camp.round += 1
    if event.podium:
        _open_event(play)


def _report(play: Camping, round: Round, people: list[Camper]) -> None:
    """The board keeps each round since a person last called. One that ends a game is posted."""
    camp, rules = play.state, round.rules
    camp.news = [*([] if people else camp.news), round.lines]
    if camp.event.podium:
        closing = medals.ceremony(camp, play.tables)
        headline(play, sum(map(len, camp.latest_news())), rules.heading, closing, rules.colour)
    elif beaten := [camper.name for camper in people if camper.id in camp.event.out]:
        title = f"{rules.heading}: the end for {listed(beaten)}"
        headline(play, len(round.lines), title, colour=rules.colour)
        camp.news = []


def _open_event(play: Camping) -> None:
    camp = play.state
    lots = play.shuffled("camp", "lots", list(camp.seats))
    camp.events.append(EVENTS[camp.to_come.pop(0)](lots=lots))
    rules = play.tables.of(camp.event.name)
    opening = _round(play, {})
    opening.log(f"{rules.heading}: {rules.idea}")
    camp.event.start(opening)
    camp.news = [opening.lines]


def _round(play: Camping, made: dict[str, Call]) -> Round:
    camp, tables = play.state, play.tables
    return Round(camp.seats, tables, play, tables.of(camp.event.name), camp.event.throws, made)


def vacate(camper: Camper) -> None:
    camper.call = None


def take_back(camp: Camp, earlier: Camp, seat: str) -> None:
    camp.seats[seat].call = earlier.seats[seat].call


def require_asked(camp: Camp, camper: Camper) -> None:
    camp.require_started()
    if camper.id in camp.asked():
        return
    if camper.id in camp.event.out:
        ahead = "and is back for the next" if camp.to_come else "so cheer the others on"
        raise Refusal(f"{camper.name} is out of this event, {ahead}.")
    raise Refusal(f"{camper.name} has nothing to call this round. The board shows who has.")


def call(approach: Approach, play: Camping, camper: Camper, words: str) -> str:
    camp = play.state
    require_asked(camp, camper)
    if target := _target(camp, play.tables, camper, words):
        camper.call = Call(approach=approach, target=target)
    else:
        camper.call = computer.implied(camp, play.tables, camper, approach)
    aim = camp.event.aim(camp.sheets(play.tables), camper.id, camper.call.target)
    return f"{camper.name} will try to {aim}: {bold(approach.title())}."


def _target(camp: Camp, tables: Tables, camper: Camper, words: str) -> str:
    allowed = [seat for seat in camp.event.targets(camper.id) if seat]
    names = {seat.name.casefold() for seat in camp.seats.values()}
    typed, passing = words, False
    while typed.casefold() not in names and (word := split(typed)[0].lower()) in _FILLERS:
        typed, passing = split(typed)[1], passing or word == "pass"
    if not (typed or passing):
        return ""
    if not allowed:
        raise Refusal(
            f"{camper.name} has nobody to name this round. "
            f"Call just {code('steady')} or {code('daring')}."
        )
    if not typed and len(allowed) == 1:
        return allowed[0]
    if not typed:
        return find("", allowed, "team-mate", camp.sheets(tables).name)
    target = camp.seat(typed)
    if target.id not in allowed:
        choices = listed((camp.seats[seat].name for seat in allowed), "or")
        raise Refusal(f"{camper.name} cannot pick {target.name} just now. Choose {choices}.")
    return target.id
