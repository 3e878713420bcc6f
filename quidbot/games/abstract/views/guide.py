"""The game explained: its primer, its help, its `+` commands and the pages of `/rules`."""

from functools import partial

from quidbot.core.errors import Stale
from quidbot.core.game import HouseRule, RulesPage, Shortcut, StepHelp
from quidbot.core.lineup import Position
from quidbot.core.text import CHANGED, RULING, bold, counted, italic, listed, signed, small, titled
from quidbot.core.view import Choice, Menu, Row, View
from quidbot.games.abstract.commentary.phrases import demands, effects, fill
from quidbot.games.abstract.state import Luck, Phase
from quidbot.games.abstract.tables import Tables
from quidbot.games.abstract.tables.deck import Card, Option, Outcome
from quidbot.games.abstract.tables.terms import Status, Style
from quidbot.games.abstract.views import charts
from quidbot.games.abstract.views.board import plays

PRIMER = (
    "Each round, pick how hard your character flies. The bot rolls the dice and keeps the score.",
    "When a scene is yours, choose how to play it. Then write your round, from the cue you get.",
    "Good flying scores goals and helps your Seeker, whose catch ends the match.",
)
STEP_HELP: dict[str, StepHelp] = {
    Phase.DECLARATION: StepHelp(
        "Declaration",
        "Everyone picks a Style in secret. Bolder Styles tire you more, and bring more scenes.",
        "Press a Style on the board. Odds shows what each is likely to bring.",
    ),
    Phase.STRATEGY: StepHelp(
        "Strategy",
        "The captains roll for the upper hand.",
        "Call a play on the board, or just press Roll Strategy.",
    ),
    Phase.DETERMINATION: StepHelp(
        "Determination", "Everyone rolls Broomflying.", "Press the roll button on the board."
    ),
    Phase.MOMENT: StepHelp(
        "Star Moment",
        "A star and their cast have a short scene to play, and anyone may spend luck on it.",
        "Choose how to play your part on the board. Odds says what each way risks.",
    ),
    Phase.POSING: StepHelp(
        "Posing", "Write your character's round in the channel. The round's post gives a cue."
    ),
}
SHORTCUTS = {
    "style": Shortcut(
        "declare",
        "<Style>",
        "Declare your Style; “all=” speaks for all your characters",
        "Reckless",
        words=[style.title() for style in Style],
    ),
    "call": Shortcut(
        "call",
        "[<play>]",
        "As captain, call a play in secret",
        "Press",
        page="plays",
        words=["Press", "Hold", "Hunt", "Straight"],
    ),
    "scene": Shortcut(
        "moment",
        "[<choice>]",
        "Play your part in a Star Moment, or each stage of a chase",
        "bold",
        page="odds",
        words=["bold", "safe"],
    ),
    "luck": Shortcut(
        "luck",
        "[<use>]",
        "Pledge luck: boost, hinder, retry, cancel or withdraw",
        "hinder Bo",
        page="spend",
        words=[*Luck, "withdraw"],
    ),
    "orders": Shortcut(
        "orders", "[<orders>]", "Leave standing orders", "aggressive -3 cautious bold", "standing"
    ),
}
HOUSE_RULES = {
    "snitch": HouseRule("rules.snitch.points", ours=True),
    "dusk": HouseRule("rules.snitch.dusk", ours=True),
    "luck": HouseRule("rules.luck", ours=True),
    "glory": HouseRule("rules.glory.worth", ours=True),
    "rolls": HouseRule("rules.players_roll", ours=True),
    "injuries": HouseRule("rules.lasting_injuries", ours=True),
    "scenes": HouseRule("scenes.enabled", ours=True),
    "level": HouseRule("rules.level"),
    "edition": HouseRule("fs3.edition"),
}

_SCENES = (
    "A Star Moment has a rival and a team-mate, who each choose too. Captains call a play, "
    "Aggressive fliers clash, and every round's lead builds Support for the Seeker."
)
_CARDS_A_PAGE = 20
_OUTLINED = f"{CHANGED} This server changed the cells that are outlined (in text, marked !)."
_ANYONE = {
    "player": "[player]",
    "rival": "[rival]",
    "mate": "[team-mate]",
    "chaser": "[a Chaser]",
    "team": "[team]",
    "opponents": "[opponents]",
}


def summary(tables: Tables) -> dict[str, str]:
    rules = tables.rules
    return {
        "Declaration": f"Pick a Style. In round 1 all are {titled(rules.first_style)}.",
        "Strategy": "The captains roll Mind + Presence. A Solid Victory or better makes one team "
        "Winning and the other Losing.",
        "Determination": "Roll Broomflying, and read Fatigue and Performance from your table.",
        "Resolution": "Star Moments are played, and Fatigue comes off next round's dice. Each full "
        f"{rules.performance_per_goal} of a team's Performance scores {rules.goal_points}.",
        **({"Scenes": f"{RULING} {_SCENES}"} if tables.scenes.enabled else {}),
        "The end": f"{RULING} A Seeker's Star Moment may be a chase for the Snitch. A catch ends "
        f"the match, as does round {rules.last_round}.",
    }


def _table(title: str, position: Position, tables: Tables, usual: Tables, _: int) -> View:
    own, default = tables.determination, usual.determination
    lines = [
        f"The row is your Broomflying roll. Find your column from your team's status and your "
        f"Style. A cell is {bold('Fatigue/Performance')}, and ★ is a Star Moment.",
        *[_OUTLINED] * (own.grids[position] != default.grids[position]),
        *[f"{CHANGED} This server moved the columns."] * (own.columns != default.columns),
    ]
    return View(title, lines, picture=charts.determination(tables, usual, position, title))


def _offline(tables: Tables, usual: Tables, _: int) -> View:
    own, sheet = tables.offline, tables.stand_in

    def mark(entry: str) -> str:
        return RULING if getattr(own, entry) == getattr(usual.offline, entry) else CHANGED

    lines = [
        "One Broomflying roll on a stand-in sheet covers all of a team's off-line players. Each "
        f"earns the {bold('Performance')} below. An off-line Seeker earns none, and rolls only to "
        "see whether a Star Moment comes.",
        f"{RULING} What a failure earns.",
        f"{mark('stand_ins')} The stand-in has {sheet.attributes} in attributes and "
        f"{sheet.skills} in skills.",
        f"{mark('seeker_style')} An off-line Seeker flies {titled(own.seeker_style)}.",
        f"{mark('after_missed_rounds')} Miss {counted(own.after_missed_rounds, 'round')} in a row "
        "and you are off-line, until you press any button.",
        *[_OUTLINED] * (own.performance != usual.offline.performance),
    ]
    title = "Off-line players"
    return View(title, lines, picture=charts.offline(tables, usual, title))


def _scenes(tables: Tables, usual: Tables, _: int) -> View:
    scenes = tables.additions
    title = f"Scenes {RULING if tables.scenes == usual.scenes else CHANGED}"
    if not scenes.enabled:
        return View(title, ["Scenes are off, so this is the source's plain game."])
    lines = [_SCENES, ""]
    for style, stakes in (scenes.styles or {}).items():
        lines.append(
            f"{bold(style.title())}: Performance {signed(stakes.star)} for winning your own "
            f"moment, {signed(stakes.part)} for a part in another's; "
            f"{signed(stakes.clash_dice)} dice in a clash."
        )
    if clashes := scenes.clashes:
        who = listed(f"{each.title()}s" for each in clashes.positions)
        lines.append(
            f"{bold('Clashes:')} {clashes.style.title()} {who} who roll {titled(clashes.needs)} "
            f"take on their opposite number, for {clashes.performance} Performance."
        )
    if scenes.second_wind:
        lines.append(
            f"{bold('Second wind:')} win a moment or a clash, and shed the round's Fatigue."
        )
    return View(title, [*lines, "", *plays(tables)])


def _deck(tables: Tables, usual: Tables, page: int) -> View:
    cards = list(tables.deck.by_title.values())
    pages = range(0, len(cards), _CARDS_A_PAGE)
    page = min(page, len(pages) - 1)
    shown = list(enumerate(cards))[pages[page] :][:_CARDS_A_PAGE]
    lines = [f"{bold(card.title)}{_mark(usual, card)} · {_open_to(card)}" for _, card in shown]
    menu = [Choice(card.title, f"card {n}", detail=_open_to(card)) for n, card in shown]
    turns = [("Previous", page - 1), ("More", page + 1)]
    buttons = [Choice(label, f"deck {to}") for label, to in turns if to in range(len(pages))]
    rows: list[Row] = [Menu("Read a card…", menu), buttons]
    title = f"Star Moments {shown[0][0] + 1} to {shown[-1][0] + 1} of {len(cards)} {RULING}"
    return View(title, lines, [row for row in rows if row])


def _card(tables: Tables, usual: Tables, number: int) -> View:
    cards = list(tables.deck.by_title.values())
    if number >= len(cards):
        raise Stale
    card = cards[number]
    lines = [small(_terms(card)), italic(fill(card.scene, _ANYONE))]
    lines += [line for option in card.options for line in ("", *_option(option))]
    for who, part in (("Rival", card.rival_choices), ("Team-mate", card.mate_choices)):
        if part and tables.additions.cast:
            lines.append(f"{who}: {bold(part.bold.label)} (bold) or {bold(part.safe.label)}")
    back = Choice("Back to the deck", f"deck {number // _CARDS_A_PAGE}")
    return View(f"{card.title}{_mark(usual, card) or f' {RULING}'}", lines, [[back]])


def _mark(usual: Tables, card: Card) -> str:
    return "" if usual.deck.by_title.get(card.title) == card else f" {CHANGED}"


def _open_to(card: Card) -> str:
    return ", ".join(titled(each) for each in dict.fromkeys(card.positions))


def _terms(card: Card) -> str:
    terms = [
        _open_to(card),
        card.rival and f"against a {titled(card.rival)}",
        card.from_round > 1 and f"from round {card.from_round}",
        set(card.status) != set(Status)
        and f"when {listed((titled(each) for each in Status if each in card.status), 'or')}",
    ]
    return " · ".join(term for term in terms if isinstance(term, str))


def _option(option: Option) -> list[str]:
    rolls = demands(option.rolls, "position's skill")
    head = f"{bold(option.label)}{' (bold)' * option.bold}: {rolls}"
    return [head, _outcome("Won", option.win), _outcome("Lost", option.lose)]


def _outcome(how: str, outcome: Outcome) -> str:
    glory = f" Glory {signed(outcome.glory)}." if outcome.glory else ""
    return f"{how}: {effects(outcome) or 'no effect'}.{glory}"


def _table_page(title: str, position: Position) -> RulesPage[Tables]:
    return RulesPage(title, partial(_table, title, position))


RULES_PAGES = {
    "chasers": _table_page("Chasers and Beaters", Position.CHASER),
    "keepers": _table_page("Keepers", Position.KEEPER),
    "seekers": _table_page("Seekers", Position.SEEKER),
    "offline": RulesPage("Off-line", _offline),
    "scenes": RulesPage("Scenes", _scenes),
    "deck": RulesPage("Star Moments", _deck),
    "card": RulesPage("", _card),
}
