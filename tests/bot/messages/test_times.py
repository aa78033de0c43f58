from datetime import UTC, datetime

import pytest

from bot.messages.times import BadTimeError, read_when
from bot.services.news.interests import Daily, Subscription


@pytest.mark.parametrize(
    ("typed", "time"),
    [
        *[(typed, "7:30") for typed in ("7:30", "৭:৩০", "07.30", "0730", "730", "৭ঃ৩০", "7 30")],
        *[
            (typed, "7:30")
            for typed in (
                "সকাল সাড়ে ৭টায়",
                "সকাল ৭টা ৩০ মিনিটে",
                "7:30am",
                "7-30",
                "সকাল ৭:৩০-এ",
                "সাড়ে সাতটা",
            )
        ],
        *[(typed, "21:00") for typed in ("21", "9pm", "9 P.M.", "রাত ৯টা", "রাত ২১:০০")],
        *[("12am", "0:00"), ("রাত ১২টা", "0:00"), ("রাত ২টা", "2:00"), ("12:15 pm", "12:15")],
        *[("দুপুর ১২টা", "12:00"), ("দুপুর ১টা", "13:00"), ("সন্ধ্যা ৬টা", "18:00")],
    ],
)
def test_time(typed, time):
    minute, zone = read_when(typed)
    assert (f"{minute // 60}:{minute % 60:02}", zone) == (time, None)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("7:30 Europe/London", "Europe/London"),
        ("new york 7:30", "America/New_York"),
        ("7:30 কলকাতা", "Asia/Kolkata"),
        ("৭:৩০ সৌদি আরব", "Asia/Riyadh"),
        ("7:30 utc", "UTC"),
        ("7:30 GMT+5:30", "UTC+05:30"),
        ("7:30 -4", "UTC-04:00"),
    ],
)
def test_zone(typed, zone):
    minute, found = read_when(typed)
    assert (minute, found.removeprefix("Etc/")) == (450, zone)


@pytest.mark.parametrize(
    "typed", ["24:00", "7:60", "7:3", "কাল", "7:30 Atlantis", "7 8 9", "7:30 +15", "../../etc", "?"]
)
def test_what_is_unclear_is_refused(typed):
    with pytest.raises(BadTimeError):
        read_when(typed)


def test_local_time_holds_across_a_change_of_the_clocks():
    subscription = Subscription(daily=Daily(450, 1), zone="Europe/London")
    due, hours = int(datetime(2027, 3, 26, 12, tzinfo=UTC).timestamp()), []
    for _ in range(3):
        due = subscription.next_due(due)
        hours.append(f"{datetime.fromtimestamp(due, UTC):%d %H:%M}")
    assert hours == ["27 07:30", "28 06:30", "29 06:30"]
