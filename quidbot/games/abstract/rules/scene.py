"""An open Star Moment: who may choose what, and what their choices do to the dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from quidbot.core.errors import Refusal
from quidbot.core.state import Control
from quidbot.core.words import find
from quidbot.games.abstract.rules.casting import is_absent
from quidbot.games.abstract.state import MatchState, Moment, Part
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.tables.deck import Option
from quidbot.games.abstract.tables.scenes import Way, Ways
from quidbot.games.abstract.tables.terms import Role

BOLD, SAFE = 0, 1  # The two answers of any part but the star of an ordinary moment.
Answers = Mapping[str, int]  # By seat.


class Offer(NamedTuple):
    label: str
    bold: bool
    texts: tuple[str, ...] = ()


@dataclass
class Sway:
    """What the cast's choices do to one roll. The dice are listed by side."""

    dice: list[int]
    next_dice: list[int]
    fumbles: bool = False


class Scene:
    def __init__(self, match: MatchState, tables: Tables, moment: Moment) -> None:
        self.match, self.tables, self.moment = match, tables, moment
        self.card = tables.deck.by_title[moment.card]
        self.star = match.seats[moment.seat]
        self.is_chase = self.card is tables.deck.chase
        self.stages = tables.stages_of(moment.card)

    def option(self, answer: int | None = None) -> Option:
        """The star's option. In a chase by stages, their first answer picks it."""
        options, star = self.card.options, self.moment.parts[0]
        if self.moment.stage:
            answer = star.plan[0]
        elif answer is None:
            answer = self.answer(star)
        if not self.stages:
            return options[answer]
        return next((each for each in options if each.bold == (answer == BOLD)), options[0])

    def ways(self, part: Part, option: Option, stage: int, taken_over: bool) -> Ways | None:
        """None for the star of an ordinary moment, who picks an option, and for the off-line."""
        if not self.match.seats[part.seat].online:
            return None
        if self.stages and part.role is Role.MATE:
            return self.stages.mate
        if self.stages:
            rules = self.stages.stage(option.rolls, stage)[1]
            return rules.leader if (part.role is Role.STAR) != taken_over else rules.follower
        cast = self.tables.additions.cast
        if cast is None or part.role is Role.STAR:
            return None
        return cast.rival if part.role is Role.RIVAL else cast.mate

    def way(self, part: Part, option: Option, answer: int) -> Way | None:
        ways = self.ways(part, option, self.moment.stage, self.moment.taken_over)
        return (ways.bold if answer == BOLD else ways.safe) if ways else None

    def offers(self, part: Part) -> list[Offer]:
        """What this part can choose now. A team-mate in a chase chooses once, at its start."""
        moment, card = self.moment, self.card
        if part.role is Role.STAR and not self.stages:
            return [Offer(option.label, option.bold) for option in card.options]
        option = self.option() if moment.stage else card.options[0]
        ways = self.ways(part, option, moment.stage, moment.taken_over)
        if ways is None or (part.role is Role.MATE and moment.stage):
            return []
        own = card.rival_choices if part.role is Role.RIVAL else card.mate_choices
        fits = part.role is Role.RIVAL or self.match.seats[part.seat].position in card.mates
        if own and fits and not self.stages:
            return [
                Offer(own.bold.label, True, (own.bold.text,)),
                Offer(own.safe.label, False, (own.safe.text,)),
            ]
        return [
            Offer(ways.bold.label, True, (ways.bold.text, *ways.bold.other_texts)),
            Offer(ways.safe.label, False, (ways.safe.text, *ways.safe.other_texts)),
        ]

    def answer(self, part: Part) -> int:
        """What they chose for this stage, else what they chose last, else their standing order."""
        if part.plan:
            return part.plan[min(self.moment.stage, len(part.plan) - 1)]
        bold = self.match.seats[part.seat].bold
        if part.role is Role.STAR and not self.stages:
            return next((n for n, each in enumerate(self.card.options) if each.bold == bold), 0)
        return BOLD if bold else SAFE

    def waits_for(self, part: Part) -> bool:
        player, stage = self.match.seats[part.seat], self.moment.stage
        if not player.online or len(part.plan) > stage or (part.role is Role.MATE and stage):
            return False
        if not self.tables.additions.cast:
            return True
        if part.role is Role.STAR or (self.stages and part.role is Role.RIVAL):
            return not (player.missed and player.control is Control.PERSON)
        return not is_absent(player)

    def read(self, part: Part, offers: list[Offer], typed: str) -> list[int]:
        """An answer. A Seeker may give one for each stage that is left, as in "bold safe bold"."""
        if not offers:
            name = self.match.seats[part.seat].name
            raise Refusal(f"{name} has nothing more to choose. The chase is with the Seekers now.")
        boldness = [offer.bold for offer in offers]
        plain = dict(zip("123", range(len(offers)), strict=False))
        for word, bold in (("bold", True), ("safe", False)):
            plain[word] = boldness.index(bold) if bold in boldness else 0
        words = typed.lower().replace(",", " ").split() or ["1"] * (len(offers) == 1)
        if not words or not plain.keys() >= set(words):
            return [offers.index(find(typed, offers, "choice", lambda offer: offer.label))]
        most = 1
        if self.stages and part.role is not Role.MATE:
            most = max(len(each.rolls) for each in self.card.options) - self.moment.stage
        if len(words) > most:
            raise Refusal(
                f"That is {len(words)} answers, and there is room for {most}. Give fewer."
            )
        return [plain[word] for word in words]

    def sway(self, answers: Answers, option: Option, stage: int, taken_over: bool) -> Sway:
        sway, seats = Sway([0, 0], [0, 0]), self.match.seats
        name = self.stages.stage(option.rolls, stage)[0] if self.stages else None
        for part in self.moment.parts:
            if ways := self.ways(part, option, stage, taken_over):
                way = ways.bold if answers[part.seat] == BOLD else ways.safe
                side = seats[part.seat].side
                if way.at in (None, name):
                    sway.dice[side] += way.dice
                    sway.dice[1 - side] += way.their_dice
                    sway.next_dice[side] += way.next_dice
                    sway.fumbles |= way.fumbles
        for seat in (self.moment.seat, self.moment.rival):
            if seat and not seats[seat].online:
                sway.dice[seats[seat].side] = 0  # Only luck helps or hinders them.
        return sway


def open_scenes(match: MatchState, tables: Tables) -> list[Scene]:
    return [Scene(match, tables, moment) for moment in match.open_moments]


def waiting(match: MatchState, tables: Tables) -> list[str]:
    scenes = open_scenes(match, tables)
    return [part.seat for scene in scenes for part in scene.moment.parts if scene.waits_for(part)]
