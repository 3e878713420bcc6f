"""Every `+` command, by help topic."""

from functools import partial

from quidbot.features.match import (
    board,
    channels,
    desk,
    panel,
    posing,
    posts,
    record,
    rulings,
    seats,
    timing,
    undo,
)
from quidbot.features.match.current import here, numbered
from quidbot.features.rolls import rolls
from quidbot.features.rolls.store import Audience
from quidbot.softcode import actions, choices
from quidbot.softcode.command import Command

OF_MATCH = "[#<number>=]"  # When it is not the latest in this channel.
_ROLL = "<roll>[#<reason>]"
_WHY = "[/<reason>]"
_WHOSE = "[<character>=]"

# One command to a row reads as the table that it is.
# fmt: off
TOPICS = {
    "dice": [
        Command("roll", _ROLL, actions.roll,
                "An FS3 roll, plain or opposed", "Ann=Chaser+Body vs Bo=Keeper-2 # A penalty"),
        Command("roll/private", _ROLL, partial(actions.roll_for, Audience.ROLLER),
                "A roll that only you see", "Ann=Chaser", private=True),
        Command("roll/referee", _ROLL, partial(actions.roll_for, Audience.REFEREE),
                "A roll that only you and the referee see", "Ann=Mind # A bluff", private=True),
        Command("roll/tally", "", rolls.tally,
                "This server's dice, beside fair ones"),
        Command("odds", "<roll>", actions.odds,
                "The exact chances of a roll", "Ann=Chaser vs 5"),
        Command("sheet", "[<character>]", actions.sheet,
                "A character's sheet", "Ann"),
    ],
    "player": [
        *(Command(name, _WHOSE + each.blank, here(partial(actions.shortcut, name)),
                  each.summary, each.example, private=True)
          for name, each in actions.SHORTCUTS.items()),
        Command("move", f"{_WHOSE}<move>", here(actions.move),
                "Any move in any game", "Ann=moment bold", private=True),
        Command("panel", "[<character>]", panel.panel,
                "Your panel, with numbered choices", "Ann", private=True),
        Command("choose", "<choice>[=<answers>]", choices.choose,
                "Take one of the numbered choices", "2", private=True),
        Command("done", "", here(actions.done),
                "You have posed, or pass", private=True),
        Command("match/join", "[<seat>]", here(panel.join),
                "Check in, or take a free seat or a whole team", "Ann", private=True),
        Command("match/leave", "[<character>]", here(seats.leave),
                "Step away; the match covers for you", "Ann", private=True,
                unasked=here(seats.step_away)),
    ],
    "match": [
        Command("match/new", "<home> vs <away>[/<options>]", actions.new,
                "Open a match between stored teams", "Gryffindor vs Slytherin/pace=post"),
        Command("match/practice", "[<options>]", actions.practice,
                "Open a practice match", "players_roll=yes"),
        Command("match/play", "<game>[=<entrants>][/<options>]", actions.play,
                "Open any game, for two teams or a list of characters", "duel=Ann, Bo/size=1"),
        Command("match/start", "", here(actions.start),
                "Blow the whistle", unasked=here(partial(actions.start, sure=True))),
        Command("match/next", "", here(timing.move_on),
                "Move on, with defaults for whoever has not answered"),
        Command("match/status", "", here(board.summon),
                "Bring the board back"),
        Command("match/here", "[<number>]", channels.bring_here,
                "Carry a match on in this channel", "3"),
        Command("match/explain", "<character>[=<round>]", here(actions.explain),
                "Where a player's numbers came from", "Ann=2", looks=True),
        Command("details", "", here(posts.latest_details),
                "The dice behind the latest post, or behind the board", looks=True),
        Command("match/record", "[<number>]", record.fetch,
                "A match's record, as JSON", "3", looks=True),
        Command("match/list", "", board.listing,
                "The open and recent matches", looks=True),
        Command("match/seal", "[<number>]", numbered(desk.ask_seal),
                "Make the result final, and reveal the dice's seed", unasked=numbered(record.seal)),
        Command("match/count", f"[<number>]{_WHY}", numbered(actions.count),
                "Staff: make a member's match official", "3/A fair game",
                unasked=numbered(rulings.count)),
    ],
    "clock": [
        Command("match/pause", "[<reason>]", here(timing.pause),
                "Stop the clock", "Dinner"),
        Command("match/resume", "", here(timing.resume),
                "Start the clock again"),
        Command("match/hold", "", here(partial(posing.hold, held=True)),
                "Keep posing open until you move on"),
        Command("match/release", "", here(partial(posing.hold, held=False)),
                "Let posing end once everyone is done"),
        Command("match/extend", "<time>", here(timing.extend),
                "Give this step more time", "5m"),
        Command("match/deadline", "[<step>=]<time>", here(actions.deadline),
                "Set how long steps last, or “off”", "posing=10m"),
        Command("match/pace", "<pace>", here(actions.pace),
                "Play live or by post", "post"),
    ],
    "referee": [
        Command("match/desk", "", here(desk.desk),
                "The referee's desk, with numbered choices", private=True),
        Command("match/undo", f"{OF_MATCH}[<reason>]", numbered(undo.undo),
                "Take back the last step or ruling", "Ann was cut off"),
        Command("match/act", "<character>[=<move>]", here(actions.act),
                "Act for a player; captains may, for their team", "Ann=declare cautious",
                private=True),
        Command("match/offline", f"<character>{_WHY}", here(actions.offline),
                "Mark a player off-line", "Ann/Lost her connection"),
        Command("match/back", f"<character>{_WHY}", here(actions.back),
                "Mark a player as back", "Ann"),
        Command("match/substitute", f"<reserve>=<character>{_WHY}", here(rulings.substitute),
                "Bring a reserve on for a player", "Hal=Ann/Fresh legs"),
        Command("match/appoint", f"<character>[=<office>]{_WHY}", here(actions.appoint),
                "Name a team's captain or deputy", "Ann=deputy"),
        Command("match/give", f"<character>=<@person>{_WHY}", here(rulings.give),
                "Give a character to someone else for this match", "Ann=@Sam", private=True),
        Command("match/injury", "<character>", here(actions.injury),
                "Take a player out injured, by their own choice", "Ann", private=True),
        Command("match/adjust", f"{OF_MATCH}<whose>=<figure> <change>{_WHY}", actions.adjust,
                "Add to a score, or to Fatigue, luck or glory", "Ann=fatigue 2/Second wind"),
        Command("match/moment", f"<verdict>{_WHY}", here(actions.moment),
                "Rule the open Star Moment: redraw, skip, won or lost", "won/A fine pose"),
        Command("match/pick", f"<card>{_WHY}", here(actions.pick),
                "Pick another card for the open Star Moment", "Penalty"),
        Command("match/rule", f"{OF_MATCH}<ruling>{_WHY}", actions.rule,
                "Any of this game's rulings", "seeker Bo reckless"),
        Command("match/forfeit", f"<team>{_WHY}", here(rulings.forfeit),
                "End the match with one team forfeiting", "Slytherin/No Keeper"),
        Command("match/end", "[<reason>]", here(rulings.end),
                "End the match as it stands", "Too dark"),
        Command("match/abandon", "[<reason>]", here(rulings.abandon),
                "End the match with no result", "Wrong teams"),
        Command("match/handover", f"<@person>{_WHY}", here(rulings.hand_over),
                "Hand the match to another referee", "@Sam/Bedtime"),
    ],
}
# fmt: on

ALIASES = {
    "match": "match/status",
    "referee": "match/desk",
    "play": "match/play",
    "match/panel": "panel",
}
