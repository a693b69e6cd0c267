from datetime import timedelta

import pytest

from hapwhite.core import durations


@pytest.mark.parametrize(
    ("span", "words"),
    [
        (timedelta(days=7, seconds=-1), "7 days"),
        (timedelta(hours=48, seconds=-5), "48 hours"),
        (timedelta(hours=47, minutes=30), "47 hours"),
        (timedelta(minutes=100), "100 minutes"),
        (timedelta(minutes=10, seconds=-1), "10 minutes"),
        (timedelta(seconds=90), "90 seconds"),
        (timedelta(seconds=1), "1 second"),
        (timedelta(seconds=-5), "0 seconds"),
    ],
)
def test_time_left_is_never_much_more_than_there_is(span, words):
    assert durations.about(span) == words


@pytest.mark.parametrize(("seconds", "words"), [(5400, "1 hour 30 minutes"), (172_801, "2 days 1 second")])
def test_a_term_is_told_whole(seconds, words):
    assert durations.exactly(seconds) == words


@pytest.mark.parametrize(("milliseconds", "words"), [(400_000, "400 s"), (1_012_340, "1,012.34 s"), (0, "0 s")])
def test_a_time_has_no_idle_zeros(milliseconds, words):
    assert durations.in_seconds(milliseconds) == words
