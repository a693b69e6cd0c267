"""An evening's tournament, from its waiting list to its final."""

from datetime import UTC, datetime, timedelta

from tests.discord.playing import Seat


def test_members_check_in_say_ready_and_play_a_series(community, channel, relay, host, moderator, amber, teal):
    cobalt, starts = community.member("Cobalt"), datetime.now(UTC).replace(second=0) + timedelta(minutes=20)
    settings = {"starts_at": starts.isoformat(), "check_in_minutes": 30, "max_entrants": 2, "best_of": 3}
    host.tournaments.create(
        "evening", "Evening", "single_elimination", signup=True, match_options={"ready_seconds": 600}, **settings
    )
    moderator.type(channel, "?tournament evening")
    community.hears(channel, "now follows")
    for member in (amber, cobalt, teal):
        member.slash(channel, "join")
        joined = community.hears(channel, f"^{member.user.global_name} (has entered|is on the waiting list)")
    assert f"<t:{int(starts.timestamp())}:f>" in joined.content
    amber.press(joined, "Check in")
    teal.press(community.hears(teal.direct, "waiting list"), "Check in")
    community.hears(channel, "Amber has checked in")
    community.hears(teal.direct, "Teal has checked in")
    amber.slash(channel, "entrants")
    community.hears(channel, "Amber, checked in\nCobalt\nTeal, checked in, on the waiting list")

    host.tournaments.start("evening")
    community.hears(cobalt.direct, "without you")
    for number in (1, 2):
        first, second = (Seat.take(member, channel, relay, number) for member in (amber, teal))
        amber.press(community.hears(first.public, r"\?ready"), "Ready")
        teal.slash(second.private, "ready")
        community.hears(first.public, "may begin")
        second.type("?concede")
        community.hears(channel, f"Amber.* Teal.* {number} to 0")
    community.hears(channel, "Evening: Amber wins")
