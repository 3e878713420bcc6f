"""Commands whose words need rearranging for the features, which alone decide who may do what."""

from collections import ChainMap
from string import capwords

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.lineup import Character
from quidbot.core.text import bold, code, command
from quidbot.core.view import View, say
from quidbot.core.words import find, fold, number, read_pairs, split
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace
from quidbot.features.match import desk, moves, opening, record, rulings, timing, trouble
from quidbot.features.match.addresses import ALL_MINE
from quidbot.features.match.clock import EVERY_STEP
from quidbot.features.match.current import Match
from quidbot.features.rolls import rolls
from quidbot.features.rolls.rolls import Cast
from quidbot.features.rosters import sheets
from quidbot.mechanics.fs3 import ATTRIBUTES, rating
from quidbot.softcode.command import VERSUS

# Where two games have a command of one name, help gives the earlier game's.
SHORTCUTS = dict(ChainMap(*(dict(games.get(name).shortcuts) for name in games.NAMES)))
_MOST = 10**9
_MOMENT_RULINGS = {
    "redraw": "redraw",
    "draw again": "redraw",
    "skip": "skip",
    "won": "rule won",
    "lost": "rule lost",
}


async def roll(request: Request, typed: str) -> View:
    return say(*map(code, (await rolls.throw(request, typed)).mush_lines()))


async def sheet(request: Request, name: str) -> View:
    found = (await Cast.here(request)).named(name, f"Name one, as in {code('+sheet Ann')}.")
    if isinstance(found, Character):
        return _visitor_sheet(found)
    return await sheets.show(request, found.id)


def _visitor_sheet(character: Character) -> View:
    skills = [name for name, dots in character.abilities.items() if dots and name not in ATTRIBUTES]
    rated = [
        " · ".join(f"{capwords(name)} {bold(rating(character, name))}" for name in names)
        for names in (ATTRIBUTES, skills)
    ]
    place = f"{(character.position or 'playing').title()} in this match"
    return View(character.name, [place, *filter(None, rated)])


async def new(request: Request, home: str, away: str, options: str) -> View:
    return await opening.new(request, home, away, *_match_options(options))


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
    return await opening.play(request, game, characters=entrants, options=options, pace=pace)


async def start(match: Match) -> View:
    if match.state.started and match.play.step:
        raise Refusal(f"The match has started already. {command('match next')} moves it on.")
    return await timing.move_on(match)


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
    return await record.explain(match, who, number(round, "A round", 1, _MOST) if round else None)


def _match_number(typed: str) -> int | None:
    return number(typed, "A match", 1, _MOST) if typed else None


async def download(request: Request, match: str) -> View:
    return await record.fetch(request, _match_number(match))


async def bring_here(request: Request, match: str) -> View:
    return await trouble.bring_here(request, _match_number(match))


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
    """What the referee can adjust in this game."""
    return [word for word, ruling in match.play.game.rulings.items() if ruling.adjusts]


async def adjust(match: Match, whose: str, figure: str, change: str, reason: str) -> View:
    word = find(figure, figures(match), "figure")
    return await rulings.rule(match, f"{word} {whose} {change}", reason)


async def moment(match: Match, typed: str, reason: str) -> View:
    word, choice = split(typed)
    ruling = _MOMENT_RULINGS[find(word, _MOMENT_RULINGS, "ruling on a Star Moment")]
    return await rulings.rule(match, f"{ruling} {choice}", reason)


async def pick(match: Match, card: str, reason: str) -> View:
    return await rulings.rule(match, f"pick {card}", reason)
