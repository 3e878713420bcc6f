"""The manual's links lead somewhere, and its commands are real."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from docs import reference
from quidbot.core.errors import Refusal
from quidbot.rulebooks.tables import default_text
from quidbot.softcode.language import Line
from tests.bot.server import DATA
from tests.promises import surface
from tests.promises.samples import FORMAT_1

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# Only the number of simulated matches differs from what the page says.
QUIDBOT = f"""quidbot() {{
    if [ "$1" = simulate ]; then set -- "$@" --matches 10 --workers 1; fi
    "{sys.executable}" -m quidbot "$@"
}}"""


def read(page):
    return page.read_text(encoding="utf-8")


def quoted():
    """Each piece of code in the manual, with its page."""
    for page in PAGES:
        blocks = [line for _, block in FENCED.findall(read(page)) for line in block.splitlines()]
        inline = re.findall(r"`([^`]+)`", FENCED.sub("", read(page)))
        yield from ((page.name, " ".join(each.split())) for each in blocks + inline)


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", read(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_every_link_leads_somewhere_and_every_page_and_picture_is_linked():
    linked = {PAGES[0]}
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https://|\")([^)#]*)#?([^)]*)\)", read(page)):
            target = (page.parent / path).resolve() if path else page
            assert target.exists(), f"{page.name}: {path}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}"
            linked.add(target)
    assert {*PAGES, *(ROOT / "docs" / "images").iterdir()} <= linked


def test_every_path_exists():
    path = re.compile(r"(quidbot|tables|tests|benchmarks)/[a-z0-9_./-]*")
    assert not [
        (p, code) for p, code in quoted() if path.fullmatch(code) and not (ROOT / code).exists()
    ]


def test_the_command_reference_is_up_to_date():
    assert read(reference.PAGE) == reference.page(), "Run `make reference`."


def test_every_slash_command_in_the_manual_or_a_message_exists():
    commands = surface.slash_commands()
    said = [
        (source.name, f"/{name}")
        for source in (ROOT / "quidbot").rglob("*.py")
        for name in re.findall(r"""(?<![.\w])command\(['"]([a-z ]+)['"]\)""", read(source))
    ]
    groups = {name.split()[0] for name in commands}
    for where, code in [*quoted(), *said]:
        if found := re.fullmatch(r"/([a-z]+(?: [a-z]+(?![\w:]))?)( .*)?", code):
            name, options = found[1], re.findall(r"(?<![\w=])([a-z_]+):", found[2] or "")
            assert name in commands or name in groups, f"{where}: {code}"
            known = [each.name for each in getattr(commands.get(name), "parameters", [])]
            assert set(options) <= set(known), f"{where}: {code}"


def test_every_shell_command_flag_setting_and_make_target_exists():
    commands, targets = surface.shell_commands(), read(ROOT / "Makefile")
    for page, code in quoted():
        for words, rest in re.findall(
            r"(?:^|[$|&] )(quidbot(?: [a-z]+){1,2})(?![\w./-])([^|&]*)", code
        ):
            named = [name for name in commands if f"{name} ".startswith(f"{words} ")]
            assert named, f"{page}: {code}"
            params = commands[named[0]].params
            flags = {"--help", *(flag for p in params for flag in (*p.opts, *p.secondary_opts))}
            assert set(re.findall(r"--[a-z-]+", rest)) <= flags, f"{page}: {code}"
        assert set(re.findall(r"QUIDBOT_[A-Z_]+", code)) <= set(surface.settings()), page
        for target in re.findall(r"\bmake ([a-z-]+)", code):
            assert f"\n{target}:" in targets, f"{page}: {code}"
    assert set(surface.settings()) <= {code.split("=")[0] for _, code in quoted()}


def test_every_plus_command_exists():
    def exists(code):
        with suppress(Refusal):
            return Line.read(code).command()

    typed = [(page, code) for page, code in quoted() if re.match(r"\+[a-z]+(/[a-z]+)?( |$)", code)]
    assert len(typed) > 30
    not_commands = ("+quit", "+rep")  # The terminal's own word, and an example of another bot's.
    assert not [each for each in typed if each[1] not in not_commands and not exists(each[1])]


@pytest.mark.skipif(not shutil.which("bash"), reason="The examples are for a POSIX shell")
@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if re.search("```(sh|console)", read(page))],
    ids=lambda p: p.name,
)
def test_the_examples_run(page, tmp_path):
    """Blocks marked `sh` must succeed, and those marked `console` must print what they show."""
    shutil.copytree(DATA, tmp_path / "tests" / "data")
    shutil.copy(DATA / "four-houses.csv", tmp_path / "teams.csv")
    (tmp_path / "my-deck.yaml").write_text(default_text("abstract/deck.yaml"), encoding="utf-8")
    for name in ("quidbot.db", "old.db", "backups/quidbot-auto-2030-03-01T120000Z.db"):
        FORMAT_1.unpack(tmp_path / name)
    for kind, block in FENCED.findall(read(page)):
        if kind in ("sh", "console"):
            script, *shown = block[2:].split("\n", 1) if kind == "console" else [block]
            assert all("quidbot " in line for line in script.splitlines()), "Only ours are run."
            script = script.replace("SERVER_ID", str(FORMAT_1.server))
            ran = subprocess.run(
                ["bash", "-ec", f"{QUIDBOT}\n{script}"],
                cwd=tmp_path,
                env={**os.environ, "PYTHONPATH": str(ROOT)},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
            )
            assert ran.returncode == 0, f"{script}\n{ran.stderr}"
            assert shown in ([], [ran.stdout])
