"""Spectators cheer and pick the winner. Only numbers are shown, and none of it moves a die."""

from collections import Counter

from quidbot.core.errors import Refusal, Stale
from quidbot.core.lineup import Side
from quidbot.core.text import bold, listed, small
from quidbot.core.view import MENU_SIZE, Choice, Menu, Row, View, say
from quidbot.features.common import notices
from quidbot.features.common.request import Request
from quidbot.features.match import seats
from quidbot.features.match.current import Match
from quidbot.features.stories import store
from quidbot.features.stories.buttons import CHEER, PICK, WHERE_PLAY_IS, WRITE
from quidbot.features.stories.writing import AS_SPECTATOR


async def show(request: Request, number: int) -> View:
    match = await Match.numbered(request, number)
    await seats.come_back(match)
    return await _stands(match)


async def cheer(request: Request, number: int, side: int) -> View:
    """One voice a person a round, so that a quick thumb is no louder."""
    match = await _open_match(request, number, side)
    await store.cheer(request.tx, number, match.state.round, request.user, side)
    await _post_crowd(match)
    return await _stands(match, f"📣 You cheer for {bold(match.state.sides[side].name)}.")


async def pick(request: Request, number: int, side: int) -> View:
    match = await _open_match(request, number, side)
    if match.state.started:
        raise Refusal("The whistle has gone, so picks are closed. You can still cheer.")
    await store.pick(request.tx, number, request.user, side)
    await _post_crowd(match)
    return await _stands(match)


def noise(sides: list[Side], cheers: Counter[int]) -> str:
    (loudest, most), *others = cheers.most_common()
    if others and others[0][1] == most:
        return f"📣 The stands are split: {_shares(sides, cheers)}."
    if others:
        return f"📣 {sides[loudest].name} have the louder end: {_shares(sides, cheers)}."
    if most == 1:
        return f"📣 One voice carries from the stands, all for {sides[loudest].name}."
    return f"📣 The stands roar for {sides[loudest].name}, {most} strong."


def forecast(sides: list[Side], picks: Counter[int]) -> str:
    return f"🔮 The stands pick their winner: {_shares(sides, picks)}."


def verdict(picks: Counter[int], winner: int | None) -> str:
    right = 0 if winner is None else picks[winner]
    return f"{right} of {picks.total()} picked the winner" if right else "Nobody picked the winner"


def _shares(sides: list[Side], voices: Counter[int]) -> str:
    return listed(f"{count} for {sides[side].name}" for side, count in voices.most_common())


async def _open_match(request: Request, number: int, side: int) -> Match:
    match = await Match.numbered(request, number)
    match.require_step()
    if side >= len(match.state.sides):
        raise Stale
    return match


async def _post_crowd(match: Match) -> None:
    """One post a round, edited as the crowd grows."""
    tx, row, state = match.request.tx, match.row, match.state
    cheers = (await store.cheers(tx, row.id)).get(state.round)
    picks = Counter(() if state.started else (await store.picks(tx, row.id)).values())
    lines = [
        forecast(state.sides, picks) if picks else "",
        noise(state.sides, cheers) if cheers else "",
    ]
    await notices.post(
        match.request, row.channel, say(*lines), key=f"stands:{row.id}:{state.round}"
    )


async def _stands(match: Match, *news: str) -> View:
    row, state = match.row, match.state
    sides, picks = list(enumerate(state.sides)), await store.picks(match.request.tx, row.id)
    lines, rows = [*news], list[Row]()
    if (mine := picks.get(match.request.user)) is not None:
        right = ", and were right" if row.result and row.result.winner == mine else ""
        lines.append(f"🔮 You picked {bold(state.sides[mine].name)}{right}.")
    if row.result and picks:
        lines.append(f"{verdict(Counter(picks.values()), row.result.winner)}.")
    if not state.started and len(sides) > 1:
        choices = [PICK(f"Pick {side.name}", row.id, number) for number, side in sides]
        rows.append(_row("Pick the winner", choices))
    if not row.result:
        choices = [CHEER(f"Cheer {side.name}", row.id, number) for number, side in sides]
        rows.append(_row("Cheer", choices))
    rows.append([WRITE("Pose from the stands", row.id, WHERE_PLAY_IS, AS_SPECTATOR)])
    lines.append(small("Nobody sees who cheered or picked, and none of it moves a die."))
    return View(f"The stands · {row.title}", lines, rows)


def _row(prompt: str, choices: list[Choice]) -> Row:
    return choices if len(choices) <= 3 else Menu(prompt, choices[:MENU_SIZE])
