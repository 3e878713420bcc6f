"""An expedition: fights with monsters, a Rest between them, and then Town."""

from quidbot.core.game import Step
from quidbot.core.text import bold, counted, listed
from quidbot.games.common.seats import cover_silence
from quidbot.games.common.views import TIME_TO_LEARN, headline
from quidbot.games.skirmish.rules import combat, party, wording
from quidbot.games.skirmish.state import (
    HEROES,
    MONSTERS,
    REFEREE,
    Expedition,
    Fight,
    Monster,
    Phase,
    Skirmish,
    Surprised,
    tell,
)
from quidbot.games.skirmish.tables import Tables
from quidbot.mechanics.injuries import D6, Grit, heal_fully

_MINUTE = 60


def begin(play: Skirmish) -> None:
    if not play.state.refereed:
        _open_fight(play)


def step(state: Expedition, _: Tables) -> Step:
    phase = state.phase
    name = f"{state.round}.{phase}"
    if phase is Phase.MUSTER:
        return Step(name, phase, [], 5 * _MINUTE, holds=not state.next_monsters)
    silent = [hero for hero in state.living if hero.action is None]
    if phase is Phase.TOWN:
        silent = [hero for hero in silent if party.undescribed(hero)]
    elif phase is Phase.AFTERMATH and not state.dying:  # The referee has healed them.
        silent = []
    return Step(
        name,
        phase,
        [hero.id for hero in silent],
        TIME_TO_LEARN if state.refereed or state.round == 1 or phase is Phase.TOWN else _MINUTE,
        holds=bool(state.pleading),
        simultaneous=True,
        skipped_by_post=phase is Phase.REST,
    )


def close(play: Skirmish) -> None:
    state = play.state
    if state.phase is Phase.TOWN:
        play.finish()
    elif state.phase is Phase.REST and state.refereed:
        _enter(state, Phase.MUSTER)
    elif state.phase in (Phase.REST, Phase.MUSTER):
        _open_fight(play)
    else:
        _play_round(play)


def _enter(state: Expedition, phase: Phase) -> None:
    state.phase = phase
    for hero in state.seats.values():
        hero.action, hero.exerted, hero.fading = None, False, hero.health.dying


def _open_fight(play: Skirmish) -> None:
    play.state.news, told = [], len(play.notes)
    _meet_monsters(play)
    _open_round(play)
    for note in play.notes[told:]:  # Their dice are keyed to the round before, but not their story.
        note.round = play.state.round


def _open_round(play: Skirmish) -> None:
    state = play.state
    state.round += 1
    state.fight.rounds += 1
    _enter(state, Phase.DECLARATION)
    _pick_targets(play)


def _play_round(play: Skirmish) -> None:
    state, fight = play.state, play.state.fight
    cover_silence(play, play.tables.rules.missed_prompts)
    state.news, setting_out, undecided = [], state.living, fight.won is None
    tell(play, bold(f"Round {fight.rounds}" if state.fighting else "After the fight"))
    if state.fighting and combat.retreats(state):
        _flee(play, "The party retreats.")
    else:
        combat.resolve(play)
    if fight.won is None:
        _judge(play)
    if undecided and fight.won is not None:
        verdict, side = ("won", HEROES) if fight.won else ("lost", MONSTERS)
        rounds = counted(fight.rounds, "round")
        _post_news(play, f"Fight {len(state.fights)} is {verdict} in {rounds}", side)
    elif fallen := [hero.name for hero in setting_out if hero.dead]:
        has = "has" if len(fallen) == 1 else "have"
        _post_news(play, f"💀 {listed(fallen)} {has} died", MONSTERS)
    _carry_on(play)


def _judge(play: Skirmish) -> None:
    fight = play.state.fight
    if not (play.state.living and fight.standing):
        fight.won = bool(play.state.living)
    elif fight.rounds >= play.tables.rules.last_round:
        _flee(play, f"After {counted(fight.rounds, 'round')}, the party must retreat.")


def _flee(play: Skirmish, why: str) -> None:
    tell(play, f"🏳️ {why}")
    play.state.fight.won = False
    _free_blows(play)


def _carry_on(play: Skirmish) -> None:
    state = play.state
    if state.fight.won is None:
        _open_round(play)
    elif state.dying:
        state.round += 1
        _enter(state, Phase.AFTERMATH)
    else:
        _leave_fight(play)


def _leave_fight(play: Skirmish) -> None:
    state = play.state
    for hero in state.living:
        hero.inspired, hero.foresight, hero.invoking, hero.ruled_danger = False, False, None, 0
        hero.flares, hero.called_scars = [], []
    if state.has_fight_to_come(play.tables):
        combat.rest(play)
        _enter(state, Phase.REST)
    else:
        _reach_town(play)


def _reach_town(play: Skirmish) -> None:
    state = play.state
    for hero in state.living:
        if hurts := [f"the {injury.shown()}" for injury in hero.health.injuries]:
            tell(play, f"🩹 Town heals {hero.name} of {listed(hurts)}.")
        heal_fully(hero.health)
    if state.news:
        _post_news(play, "Back in Town", HEROES)
    _enter(state, Phase.TOWN)


def _post_news(play: Skirmish, title: str, side: int) -> None:
    headline(play, len(play.state.news), title, colour=play.state.sides[side].colour)
    play.state.news = []


def _meet_monsters(play: Skirmish) -> None:
    state = play.state
    kinds = state.next_monsters or _draw(play, state.threats(play.tables)[len(state.fights)])
    surprised = state.next_surprised or _surprise(play, kinds)
    state.next_monsters, state.next_surprised = [], None
    state.fights.append(Fight(monsters=_line_up(play.tables, kinds), surprised=surprised))
    tell(play, bold(f"Fight {len(state.fights)}: {wording.band(kinds)}."))
    _wake_scars(play)
    if surprised is Surprised.HEROES:
        tell(play, "❗ The heroes are surprised, and can only trust to Luck.")
        _free_blows(play)
    elif surprised is Surprised.MONSTERS:
        tell(play, "❗ The monsters are surprised: the first round is the heroes' own.")


def _draw(play: Skirmish, threat: int) -> list[str]:
    monsters, kinds = play.tables.monsters, []
    while threat:
        fitting = [name for name, kind in monsters.items() if kind.threat <= threat]
        kinds.append(play.draw(REFEREE, "monster", fitting))
        threat -= monsters[kinds[-1]].threat
    return sorted(kinds, key=list(monsters).index)


def _line_up(tables: Tables, kinds: list[str]) -> list[Monster]:
    return [
        Monster(
            id=f"m{n}",
            kind=kind,
            name=kind if kinds.count(kind) == 1 else f"{kind} {kinds[:n].count(kind)}",
            strength=tables.monsters[kind].strength,
        )
        for n, kind in enumerate(kinds, 1)
    ]


def _surprise(play: Skirmish, kinds: list[str]) -> Surprised:
    chance = max(play.tables.monsters[kind].surprise for kind in kinds)
    if play.die(REFEREE, "surprise", D6) <= chance:
        return Surprised.HEROES
    if play.die(REFEREE, "surprise", D6) <= play.tables.rules.heroes_surprise_on:
        return Surprised.MONSTERS
    return Surprised.NOBODY


def _wake_scars(play: Skirmish) -> None:
    """A person who referees invokes Scars by hand instead."""
    flares_on = play.tables.rules.scar_flares_on
    for hero in play.state.living:
        hero.grit = Grit(inspiration=hero.grit.inspiration)
        if hero.health.scars and not play.state.refereed:
            dice = play.roll(hero.id, "flare", len(hero.health.scars), D6).dice
            hero.flares = [scar for scar, die in enumerate(dice) if die <= flares_on]


def _pick_targets(play: Skirmish) -> None:
    state = play.state
    targets = [hero for hero in state.living if not hero.health.dying] or state.living
    for monster in state.fight.standing:
        monster.spent = state.fight.free_round
        monster.target = "" if monster.spent else play.draw(monster.id, "target", targets).id


def _free_blows(play: Skirmish) -> None:
    """By surprise, or as the party flees."""
    for monster in play.state.fight.standing:
        combat.trust_to_luck(play, play.draw(monster.id, "victim", play.state.living), monster)
