"""What notices say of schedules, series and rolling brackets."""

from tests.notices.test_discord import texts
from tests.support.cups import Cup
from tests.support.receivers import DISCORD_PATH
from tests.support.sending import deliver
from tests.tournaments.test_schedules import after, wait
from tests.tournaments.test_settings_together import concede


def test_a_channel_hears_how_a_series_stands_and_each_table_of_a_rolling_bracket(organizer, receiver):
    cup = Cup.create(organizer, 4, release="rolling", final_best_of=3)
    cup.post("webhooks", {"url": receiver.url + DISCORD_PATH})
    cup.post("start")
    for loser in ("p04", "p03", "p02", "p02"):
        concede(cup, loser)
        deliver()
    assert [text.partition("\n")[2] for text in texts(receiver)] == [
        *("p01 v p04\np02 v p03", "p01 beat p04.", "p02 beat p03."),
        *("p01 v p02, best of 3", "p01 v p02 stands at 1 to 0, in a best of 3.", "p01 beat p02, 2 to 0."),
        "p01 wins the tournament.",
    ]


def test_a_channel_is_reminded_of_the_start(clock, organizer, receiver):
    Cup.create(organizer, 2, starts_at=after(minutes=20)).post("webhooks", {"url": receiver.url + DISCORD_PATH})
    wait(clock, minutes=5)
    deliver()
    assert "starts in 15 minutes" in texts(receiver)[0]


def test_an_entrant_is_called_to_check_in_then_to_say_ready_then_to_the_boards(clock, organizer, ann, bo, receiver):
    ann.post("me/webhooks/", {"url": receiver.url + DISCORD_PATH})
    times = {"starts_at": after(minutes=20), "check_in_minutes": 10, "match_options": {"ready_seconds": 600}}
    cup = Cup.create(organizer, [ann, bo], **times)
    wait(clock, minutes=10)
    deliver()
    for each in (ann, bo):
        cup.post("check-in", by=each)
    wait(clock, minutes=10, seconds=3)
    deliver()
    for each in (ann, bo):
        each.post(f"matches/{cup.match_of('ann')}/ready/")
    wait(clock, minutes=1)
    deliver()
    check_in, ready, boards = (text.replace("\\", "") for text in texts(receiver))
    assert check_in.startswith("**Winter Cup**\nThe tournament starts in 10 minutes")
    assert ready.endswith("Say that you are ready. You have 10 minutes.")
    assert "Solve your boards." in boards
