"""A scheduled match as it now stands: its squads, their answers, and the post that shows them."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Self

from quidbot.core.errors import Refusal
from quidbot.core.lineup import Position, Side, Team, starting_seven
from quidbot.core.text import bold, command, date, small
from quidbot.core.view import Choice, Menu, Tone, View
from quidbot.features.common import alarms, notices, servers
from quidbot.features.common.request import Request
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter
from quidbot.features.schedules import buttons, store, times
from quidbot.features.schedules.store import WATCHING, Answer, Booking, Reply
from quidbot.features.seasons.league import teams_of
from quidbot.features.seasons.store import seasons

LABELS = {Answer.GOING: "Going", Answer.MAYBE: "Maybe", Answer.CANT: "Can't"}
_TONES = {Answer.GOING: Tone.GOOD, Answer.MAYBE: Tone.PLAIN, Answer.CANT: Tone.PLAIN}


@dataclass
class Turnout:
    request: Request
    booking: Booking
    sides: list[Side]
    players: list[StoredCharacter]  # Of both teams.
    replies: list[Reply]
    occasion: str
    zone: str

    @classmethod
    async def load(cls, request: Request, booking: Booking) -> Self:
        """An answer lapses when its character changes hands or teams."""
        tx, teams = request.tx, await teams_of(request, None)
        sides = [teams[booking.home], teams[booking.away]]
        players = [
            each
            for side in sides
            for each in await rosters.characters(tx, team=side.id)
            if each.active
        ]
        theirs = {(each.owner, each.id) for each in players}
        replies = [
            each
            for each in await store.replies(tx, booking.id)
            if each.character == WATCHING or (each.user, each.character) in theirs
        ]
        zone = (await servers.settings(tx)).time_zone
        return cls(
            request, booking, sides, players, replies, await _occasion(request, booking), zone
        )

    @classmethod
    async def numbered(cls, request: Request, id: int) -> Self:
        """One that is still to come, for someone who can see its channel."""
        booking = await store.get(request.tx, id)
        if (
            booking
            and not request.actor.can_see(booking.channel)
            and not (booking.season and await request.is_staff())
        ):
            raise Refusal("That is scheduled in a channel that you cannot see. Ask staff.")
        if not (booking and booking.live):
            raise Refusal(
                f"That is no longer scheduled. {command('season fixtures')} shows what is to come."
            )
        return await cls.load(request, booking)

    @property
    def title(self) -> str:
        return " v ".join(side.name for side in self.sides)

    @property
    def offers(self) -> list[int]:
        return [at for at in self.booking.offers if at > self.request.now]

    def as_shown(self) -> Self:
        """Without the answers that are held back, so that one person's do not change together."""
        replies = []
        for each in self.replies:
            if each.shown_at <= self.request.now:
                replies.append(each)
            elif each.was:
                replies.append(each._replace(answer=each.was))
        return replace(self, replies=replies)

    def answers(self, at: int | None) -> dict[int, Answer]:
        """By character."""
        return {
            each.character: each.answer for each in self.replies if each.at == at and each.character
        }

    def coming(self) -> set[int]:
        """The people who have said Going or Maybe to the time that is fixed."""
        return {
            each.user
            for each in self.replies
            if each.at == self.booking.at and each.answer is not Answer.CANT
        }

    def squad(self, side: Side) -> list[StoredCharacter]:
        return [each for each in self.players if each.team == side.id]

    def seven(self, side: Side) -> list[tuple[Position, StoredCharacter | None]]:
        """A reserve who is called up takes the place of a starter who has not said Going."""
        answers, called = self.answers(self.booking.at), self.booking.called_up

        def claim(each: StoredCharacter) -> tuple[bool, bool, bool, bool]:
            answer = answers.get(each.id)
            sure = answer is Answer.GOING and each.id in usual
            return answer is Answer.CANT, not sure, each.id not in called, each.id not in usual

        squad = {each.sheet.id: each for each in self.squad(side)}
        usual = {
            sheet.id for _, sheet in starting_seven(each.sheet for each in squad.values()) if sheet
        }
        ranked = [
            each.sheet.model_copy(update={"reserve": False})
            for each in sorted(squad.values(), key=claim)
        ]
        return [
            (place, squad[sheet.id] if sheet else None) for place, sheet in starting_seven(ranked)
        ]

    def gaps(self, side: Side) -> list[Position]:
        """The places whose starter has not said Going."""
        answers = self.answers(self.booking.at)
        return [
            position
            for position, each in self.seven(side)
            if not (each and answers.get(each.id) is Answer.GOING)
        ]

    def team(self, side: Side) -> Team:
        starters = [each.id for _, each in self.seven(side) if each]
        sheets = [
            each.sheet.model_copy(update={"reserve": each.id not in starters})
            for each in self.squad(side)
        ]
        return Team(side=side, characters=sheets)

    async def save(self) -> None:
        await store.save(self.request.tx, self.booking)
        await notices.post(self.request, self.booking.channel, self.post(), key=self.key("post"))
        if late := [each.shown_at for each in self.replies if each.shown_at > self.request.now]:
            await alarms.set(self.request, buttons.REDRAW.id(self.booking.id), min(late))

    def key(self, what: str) -> str:
        return f"booking:{self.booking.id}:{what}"

    def post(self) -> View:
        """It counts and never names, or one press would show who plays which characters."""
        booking, id = self.booking, self.booking.id
        view = View(self.title, [small(self.occasion)], colour=self.sides[0].colour)
        if not booking.live:
            view.lines.append(booking.note)
            return view
        if booking.at:
            view.lines += [bold(date(booking.at)), *self.as_shown()._counts()]
            view.lines.append(booking.note or small("The lobby opens here at that time."))
            view.rows.append(self.answer_buttons())
        if self.offers:
            self._add_vote(view)
        change = [buttons.CHANGE("Change time", id), buttons.CANCEL("Call off", id, False)]
        view.rows.append([buttons.SQUADS("Squads", id), *change])
        return view

    def _add_vote(self, view: View) -> None:
        booking, ticks, fixes = self.booking, [], []
        question = "Would another time suit?" if booking.at else "Which times suit you? Tick them."
        view.lines.append(bold(question))
        for n, at in enumerate(self.offers, 1):
            view.lines.append(f"{n}. {date(at)} · {self._ticks(at)}")
            name = f"{n}. {times.spell(at, self.zone)}"
            ticks.append(buttons.TICK(name, booking.id, at))
            fixes.append(buttons.FIX(f"Fix {name}", booking.id, at))
        who = "Staff" if booking.official else "Organiser"
        view.rows += [ticks, Menu(f"{who}: fix the time", fixes)]

    def answer_buttons(self) -> list[Choice]:
        id, at = self.booking.id, self.booking.at or 0
        return [
            buttons.ANSWER(label, id, at, answer, 0, tone=_TONES[answer])
            for answer, label in LABELS.items()
        ]

    def _counts(self) -> list[str]:
        answers, lines = self.answers(self.booking.at), []
        for side in self.sides:
            said = Counter(answers.get(each.id) for each in self.squad(side))
            parts = [
                f"{said[answer]} {label.lower()}"
                for answer, label in LABELS.items()
                if said[answer]
            ]
            lines.append(f"{side.label}: {' · '.join(parts) or 'no answers yet'}")
        watching = self.coming() & {
            each.user for each in self.replies if each.character == WATCHING
        }
        return [*lines, f"{len(watching)} coming to watch"] if watching else lines

    def _ticks(self, at: int) -> str:
        going = [id for id, answer in self.answers(at).items() if answer is Answer.GOING]
        return ", ".join(
            f"{side.name} {sum(each.id in going for each in self.squad(side))}"
            for side in self.sides
        )


async def _occasion(request: Request, booking: Booking) -> str:
    if booking.season:
        name = (await seasons.names(request.tx)).get(booking.season, "A deleted season")
        return f"{name} · fixture {booking.fixture}"
    if booking.official:
        return "An official friendly"
    return "A friendly, which does not count for House Points or careers"
