"""Times as people type them.

dateparser reads the day. The clock and the zone are taken out first, because it guesses where it
should ask: "Saturday at 7" comes back as the 7th, and "EST" in July is an hour off what was meant.
"""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from quidbot.core.errors import Refusal
from quidbot.core.text import listed
from quidbot.core.words import fold, quoted
from quidbot.features.common.durations import DAY

MOST_OFFERS = 5
FURTHEST = 300 * DAY  # Short of a year, so that a date just gone is not taken for next year's.
_LONGEST = 80
_EXAMPLES = "Try “Saturday 7pm” or “14 March 19:00 Europe/London”."
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = re.compile(r"\b(?:(this|next) )?(mon|tue|wed|thu|fri|sat|sun)(?:s|rs?|[a-z]*day)?\b")
_STAMP = re.compile(r"<t:([0-9]{1,11})(?::[a-z])?>|([0-9]{10})")
_REGION = re.compile(r"\b[a-z]+(?:/[a-z][a-z0-9_+-]*)+")
_OFFSET = re.compile(
    r"(?:\b(?:utc|gmt) ?|(?<=:[0-9]{2}) ?(?=[+-][0-9]{2}:?[0-9]{2}$))"
    r"([+-])(1[0-4]|0?[0-9])(?::?([0-5][0-9]))?\b"
)
_CLOCKS = [
    re.compile(pattern)
    for pattern in (
        r"(?<![0-9])(?P<hour>[0-9]{1,2})(?:[:.]?(?P<minute>[0-9]{2}))? ?(?P<half>[ap])\.?m\b\.?",
        r"(?<![0-9])(?P<hour>[0-9]{1,2})[:h](?P<minute>[0-9]{2})(?::00)?(?![0-9])",
        r"(?<![0-9./-])\b(?P<hour>[0-9]{1,2})(?:\.(?P<minute>[0-9]{2})$|h\b| o'?clock)",
        r"(?:\bat|day|night|morrow|\b(?:mon|tue|wed|thu|fri|sat|sun))\b (?P<hour>[0-9]{1,2})$",
    )
]
# What people write, the region that they may mean by it, and its hours from UTC if it has any.
_ZONES: dict[str, tuple[str, float | None]] = {
    "utc": ("UTC", 0),
    "uk": ("Europe/London", None),
    "gmt": ("Europe/London", 0),
    "bst": ("Europe/London", 1),
    "cet": ("Europe/Paris", 1),
    "cest": ("Europe/Paris", 2),
    "eet": ("Europe/Athens", 2),
    "eest": ("Europe/Athens", 3),
    "ist": ("Europe/Dublin", 5.5),
    "jst": ("Asia/Tokyo", 9),
    "aest": ("Australia/Sydney", 10),
    "aedt": ("Australia/Sydney", 11),
    "nzst": ("Pacific/Auckland", 12),
    "nzdt": ("Pacific/Auckland", 13),
    **{
        name: (f"America/{city}", hours)
        for word, city, winter in (
            ("eastern", "New_York", -5),
            ("central", "Chicago", -6),
            ("mountain", "Denver", -7),
            ("pacific", "Los_Angeles", -8),
        )
        for name, hours in {
            word: None,
            f"{word[0]}t": None,
            f"{word[0]}st": winter,
            f"{word[0]}dt": winter + 1,
        }.items()
    },
}
_ZONE = re.compile(rf"\b({'|'.join(_ZONES)})\b(?: time)?")


def read_offers(typed: str, zone: str, now: float) -> list[list[int]]:
    """What each of the times in a list could mean. Slow at first, so call it in a thread."""
    parts = [part for part in re.split(r"[;\n]|\b[Oo][Rr]\b", typed) if part.strip()]
    if not 1 <= len(parts) <= MOST_OFFERS:
        raise Refusal(f"Give one time, or up to {MOST_OFFERS} with “or” between. {_EXAMPLES}")
    found = [readings(part, zone, now) for part in parts]
    for part, each in zip(parts, found, strict=True):
        if len(parts) > 1 and len(each) > 1:
            could_be = listed((spell(at, zone) for at in each), "or")
            raise Refusal(
                f"{quoted(part)} could be {could_be}. Write it so that it can be only one."
            )
    return found


def readings(typed: str, zone: str, now: float) -> list[int]:
    """Every moment to come that this could mean, soonest first."""
    try:
        found = _moments(fold(typed), zone, now) if len(typed) <= _LONGEST else set()
    except (ValueError, OverflowError):
        found = set()
    if not found:
        raise Refusal(f"I cannot read {quoted(typed)} as a day and a time. {_EXAMPLES}")
    if max(found) <= now:
        raise Refusal(f"{quoted(typed)} has passed: it is now {spell(now, zone)}.")
    if not (ahead := sorted(at for at in found if now < at <= now + FURTHEST)):
        raise Refusal(
            f"{quoted(typed)} has passed, or is over {FURTHEST // DAY} days away. Check the date."
        )
    return ahead


def spell(at: float, zone: str) -> str:
    """For a button, where Discord cannot show it in the reader's own zone."""
    local = datetime.fromtimestamp(at, ZoneInfo(zone))
    return f"{local:%a} {local.day} {local:%b %H:%M %Z}"


def _moments(text: str, home_zone: str, now: float) -> set[int]:
    if stamp := _STAMP.fullmatch(text):
        return {int(stamp[1] or stamp[2])}
    if re.fullmatch(r"in [\w .]+", text) and not re.search(
        r"[0-9 ][ap]m\b|\bat\b|noon|night", text
    ):
        start = datetime.fromtimestamp(int(now), UTC).replace(tzinfo=None)
        later = _parse(text, start, "DMY")
        return {int(later.replace(tzinfo=UTC).timestamp())} if later else set()
    zones, text = _take_zone(re.sub(r"(?<=[0-9])z$", " utc", text), home_zone)
    clocks, text = _take_clock(re.sub(r"(?<=[0-9])t(?=[0-9])|,", " ", text).strip())
    text = " ".join(re.sub(r"\b(?:at|on|the)\b|[@()]|(?<!\w)-(?!\w)", " ", text).split())
    found, skipped = set[int](), False
    for zone in zones:
        local = datetime.fromtimestamp(now, zone).replace(tzinfo=None)
        for clock in clocks:
            for day in _days(text, local, clock):
                wall = datetime.combine(day, time(), zone) + clock
                first, second = (int(wall.replace(fold=n).timestamp()) for n in (0, 1))
                skipped |= first > second
                found |= {first, second} if first <= second else set()
    if skipped and not found:
        raise Refusal("The clocks go forward then, so there is no such time. Choose another.")
    return found


def _take_zone(text: str, home_zone: str) -> tuple[list[tzinfo], str]:
    zones: list[tzinfo] = [ZoneInfo(home_zone)]
    if found := _REGION.search(text):
        if found[0] not in _regions():
            raise Refusal(f"{quoted(found[0])} is not a time zone. They look like Europe/London.")
        zones = [ZoneInfo(_regions()[found[0]])]
    elif found := _OFFSET.search(text):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        zones = [timezone(offset if found[1] == "+" else -offset)]
    elif found := _ZONE.search(text):
        region, hours = _ZONES[found[1]]
        zones = [ZoneInfo(region), *([] if hours is None else [timezone(timedelta(hours=hours))])]
    return zones, text.replace(found[0], " ", 1) if found else text


@cache
def _regions() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}


def _take_clock(text: str) -> tuple[list[timedelta], str]:
    """Each time since midnight that it could mean, and the rest of the text."""
    if named := re.search(r"\b(?:12 )?(noon|midday|midnight)\b", text):
        rest = text.replace(named[0], " ")
        hours = (
            [12] if named[1] != "midnight" else [24] if rest.strip() in ("", "tonight") else [0, 24]
        )
        return [timedelta(hours=hour) for hour in hours], rest
    if not (found := next(filter(None, (clock.search(text) for clock in _CLOCKS)), None)):
        raise ValueError
    parts = found.groupdict()
    hour, minute = int(parts["hour"]), int(parts.get("minute") or 0)
    rest = f"{text[: found.start('hour')]} {text[found.end() :]}"
    if minute > 59 or hour > (12 if parts.get("half") else 23):
        raise ValueError
    hours = [hour]
    if parts.get("half"):
        hours = [hour % 12 + 12 * (parts["half"] == "p")]
    elif 0 < hour < 12 and not parts["hour"].startswith("0"):
        either = hour < 10 or not parts.get("minute")
        hours = [hour + 12] if "tonight" in rest else [hour, hour + 12] if either else hours
    return [timedelta(hours=hour, minutes=minute) for hour in hours], rest


def _days(text: str, now: datetime, clock: timedelta) -> set[date]:
    midnight = datetime.combine(now, time())
    today, gone = now.date(), midnight + clock <= now
    if not text:
        return {today + timedelta(days=gone)}
    weekday = _WEEKDAY.search(text)
    rest = text.replace(weekday[0], " ").strip() if weekday else text
    if weekday and rest in ("", "night", "evening", "afternoon", "morning"):
        ahead = (_WEEKDAYS.index(weekday[2]) - today.weekday()) % 7
        if weekday[1] == "next":
            return {today + timedelta(days=days) for days in (ahead or 7, ahead + 7)}
        return {today + timedelta(days=ahead or 7 * gone)}
    if re.search(r"[:+]|[0-9] ?[ap]m|^[0-9]+-$|\bto\b", rest):  # A second time, or a range.
        raise ValueError
    orders = ["YMD"] if re.match("[0-9]{4}", rest) else ["DMY", "MDY"]
    # From midnight on, dateparser would take today's own date for next year's.
    base = midnight - timedelta(seconds=not re.search("day|morrow|night|week|month", rest))
    parsed = [_parse(rest.replace("tonight", "today"), base, order) for order in orders]
    days = {each.date() for each in parsed if each and not each.tzinfo}
    if (
        weekday
        and days
        and not (fitting := {d for d in days if _WEEKDAYS[d.weekday()] == weekday[2]})
    ):
        day = min(days)
        raise Refusal(f"{day.day} {day:%B %Y} is a {day:%A}. Check the day and the date.")
    return fitting if weekday and days else days


def _parse(text: str, base: datetime, order: str) -> datetime | None:
    import dateparser  # It takes a good part of a second to load, and few days need it.

    settings: Any = {
        "RELATIVE_BASE": base,
        "TIMEZONE": "UTC",
        "PREFER_DATES_FROM": "future",
        "DATE_ORDER": order,
        "REQUIRE_PARTS": ["day", "month"],
    }
    return dateparser.parse(text, languages=["en"], settings=settings)
