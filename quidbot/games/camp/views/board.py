"""The public board, a camper's private panel, and the medal table."""

from collections.abc import Iterator

from quidbot.core.lineup import Position
from quidbot.core.state import Control
from quidbot.core.text import badged, bold, listed, signed, small
from quidbot.core.view import Choice, Menu, Row, Tone, View
from quidbot.games.camp import computer
from quidbot.games.camp.events.rolls import Approach, Call, Camper
from quidbot.games.camp.rules import medals, rounds
from quidbot.games.camp.state import Camp
from quidbot.games.camp.tables import Tables
from quidbot.games.camp.views import picture
from quidbot.games.common.seats import AUTO
from quidbot.mechanics.odds import percent

_TONES = {Approach.STEADY: Tone.MAIN, Approach.DARING: Tone.RISKY}
_ODDS, _MEDALS = Choice("📊 Odds", "odds"), Choice("🏅 Medals", "medals")


def board(camp: Camp, tables: Tables) -> View:
    if camp.ending:
        return _final_board(camp, tables)
    rules = tables.of(camp.event.name)
    lines = [camp.with_current_names(line) for round in camp.latest_news() for line in (*round, "")]
    lines.append(bold(camp.stage(tables)))
    lines += _briefing(camp, tables) if camp.new_to_someone else ()  # Odds always has it.
    held = [camp.seats[seat] for seat in camp.asked() if camp.seats[seat].person is not None]
    lines += ["", " · ".join(map(_marked, held))] if len(held) > 1 else []
    drawing = picture.scoreboard(camp, tables)
    return View(_title(camp, tables), lines, _buttons(camp, tables), drawing, colour=rules.colour)


def _final_board(camp: Camp, tables: Tables) -> View:
    if len(camp.events) != 1:
        lines = list(_winners(camp, tables))
        return View("🏕️ Quidditch Camp", lines, picture=picture.medal_table(camp, tables))
    lines = list(medals.podium(camp, camp.event))
    drawing, colour = picture.scoreboard(camp, tables), tables.of(camp.event.name).colour
    return View(_title(camp, tables), lines, picture=drawing, colour=colour)


def _title(camp: Camp, tables: Tables) -> str:
    place = f" · event {len(camp.events)} of {camp.length}" if camp.length > 1 else ""
    return tables.of(camp.event.name).heading + place


def _briefing(camp: Camp, tables: Tables) -> Iterator[str]:
    rules = tables.of(camp.event.name)
    yield rules.told(rules.how)
    yield f"{bold('Daring')} is {signed(tables.rules.daring_dice)} dice. {rules.told(rules.mishap)}"
    if len(camp.events) == 1:
        yield f"{bold('Steady')} adds nothing, and is nearly always safe."


def _marked(camper: Camper) -> str:
    mark = "🤖" if camper.control is Control.COMPUTER else "✅" if camper.call else "⏳"
    return badged(mark, camper.name)


def _buttons(camp: Camp, tables: Tables) -> list[Row]:
    """Where calls name someone, one pick from a menu makes the whole call."""
    event, sheets = camp.event, camp.sheets(tables)
    asked = [camp.seats[seat] for seat in camp.asked()]
    people = [each for each in asked if each.control is Control.PERSON] or asked
    aims = {t: event.aim(sheets, each.id, t) for each in people for t in event.targets(each.id)}
    labels = {t: _sentence(aims[t]) for t in ("", *camp.seats) if t in aims}
    rows: list[Row] = [[Choice(each.title(), each, tone=_TONES[each]) for each in Approach]]
    for approach in Approach if any(labels) else ():
        choices = [Choice(label, f"{approach} {t}".strip()) for t, label in labels.items()]
        rows.append(Menu(f"{approach.title()}, and choose whom…", choices))
    return [*rows, [_ODDS, *[_MEDALS] * (camp.length > 1), AUTO]]


def _sentence(aim: str) -> str:
    return aim[0].upper() + aim[1:]


def panel(camp: Camp, tables: Tables, camper: Camper) -> View:
    if not camp.events:
        events = listed(tables.of(name).title for name in camp.to_come)
        sheets, skills = camp.sheets(tables), ("broomflying", *Position)
        dice = ", ".join(f"{s.title()} {sheets.pool(camper.id, s).size}" for s in skills)
        drawn = f"{tables.rules.taster_events} drawn from " if camp.taster else ""
        return View(camper.name, [f"To come: {drawn}{events}.", f"Your dice: {dice}."])
    title = f"{camper.name} at {tables.of(camp.event.name).title}"
    if camper.id not in camp.asked():
        return View(title, ["Nothing to call just now."], [[_MEDALS, AUTO]])
    offered = [computer.implied(camp, tables, camper, approach) for approach in Approach]
    lines = [bold(camp.stage(tables)), *map(small, _briefing(camp, tables))]
    lines += _advice(camp, tables, camper, offered)
    buttons = [
        Choice(call.approach.title(), call.move, camper.id, _TONES[call.approach])
        for call in offered
    ]
    return View(title, lines, [[*buttons, _MEDALS, AUTO], *_menus(camp, tables, camper)])


def _advice(camp: Camp, tables: Tables, camper: Camper, offered: list[Call]) -> Iterator[str]:
    sheets = camp.sheets(tables)

    def told(call: Call) -> str:
        return f"{bold(call.approach.title())}, to {camp.event.aim(sheets, camper.id, call.target)}"

    for call in offered:
        yield f"{told(call)}: {_odds(camp, tables, camper, call)}."
    yield small(f"The computer would go {told(computer.advice(camp, tables, camper))}.")
    if camper.call:
        yield f"✅ Your call is {told(camper.call)}. You may change it until the dice roll."


def _menus(camp: Camp, tables: Tables, camper: Camper) -> Iterator[Menu]:
    targets, sheets = camp.event.targets(camper.id), camp.sheets(tables)
    for approach in Approach if len(targets) > 1 else ():
        options = [Call(approach=approach, target=target) for target in targets]
        choices = [
            Choice(
                _sentence(camp.event.aim(sheets, camper.id, call.target)),
                call.move,
                camper.id,
                detail=_odds(camp, tables, camper, call),
            )
            for call in options
        ]
        yield Menu(f"{approach.title()}, and choose whom…", choices)


def _odds(camp: Camp, tables: Tables, camper: Camper, call: Call) -> str:
    made, mishap = camp.event.forecast(camp.sheets(tables), camper.id, call)
    return f"{percent(made)} it works, {percent(mishap)} a mishap"


def odds_page(camp: Camp, tables: Tables, camper: Camper, _: str) -> View:
    rounds.require_asked(camp, camper)
    return panel(camp, tables, camper)


def medals_page(camp: Camp, tables: Tables, camper: Camper, _: str) -> View:
    lines = list(_winners(camp, tables)) or ["No medal has been won yet."]
    if camp.to_come:
        lines.append(small(f"To come: {listed(tables.of(name).title for name in camp.to_come)}."))
    rows: list[Row] = [[Choice("Back", "odds", camper.id)]] if camper.id in camp.asked() else []
    return View("Medal table", lines, rows, picture.medal_table(camp, tables))


def _winners(camp: Camp, tables: Tables) -> Iterator[str]:
    for event in camp.events:
        if event.podium:
            names = listed(camp.seats[seat].name for seat in event.podium[0])
            yield f"{tables.of(event.name).heading}: {bold(names)}"
