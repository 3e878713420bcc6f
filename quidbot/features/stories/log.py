"""A match's log, to download.

It draws only on what has been public: notes, announcements, poses and the game's record. Moves and
accounts never reach it, and the seed and the other rolls do so only once the match is sealed.
"""

import zipfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO

from quidbot.core.dice import seed_hash
from quidbot.core.errors import Refusal
from quidbot.core.match_card import MatchCard
from quidbot.core.state import Seat, State
from quidbot.core.text import command, shorten, signed, small
from quidbot.core.view import Download, View
from quidbot.features.common.request import Request, in_a_thread
from quidbot.features.match.current import Match
from quidbot.features.match.store.entries import Entry
from quidbot.features.match.store.matches import Status
from quidbot.features.stories import formats, stands, store
from quidbot.features.stories.chapters import Chapters
from quidbot.features.stories.formats import Wiki
from quidbot.features.stories.formats.story import Story, Table, Team
from quidbot.features.stories.speakers import Bylines
from quidbot.features.stories.store import Pose

LARGEST_UPLOAD = 10 * 2**20  # That Discord takes from a bot.
_PURPOSES = {
    None: "a page to read, and the same in Markdown",
    Wiki.MEDIAWIKI: "text to paste into a MediaWiki page",
    Wiki.WIKIDOT: "text to paste into a Wikidot page",
}


@dataclass(frozen=True)
class _Sources:
    match: Match
    history: list[Entry]
    at_whistle: State[Seat]
    poses: list[Pose]
    bylines: Bylines
    cheers: dict[int, Counter[int]]
    picks: Counter[int]


async def download(request: Request, number: int | None = None, wiki: Wiki | None = None) -> View:
    match = await Match.here(request, number)
    tx, number = request.tx, match.row.id
    sources = _Sources(
        match,
        await match.history(),
        await match.at_whistle() or match.state,
        await store.of_match(tx, number),
        await Bylines.of(match),
        await store.cheers(tx, number),
        Counter((await store.picks(tx, number)).values()),
    )
    return in_a_thread(lambda: _publish(sources, wiki))


def _publish(sources: _Sources, wiki: Wiki | None) -> View:
    row, card = sources.match.row, sources.match.play.match_card()
    lines = [f"The log of match {row.id}, {row.title}: {_PURPOSES[wiki]}."]
    if row.status is not Status.SEALED:
        lines.append(small("Hidden rolls and the seed are added once the match is sealed."))
    files = formats.files(_story(sources, card), wiki)
    downloads = [Download(name, text.encode()) for name, text in files.items()]
    if sum(len(each.content) for each in downloads) > LARGEST_UPLOAD:
        downloads = [_zipped(f"match-{row.id}.zip", downloads)]
    return View(lines=lines, downloads=downloads, picture=card if row.result else None)


def _zipped(name: str, files: list[Download]) -> Download:
    content = BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in files:
            archive.writestr(file.name, file.content)
    if content.tell() > LARGEST_UPLOAD:
        raise Refusal(
            "This log is too large for Discord to take, even zipped. Ask for one wiki's format, "
            f"which is half the size, or remove the longest poses with {command('pose list')}."
        )
    return Download(name, content.getvalue())


def _story(sources: _Sources, card: MatchCard | None) -> Story:
    match, picks = sources.match, sources.picks
    row, result, sides = match.row, match.play.result(), match.state.sides
    chapters = Chapters(match, sources.bylines)
    if picks:
        chapters.add_crowd(0, stands.forecast(sides, picks))
    chapters.add_history(sources.history, sources.poses)
    for round, cheers in sources.cheers.items():
        chapters.add_crowd(round, stands.noise(sides, cheers))
    summary = result.summary if result.ending else "This match is still being played."
    honours = [(h.title, f"{h.name}, {h.detail}") for h in card.honours] if card else []
    credits = [line.rpartition(": ") for line in card.credits()] if card else []
    honours += [(title, names.removesuffix(".")) for title, _, names in credits]
    if picks and result.ending:
        honours.append(("The stands", stands.verdict(picks, result.winner)))
    if row.void is not None:
        reason = f" Reason: {row.void}" if row.void else ""
        summary, honours = f"Void: this match does not count.{reason}", []
    elif row.overruled and not row.abandoned:
        summary = "Staff have entered another result for this fixture. This is how it was played."
    return Story(
        number=row.id,
        title=row.title if row.void is None else f"{row.title} (void)",
        game=match.play.game.title,
        opened=datetime.fromtimestamp(sources.history[0].at, sources.bylines.zone).date(),
        summary=summary,
        teams=list(_teams(match.state, sources.at_whistle, result.scores)),
        honours=honours,
        rounds=_score_by_round(card) if card and card.rounds else None,
        chapters=chapters.in_order(),
        seed_hash=seed_hash(row.seed),
        seed=row.seed if row.status is Status.SEALED else None,
    )


def _teams(state: State[Seat], at_whistle: State[Seat], scores: list[int]) -> Iterator[Team]:
    for number, (side, score) in enumerate(zip(state.sides, scores, strict=True)):
        players = [
            (state.seats.get(seat.id, seat).name, "Reserve" if seat.benched else seat.role)
            for seat in sorted(at_whistle.seats.values(), key=lambda seat: seat.benched)
            if seat.side == number and seat.name != side.name
        ]
        yield Team(side.name, side.colour, score, players)


def _score_by_round(card: MatchCard) -> Table:
    names = [side.name for side in card.sides]
    holders = {None: "–"} | {side: shorten(name, 18) for side, name in enumerate(names)}
    rows = [[str(r.number), *map(str, r.points), holders[r.upper_hand]] for r in card.rounds]
    if any(card.adjustments):
        rows.append(["Referee", *map(signed, card.adjustments), ""])
    return Table(["Round", *names, "Upper hand"], [*rows, ["Total", *map(str, card.scores), ""]])
