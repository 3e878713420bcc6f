"""What must hold for every game in the list."""

import contextlib
import json
import os
import random
import re
from importlib import import_module
from itertools import islice
from pathlib import Path

import pytest

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.text import plain
from quidbot.core.view import Menu
from quidbot.core.words import split
from tests.games.support import new_play, playthrough, random_play, reloaded

MOST_ACTIONS = 5000
JUNK = [
    "",
    "0",
    "-1",
    "99999999999",
    "²",
    "zzz",
    "h1",
    "a b c d",
    "1 1 1",
    "{x}",
    "@everyone",
    "Z99",
]


@pytest.fixture(params=games.NAMES)
def game(request):
    return games.get(request.param)


def some_states(game, seed="s", most=25):
    return list(islice(random_play(game, seed), 0, 4 * most, 4))


def public_face(play):
    game, state, tables = play.game, play.state, play.tables
    explained = []
    for seat in state.seats.values() if game.explain else ():
        with contextlib.suppress(Refusal):
            explained.append(game.explain(state, tables, seat, None))
    return game.board(state, tables), game.record(state, tables), explained, play.step


@pytest.mark.parametrize("seed", "abc")
def test_random_play_ends_with_unique_keys_and_survives_saving(game, seed):
    keys, steps = [], []
    for count, play in enumerate(random_play(game, seed)):
        assert count < MOST_ACTIONS
        assert reloaded(play, seed).state == play.state
        keys += [roll.key for roll in play.dice.rolls]
        if play.step and steps[-1:] != [play.step.id]:
            steps.append(play.step.id)
    assert len(keys) == len(set(keys))
    assert len(steps) == len(set(steps))
    assert all(re.fullmatch(r"[\w.-]{1,24}", step) for step in steps)
    assert len(play.result().scores) == len(play.state.sides)
    assert json.dumps(game.record(play.state, play.tables))


def test_going_back_and_playing_again_gives_the_same_match(game):
    for play in some_states(game, most=3):
        first, second = reloaded(play, "s"), reloaded(play, "s")
        first.play_out()
        while second.step:
            second.close()
            second.settle()
            second = reloaded(second, "s")
        assert first.state == second.state


def test_every_option_can_be_played_to_the_end(game):
    for options in [{}, *({name: v} for name, values in game.options.items() for v in values[1:])]:
        play = new_play(game, options=options)
        play.play_out()
        assert play.result().summary


def test_the_simulator_plays_the_same_match_without_its_text(game):
    told, silent = new_play(game), new_play(game)
    silent.narrated = False
    told.play_out()
    silent.play_out()
    assert silent.result() == told.result()
    assert told.notes and not silent.notes


def try_nonsense(play, seat, word, words):
    game = play.game
    if word in game.pages:
        saved = play.state.to_json()
        game.pages[word](play.state, play.tables, seat, words)
        assert play.state.to_json() == saved
    if word in game.rulings:
        game.rulings[word].make(play, words)
    elif word not in game.pages:
        play.make(seat, f"{word} {words}")


def test_nonsense_is_refused_in_a_sentence_or_leaves_a_playable_match(game):
    chance = random.Random(1)
    for play in [new_play(game, people="all"), *some_states(game, most=8)]:
        for word in [*game.verbs, *game.pages, *game.rulings] * 2:
            trial = reloaded(play, "s")
            seat, words = chance.choice(list(trial.state.seats.values())), chance.choice(JUNK)
            try:
                try_nonsense(trial, seat, word, words)
            except Refusal as refusal:
                assert plain(str(refusal)).endswith((".", "?")), (word, words)
            else:
                reloaded(trial, "s").settle()


def test_a_move_or_ruling_that_needs_words_refuses_gibberish(game):
    usages = {word: each.usage for word, each in (game.verbs | game.rulings).items()}
    needy = [word for word, usage in usages.items() if re.match(rf"{word} <", usage)]
    for play in some_states(game, most=4):
        for word in [*needy, "nonsense"]:
            trial = reloaded(play, "s")
            waiting = trial.step.waiting if trial.step else ()
            seat = trial.state.seats[next(iter(waiting or trial.state.seats))]
            with pytest.raises(Refusal):
                try_nonsense(trial, seat, word, "zzz")


def test_every_page_and_ruling_can_be_asked_for_in_the_lobby(game):
    play = new_play(game, people="all")
    saved = play.state.to_json()
    for seat in play.state.seats.values():
        for words in ("", seat.id, f"{seat.id} 1", seat.role):
            for page in game.pages.values():
                with contextlib.suppress(Refusal):
                    page(play.state, play.tables, seat, words)
            for ruling in game.rulings.values():
                with contextlib.suppress(Refusal):
                    ruling.make(reloaded(play, "s"), words)
    assert play.state.to_json() == saved


def test_views_fit_discord_and_change_nothing(game):
    for play in some_states(game):
        state, saved = play.state, play.state.to_json()
        views = [game.panel(state, play.tables, seat) for seat in state.seats.values()]
        for view in [game.board(state, play.tables), *views]:
            assert len(view.rows) <= 4
            for row in view.rows:
                assert 1 <= len(row.choices) <= 25 if isinstance(row, Menu) else 1 <= len(row) <= 5
            for choice in view.choices():
                assert split(choice.action)[0] in {*game.verbs, *game.pages}
                assert len(choice.action) <= 50
        assert state.to_json() == saved


def test_a_game_teaches_itself_and_its_desk_asks_in_words(game):
    assert len(game.primer) == 3
    assert set(game.step_help) >= set(game.step_kinds)
    for word, ruling in game.rulings.items():
        assert ruling.label, word
        assert ruling.questions or f"{word} <" not in ruling.usage, word
    assert all(each.verb in game.verbs for each in game.shortcuts.values())


def test_hidden_things_stay_hidden(game):
    """Each game's `secrets.disguise(state)` changes all that the public may not know."""
    disguise = import_module(f"tests.games.{game.name}.secrets").disguise
    for play in some_states(game):
        other = reloaded(play, "s")
        disguise(other.state)
        assert public_face(other) == public_face(play)


def test_the_recorded_playthrough_is_unchanged(game):
    """After a deliberate change to the rules, record it with RECORD=1 and read the difference."""
    text = playthrough(game)
    path = Path(__file__).parent / game.name / "playthrough.txt"
    if os.environ.get("RECORD"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")
