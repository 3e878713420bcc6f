"""The Pose form. The bot posts what it is sent, so a writer's account never shows."""

from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import channel, clean
from quidbot.core.view import MENU_SIZE, Blank, Form, Menu, Row, View
from quidbot.core.words import spellings, unaccented
from quidbot.features.common.request import Request
from quidbot.features.match import seats
from quidbot.features.match.current import Match
from quidbot.features.rosters.store import rosters
from quidbot.features.stories import editing, poses, store
from quidbot.features.stories.buttons import WHERE_PLAY_IS, WRITE
from quidbot.features.stories.speakers import REFEREE
from quidbot.features.stories.store import Pose, Via, Voice

# Beside seats' ids, which are only letters and digits.
AS_REFEREE, AS_SPECTATOR = "-referee", "-stands"


async def add(
    request: Request, who: str = "", round: int | None = None, number: int | None = None
) -> View:
    match = await Match.here(request, number)
    filed = WHERE_PLAY_IS if round is None else round + 1
    return await _open_form(match, filed, who and editing.my_seat(match, who).id)


async def press_pose(request: Request, number: int) -> View:
    return await _open_form(await Match.numbered(request, number), WHERE_PLAY_IS, "")


async def press_write(request: Request, number: int, filed: int, who: str) -> View:
    match = await Match.numbered(request, number)
    if request.answers is None:
        return await _open_form(match, filed, who)
    chosen = request.answers.get("speaker")
    who = next((each for each, name in _speakers(match).items() if name == chosen), who)
    return await _post(match, filed, who)


def _speakers(match: Match) -> dict[str, str]:
    """Those whom the actor can write as, with their names."""
    user = match.request.user
    mine = {seat.id: seat.name for seat in match.seats_of(user)}
    return mine | {AS_REFEREE: REFEREE} if user == match.row.referee else mine


async def _speaker(match: Match, speakers: dict[str, str]) -> str:
    """The one whose scene it is, else the last to speak, else the only character."""
    step = match.play.step
    on_stage = [who for who in speakers if step and step.scene and who in step.waiting]
    earlier = await store.speakers(match.request.tx, match.row.id, match.request.user)
    last = [AS_REFEREE if each.voice is Voice.REFEREE else each.seat for each in earlier]
    characters = [who for who in speakers if who != AS_REFEREE] or list(speakers) or [AS_SPECTATOR]
    for fitting in (on_stage, [who for who in last if who in speakers][:1], characters):
        if len(fitting) == 1:
            return fitting[0]
    return ""


async def _open_form(match: Match, filed: int, who: str) -> View:
    speakers, number = _speakers(match), match.row.id
    who = who or await _speaker(match, speakers)
    if not who:
        choices = [WRITE(name, number, filed, each) for each, name in speakers.items()]
        starts = range(0, len(choices), MENU_SIZE)
        rows: list[Row] = [Menu("Choose a character", choices[n : n + MENU_SIZE]) for n in starts]
        return View(
            lines=["Who is speaking? I will remember, and the form can change it."], rows=rows
        )
    pose = await _draft(match, filed, who)
    await seats.come_back(match)
    hint = "I post this in the channel." if pose.channel else "This goes in the match's log."
    if who == AS_SPECTATOR:
        blanks = [
            editing.blank("From the stands", hint=hint),
            Blank("name", "Your character's name", await _last_name(match), longest=LONGEST_NAME),
        ]
    elif 1 < len(speakers) <= MENU_SIZE:
        menu = Blank("speaker", "Speaking as", speakers[who], options=list(speakers.values()))
        blanks = [menu, editing.blank("Pose", hint=hint)]
    else:
        blanks = [editing.blank(speakers[who], hint=hint)]
    title = f"Pose: {poses.period(pose.round)}"
    return View(form=Form(title, WRITE.id(number, filed, who), blanks))


async def _post(match: Match, filed: int, who: str) -> View:
    pose = await _draft(match, filed, who)
    pose.text = editing.from_form(match.request)
    news = "✓ Posted, and in the log." if pose.channel else "✓ In the log."
    if who == AS_SPECTATOR:
        pose.name = clean((match.request.answers or {}).get("name", "")[:LONGEST_NAME])
        if pose.name and await _is_taken(match, pose.name):  # A refusal would lose their words.
            news += f" It has no name, as {pose.name} is in the match or is someone else's."
            pose.name = ""
    await poses.keep(match, pose)
    return View(lines=[news], rows=[editing.own_buttons(pose)])


async def _draft(match: Match, filed: int, who: str) -> Pose:
    """All but its words, or a refusal, which is best given before they are written."""
    request, row = match.request, match.row
    pose = Pose(match=row.id, via=Via.FORM, text="", at=request.now, user=request.user)
    if who == AS_SPECTATOR:
        pose.voice = Voice.STANDS
    elif who == AS_REFEREE:
        await match.require_referee("write as the referee")
        pose.voice = Voice.REFEREE
    else:
        pose.give_to(editing.my_seat(match, who))
    await poses.require_room(match, pose.voice)
    await poses.place(match, pose)
    if filed - 1 > match.state.round:
        raise Refusal(f"This match has not reached round {filed - 1}. Choose an earlier one.")
    if filed != WHERE_PLAY_IS and filed - 1 != pose.round:
        pose.entry, pose.round, pose.in_scene = None, filed - 1, False
    if poses.scene_is_on(row, request.now):
        pose.channel = row.channel
    if pose.voice is Voice.STANDS:
        if not pose.channel:
            raise Forbidden(f"Match {row.id} is over, and only its players can add to its log now.")
        if request.actor.channel != row.channel or not request.actor.can_speak:
            raise Forbidden(
                f"To pose from the stands, you must be in {channel(row.channel)} and able to "
                "write there. You can still cheer."
            )
    return pose


async def _last_name(match: Match) -> str:
    earlier = await store.speakers(match.request.tx, match.row.id, match.request.user)
    return next((each.name for each in earlier if each.voice is Voice.STANDS), "")


async def _is_taken(match: Match, name: str) -> bool:
    labels, user = await rosters.labels(match.request.tx), match.request.user
    others = [each.name for each in labels if each.owner not in (None, user)]
    others += [seat.name for seat in match.state.seats.values()]
    return any(unaccented(name) in spellings(other) for other in others)
