"""Commands whose words need rearranging for the features, which alone decide who may do what."""

from collections import ChainMap
from dataclasses import replace
from string import capwords

from quidbot import games
from quidbot.core.errors import Personal, Refusal
from quidbot.core.game import LOBBY
from quidbot.core.lineup import Character
from quidbot.core.text import bold, code, command
from quidbot.core.view import View, say
from quidbot.core.words import find, fold, number, read_pairs, split
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace
from quidbot.features.match import (
    desk,
    moves,
    opening,
    posing,
    record,
    rulings,
    seats,
    timing,
)
from quidbot.features.match.buttons import ALL_MINE, COUNT
from quidbot.features.match.clock import EVERY_STEP
from quidbot.features.match.current import Match
from quidbot.features.rolls import rolls
from quidbot.features.rolls.rolls import Cast
from quidbot.features.rolls.store import Audience
from quidbot.features.rosters import sheets
from quidbot.features.tryouts import tryouts
from quidbot.mechanics.fs3 import ATTRIBUTES, rating
from quidbot.softcode.command import VERSUS

# Where two games have a command of one name, help gives the earlier game's.
SHORTCUTS = dict(ChainMap(*(dict(games.get(name).shortcuts) for name in games.NAMES)))
_MOMENT_RULINGS = {"redraw": "redraw", "skip": "skip", "won": "rule won", "lost": "rule lost"}


async def _hides_own(request: Request, typed: str) -> bool:
    """Whether a roll means the typist's own character, on a server that hides who plays whom."""
    if (await servers.settings(request.tx)).show_owners:
        return False
    mine = await _objection(request, typed)
    anyones = await _objection(replace(request, actor=replace(request.actor, user=0)), typed)
    if mine and mine != anyones:
        raise Personal(mine)
    return mine != anyones


async def _objection(request: Request, typed: str) -> str:
    try:
        await rolls.odds(request, typed)
    except Refusal as refusal:
        return str(refusal)
    return ""


async def odds(request: Request, typed: str) -> View:
    private = await _hides_own(request, typed)
    return replace(await rolls.odds(request, typed), rows=[], private=private)


async def roll(request: Request, typed: str, reason: str) -> View:
    """The line that was typed shows its typist, so their own character goes under their name."""
    hidden = await _hides_own(request, typed) and (await Cast.here(request)).named(None).name
    rolled, typist = await rolls.throw(request, typed, reason=reason), request.actor.name
    rollers = [r._replace(name=typist) if r.name == hidden else r for r in rolled.rollers]
    return say(*map(code, rolled._replace(rollers=rollers, typist=typist).mush_lines()))


async def roll_for(audience: Audience, request: Request, typed: str, reason: str) -> View:
    return say(*map(code, (await rolls.throw(request, typed, audience, reason)).mush_lines()))


async def sheet(request: Request, name: str) -> View:
    try:
        found = (await Cast.here(request)).named(name, f"Name one, as in {code('+sheet Ann')}.")
        view = (
            _visitor_sheet(found)
            if isinstance(found, Character)
            else await sheets.show(request, found.id)
        )
    except Refusal as refusal:
        raise refusal if name else Personal(str(refusal)) from None
    return replace(view, private=not name)


def _visitor_sheet(character: Character) -> View:
    skills = [name for name, dots in character.abilities.items() if dots and name not in ATTRIBUTES]
    rated = [
        " · ".join(f"{capwords(name)} {bold(rating(character, name))}" for name in names)
        for names in (ATTRIBUTES, skills)
    ]
    place = f"{(character.position or 'playing').title()} in this match"
    return View(character.name, [place, *filter(None, rated)])


async def new(request: Request, home: str, away: str, options: str) -> View:
    return await tryouts.new(request, home, away, *_match_options(options))


async def practice(request: Request, options: str) -> View:
    return await opening.practice(request, *_match_options(options))


def _match_options(typed: str) -> tuple[Pace | None, bool | None]:
    pairs = read_pairs(typed).items()
    given = {find(name, ("pace", "players_roll"), "option"): value for name, value in pairs}
    rolls = given.get("players_roll")
    own_rolls = None if rolls is None else find(rolls, ("yes", "no"), "answer") == "yes"
    return _pace(given.get("pace")), own_rolls


def _pace(typed: str | None) -> Pace | None:
    return None if typed is None else find(typed, Pace, "pace")


async def play(request: Request, game: str, entrants: str, typed: str) -> View:
    """`entrants` is two teams with vs between them, or a list of characters."""
    given = read_pairs(typed.lower())
    pace = _pace(given.pop("pace", None))
    options = " ".join(f"{name}={value}" for name, value in given.items())
    teams = VERSUS.split(entrants, maxsplit=1)
    if len(teams) == 2:
        return await opening.play(request, game, teams[0], teams[1], options=options, pace=pace)
    if entrants and games.get(game).fields_teams:
        raise Refusal("That game is played by two teams. Name them with “vs” between.")
    # The channel has seen who typed this, so checking their character in would show whose it is.
    shown = (await servers.settings(request.tx)).show_owners
    return await opening.play(request, game, "", "", entrants, options, pace, check_in=shown)


async def start(match: Match, *, sure: bool = False) -> View:
    """Unless `sure`, it asks before a game that nobody plays runs to its end."""
    if match.state.started and match.play.step:
        raise Refusal(f"The match has started already. {command('match next')} moves it on.")
    return await timing.move_on(match, None if sure else LOBBY.id)


async def count(match: Match, reason: str) -> View:
    """A numbered choice is never sent to Discord, so its id has room for the reason."""
    await rulings.require_countable(match)
    warning = f"Make match {match.id}, {match.row.title}, official? That cannot be undone."
    yes = COUNT("Count it", match.id, rulings.read_reason(reason))
    return seats.confirmation(match, warning, yes)


async def done(match: Match) -> View:
    return await posing.done(match, match.step_id)


async def move(match: Match, who: str, typed: str) -> View:
    names = {fold(seat.name) for seat in match.state.seats.values()}
    if fold(who) in {"all", ALL_MINE} - names:
        return await moves.make(match, typed, ALL_MINE)
    return await moves.move(match, typed, who)


async def shortcut(name: str, match: Match, who: str, words: str) -> View:
    """With no words, the page that offers this move, if the game has one."""
    game = match.play.game
    known = game.shortcuts.get(name, SHORTCUTS[name])
    if known.verb not in game.verbs:
        raise Refusal(f"{game.title} has no +{name}. {code('+help move')} lists its moves.")
    opens = not words and known.page in game.pages
    return await move(match, who, known.page if opens else f"{known.verb} {words}")


async def act(match: Match, who: str, typed: str) -> View:
    return await (moves.move(match, typed, who) if typed else desk.player(match, who))


async def injury(match: Match, who: str) -> View:
    return await moves.move(match, "injury", who)


async def explain(match: Match, who: str, round: str) -> View:
    return await record.explain(match, who, number(round, "A round", 1, 10**9) if round else None)


async def deadline(match: Match, step: str, time: str) -> View:
    return await timing.set_deadline(match, time, step or EVERY_STEP)


async def pace(match: Match, typed: str) -> View:
    return await timing.set_pace(match, find(typed, Pace, "pace"))


async def offline(match: Match, who: str, reason: str) -> View:
    return await rulings.set_presence(match, who, False, reason)


async def back(match: Match, who: str, reason: str) -> View:
    return await rulings.set_presence(match, who, True, reason)


async def appoint(match: Match, who: str, office: str, reason: str) -> View:
    office = find(office or "captain", ("captain", "deputy"), "office")
    return await rulings.rule(match, f"{office} {who}", reason)


def figures(match: Match) -> list[str]:
    return [word for word, ruling in match.play.game.rulings.items() if ruling.adjusts]


async def adjust(
    request: Request, which: int | None, whose: str, figure: str, change: str, reason: str
) -> View:
    word = find(figure, figures(await Match.here(request, which)), "figure")
    return await rulings.correct(request, f"{word} {whose} {change}", reason, which)


async def rule(request: Request, which: int | None, typed: str, reason: str) -> View:
    return await rulings.correct(request, typed, reason, which)


async def moment(match: Match, typed: str, reason: str) -> View:
    word, choice = split(typed)
    ruling = _MOMENT_RULINGS[find(word, _MOMENT_RULINGS, "ruling on a Star Moment")]
    return await rulings.rule(match, f"{ruling} {choice}", reason)


async def pick(match: Match, card: str, reason: str) -> View:
    return await rulings.rule(match, f"pick {card}", reason)
