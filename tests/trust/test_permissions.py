"""Every command and button, as each kind of person."""

import re

import pytest

from quidbot.core.errors import Forbidden
from tests.bot.server import Server, text_of
from tests.features.match.matches import AWAY, HOME
from tests.promises import surface
from tests.trust.stage import Stage
from tests.trust.uses import BUTTONS, COMMANDS

INVITED = re.compile("That is for the players|You have no seat in an open match")


def test_every_command_and_button_has_a_stated_rule():
    assert set(surface.slash_commands()) == set(COMMANDS)
    assert set(surface.buttons()) == set(BUTTONS)


@pytest.fixture
def forbidden(server, monkeypatch):
    """Collects the refusals that turn on who is asking, which read like any other in Discord."""
    heard, do = [], server.env.bot.service.do

    async def listen(*args, **kwargs):
        try:
            return await do(*args, **kwargs)
        except Forbidden as refusal:
            heard.append(refusal)
            raise

    monkeypatch.setattr(server.env.bot.service, "do", listen)
    return heard


async def test_each_is_open_to_just_those_whom_its_rule_names(server, forbidden):
    stage, wrong = await Stage(server).set(), []
    for name, allowed, use in stage.uses():
        for standing, person in stage.people.items():
            forbidden.clear()
            result = await use(name, person)
            assert result.acknowledged
            turned_away = bool(forbidden) or bool(INVITED.search(text_of(result)))
            changed = stage.reset()
            harmless = turned_away and result.response.ephemeral and not changed
            if turned_away if standing in allowed else not harmless:
                wrong.append(f"{use.__name__} {name}, as {standing}: {text_of(result)[:120]}")
    assert not wrong, "\n".join(wrong)


async def test_another_servers_manager_neither_sees_nor_changes_anything(server):
    stage = await Stage(server).set()
    other, before = Server(server.env, server.database, "Durmstrang"), stage.rows()
    for name, _, use in stage.uses():
        answer = text_of(await use(name, other.referee, other.channel))
        assert not [each for each in (*HOME, *AWAY, "Flies low") if each in answer], name
        assert stage.rows() == before, name
        stage.reset()
