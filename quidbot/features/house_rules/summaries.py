"""Each game in a few lines, with the numbers in force."""

from collections.abc import Callable, Mapping
from typing import Any

from quidbot.core.text import RULING, bold, counted, titled
from quidbot.features.house_rules.book import Book

Rules = Mapping[str, Any]  # The entries of a game's rules.yaml.
Summary = dict[str, str]  # Text by heading.


def lines(book: Book) -> list[str]:
    write = _SUMMARIES.get(book.game.name)
    if write is None:
        return [book.game.blurb]
    rules = {path.removeprefix("rules."): value for path, value in book.entries.items()}
    return [f"{bold(f'{heading}:')} {text}" for heading, text in write(rules).items()]


def _abstract(rules: Rules) -> Summary:
    return {
        "Declaration": f"Pick a Style. In round 1 all are {titled(rules['first_style'])}.",
        "Strategy": "The captains roll Mind + Presence. A Solid Victory or better makes one team "
        "Winning and the other Losing.",
        "Determination": "Roll Broomflying, and read Fatigue and Performance from your table.",
        "Resolution": "Star Moments are played, and Fatigue comes off next round's dice. Each full "
        f"{rules['performance_per_goal']} of a team's Performance scores {rules['goal_points']}.",
        "The end": f"{RULING} A Seeker's Star Moment may be a chase for the Snitch. A catch ends "
        f"the match, as does round {rules['last_round']}.",
    }


def _tokens(rules: Rules) -> Summary:
    return {
        "A turn": "The team rolls one die, and each piece moves up to that far. One Chaser and the "
        "Seeker may then flip the token under them.",
        "Goals": f"A Chaser who finds a Quaffle may shoot, for {rules['goal_points']}. "
        f"{RULING} The nearer the hoop, the easier the roll.",
        "Bludgers": "A roll of 1 brings one in. A piece that it touches misses "
        f"{counted(rules['knock_out_turns'], 'turn')}.",
        "The end": f"A Seeker finds the Snitch. {RULING} Or each team has had "
        f"{counted(rules['last_turn'], 'turn')}.",
    }


def _grid(rules: Rules) -> Summary:
    return {
        "A turn": f"Fly up to {counted(rules['flight'], 'square')}, and take one action with a "
        f"d20. {RULING} Your position gives your stats.",
        "Goals": f"Beat the Keeper from within {rules['quaffle.range']} squares, for "
        f"{rules['quaffle.goal_points']}.",
        "Lost turns": f"Bludgers and fouls cost turns. A natural 1 costs {rules['critical_miss']}.",
        "The end": f"A Seeker spots the Snitch, and then catches it. {RULING} Or round "
        f"{rules['last_round']} is over.",
    }


def _duel(rules: Rules) -> Summary:
    return {
        "A round": "Roll for initiative. Each side casts Charms and moves, and then each casts "
        f"Curses, up to {rules['range']} squares. {RULING} Enemies side by side then fight.",
        "Will": f"It powers spells, and your wand gives some each round. {RULING} Your own never "
        "comes back.",
        "The end": f"One side has nobody left. {RULING} Cover and healing fail from round "
        f"{rules['bare_from_round']}, and after round {rules['last_round']} the side with more "
        "Wounds left wins.",
    }


def _skirmish(rules: Rules) -> Summary:
    return {
        "A roll": "2d6 + Stat + Skill, against the monster's Difficulty. Fail, and you take its "
        "damage. Inspiration makes a roll safer.",
        "A round": f"{RULING} Each monster shows its target, and then all heroes declare at once.",
        "The end": f"{RULING} Win every fight. After round {rules['last_round']} of one, the party "
        "must retreat.",
    }


def _camp(rules: Rules) -> Summary:
    return {
        "Steady": "Roll your own FS3 pool. Only an Embarrassing Failure is a mishap.",
        "Daring": f"Add {counted(rules['daring_dice'], 'die', 'dice')}, but getting no hit or "
        "losing an opposed roll is a mishap too.",
        "Medals": "Each event gives them, and the most medal points wins the camp. "
        f"{RULING} All of this is our ruling.",
    }


_SUMMARIES: dict[str, Callable[[Rules], Summary]] = {
    "abstract": _abstract,
    "tokens": _tokens,
    "grid": _grid,
    "duel": _duel,
    "skirmish": _skirmish,
    "camp": _camp,
}
