"""Discord's limits on messages, commands and rates."""

import re
import time
from collections import deque

_SLASH = 1


def _over(sizes):
    return [f"{what}: {size} > {most}" for what, size, most in sizes if size > most]


def walk(components):
    for each in components:
        yield each
        yield from walk(each.get("components", []))


def message_faults(body):
    parts, is_layout = list(walk(body.get("components") or [])), body.get("flags", 0) & 1 << 15
    rows, texts = ([part for part in parts if part["type"] == kind] for kind in (1, 10))
    items = [item for row in rows for item in row["components"]]
    ids = [item["custom_id"] for item in items]
    menus = [item.get("options", []) for item in items]
    return _over(
        [
            ("content", len(body.get("content") or ""), 0 if is_layout else 2000),
            ("nonce", len(body.get("nonce", "")), 25),
            ("components", len(parts), 40),
            ("text", sum(len(each["content"]) for each in texts), 4000 if is_layout else 0),
            ("empty text", sum(not each["content"].strip() for each in texts), 0),
            ("rows", len(rows), 40 if is_layout else 5),
            *(("row", len(row["components"]), 5) for row in rows),
            *(("label", len(item.get("label", "")), 80) for item in items),
            *(("custom_id", len(each), 100) for each in ids),
            ("repeated ids", len(ids) - len(set(ids)), 0),
            *(("menu", len(menu), 25) for menu in menus),
            *(
                ("entry", len(e[part]), 100)
                for m in menus
                for e in m
                for part in ("label", "value")
            ),
            ("files", len(body.get("files", {})), 10),
            *(("file", size, 10 * 2**20) for size in body.get("files", {}).values()),
        ]
    )


def command_faults(commands):
    slash = [each for each in commands if each["type"] == _SLASH]
    menus = [each for each in commands if each["type"] != _SLASH]
    sizes = [("commands", len(slash), 100), ("context menus", len(menus), 5)]
    sizes += [(f"{each['name']}: name", len(each["name"]), 32) for each in menus]
    for command in slash:
        parts = list(_parts(command))
        choices = [choice for part in parts for choice in part.get("choices", [])]
        words = [part[key] for part in parts for key in ("name", "description")]
        words += [str(choice[key]) for choice in choices for key in ("name", "value")]
        sizes.append((f"/{command['name']} in all", sum(map(len, words)), 8000))
        for part in parts:
            name = f"/{command['name']} {part['name']}"
            sizes += [
                (f"{name}: bad name", not re.fullmatch(r"[-_a-z0-9]{1,32}", part["name"]), 0),
                (f"{name}: description", len(part["description"]), 100),
                (f"{name}: options", len(part.get("options", [])), 25),
                (f"{name}: choices", len(part.get("choices", [])), 25),
            ]
    return _over(sizes)


def _parts(command):
    yield command
    for option in command.get("options", []):
        yield from _parts(option)


class Bucket:
    """So many calls in any stretch of so many seconds."""

    def __init__(self, most, seconds):
        self.most, self.seconds, self._calls = most, seconds, deque()

    def take(self):
        """Seconds to wait, or 0 once the call is counted."""
        now = time.monotonic()
        while self._calls and self._calls[0] <= now - self.seconds:
            self._calls.popleft()
        if len(self._calls) >= self.most:
            return self._calls[0] + self.seconds - now
        self._calls.append(now)
        return 0

    def headers(self, name):
        return {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(self.most),
            "X-RateLimit-Remaining": str(self.most - len(self._calls)),
            "X-RateLimit-Reset-After": f"{self.seconds:.3f}",
        }
