from datetime import UTC, datetime

import pytest

from quidbot.core.errors import Refusal
from quidbot.features.schedules.times import read_offers

NOW = datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp()  # A Wednesday.
# New York's clocks go forward on 14 March. London's do on 28 March, and go back on 31 October.


def in_utc(typed, zone="Europe/London"):
    readings = [at for offer in read_offers(typed, zone, NOW) for at in offer]
    return [f"{datetime.fromtimestamp(at, UTC):%d %b %H:%M}" for at in readings]


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "Saturday 7pm": "13 Mar 19:00",
        "  SAT, 7 P.M. ": "13 Mar 19:00",
        "7.30pm on Saturday": "13 Mar 19:30",
        "this Saturday at 19h": "13 Mar 19:00",
        "Tues 19h30": "16 Mar 19:30",
        "Saturday night 730pm": "13 Mar 19:30",
        "Saturday noon": "13 Mar 12:00",
        "Saturday 12am": "13 Mar 00:00",
        "Wednesday 7pm": "10 Mar 19:00",
        "Wednesday 9am": "17 Mar 09:00",
        "next Wednesday 7pm": "17 Mar 19:00",
        "9am": "11 Mar 09:00",
        "tonight at 8": "10 Mar 20:00",
        "tomorrow 07:00": "11 Mar 07:00",
        "10 March 19:00": "10 Mar 19:00",
        "Sunday the 14th of March at 7pm": "14 Mar 19:00",
        "March 14, 2027 7:00 PM": "14 Mar 19:00",
        "14/3 19:00": "14 Mar 19:00",
        "14.03.2027 19.30": "14 Mar 19:30",
        "2027-04-03 10:00": "03 Apr 09:00",
        "2027-04-03T19:00:00Z": "03 Apr 19:00",
        "2027-04-03T19:00+02:00": "03 Apr 17:00",
        "3 April 19:00": "03 Apr 18:00",
        "14 March 19:00 europe/paris": "14 Mar 18:00",
        "14 March 19:00 America/New_York": "14 Mar 23:00",
        "Saturday 7pm EST": "14 Mar 00:00",
        "Sunday 7pm eastern time": "14 Mar 23:00",
        "Saturday 7pm (UTC+5:30)": "13 Mar 13:30",
        "Saturday 7pm GMT-3": "13 Mar 22:00",
        "14 March 7pm SGT": "14 Mar 11:00",
        "Saturday 13th 7pm": "13 Mar 19:00",
        "the 5th at 7pm": "05 Apr 18:00",
        "this evening 7pm": "10 Mar 19:00",
        "Saturday evening 10:30": "13 Mar 22:30",
        "Saturday morning 10:30": "13 Mar 10:30",
        "Saturday morning at 9": "13 Mar 09:00",
        "Saturday 09:30": "13 Mar 09:30",
        "Saturday 12:30": "13 Mar 12:30",
        "tonight 1am": "11 Mar 01:00",
        "2 hours from now": "10 Mar 14:00",
        "<t:1805050800:F> (<t:1805050800:R>)": "14 Mar 19:00",
        "in 2 hours": "10 Mar 14:00",
        "in 3 days at 7pm": "13 Mar 19:00",
        "<t:1805050800:F>": "14 Mar 19:00",
    }.items(),
)
def test_a_time_as_people_type_it(typed, meant):
    assert in_utc(typed) == [meant]


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "Saturday at 7": ["13 Mar 07:00", "13 Mar 19:00"],
        "Saturday 7:30": ["13 Mar 07:30", "13 Mar 19:30"],
        "Saturday 10:30": ["13 Mar 10:30", "13 Mar 22:30"],
        "14 March 11.00": ["14 Mar 11:00", "14 Mar 23:00"],
        "next Saturday 7pm": ["13 Mar 19:00", "20 Mar 19:00"],
        "Saturday midnight": ["13 Mar 00:00", "14 Mar 00:00"],
        "5/4 19:00": ["05 Apr 18:00", "04 May 18:00"],
        "3 July 7pm EST": ["03 Jul 23:00", "04 Jul 00:00"],
        "31 October 01:30": ["31 Oct 00:30", "31 Oct 01:30"],
    }.items(),
)
def test_an_ambiguous_time_gives_every_reading(typed, meant):
    assert in_utc(typed) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    {
        "": "Give one time",
        "Saturday 10:00-12:00": "cannot read",
        "Saturday 7pm EST CET": "cannot read",
        "Saturday 14th 7pm": "is a Sunday",
        "banana": "cannot read",
        "Saturday": "cannot read",
        "Saturday 7-9pm": "cannot read",
        "Saturday 25:00": "cannot read",
        "Saturday 7pm XYZ": "cannot read",
        "31 April 7pm": "cannot read",
        "April 7pm": "cannot read",
        "31 December 9999 midnight": "over 300 days",
        "March 14": "cannot read",
        "2027-04-03": "cannot read",
        "in 99999999999 days": "cannot read",
        "Saturday 7pm Europe/Hogsmeade": "not a time zone",
        "Saturday 14 March 7pm": "is a Sunday",
        "28 March 01:30": "clocks go forward",
        "today 9am": "has passed",
        "5 March 19:00": "has passed",
        "<t:99999999999>": "over 300 days",
        "9" * 500: "cannot read",
    }.items(),
)
def test_anything_else_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        in_utc(typed)


def test_today_is_the_servers_own():
    assert in_utc("today 7pm", "Pacific/Auckland") == ["11 Mar 06:00"]


def test_a_list_of_offers_is_never_guessed_at():
    assert len(read_offers("Friday 7pm or Saturday 3pm; Sunday noon", "UTC", NOW)) == 3
    with pytest.raises(Refusal, match="could be Sat 13 Mar 07:00 UTC or Sat 13 Mar 19:00 UTC"):
        read_offers("Friday 7pm or Saturday at 7", "UTC", NOW)


def test_a_list_shares_its_day_and_its_zone():
    assert in_utc("Saturday 7pm or 8pm") == ["13 Mar 19:00", "13 Mar 20:00"]
    assert in_utc("Friday 1pm or Saturday 2pm EST") == ["12 Mar 18:00", "13 Mar 19:00"]
