"""The post that tells a Star Moment, or one stage of a chase."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quidbot.core.text import bold, italic, listed, signed, small
from quidbot.games.abstract.commentary import phrases, rounds
from quidbot.games.abstract.state import SIDES, Moment, Part, Player, Quidditch
from quidbot.games.abstract.tables.deck import Attempt, Option, Outcome
from quidbot.games.abstract.tables.scenes import Chase
from quidbot.games.abstract.tables.terms import Role

_HOW = {"drawn_again": "Drawn again.", "picked": "Picked by the referee."}
_MOST_PASSED_OVER = 12


class Ending(NamedTuple):
    outcome: Outcome
    performance: list[int]  # What each side gained.
    glory: dict[str, int]
    injury: str | None


def _goals(number: int) -> str:
    return "Goal" if number == 1 else f"{phrases.in_words(number).title()} goals"


class Telling:
    """Gathers a post as the moment is played. In the simulator it does nothing."""

    def __init__(self, play: Quidditch, moment: Moment, option: Option) -> None:
        self._play, self._match, self._moment, self._option = play, play.state, moment, option
        self._lines: list[str] = []
        self._details: list[str] = []
        self._chase = play.tables.stages_of(moment.card)
        self._told_how = False  # A stage's own line has said how the roll went.
        self._stage = moment.stage
        self._pledges = [p for p in play.state.now.pledges if p.roll == "moment" and not p.spent]
        if play.narrated:
            rounds.post_flying(play)
            self._lines.append(phrases.setting(play.state, play.tables, moment, option.rolls))
            if self._chase and not moment.stage:
                self._lines += self._support(self._chase)

    def _say(self, lines: Sequence[str], player: Player, mate: str | None = None) -> str:
        return phrases.in_moment(self._match, self._moment, lines, player, mate)

    def _support(self, chase: Chase) -> list[str]:
        match, earned = self._match, Counter[str]()
        side = max(SIDES, key=lambda side: match.support(self._play.tables, side))
        seeker, dice = match.seeker(side), match.support(self._play.tables, side)
        if not dice:
            return [self._say(chase.no_support, seeker)]
        if not seeker.online:
            return []
        for seat, flight in (pair for each in match.rounds for pair in each.flights.items()):
            if match.seats[seat].side == side and seat != seeker.id:
                earned[seat] += flight.performance + flight.earned
        names = listed(bold(match.seats[seat].name) for seat, _ in earned.most_common(2))
        extra = f"{phrases.in_words(dice)} {'die' if dice == 1 else 'dice'}"
        return [phrases.fill(self._say(chase.support, seeker), {"earners": names, "dice": extra})]

    def choice(self, part: Part, label: str, texts: Sequence[str]) -> None:
        if not self._play.narrated:
            return
        match = self._match
        player = match.seats[part.seat]
        if not texts:
            self._lines.append(f"▸ {bold(player.name)} chooses: {italic(label)}.")
            return
        about = match.seeker(player.side) if self._chase else match.seats[self._moment.seat]
        self._lines.append(f"▸ {self._say(texts, about, player.id)}")
        if part.role is not Role.STAR or self._chase:
            self._details.append(f"{player.name} chose {label}.")

    def roll(self, attempt: Attempt, *, last: bool) -> None:
        if not self._play.narrated:
            return
        match, roll = self._match, self._moment.rolls[-1]
        self._details.append(phrases.roll_line(match, self._moment, roll, attempt))
        if self._chase and not last:
            stage = self._chase.stage(self._option.rolls, self._stage)[1]
            fits = roll.made or attempt.takeover or not attempt.against
            if fits and (lines := stage.made if roll.made else stage.missed):
                self._lines.append(self._say(lines, match.seats[roll.seat]))
                self._told_how = True

    def fumble(self) -> None:
        if self._play.narrated and self._chase:
            leader = self._match.leader_and_follower(self._moment)[0]
            self._lines.append(self._say(self._chase.fumbles, leader))

    def end(self, ending: Ending) -> None:
        if not self._play.narrated:
            return
        match, moment, outcome = self._match, self._moment, ending.outcome
        player = match.leader_and_follower(moment)[0]
        for pledge in (each for each in self._pledges if each.spent):
            self._lines.append(small(phrases.pledge(match, self._play.tables, pledge)))
            self._details += phrases.tries(pledge)
        if moment.taken_over and not self._chase:
            self._lines.append(f"▸ {bold(player.name)} gets in front, and takes over.")
        if not self._told_how:
            self._lines.append(self._say([outcome.text, *outcome.other_texts], player))
        self._lines += self._gains(ending, player)
        self._details += self._sums(ending, player)
        if ending.injury:
            self._lines.append(f"🩹 {ending.injury}")
        if moment.ruled or moment.how != "drawn":
            self._lines.append(small("Ruled by the referee." if moment.ruled else _HOW[moment.how]))
        if passed_over := moment.could_have_been:
            shown, hidden = passed_over[:_MOST_PASSED_OVER], len(passed_over[_MOST_PASSED_OVER:])
            others = listed([*shown, f"{hidden} more"] if hidden else shown, "or")
            self._details.append(f"It could have been {others}.")
        self.post()

    def _gains(self, ending: Ending, player: Player) -> Iterator[str]:
        match, outcome = self._match, ending.outcome
        ours, theirs = match.sides[player.side].name, match.sides[1 - player.side].name
        scorer = match.seats[self._moment.chaser].name
        headlines = [
            outcome.snitch and f"{player.name} has the Snitch!",
            outcome.goals and f"{_goals(outcome.goals)} to {ours}, by {scorer}!",
            outcome.saves and f"{player.name} keeps {theirs} out!",
            outcome.conceded and f"{_goals(outcome.conceded)} to {theirs}!",
        ]
        yield from (bold(each) for each in headlines if isinstance(each, str))
        if praised := [match.seats[seat].name for seat, glory in ending.glory.items() if glory > 0]:
            yield small(f"🏅 Glory for {listed(praised)}.")

    def _sums(self, ending: Ending, player: Player) -> Iterator[str]:
        match = self._match
        if effects := phrases.effects(ending.outcome, online=player.online):
            yield f"The card gives {effects}."
        sides = [side.name for side in match.sides]
        sums = {
            "Performance in all": list(zip(sides, ending.performance, strict=True)),
            "Glory": [(match.seats[seat].name, glory) for seat, glory in ending.glory.items()],
        }
        for figure, gains in sums.items():
            if gained := [f"{name} {signed(gain)}" for name, gain in gains if gain]:
                yield f"{figure}: {', '.join(gained)}."

    def post(self) -> None:
        if not self._play.narrated:
            return
        moment, title = self._moment, f"⭐ {self._moment.card}"
        if self._chase and not moment.ruled:
            title += f": {moment.rolls[self._stage].name}"
        side = self._match.sides[self._match.leader_and_follower(moment)[0].side]
        self._play.post(title, self._lines, side.colour, self._details)
