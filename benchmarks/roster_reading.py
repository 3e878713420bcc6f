"""Processor time to read the largest rosters, and files that sit just inside the limits."""

import os
from itertools import product
from string import ascii_lowercase

from quidbot.core.errors import Refusal
from quidbot.features.rosters.formats import MOST_BYTES, MOST_SHEETS, read_roster, write_roster

WORDS = ["".join(letters) for letters in product(ascii_lowercase, repeat=4)]


def spent() -> float:
    """A workbook is read in a process of its own, which counts too."""
    return sum(os.times()[:4])


def files() -> dict[str, bytes]:
    header = (
        "name,team,position,body,mind,reaction,presence,broomflying,chaser,beater,keeper,seeker"
    )
    rows = [f"Player {n},Team {n // 9},Chaser,2,2,2,2,5,5,0,0,0" for n in range(MOST_SHEETS)]
    full = read_roster("full.csv", "\n".join([header, *rows]).encode())
    skills = (" 1 ".join(WORDS[n * 59 : n * 59 + 59]) for n in range(MOST_SHEETS))
    filled = {
        "commas.csv": "name,team\n" + "," * MOST_BYTES,
        "empty-lines.csv": "name,team" + "\n" * MOST_BYTES,
        "errors.csv": "name,body\n" + "Ann,9\n" * 5000,
        "skills.csv": "name,skills\n" + "".join(f"P{n},{s} 1\n" for n, s in enumerate(skills)),
        "prose.txt": (" ".join(WORDS[:190]) + "\n") * 200,
        "one-line.txt": "a  " * MOST_BYTES,
        "names.txt": ("Chasers: " + "a," * 490 + "\n") * 200,
        "keys.yaml": "- name: Ann\n" + "".join(f"  {word}: 1\n" for word in WORDS[:90_000]),
    }
    return {
        **{f"full.{format}": write_roster(full, format) for format in ("csv", "xlsx", "yaml")},
        **{name: text.encode()[:MOST_BYTES] for name, text in filled.items()},
    }


def main() -> None:
    for name, content in files().items():
        start = spent()
        try:
            outcome = f"{len(read_roster(name, content).entries)} characters"
        except Refusal as refusal:
            outcome = str(refusal).splitlines()[0]
        print(f"{name:16}{spent() - start:6.2f} s  {outcome[:70]}", flush=True)


if __name__ == "__main__":
    main()
