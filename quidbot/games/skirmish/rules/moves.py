"""A hero's moves: one action a round, which can be changed until the round is played, and
choices that stand until they are used or changed.
"""

from quidbot.core.errors import Refusal
from quidbot.core.model import LONGEST_NAME
from quidbot.core.text import clean, code, listed
from quidbot.core.words import find, fold, split
from quidbot.games.skirmish.rules import odds, wording
from quidbot.games.skirmish.state import Action, Deed, Expedition, Hero, Phase, Skirmish, tell
from quidbot.games.skirmish.tables import Effect, Stat, Tables, Use
from quidbot.mechanics import injuries

PLEA_USAGE = "try <Skill> [on <target>]: <how it helps>"
RETREAT_WARNING = (
    "If most of the players agree, the expedition is lost, and each monster gets a parting blow."
)
_LONGEST_STORY = 120
BEST = "best"
OFF = "off"


def act(play: Skirmish, hero: Hero, words: str) -> str:
    skill, target = split(words)
    use = play.tables.uses[find(skill, play.tables.uses, "Skill", str.title)]
    joiner, rest = split(target)
    target = rest if joiner.lower() in ("on", "at", "against") else target
    if use.effect is Effect.HEAL:
        return _treat(play, hero, use, target)
    play.state.require_fight()
    monster = odds.nearest(play.state.fight, hero, target)
    if not odds.makes_sense(hero, use, monster):
        raise Refusal(f"{monster.name} is not attacking {hero.name}, so there is nothing to dodge.")
    declared = _declare(play.state, hero, Action(deed=Deed.ROLL, use=use, target=monster.id))
    return f"{declared} Odds: {wording.chances(odds.size_up(play.tables, hero, use, monster))}."


def heal(play: Skirmish, hero: Hero, words: str) -> str:
    return _treat(play, hero, odds.remedy(play.tables, hero).use, words)


def _treat(play: Skirmish, hero: Hero, use: Use, typed: str) -> str:
    patient = odds.choose_patient(play.state, hero, typed)
    declared = _declare(play.state, hero, Action(deed=Deed.ROLL, use=use, target=patient.id))
    return f"{declared} Odds: {wording.chances(odds.size_up(play.tables, hero, use))}."


def keep_still(play: Skirmish, hero: Hero, _: str) -> str:
    if play.state.phase is not Phase.AFTERMATH:
        play.state.require_fight()
    return _declare(play.state, hero, Action(deed=Deed.STILL))


def retreat(play: Skirmish, hero: Hero, _: str) -> str:
    play.state.require_fight()
    declared = _declare(play.state, hero, Action(deed=Deed.RETREAT))
    return f"{declared} Without a majority, the computer picks an action instead."


def ready(play: Skirmish, hero: Hero, _: str) -> str:
    if play.state.phase not in (Phase.REST, Phase.TOWN):
        raise Refusal("The party is not resting. The board shows what it is waiting on.")
    return _declare(play.state, hero, Action(deed=Deed.READY))


def plead(play: Skirmish, hero: Hero, words: str) -> str:
    """Any Skill at all. Its Stat and effect are only a suggestion until the referee allows it."""
    state = play.state
    if not state.refereed:
        raise Refusal(
            "The bot cannot judge a story, so it allows only the Skills on the board. Start an "
            f"expedition with the option {code('referee=person')} to try any other."
        )
    state.require_fight()
    skill, target, story = _read_plea(words)
    use = play.tables.uses.get(skill) or Use(skill, Stat.WISDOM, Effect.CHARM)
    heroes = {name for h in state.living for name in (fold(h.name), *fold(h.name).split())}
    if target in heroes or target in odds.ONESELF:
        aim, use = odds.choose_patient(state, hero, target).id, use._replace(effect=Effect.HEAL)
    else:
        aim = odds.nearest(state.fight, hero, target).id
        use = use._replace(effect=Effect.CHARM) if use.effect is Effect.HEAL else use
    declared = _declare(state, hero, Action(deed=Deed.PLEA, use=use, target=aim, story=story))
    tell(play, f"🎭 {declared}")
    return f"{declared} The referee will rule on it."


def _read_plea(words: str) -> tuple[str, str, str]:
    what, _, story = clean(words).partition(":")
    skill, _, target = fold(what).partition(" on ")
    if not (skill and story.strip()) or len(skill) > LONGEST_NAME:
        raise Refusal(f"Name a Skill and say how it helps, as in {code('try Music: a lullaby')}.")
    if len(story.strip()) > _LONGEST_STORY:
        raise Refusal(f"Say it in {_LONGEST_STORY} characters, and tell the rest in the channel.")
    return skill, target, story.strip()


def _declare(state: Expedition, hero: Hero, action: Action) -> str:
    hero.require_alive()
    hero.action = action
    return f"{hero.name}: {wording.plan(state, hero)}."


def take_back(state: Expedition, earlier: Expedition, seat: str) -> None:
    state.seats[seat].action = earlier.seats[seat].action


def react(play: Skirmish, hero: Hero, words: str) -> str:
    skills = [BEST, *(use.skill for use in play.tables.combat)]
    skill = find(words, skills, "reaction", str.title)
    hero.reaction = None if skill == BEST else skill
    if skill == BEST:
        return f"{hero.name} reacts with whichever Skill has the best odds."
    immune = [name for name, kind in play.tables.monsters.items() if skill in kind.hopeless]
    warning = f" It fails without a roll against any {listed(immune, 'or')}." if immune else ""
    return f"{hero.name} reacts with {skill.title()}.{warning}"


def choose_mixed(play: Skirmish, hero: Hero, words: str) -> str:
    hero.trades_blows = find(words, ("glance", "trade"), "kind of mixed attack") == "trade"
    return f"On a mixed attack, {hero.name} {mixed_attack(play.tables, hero)}."


def mixed_attack(tables: Tables, hero: Hero) -> str:
    if hero.trades_blows:
        return "deals full damage and takes the monster's"
    return f"deals {tables.rules.mixed_attack_loses} less damage"


def inspire(play: Skirmish, hero: Hero, words: str) -> str:
    _require_rolls(play.state, hero)
    if words.lower() == OFF:
        hero.inspired = False
        return f"{hero.name} keeps that Inspiration."
    if not hero.grit.inspiration:
        raise Refusal(f"{hero.name} has no Inspiration. Invoke a Scar to gain some.")
    hero.inspired = True
    return f"{hero.name} spends 1 Inspiration to make their next roll a step safer."


def invoke(play: Skirmish, hero: Hero, words: str) -> str:
    _require_rolls(play.state, hero)
    if words.lower() == OFF:
        hero.invoking = None
        return f"{hero.name} invokes no Scar."
    fresh = hero.grit.fresh_scars(hero.health)
    scar = fresh[0] if fresh and not words else scar_number(hero, words)
    if scar not in fresh:
        raise Refusal("That Scar has been invoked in this fight. It can be again in the next.")
    if hero.grit.inspiration >= play.tables.injuries.most_inspiration:
        raise Refusal(f"{hero.name} can hold no more Inspiration. Spend some first.")
    hero.invoking = scar
    return (
        f"{hero.name}'s next roll of {scar_skills(play.tables, hero, scar)} that is not already "
        "Deadly is a step more dangerous, and earns 1 Inspiration."
    )


def scar_number(hero: Hero, typed: str) -> int:
    scar = injuries.find_scar(hero.health, typed)
    return next(n for n, each in enumerate(hero.health.scars) if each is scar)


def scar_skills(tables: Tables, hero: Hero, scar: int) -> str:
    hurt = hero.health.scars[scar]
    uses = [use for use in tables.uses.values() if tables.injuries.hampers(hurt, use.skill)]
    return listed((use.name for use in uses), "or") or "any Skill that it hampers"


def _require_rolls(state: Expedition, hero: Hero) -> None:
    hero.require_alive()
    if state.phase not in (Phase.DECLARATION, Phase.AFTERMATH):
        raise Refusal("There is no roll to make just now. Wait for the next fight.")
