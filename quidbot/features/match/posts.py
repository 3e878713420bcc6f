"""What a match posts in its channel, entry by entry, and the sums behind each post."""

from dataclasses import replace

from quidbot.core.errors import Stale
from quidbot.core.game import Note
from quidbot.core.text import bold, code, command, italic, mention, small, when
from quidbot.core.view import Row, View, say
from quidbot.features.match.buttons import DETAILS
from quidbot.features.match.current import Match
from quidbot.features.match.store import entries, matches
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.match.store.matches import MatchRow, Status

REPLACED = say(small("The result that stood here has been corrected or withdrawn. See below."))
_MOST_PRAISED = 14
_CLOSING_LINES = 5  # Of the log, shown at full time.
_LAST_LINES = 12  # Behind the board's Details.
_LAST_ENTRIES = 40


async def of_entry(match: Match, entry: Entry) -> list[View]:
    if entry.kind is Kind.OPENING:
        return [await _opening(match, entry)]
    if entry.kind is Kind.REMINDER:
        return await _reminder(match) if entry.step == match.step_id else []
    views = [_announcement(entry)] if entry.announcement else []
    views += [
        View(note.title, note.lines, _details_row(match, entry, n, n + 1), colour=note.colour)
        for n, note in enumerate(entry.notes)
        if note.title
    ]
    if entry.ended:
        views += _last_moves(match, entry)
    if (entry.ended or entry.amends) and match.state.ending:
        then = await _as_after(match, entry)
        if then.state.ending:
            title = "Full time, corrected" if entry.amends else "Full time"
            views.append(replace(await full_time(then), title=title))
    return views


async def _opening(match: Match, entry: Entry) -> View:
    row, request = match.row, match.request
    named = await match.named_referee()
    referee = f", refereed by {mention(named)}" if named else ""
    signing = "Name your character to sign a pose. " if await match.hides_owners() else ""
    logging = (
        "📜 What is written in this channel goes in the match's log, except ((out-of-character)) "
        f"lines. {signing}{command('pose list')} removes yours."
    )
    return say(
        f"Match {row.id}: {row.title}{referee}.",
        _whether_it_counts(match),
        logging * request.message_content,
        small(f"The dice are already fixed. Their seed's hash: {code(entry.announcement)}"),
    )


def _whether_it_counts(match: Match) -> str:
    if match.row.official:
        return "🏆 Official: it counts for points, leaders and careers."
    if match.row.practice or match.is_training:
        return f"{'Practice' if match.row.practice else 'Training'}: it does not count."
    return "Unofficial: it does not count for points, leaders or careers, unless staff count it."


async def _reminder(match: Match) -> list[View]:
    """Only a server that shows owners has these. Elsewhere, a reminder is a DM."""
    users = sorted(match.people(match.missing()).keys() - await matches.muted(match.request.tx))
    if not (users and (deadline := match.row.clock.deadline)):
        return []
    line = f"⏰ {match.row.title} is waiting for you, and moves on {when(deadline)}."
    return [View(lines=[line], pings=users)]


def _announcement(entry: Entry) -> View:
    who = f"{entry.user_name or 'The referee'}: " if entry.by is By.REFEREE else ""
    reason = f" {italic(f'Reason: {entry.reason}')}" if entry.reason else ""
    return View(lines=[f"📣 {who}{entry.announcement}{reason}"])


def _last_moves(match: Match, entry: Entry) -> list[View]:
    """What was only logged would have been on the next board, and there is none."""
    end = len(entry.notes)
    start = max(
        [0, end - _CLOSING_LINES, *(n for n, note in enumerate(entry.notes, 1) if note.title)]
    )
    lines = [line for note in entry.notes[start:] for line in note.lines]
    return [View("How it ended", lines, _details_row(match, entry, start, end))] if lines else []


async def _as_after(match: Match, entry: Entry) -> Match:
    """A later ruling must not reword a post, or a trip would not know that it had got through."""
    if entry.number == match.row.head or match.row.status is Status.SEALED:
        return match
    saved = await entries.state(match.request.tx, match.id, entry.number)
    return replace(match, play=match.replay_from(saved))


def struck_out(row: MatchRow) -> list[str]:
    """What stands in place of its result, if anything."""
    if row.void is not None:
        why = f" {italic(f'Reason: {row.void}')}" if row.void else ""
        return [f"🚫 This match is void, and has no result.{why}"]
    if row.overruled and not row.abandoned:
        return [f"⚖️ Staff have entered another result, which is in {command('season fixtures')}."]
    return []


async def full_time(match: Match) -> View:
    result, state, play = match.play.result(), match.state, match.play
    if mark := struck_out(match.row):
        return View("Full time", mark)
    scores = [f"{side.name} {n}" for side, n in zip(state.sides, result.scores, strict=True)]
    lines = [bold(" – ".join(scores))] if state.started and play.game.fields_teams else []
    lines.append(result.summary)
    if praised := sorted((t for t in result.tallies if t.glory), key=lambda t: -t.glory):
        glory = ", ".join(f"{each.name} {each.glory}" for each in praised[:_MOST_PRAISED])
        lines.append(small(f"Glory: {glory}"))
    picture = None
    if state.started:
        picture = play.match_card() or play.game.board(state, play.tables).picture
    colour = None if result.winner is None else state.sides[result.winner].colour
    return View("Full time", lines, picture=picture, colour=colour)


def _details_row(match: Match, entry: Entry, start: int, end: int) -> list[Row]:
    if not any(note.details for note in entry.notes[start:end]):
        return []
    # Posts may share a message, and then each button needs its own name.
    several = sum(bool(note.title and note.details) for note in entry.notes) > 1
    title = entry.notes[start].title
    label = f"Details: {title}" if several and title else "Details"
    return [[DETAILS(label, match.id, entry.number, start, end)]]


async def details(match: Match, entry: int, start: int, end: int) -> View:
    notes = [note for each in await match.history(entry - 1, 1) for note in each.notes[start:end]]
    if not notes:
        raise Stale
    return _in_detail(notes)


async def recent_details(match: Match) -> View:
    """For the lines that a board shows."""
    notes = [note for entry in await _lately(match) for note in entry.notes]
    notes = [note for note in notes if note.details and not note.title][-_LAST_LINES:]
    return _in_detail(notes) if notes else say("No dice have been rolled lately.")


async def latest_details(match: Match) -> View:
    """Of the latest post, or of the board's lines if they are newer."""
    for entry in reversed(await _lately(match)):
        if told := [note for note in entry.notes if note.details]:
            if told[-1].title:
                return _in_detail(told)
            break
    return await recent_details(match)


async def _lately(match: Match) -> list[Entry]:
    history = await match.history(max(0, match.row.head - _LAST_ENTRIES))
    undone = entries.undone(history)
    return [entry for entry in history if entry.number not in undone]


def _in_detail(notes: list[Note]) -> View:
    lines = []
    for note in filter(lambda note: note.details, notes):
        lines += note.details if note.title else [*note.lines, *map(small, note.details)]
    return View(f"Details: {notes[0].title}" if notes[0].title else "Details", lines)
