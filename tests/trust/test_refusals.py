"""A refusal changes nothing, whoever asks for whatever."""

import asyncio
import random

from quidbot.core.errors import Refusal
from quidbot.core.text import plain
from tests.bot.server import text_of
from tests.promises import surface
from tests.trust.stage import Stage
from tests.trust.uses import BUTTONS, COMMANDS

# Real names, so that an action gets part of the way, and things that nothing takes.
WORDS = ["Effie", "Adela", "Niall", "Newt", "Gryffindor", "Slytherin", "Ravenclaw", "1", "2", "999"]
WORDS += ["-5", "reckless", "Body 9", "Gryffindor, Slytherin", "nonsense", "x" * 300, "ﷺ" * 6000]


def typed(chance, command, given):
    for option in command.parameters:
        if option.type.name == "string" and not option.choices and chance.random() < 0.6:
            given[option.display_name] = chance.choice(WORDS)[: option.max_value]
    return given


async def test_no_refused_command_or_press_leaves_a_trace(server, monkeypatch):
    stage, chance = await Stage(server).set(), random.Random(1)
    commands = await asyncio.to_thread(surface.slash_commands)
    refusals, do = [], server.env.bot.service.do

    async def listen(*args, **kwargs):
        try:
            return await do(*args, **kwargs)
        except Refusal as refusal:
            refusals.append(refusal)
            raise

    monkeypatch.setattr(server.env.bot.service, "do", listen)

    def someone(allowed):
        return stage.people[chance.choice(sorted(allowed or stage.people))]

    def pressed(name):
        *parts, _ = stage.address(name).split(":")
        return ":".join([*parts, chance.choice(WORDS[:-2])])

    tries = [
        (
            name,
            someone(who).slash,
            (server.channel, name),
            typed(chance, commands[name], stage.options(name)),
        )
        for name, (who, _) in [*COMMANDS.items()] * 2
        if name.islower()
    ]
    tries += [(n, stage.press, (pressed(n), someone(who)), {}) for n, (who, _) in BUTTONS.items()]
    refused, traces = set(), []
    for name, use, arguments, given in tries:
        refusals.clear()
        answer = await use(*arguments, **given)
        assert answer.acknowledged
        refusals[:] = [each for each in refusals if plain(str(each))[:12] in text_of(answer)]
        if refusals:
            refused.add(name)
        if stage.reset() and refusals:
            traces.append(f"{name} {str(given)[:200]}: {refusals[0]}")
    assert not traces
    assert {"match join", "character edit", "season result", "referee adjust"} <= refused
