"""The referee's corrections. Each returns the sentence that is announced."""

import re
from collections.abc import Callable

from quidbot.core.errors import Refusal
from quidbot.core.game import Question, Ruling
from quidbot.core.lineup import Position
from quidbot.core.text import listed, signed
from quidbot.core.words import find, fold, matching, number, split, split_last
from quidbot.games.abstract.rules import casting, lineup, luck, moments, rounds
from quidbot.games.abstract.rules.declaration import read_style
from quidbot.games.abstract.rules.scene import Scene
from quidbot.games.abstract.state import MatchState, Moment, Phase, Player, Quidditch
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.tables.deck import Card
from quidbot.games.abstract.tables.terms import Style
from quidbot.mechanics.scores import correct_score

_MOST_TIRED = -20


def _score(play: Quidditch, words: str) -> str:
    return correct_score(play.state, words, play.state.scores, play.state.adjustments)


def _read_change(play: Quidditch, words: str) -> tuple[Player, int]:
    name, typed = split_last(words)
    return play.state.seat(name), number(typed, "The change", -100, 100)


def _require_between(player: Player, figure: str, before: int, change: int, *limits: int) -> None:
    if not limits[0] <= before + change <= limits[1]:
        raise Refusal(
            f"{player.name}'s {figure} is {before}, and must stay between {limits[0]} and "
            f"{limits[1]}. Give the change, not the new value."
        )


def _adjust(figure: str, lowest: int, highest: int) -> Callable[[Quidditch, str], str]:
    def adjust(play: Quidditch, words: str) -> str:
        player, change = _read_change(play, words)
        before = getattr(player, figure)
        _require_between(player, figure, before, change, lowest, highest)
        setattr(player, figure, before + change)
        return f"{player.name}'s {figure}: {signed(change)}, now {before + change}."

    return adjust


def _fatigue(play: Quidditch, words: str) -> str:
    """Between a player's roll and the round's end, it also changes the Fatigue that is to come."""
    match, (player, change) = play.state, _read_change(play, words)
    flight = match.now.online_flight(player) if match.latest and not match.now.scored else None
    tiredest = min(player.fatigue, flight.next_fatigue) if flight else player.fatigue
    _require_between(player, "Fatigue", tiredest, change, _MOST_TIRED, 0)
    player.fatigue = min(0, player.fatigue + change)
    news = f"{player.name}'s Fatigue: {signed(change)}, now {signed(player.fatigue)}"
    if flight is None:
        return f"{news}."
    from_the_table = 0 if flight.second_wind else flight.fatigue
    flight.strain = flight.next_fatigue + change - from_the_table
    return f"{news}, and {signed(flight.next_fatigue)} next round as things stand."


def _substitute(play: Quidditch, words: str) -> str:
    if " for " not in words.lower():
        raise Refusal("Say who comes on for whom, as in “Hal for Ben”.")
    joining, leaving = lineup.read_pair(play.state, words)
    lineup.require_swap(play.state, joining, leaving or joining)
    joining.picked = True
    return lineup.substitute(play.state, joining, leaving or joining)


def _appoint(office: str) -> Callable[[Quidditch, str], str]:
    def appoint(play: Quidditch, words: str) -> str:
        chosen = play.state.seat(words)
        for player in play.state.seats.values():
            if player.side == chosen.side:
                setattr(player, office, player is chosen)
        return f"{chosen.name} is now {play.state.sides[chosen.side].name}'s {office}."

    return appoint


def _seeker_style(play: Quidditch, words: str) -> str:
    name, style = split_last(words)
    seeker = play.state.seat(name)
    if seeker.position is not Position.SEEKER:
        raise Refusal(f"{seeker.name} is not a Seeker. Off-line, only a Seeker has a Style.")
    seeker.offline_style = read_style(style)
    return f"While off-line, {seeker.name} flies {seeker.offline_style.title()}."


def _whose(match: MatchState, words: str) -> tuple[list[Moment], str]:
    """The open moments that could be meant, and the words left once "for Ben" is taken off."""
    if not match.moment:
        raise Refusal("No Star Moment is open. Undo first if you mean the last one.")
    rest, *name = re.split("(?i)(?:^| )for ", words, maxsplit=1)
    stars = {fold(match.seats[each.seat].name): each for each in match.open_moments}
    if name:
        by_id = [star for star, moment in stars.items() if moment.seat == name[0]]
        if named := matching(name[0], stars) or by_id:
            return [stars[each] for each in named], rest
    return match.open_moments, words


def _only(match: MatchState, meant: list[Moment], rest: str = "") -> Moment:
    if rest:
        meant = [each for each in meant if each.seat == match.seat(rest.removeprefix("for ")).id]
    if len(meant) != 1:
        stars = [match.seats[each.seat].name for each in match.open_moments]
        names = listed((f"“for {star}”" for star in stars), "or")
        raise Refusal(f"Say whose Star Moment you mean: end with {names}.")
    return meant[0]


def _recast(play: Quidditch, old: Moment, card: Card | None) -> Moment:
    match = play.state
    luck.release(match, old)
    new = casting.cast(play, match.seats[old.seat], card, old.card)
    new.how = "picked" if card else "drawn_again"
    match.open_moments = [new if each is old else each for each in match.open_moments]
    return new


def _redraw(play: Quidditch, words: str) -> str:
    old = _only(play.state, *_whose(play.state, words))
    return f"{old.card} goes back, and {_recast(play, old, None).card} is drawn in its place."


def _cards_for(match: MatchState, tables: Tables, meant: list[Moment]) -> list[str]:
    positions = {match.seats[each.seat].position for each in meant}
    return [title for title, card in tables.deck.by_title.items() if positions & {*card.positions}]


def _pickable(match: MatchState, tables: Tables) -> list[str]:
    return _cards_for(match, tables, match.open_moments)


def _pick(play: Quidditch, words: str) -> str:
    match, deck = play.state, play.tables.deck
    meant, title = _whose(match, words)
    title = find(title, _cards_for(match, play.tables, meant), "moment for this position")
    card = deck.by_title[title]
    old = _only(match, [m for m in meant if match.seats[m.seat].position in card.positions])
    if card is deck.chase and match.alongside:
        moments.withdraw(match, old)
        match.chases.insert(0, old.seat)
        return f"{card.title} is picked in place of {old.card}, and follows the other moments."
    return f"{_recast(play, old, card).card} is picked in place of {old.card}."


def _skip(play: Quidditch, words: str) -> str:
    moment = _only(play.state, *_whose(play.state, words))
    moments.withdraw(play.state, moment)
    rounds.resolve(play)
    return f"{play.state.seats[moment.seat].name}'s {moment.card} is skipped."


def _rule(play: Quidditch, words: str) -> str:
    meant, words = _whose(play.state, words)
    verdict, choice = split(words)
    verdict = find(verdict, ("won", "lost"), "verdict")
    scene = Scene(play.state, play.tables, moment := _only(play.state, meant))
    star = moment.parts[0]
    answer = scene.read(star, scene.offers(star), choice)[0] if choice else None
    player = play.state.leader_and_follower(moment)[0]
    moments.rule(play, scene, scene.option(answer), won=verdict == "won")
    rounds.resolve(play)
    return f"{player.name}'s {moment.card} is ruled {verdict}."


def _names(fits: Callable[[Player], bool]) -> Callable[[MatchState, Tables], list[str]]:
    return lambda match, _: [p.name for p in match.seats.values() if fits(p)]


_WHO = Question[MatchState, Tables]("Which player?", _names(lambda _: True))
_WHOSE = Question[MatchState, Tables](
    "Whose moment?",
    lambda match, _: [match.seats[each.seat].name for each in match.open_moments],
    before="for",
)
_IN_A_MOMENT = [Phase.MOMENT]

RULINGS: dict[str, Ruling[MatchState, Tables]] = {
    "score": Ruling(
        _score,
        "score <team> <change>",
        after_full_time=True,
        label="Change a score",
        questions=[
            Question("Which team?", lambda match, _: [side.name for side in match.sides]),
            Question("Points to add or take away", hint="10, or -10"),
        ],
        steps=[Phase.POSING],
        adjusts=True,
    ),
    "fatigue": Ruling(
        _fatigue,
        "fatigue <player> <change>",
        label="Change Fatigue",
        questions=[_WHO, Question("Dice to give back or take away", hint="2 rests, -2 tires")],
        adjusts=True,
    ),
    "luck": Ruling(
        _adjust("luck", 0, 20),
        "luck <player> <change>",
        label="Award luck",
        questions=[_WHO, Question("Points to add or take away", hint="1, or -1")],
        steps=[Phase.POSING],
        adjusts=True,
    ),
    "glory": Ruling(
        _adjust("glory", -100, 1000),
        "glory <player> <change>",
        after_full_time=True,
        label="Award glory",
        questions=[_WHO, Question("Glory to add or take away", hint="1, or -1")],
        steps=[Phase.POSING],
        adjusts=True,
    ),
    "substitute": Ruling(
        _substitute,
        "substitute <reserve> for <player>",
        label="Bring on a reserve",
        questions=[
            Question("Who comes on?", _names(lambda p: p.benched and not p.injured)),
            Question("For whom?", _names(lambda p: not p.benched), before="for"),
        ],
        steps=["lobby", Phase.DECLARATION],
    ),
    "captain": Ruling(
        _appoint("captain"),
        "captain <player>",
        label="Name a captain",
        questions=[_WHO],
        steps=["lobby", Phase.STRATEGY],
    ),
    "deputy": Ruling(
        _appoint("deputy"), "deputy <player>", label="Name a deputy", questions=[_WHO]
    ),
    "seeker": Ruling(
        _seeker_style,
        "seeker <Seeker> <Style>",
        label="Set an off-line Seeker's Style",
        questions=[
            Question("Which Seeker?", _names(lambda p: p.position is Position.SEEKER)),
            Question("Which Style?", lambda *_: [style.title() for style in Style]),
        ],
    ),
    "redraw": Ruling(
        _redraw,
        "redraw [for <player>]",
        label="Draw another card",
        questions=[_WHOSE],
        steps=_IN_A_MOMENT,
    ),
    "pick": Ruling(
        _pick,
        "pick <Star Moment> [for <player>]",
        _pickable,
        label="Pick a card",
        questions=[Question("Which card?", _pickable), _WHOSE],
        steps=_IN_A_MOMENT,
    ),
    "skip": Ruling(
        _skip, "skip [for <player>]", label="Skip a moment", questions=[_WHOSE], steps=_IN_A_MOMENT
    ),
    "rule": Ruling(
        _rule,
        "rule <won or lost> [<choice>] [for <player>]",
        label="Rule a moment won or lost",
        questions=[Question("Won or lost?", lambda *_: ["Won", "Lost"]), _WHOSE],
        steps=_IN_A_MOMENT,
    ),
}
