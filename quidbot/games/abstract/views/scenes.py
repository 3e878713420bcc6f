"""Open Star Moments, as the board lists them and as each of their cast is asked."""

from collections.abc import Iterator
from itertools import product

from quidbot.core.state import Control
from quidbot.core.text import bold, counted, listed, signed, small
from quidbot.core.view import Choice, Menu, Row, Tone
from quidbot.games.abstract.commentary import phrases
from quidbot.games.abstract.computer.chances import Chances, Odds
from quidbot.games.abstract.rules import luck
from quidbot.games.abstract.rules.scene import Offer, Scene, open_scenes
from quidbot.games.abstract.state import MatchState, Part
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.tables.deck import Option
from quidbot.games.abstract.tables.scenes import Way
from quidbot.games.abstract.tables.terms import Role
from quidbot.mechanics.odds import percent

_BOLD, _SAFE = "🔥", "🛡️"
_SIDE_TAKEN = {Role.STAR: "", Role.RIVAL: " (rival)", Role.MATE: " (helping)"}
_ROOM_FOR_SETTINGS = 1400  # Beyond that, each is only on its cast's panels.


def on_board(match: MatchState, tables: Tables) -> Iterator[str]:
    scenes = open_scenes(match, tables)
    if only := _only_chooser(scenes):
        yield from prompt(*only)
    else:
        peopled = [scene for scene in scenes if _people(scene)] or scenes[:1]
        settings = [_setting(scene) for scene in peopled]
        for scene, setting in zip(peopled, settings, strict=True):
            yield from ("", _heading(scene))
            if sum(map(len, settings)) <= _ROOM_FOR_SETTINGS:
                yield setting
            yield from (_chooser(scene, part) for part in _people(scene))
        if scenes[0].stages and not scenes[0].moment.stage and _people(scenes[0]):
            yield small("A Seeker's choice stands for the later stages, unless they change it.")
    if luck.could_sway_chase(match, tables):
        yield f"{scenes[0].star.name} is off-line. Anyone may spend luck before the referee rolls."


def board_buttons(match: MatchState, tables: Tables) -> list[Choice]:
    """Several people choose at once, so the board's two buttons mean something else to each."""
    scenes = open_scenes(match, tables)
    if only := _only_chooser(scenes):
        return _buttons(only[0].offers(only[1]))
    both = [
        Choice(f"{_BOLD} Bold", "moment bold", tone=Tone.RISKY),
        Choice(f"{_SAFE} Safe", "moment safe", tone=Tone.MAIN),
    ]
    return both if any(map(_choosers, scenes)) else []


def _choosers(scene: Scene) -> list[Part]:
    return [part for part in scene.moment.parts if scene.offers(part)]


def _people(scene: Scene) -> list[Part]:
    return [p for p in _choosers(scene) if scene.match.seats[p.seat].control is Control.PERSON]


def _only_chooser(scenes: list[Scene]) -> tuple[Scene, Part] | None:
    choosers = _choosers(scenes[0])
    return (scenes[0], choosers[0]) if len(scenes) == len(choosers) == 1 else None


def _heading(scene: Scene) -> str:
    if not scene.stages:
        return f"⭐ {bold(scene.card.title)}, for {bold(scene.star.name)}"
    rolls = scene.option(0).rolls
    names = [roll.name or str(n + 1) for n, roll in enumerate(rolls)]
    stages = " › ".join(
        bold(name) if n == scene.moment.stage else name for n, name in enumerate(names)
    )
    return f"⭐ {bold(scene.card.title)}: {stages}"


def _setting(scene: Scene) -> str:
    return phrases.setting(scene.match, scene.tables, scene.moment, scene.option(0).rolls)


def _chooser(scene: Scene, part: Part) -> str:
    player, offers = scene.match.seats[part.seat], scene.offers(part)
    choices = listed((f"{_mark(offer)} {offer.label}" for offer in offers), "or")
    more = " (all under Odds)" if len(offers) > len({offer.bold for offer in offers}) else ""
    mark = "⏳" if scene.waits_for(part) else "✅"
    seeking = scene.stages and part.role is Role.RIVAL  # The lead may have changed hands.
    return f"{mark} {bold(player.name)}{'' if seeking else _SIDE_TAKEN[part.role]}: {choices}{more}"


def _mark(offer: Offer) -> str:
    return _BOLD if offer.bold else _SAFE


def prompt(scene: Scene, part: Part) -> Iterator[str]:
    """The scene, and what each of this part's choices promises."""
    yield from (_heading(scene), _setting(scene))
    odds = Odds(scene)
    for answer, offer in enumerate(scene.offers(part)):
        chances = odds.if_chosen(part, answer)
        option = scene.option(answer if part.role is Role.STAR else 0)
        head = f"{_mark(offer)} {bold(offer.label)}"
        if way := scene.way(part, option, answer):
            yield f"{head} · about {_side_chances(scene, part, chances)}"
            yield small(_terms(way, last=scene.moment.stage == len(option.rolls) - 1))
        else:
            yield from _star_option(scene, head, option, chances)


def _side_chances(scene: Scene, part: Part, chances: Chances) -> str:
    with_the_star = scene.match.seats[part.seat].side == scene.star.side
    if not scene.stages:
        return f"{percent(chances.own if with_the_star else 1 - chances.own)} your side wins"
    ours, theirs = chances if with_the_star else reversed(chances)
    return f"{percent(ours)} your side catches it, {percent(theirs)} they do"


def _star_option(scene: Scene, head: str, option: Option, chances: Chances) -> Iterator[str]:
    star, about = scene.star, "about " if scene.moment.parts[1:] else ""
    yield f"{head} · {about}{percent(chances.own)}: {phrases.demands(option.rolls, star.role)}"
    if chances.rivals and scene.moment.rival:
        rival = scene.match.seats[scene.moment.rival].name
        yield small(f"{percent(chances.rivals)} that {rival} takes over and wins it.")
    win, lose = (phrases.effects(each, online=star.online) for each in (option.win, option.lose))
    yield small(f"Win: {win or 'glory'}. Lose: {lose or 'nothing'}.")


def _terms(way: Way, *, last: bool) -> str:
    def dice(number: int) -> str:
        how = "more" if number > 0 else "fewer"
        return counted(abs(number), f"{how} die", f"{how} dice")

    next_roll = "grab, if they fumble" if last else "next roll"
    at = f" in the {way.at}" if way.at else ""
    terms = [
        way.dice and f"{dice(way.dice)} for your side{at}",
        way.their_dice and f"{dice(way.their_dice)} for them{at}",
        way.next_dice and f"{dice(way.next_dice)} on your {next_roll}",
        way.fumbles and "a miss gives the other Seeker one grab",
        way.if_won and f"Performance {signed(way.if_won)} if you win",
        way.if_lost and f"Performance {signed(way.if_lost)} if you lose",
        way.glory and f"{way.glory} glory if you win",
    ]
    said = "; ".join(term for term in terms if isinstance(term, str)) or "the dice as they stand"
    return f"{said[0].upper()}{said[1:]}."


def rows(scene: Scene, part: Part) -> list[Row]:
    """A part's own buttons. A Seeker can also answer for the whole chase at once."""
    offers = scene.offers(part)
    names = [roll.name or "Roll" for roll in scene.option(0).rolls[scene.moment.stage :]]
    if not (offers and scene.stages and names[1:]) or part.role is Role.MATE:
        return [_buttons(offers)] if offers else []
    plans = [
        Choice(
            ", ".join(f"{name} {way}" for name, way in zip(names, plan, strict=True))[:100],
            f"moment {' '.join(plan)}",
        )
        for plan in product(("bold", "safe"), repeat=len(names))
    ]
    return [_buttons(offers), Menu("Or plan every stage…", plans)]


def _buttons(offers: list[Offer]) -> list[Choice]:
    return [
        Choice(offer.label, f"moment {n}", tone=Tone.RISKY if offer.bold else Tone.MAIN)
        for n, offer in enumerate(offers, 1)
    ]
