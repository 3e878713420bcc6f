"""Erasing everything that is stored for a server."""

from quidbot.core.errors import Refusal
from quidbot.core.text import bold, command, counted, small
from quidbot.core.view import Blank, Choice, Form, Tone, View, say
from quidbot.core.words import fold
from quidbot.features.common.request import Answers, Request
from quidbot.features.match.store import matches
from quidbot.features.rosters.store import rosters
from quidbot.features.server_data import store as contents

PHRASE = "erase everything"
BACKUPS = "The host's backups keep a copy until they are replaced, usually within a week."
_DOING = "erase this server's data"


async def ask(request: Request) -> View:
    request.require_manager(_DOING)
    tx = request.tx
    characters = counted(len(await rosters.labels(tx)), "character")
    played = counted(len(await contents.match_numbers(tx)), "match", "matches")
    lines = [
        f"This erases {characters}, {played} and everything else that I hold for this server: "
        f"teams, seasons, stories and settings. {bold('It cannot be undone.')}"
    ]
    if unfinished := await matches.still_open(tx):
        lines.append(f"{counted(len(unfinished), 'open match', 'open matches')} will stop dead.")
    lines.append(f"{command('data download')} gives you a copy to read first.")
    choices = [Choice("Erase…", "data:erase", tone=Tone.RISKY), Choice("Cancel", "data:cancel")]
    return View("Erase this server's data?", lines, [choices])


async def erase(request: Request, answers: Answers) -> View:
    request.require_manager(_DOING)
    if answers is None:
        blank = Blank("phrase", f"To confirm, type: {PHRASE}", required=True, longest=40)
        return View(form=Form("Erase this server's data", "data:erase", [blank]))
    if fold(answers.get("phrase", "")) != PHRASE:
        raise Refusal(f"Nothing was erased. To go ahead, press Erase again and type “{PHRASE}”.")
    await contents.erase(request.tx)
    return say(
        "✓ Erased. I hold nothing for this server now.",
        small(f"What I have posted stays in your channels. {BACKUPS}"),
    )
