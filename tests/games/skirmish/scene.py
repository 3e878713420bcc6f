"""Setting up one moment of a skirmish."""

from quidbot.core.health import Health, Injury, Scar
from quidbot.core.lineup import Character, Lineup
from quidbot.core.text import plain
from quidbot.games.skirmish import GAME
from tests.games.support import LoadedDice, new_play


def health(damage=0, *injuries, scars=()):
    """Each Injury is such as "severe left leg"."""
    parts = [each.split(" ", 1) for each in injuries]
    return Health(
        damage=damage,
        injuries=[Injury(severity=severity, location=at) for severity, at in parts],
        scars=[Scar(location=at) for at in scars],
    )


def lobby(*kinds, referee="bot", people="all", **setup):
    """People play Ada, Ben, Cleo and Dov, or as many as there are kinds."""
    guests = [Character(name=name) for name in ("Ada", "Ben", "Cleo", "Dov")[: len(kinds)]]
    lineup = Lineup(teams=[], guests=guests, options={"referee": referee})
    play = new_play(GAME, people=people, lineup=lineup, dice=LoadedDice(), **setup)
    for hero, kind in zip(play.state.seats.values(), kinds, strict=True):
        play.make(hero, f"hero {kind}")
    return play


def fight(monsters, *kinds, surprise="nobody", dice=None, ada=None, **setup):
    """Round 1, with every monster after Ada."""
    play = lobby(*kinds, **setup)
    play.state.seat("Ada").health = ada or Health()
    rule(play, f"monsters {monsters}")
    rule(play, f"surprise {surprise}")
    load(play, **{"target": [1] * 50, "flare": [6] * 9, **(dice or {})})
    play.close()
    play.settle()
    return play


def load(play, **faces):
    for purpose, dice in faces.items():
        play.dice.load(*dice, purpose=purpose)


def rule(play, ruling):
    word, _, words = ruling.partition(" ")
    return plain(GAME.rulings[word].make(play, words))


def declare(play, *moves, **faces):
    """One move for each hero in seat order, and then the round is played with these dice."""
    load(play, **faces)
    play.dice.rolls.clear()
    for hero, move in zip(play.state.living, moves, strict=False):
        play.make(hero, move)
    play.settle()


def purposes(play):
    """What was rolled for heroes since the last `declare`."""
    keys = [roll.key.split("/") for roll in play.dice.rolls]
    return [purpose for _, seat, purpose, _ in keys if seat in play.state.seats]


def hero(play, name="Ada"):
    return play.state.seat(name)


def strengths(play):
    return [monster.strength for monster in play.state.fight.monsters]


def posted(play, title):
    return plain("\n".join(next(note.lines for note in play.notes if note.title == title)))
