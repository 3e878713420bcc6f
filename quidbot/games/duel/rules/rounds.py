"""Who duels, and a round: initiative, each side's moves and Curses, then the fights."""

from collections.abc import Iterator

from quidbot.core.errors import Refusal
from quidbot.core.game import Step
from quidbot.core.lineup import Character, Lineup, Side, Team
from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import bold, shorten
from quidbot.core.words import find, fold
from quidbot.games.common.seats import cover_silence
from quidbot.games.common.views import TIME_TO_LEARN
from quidbot.games.duel.arena import MOST_A_SIDE
from quidbot.games.duel.rules import abilities, fights
from quidbot.games.duel.state import SIDES, Duel, Duelling, Phase, Wizard
from quidbot.games.duel.tables import DIE, PROFILES, Tables

_PROFILE_OPTIONS = ("home", "away")
_PROFILES = {name.lower().replace(" ", "-"): name for name in PROFILES}
_MARKS = ("ABC", "XYZ")

OPTIONS = {
    "size": [str(size) for size in range(1, MOST_A_SIDE + 1)],
    **{option: list(_PROFILES) for option in _PROFILE_OPTIONS},
}


def setup(lineup: Lineup, tables: Tables) -> Duel:
    duel = Duel(sides=[], seats={})
    for side, characters in enumerate(_entrants(lineup)):
        duel.sides.append(_side(lineup, lineup.teams[side].side, characters))
        starts = tables.ground.away if side else tables.ground.home
        profile = _PROFILES[lineup.options[_PROFILE_OPTIONS[side]]]
        for n, character in enumerate(characters):
            wizard = Wizard(
                id=f"{'ha'[side]}{n + 1}",
                side=side,
                character=character,
                mark=_MARKS[side][n],
                square=starts[n],
            )
            _give_profile(tables, wizard, profile)
            duel.seats[wizard.id] = wizard
    return duel


def _side(lineup: Lineup, side: Side, wizards: list[Character]) -> Side:
    """Where characters are named, nobody duels in the name of a built-in team."""
    if side.id is not None or not lineup.guests:
        return side
    first = wizards[0].name
    name = first if len(wizards) == 1 else f"{shorten(first, LONGEST_NAME - 7)}'s side"
    return Side(name=name, colour=side.colour)


def _entrants(lineup: Lineup) -> list[list[Character]]:
    """The first half of the guests face the second half, and the teams fill any gaps."""
    guests = lineup.guests
    if len(guests) > 2 * MOST_A_SIDE:
        raise Refusal(f"A duel holds at most {2 * MOST_A_SIDE} wizards. Name fewer.")
    half = (len(guests) + 1) // 2
    size = max(int(lineup.options["size"]), half)
    sides: list[list[Character]] = [[], []]
    names: set[str] = set()

    def enter(side: int, character: Character) -> None:
        if len(sides[side]) < size and fold(character.name) not in names:
            names.add(fold(character.name))
            sides[side].append(character)

    for n, guest in enumerate(guests):
        enter(int(n >= half), guest)
    for side in SIDES:
        for character in _volunteers(lineup.teams[side]):
            enter(side, character)
    return sides


def _volunteers(team: Team) -> Iterator[Character]:
    yield from sorted(team.characters, key=lambda each: (not each.captain, each.reserve))
    yield from (Character(name=f"Stand-in {mark}") for mark in "".join(_MARKS))


def choose_profile(play: Duelling, wizard: Wizard, words: str) -> str:
    if play.state.started:
        raise Refusal("Profiles are fixed once the duel starts. Choose another in the next lobby.")
    _give_profile(play.tables, wizard, find(words, play.tables.profiles, "profile"))
    return f"{wizard.name} will duel as {bold(wizard.role)}."


def _give_profile(tables: Tables, wizard: Wizard, name: str) -> None:
    wizard.role = name
    wizard.wounds, wizard.will = tables.profiles[name].wounds, tables.profiles[name].will
    forbidden = tables.spells.curses.keys() - abilities.curses_known(tables, wizard)
    if wizard.order in forbidden:
        wizard.order = None


def vacate(wizard: Wizard) -> None:
    wizard.order = None


def begin(play: Duelling) -> None:
    """Starts the next round."""
    duel = play.state
    duel.round += 1
    for wizard in duel.standing():
        _refresh(wizard, duel.round)
    if duel.round == play.tables.rules.bare_from_round:
        play.post("🔥 The field is blasted bare", ["Cover and healing no longer work."])
    _roll_initiative(play)
    _open(duel, Phase.MOVE, duel.first)


def _refresh(wizard: Wizard, round: int) -> None:
    wizard.free_die = wizard.dropped_wand is None
    wizard.wand_will = int(wizard.free_die)
    wizard.charms = []
    if round > (wizard.frozen_through or 0):
        wizard.frozen_through = None
    if round > (wizard.dancing_through or 0):
        wizard.dancing_through = None


def _roll_initiative(play: Duelling) -> None:
    duel = play.state
    while True:
        dice = [play.die(("home", "away")[side], "initiative", DIE) for side in SIDES]
        if dice[0] != dice[1] or duel.round > 1:
            break
    duel.first = 1 - duel.first if dice[0] == dice[1] else dice.index(max(dice))
    how = f"{max(dice)} to {min(dice)}" if dice[0] != dice[1] else "a tie, so it changes sides"
    first = duel.side_name(duel.first)
    play.log(f"{bold(f'Round {duel.round}')}: {first} to go first.", [f"Initiative: {how}."])


def _open(duel: Duel, phase: Phase, side: int) -> None:
    duel.phase, duel.acting = phase, side
    for wizard in duel.standing(side):
        wizard.acted = False


def step(duel: Duel, tables: Tables) -> Step:
    name = f"{duel.round}-{duel.phase}-{duel.acting}-{duel.counters_asked}"
    asked = [wizard.id for wizard in waiting(duel, tables)]
    novel = duel.round == 1 if duel.phase is Phase.MOVE else len(duel.clashes) < len(SIDES)
    return Step(name, duel.phase, asked, TIME_TO_LEARN if novel else 60)


def waiting(duel: Duel, tables: Tables) -> list[Wizard]:
    """A side acts in any order, and nobody is asked who has no choice."""
    if duel.ending or not duel.started:
        return []
    if duel.pending:
        return [duel.seats[duel.pending.target]]
    if duel.phase is Phase.FIGHT:
        return fights.choosers(duel)
    yet_to_act = [wizard for wizard in duel.standing(duel.acting) if not wizard.acted]
    if duel.phase is Phase.MOVE:
        return [wizard for wizard in yet_to_act if _has_a_move(duel, wizard)]
    armed = [wizard for wizard in yet_to_act if abilities.can_curse(duel, wizard)]
    return [wizard for wizard in armed if abilities.targets(duel, tables, wizard)]


def _has_a_move(duel: Duel, wizard: Wizard) -> bool:
    if wizard.dancing:
        return wizard.charm_dice > 0 and not abilities.why_spell_less(duel, wizard)
    return not abilities.why_helpless(duel, wizard)


def close(play: Duelling) -> None:
    if waiting(play.state, play.tables):
        cover_silence(play, play.tables.rules.after_missed_prompts)
    else:
        _advance(play)


def _advance(play: Duelling) -> None:
    duel = play.state
    if duel.phase is Phase.FIGHT:
        fights.resolve(play)
        if duel.round >= play.tables.rules.last_round and not duel.ending:
            play.log("⌛ Time is called, and the Wounds that are left decide it.")
            play.finish()
        if not duel.ending:
            begin(play)
    elif duel.acting == duel.first:
        _open(duel, duel.phase, 1 - duel.first)
    else:
        _open(duel, Phase.SHOOT if duel.phase is Phase.MOVE else Phase.FIGHT, duel.first)
