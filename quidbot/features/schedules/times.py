"""Times as people type them.

dateparser reads dates, spans such as "in 2 hours", and offsets. It gives one answer and knows no
regions, so this adds regions, and the other readings of an hour, a weekday or a zone's short name.
"""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from itertools import product
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from quidbot.core.errors import Refusal
from quidbot.core.text import listed
from quidbot.core.words import fold, quoted
from quidbot.features.common.durations import DAY

MOST_OFFERS = 5
FURTHEST = 300 * DAY  # Short of a year, so that a date just gone is not taken for next year's.
_LONGEST = 80
_LAST_DAY = date(9998, 1, 1)  # Leaves room to add a clock.
_EXAMPLES = "Try “Saturday 7pm” or “14 March 19:00 Europe/London”."
_STAMP = re.compile(r"<t:([0-9]{1,11})(?::[a-z])?>")
_LENGTH = r"(an? |[0-9.]+ ?)[mhdw][a-z]*( and)?( [0-9]+ ?m[a-z]*)?"
_SPAN = re.compile(f"in {_LENGTH}|{_LENGTH} from now")
_CLOCK = re.compile(
    r"""(?<![0-9./])(?P<hour>[0-9]{1,2})
    (?: [:.]?(?P<minute>[0-5][0-9])?\ ?(?P<half>[ap])\.?m\b\.?  # 7pm, 7.30 p.m.
      | [:h](?P<minutes>[0-5][0-9])(?::00)?(?![0-9])            # 19:30
      | h\b | \ o'?clock | (?:\.(?P<dotted>[0-5][0-9]))?$       # 19h, or last of all 19.30 or 7
    )""",
    re.VERBOSE,
)
_ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_FILLER = re.compile(r"\b(at|on|the|this|time|morning|afternoon|evening|night)\b|[@(),]| - ")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = re.compile(rf"\b(next )?({'|'.join(_WEEKDAYS)})(?:s|rs?|[a-z]*day)?\b")
# People write EST all year round, so a short name may mean its region's clocks as well.
_SHORT_NAMES = {
    "Europe/London": "uk gmt bst",
    "Europe/Paris": "cet cest",
    "Europe/Athens": "eet eest",
    "Europe/Dublin": "ist",
    "Asia/Kolkata": "ist",
    "America/New_York": "eastern et est edt",
    "America/Chicago": "central ct cst cdt",
    "America/Denver": "mountain mt mst mdt",
    "America/Los_Angeles": "pacific pt pst pdt",
    "Australia/Sydney": "aest aedt",
    "Pacific/Auckland": "nzst nzdt",
}


def read_offers(typed: str, zone: str, now: float) -> list[list[int]]:
    """What each time in a list could mean, soonest first. Slow at first, so call it in a thread.

    In "Saturday 7pm or 8pm EST", both are on Saturday and in that zone.
    """
    parts = [part for part in re.split(r"[;\n]|\b[Oo][Rr]\b", typed) if part.strip()]
    if not 1 <= len(parts) <= MOST_OFFERS:
        raise Refusal(f"Give one time, or up to {MOST_OFFERS} with “or” between. {_EXAMPLES}")
    taken = [_take_apart(fold(part)) for part in parts]
    usual: list[tzinfo] = next((zones for *_, zones in taken if zones), [ZoneInfo(zone)])
    found, day = [], ""
    for part, (own_day, clocks, zones) in zip(parts, taken, strict=True):
        day = own_day or day
        moments = _exactly(fold(part), now) or _moments(day, clocks, zones or usual, now)
        found.append(_to_come(part, moments, zone, now))
        if len(parts) > 1 and len(found[-1]) > 1:
            could_be = listed((spell(at, zone) for at in found[-1]), "or")
            raise Refusal(f"{quoted(part)} could be {could_be}. Write it so that it is only one.")
    return found


def spell(at: float, zone: str) -> str:
    """For a button, where Discord cannot show it in the reader's own zone."""
    local = datetime.fromtimestamp(at, ZoneInfo(zone))
    return f"{local:%a} {local.day} {local:%b %H:%M %Z}"


def _to_come(typed: str, moments: set[int], zone: str, now: float) -> list[int]:
    if not moments:
        raise Refusal(f"I cannot read {quoted(typed)} as a day and a time. {_EXAMPLES}")
    if max(moments) <= now:
        raise Refusal(f"{quoted(typed)} has passed: it is now {spell(now, zone)}.")
    if ahead := sorted(at for at in moments if now < at <= now + FURTHEST):
        return ahead
    raise Refusal(f"{quoted(typed)} has passed, or is over {FURTHEST // DAY} days away.")


def _exactly(text: str, now: float) -> set[int]:
    """A timestamp or a span needs no zone."""
    if stamps := _STAMP.findall(text):
        return set(map(int, stamps))
    start = datetime.fromtimestamp(int(now), UTC).replace(tzinfo=None)
    later = _SPAN.fullmatch(text) and _parse(text.replace("from now", "later"), start)
    return {int(later.replace(tzinfo=UTC).timestamp())} if later else set()


def _take_apart(typed: str) -> tuple[str, list[timedelta], list[tzinfo]]:
    """The words for the day, each time since its midnight that could be meant, and each zone."""
    text = re.sub(r"\b(12 )?(noon|midday)\b", "12pm", re.sub(r"\b(12 )?midnight\b", "12am", typed))
    text = re.sub(r"(?<=[0-9])t(?=[0-9])|(?<=:[0-9]{2})(?=[+a-z])", " ", text)  # As in ISO 8601.
    text = re.sub(r"(utc|gmt) (?=[+-])", r"\1", _FILLER.sub(" ", text))
    words = text.split() if len(text) <= _LONGEST else []
    zones = {word: found for word in words if (found := _zones(word))}
    text = " ".join(word for word in words if word not in zones)
    if len(zones) > 1 or not (clock := _CLOCK.search(text)):
        return "", [], []
    day = _CLOCK.sub("", text, count=1).replace("tonight", "today").strip(" .")
    return day, _clocks(clock, typed), next(iter(zones.values()), [])


def _clocks(clock: re.Match[str], typed: str) -> list[timedelta]:
    """07:30 and 2027-04-03 10:30 are on the 24-hour clock, but 7:30 and 10:30 could be either."""
    hour, minute = int(clock["hour"]), clock["minute"] or clock["minutes"] or clock["dotted"]
    if hour > (12 if clock["half"] else 23):
        return []
    hours, late = [hour], re.search("night|evening", typed)
    padded = clock["hour"].startswith("0") or (hour >= 10 and _ISO_DATE.search(typed))
    if clock["half"]:
        hours = [hour % 12 + (12 if clock["half"] == "p" else 0)]
    elif late and 5 < hour <= 12:
        hours = [hour + 12]
    elif hour < 12 and not (padded and minute) and "morning" not in typed:
        hours = [hour, hour + 12]
    if late and hours[0] <= 5:  # The small hours of Saturday night are Sunday's.
        hours.append(hours[0] + 24)
    return [timedelta(hours=each, minutes=int(minute or 0)) for each in hours]


def _zones(word: str) -> list[tzinfo]:
    if re.match("[a-z]+/", word):
        if word not in regions():
            raise Refusal(f"{quoted(word)} is not a time zone. They look like Europe/London.")
        return [ZoneInfo(regions()[word])]
    zones: list[tzinfo] = [
        ZoneInfo(key) for key, names in _SHORT_NAMES.items() if word in names.split()
    ]
    if re.fullmatch(r"z|[a-z]{3,5}|(utc|gmt)[+-][0-9:]+|\+[0-9:]+", word):
        noon = _parse(f"1 January 2000 12:00 {word}", datetime(2000, 1, 1))
        if noon and noon.tzinfo:  # It comes back in UTC.
            zones.append(timezone(datetime(2000, 1, 1, 12, tzinfo=UTC) - noon))
    return zones


@cache
def regions() -> dict[str, str]:
    """Every zone, by its name in lower case."""
    return {name.lower(): name for name in available_timezones()}


def _moments(day: str, clocks: list[timedelta], zones: list[tzinfo], now: float) -> set[int]:
    """An hour comes twice when the clocks go back, and not at all when they go forward."""
    found, skipped = set[int](), False
    for zone, clock in product(zones, clocks):
        for each in _days(day, datetime.fromtimestamp(now, zone).replace(tzinfo=None), clock):
            wall = datetime.combine(min(each, _LAST_DAY), time(), zone) + clock
            first, second = (int(wall.replace(fold=n).timestamp()) for n in (0, 1))
            if first <= second:
                found |= {first, second}
            else:
                skipped = True
    if skipped and not found:
        raise Refusal("The clocks go forward then, so there is no such time. Choose another.")
    return found


def _days(text: str, now: datetime, clock: timedelta) -> list[date]:
    midnight, weekday = datetime.combine(now, time()), _WEEKDAY.search(text)
    text = " ".join(_WEEKDAY.sub("", text, count=1).split())
    if nth := re.fullmatch(r"(?:([0-9]{1,2})(?:st|nd|rd|th))?", text):  # No month, or no date.
        coming = [midnight + timedelta(days=n) for n in range(32)]
        days = [day for day in coming if day + clock > now and day.day == int(nth[1] or day.day)]
    elif re.search(r"[:+]|[0-9] ?[ap]m|(?<!\S)[0-9]*-(?![0-9])|\bto\b", text):  # A range.
        return []
    else:
        orders = ["YMD"] if re.match("[0-9]{4}", text) else ["DMY", "MDY"]
        # From midnight on, dateparser would take today's own date for next year's.
        base = midnight - timedelta(seconds=not re.search("day|morrow|week|month", text))
        days = [day for order in orders if (day := _parse(text, base, order)) and not day.tzinfo]
    fitting = [day.date() for day in days if not weekday or _WEEKDAYS[day.weekday()] == weekday[2]]
    if days and not fitting:
        day = min(days)
        raise Refusal(f"{day.day} {day:%B %Y} is a {day:%A}. Check the day and the date.")
    if weekday and weekday[1] and not text:  # People differ over "next Saturday".
        return [day for day in fitting[:2] if day != now.date()]
    return fitting[:1] if nth else fitting


def _parse(text: str, base: datetime, order: str = "DMY") -> datetime | None:
    import dateparser  # It takes a good part of a second to load, and few days need it.

    settings: Any = {
        "RELATIVE_BASE": base,
        "TIMEZONE": "UTC",
        "PREFER_DATES_FROM": "future",
        "DATE_ORDER": order,
        "REQUIRE_PARTS": ["day", "month"],
    }
    return dateparser.parse(text, languages=["en"], settings=settings)
