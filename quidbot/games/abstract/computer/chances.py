"""The exact chance of winning a Star Moment or a chase."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from quidbot.games.abstract.rules import luck, pools
from quidbot.games.abstract.rules.scene import SAFE, Answers, Scene
from quidbot.games.abstract.state import Luck, Part, Player
from quidbot.games.abstract.tables.deck import Attempt, Option
from quidbot.games.abstract.tables.terms import Role
from quidbot.mechanics import odds
from quidbot.mechanics.fs3 import Edition
from quidbot.mechanics.odds import Hand


class Chances(NamedTuple):
    own: float
    rivals: float  # That the rival takes the moment over, and wins it.


class Odds:
    """One open moment's chances, with the luck that is pledged on it. It reads no secret."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._hands: dict[tuple[Attempt, str], tuple[Hand, Hand | None]] = {}
        self._rival = scene.match.seats.get(scene.moment.rival or "")

    def if_chosen(self, part: Part, answer: int) -> Chances:
        """Everyone else is taken to play safe, but for two guesses that could go either way: the
        star's option, and what the other Seeker does at the catch."""
        scene, moment, parts = self.scene, self.scene.moment, self.scene.moment.parts
        known = {each.seat: SAFE for each in parts} | {part.seat: answer}
        if moment.stage:  # The team-mates' choices have been told.
            known |= {each.seat: each.plan[0] for each in parts if each.role is Role.MATE}
        other = None if part.role is Role.STAR else parts[0]
        if scene.stages:
            at_the_catch = moment.stage == len(scene.option(answer).rolls) - 1
            other = (other or parts[1]) if at_the_catch else None
        ways = len(scene.offers(other)) if other else 0
        if not (other and ways):
            return self.given(known)
        results = [self.given(known | {other.seat: n}) for n in range(ways)]
        return Chances(*(sum(column) / ways for column in zip(*results, strict=True)))

    def given(self, answers: Answers) -> Chances:
        moment = self.scene.moment
        option = self.scene.option(answers[moment.seat])
        return self._from(moment.stage, option, answers, moment.taken_over, moment.next_dice)

    def _from(
        self, stage: int, option: Option, answers: Answers, taken_over: bool, earlier: Sequence[int]
    ) -> Chances:
        """Seekers are taken to play safe in the later stages of a chase."""
        scene, attempt, last = self.scene, option.rolls[stage], stage == len(option.rolls) - 1
        sway = scene.sway(answers, option, stage, taken_over)
        dice = [sway.dice[0] + earlier[0], sway.dice[1] + earlier[1]]
        made = self._of_roll(attempt, taken_over, dice, last=last)
        if last:
            steals = float(attempt.takeover)
            if sway.fumbles and not steals:
                steals = self._of_roll(attempt, not taken_over, sway.next_dice, last=True)
            stolen = (1 - made) * steals
            return Chances(stolen, made) if taken_over else Chances(made, stolen)
        if scene.stages:
            answers = {**answers, scene.moment.seat: SAFE, scene.moment.rival or "": SAFE}
        if_made = self._from(stage + 1, option, answers, taken_over, sway.next_dice)
        if_missed = Chances(0, 0)
        if attempt.takeover:
            if_missed = self._from(stage + 1, option, answers, not taken_over, sway.next_dice)
        return Chances(
            made * if_made.own + (1 - made) * if_missed.own,
            made * if_made.rivals + (1 - made) * if_missed.rivals,
        )

    def best_luck(self, player: Player, option: Option) -> Luck:
        """Luck bears only on the deciding roll, so no other needs weighing."""
        attempt, fs3 = option.rolls[-1], self.scene.tables.fs3
        hand, rival = self._hands_for(attempt, player)
        boosted = of_roll(fs3.rules, attempt, hand.plus(fs3.luck_dice), rival, False)
        retried = of_roll(fs3.rules, attempt, hand, rival, True)
        return Luck.BOOST if boosted > retried else Luck.RETRY

    def _hands_for(self, attempt: Attempt, roller: Player) -> tuple[Hand, Hand | None]:
        if (attempt, roller.id) not in self._hands:
            scene = self.scene
            other = self._rival if roller is scene.star else scene.star
            mine, theirs = pools.in_moment(
                scene.match, scene.tables, scene.moment, attempt, roller, other
            )
            self._hands[attempt, roller.id] = Hand.of(mine), Hand.of(theirs) if theirs else None
        return self._hands[attempt, roller.id]

    def _of_roll(self, attempt: Attempt, taken_over: bool, dice: list[int], *, last: bool) -> float:
        tables = self.scene.tables
        roller = self._rival if taken_over and self._rival else self.scene.star
        hand, rival = self._hands_for(attempt, roller)
        uses = luck.bearing_on(self.scene.match, roller.id, "moment") if last else {}
        hand = hand.plus(dice[roller.side] + luck.dice_from(tables, uses))
        rival = rival and rival.plus(dice[1 - roller.side])
        return of_roll(tables.fs3.rules, attempt, hand, rival, Luck.RETRY in uses)


@lru_cache(maxsize=8192)
def of_roll(rules: Edition, attempt: Attempt, hand: Hand, rival: Hand | None, retry: bool) -> float:
    """A second try faces the same roll by the rival."""

    def against(rival_hits: int | None) -> float:
        results = odds.chances(rules, hand)
        once = sum(
            p for hits, level, p in results if attempt.is_made(rules, hits, level, rival_hits)
        )
        return 1 - (1 - once) ** 2 if retry else once

    if rival is None:
        return against(None)
    return sum(p * against(hits) for hits, _, p in odds.chances(rules, rival))


@lru_cache(maxsize=8192)
def of_contest(rules: Edition, hand: Hand, rival: Hand) -> tuple[float, float]:
    """The chances of winning an opposed roll, and of losing it."""
    contests = odds.contests(rules, hand, rival).items()
    won, lost = (sum(p for c, p in contests if c.won), sum(p for c, p in contests if c.lost))
    return float(won), float(lost)
