"""A database in each released format, with what its users could see. Never regenerate one.

Each was made by playing through SimCord: a four-house season with house rules, and then one match
of each game, stopped while a person was being asked.
"""

import json
from pathlib import Path
from zipfile import ZipFile


class Sample:
    def __init__(self, path):
        self.name, self._archive = path.stem, ZipFile(path)
        self.seen = json.loads(self._archive.read("seen.json"))
        self.server = self.seen["server"]

    def unpack(self, path):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(self._archive.read("quidbot.db"))
        return path


SAMPLES = [Sample(path) for path in sorted(Path(__file__).parent.glob("format-*.zip"))]
FORMAT_1 = SAMPLES[0]
