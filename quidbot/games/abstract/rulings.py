"""The referee's corrections. Each returns the sentence that is announced."""

import re
from collections.abc import Callable

from quidbot.core.errors import Refusal
from quidbot.core.game import Question, Ruling
from quidbot.core.lineup import SEEKER
from quidbot.core.text import signed
from quidbot.core.words import find, number, split, split_last
from quidbot.games.abstract import bench, luck, moments, picker, resolution
from quidbot.games.abstract.deck import Card
from quidbot.games.abstract.declaration import read_style
from quidbot.games.abstract.state import Match, Moment, Phase, Player, Quidditch
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.terms import Style
from quidbot.mechanics.scores import correct_score


def _score(play: Quidditch, words: str) -> str:
    return correct_score(play.state, words, play.state.scores, play.state.adjustments)


def _adjust(figure: str, lowest: int, highest: int) -> Callable[[Quidditch, str], str]:
    def adjust(play: Quidditch, words: str) -> str:
        name, typed = split_last(words)
        player, change = play.state.seat(name), number(typed, "The change", -100, 100)
        before = getattr(player, figure.lower())
        if not lowest <= before + change <= highest:
            raise Refusal(
                f"{player.name}'s {figure} is {before}, and must stay between {lowest} and "
                f"{highest}. Give the change, not the new value."
            )
        setattr(player, figure.lower(), before + change)
        return f"{player.name}'s {figure}: {signed(change)}, now {before + change}."

    return adjust


def _substitute(play: Quidditch, words: str) -> str:
    names = re.split(" for ", words, maxsplit=1, flags=re.IGNORECASE)
    if len(names) < 2:
        raise Refusal("Say who comes on for whom, as in “Hal for Ben”.")
    joining, leaving = map(play.state.seat, names)
    bench.require_free(play.state, leaving)
    if leaving.benched:
        raise Refusal(f"{leaving.name} is not flying. Choose one of the seven to come off.")
    if joining.side != leaving.side or not joining.benched or joining.injured:
        raise Refusal(f"{joining.name} is not a fit reserve of that team. Choose one who is.")
    bench.substitute(play.state, leaving, joining)
    return f"{joining.name} comes on for {leaving.name} as {joining.role}."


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
    if seeker.position is not SEEKER:
        raise Refusal(f"{seeker.name} is not a Seeker. Off-line, only a Seeker has a Style.")
    seeker.offline_style = read_style(style)
    return f"While off-line, {seeker.name} flies {seeker.offline_style.title()}."


def _open_moment(match: Match) -> Moment:
    if match.moment is None:
        raise Refusal("No Star Moment is open. Undo first if you mean the last one.")
    return match.moment


def _recast(play: Quidditch, card: Card | None) -> tuple[Moment, Moment]:
    old = _open_moment(play.state)
    luck.release(play.state, "moment")
    play.state.moment = new = picker.open_moment(play, play.state.seats[old.seat], card, old.card)
    new.how = "picked" if card else "drawn_again"
    return old, new


def _redraw(play: Quidditch, _: str) -> str:
    old, new = _recast(play, None)
    return f"{old.card} goes back, and {new.card} is drawn in its place."


def _pickable(match: Match, tables: Tables) -> list[str]:
    position = match.seats[match.moment.seat].position if match.moment else None
    return [title for title, card in tables.deck.by_title.items() if position in card.positions]


def _pick(play: Quidditch, words: str) -> str:
    _open_moment(play.state)
    title = find(words, _pickable(play.state, play.tables), "moment for this position")
    old, new = _recast(play, play.tables.deck.by_title[title])
    return f"{new.card} is picked in place of {old.card}."


def _skip(play: Quidditch, _: str) -> str:
    moment = _open_moment(play.state)
    luck.release(play.state, "moment")
    resolution.carry_on(play)
    return f"{play.state.seats[moment.seat].name}'s {moment.card} is skipped."


def _rule(play: Quidditch, words: str) -> str:
    moment = _open_moment(play.state)
    verdict, choice = split(words)
    verdict = find(verdict, ("won", "lost"), "verdict")
    option = resolution.read_option(play.tables.deck.by_title[moment.card], choice or "safe")
    moment.ruled = True
    moments.conclude(play, moment, option, won=verdict == "won")
    resolution.carry_on(play)
    return f"{play.state.seats[moment.seat].name}'s {moment.card} is ruled {verdict}."


def _names(
    fits: Callable[[Player], bool], form: str = "{}"
) -> Callable[[Match, Tables], list[str]]:
    return lambda match, _: [form.format(p.name) for p in match.seats.values() if fits(p)]


_WHO = Question[Match, Tables]("Which player?", _names(lambda _: True))
_IN_A_MOMENT = [Phase.MOMENT]

RULINGS: dict[str, Ruling[Match, Tables]] = {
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
        _adjust("Fatigue", -20, 0),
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
            Question("For whom?", _names(lambda p: not p.benched, "for {}")),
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
            Question("Which Seeker?", _names(lambda p: p.position is SEEKER)),
            Question("Which Style?", lambda *_: [style.title() for style in Style]),
        ],
    ),
    "redraw": Ruling(_redraw, "redraw", label="Draw another card", steps=_IN_A_MOMENT),
    "pick": Ruling(
        _pick,
        "pick <Star Moment>",
        _pickable,
        label="Pick a card",
        questions=[Question("Which card?", _pickable)],
        steps=_IN_A_MOMENT,
    ),
    "skip": Ruling(_skip, "skip", label="Skip the moment", steps=_IN_A_MOMENT),
    "rule": Ruling(
        _rule,
        "rule <won or lost> [<choice>]",
        label="Rule the moment won or lost",
        questions=[Question("Won or lost?", lambda *_: ["Won", "Lost"])],
        steps=_IN_A_MOMENT,
    ),
}
