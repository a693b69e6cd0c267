"""A host runs a season of two events for ten people. Nobody uses anything but Discord."""

import re
from dataclasses import dataclass, field

import pytest

from tests.discord.community import PUBLIC_THREAD
from tests.support.servers import wait_until

# In the order of their strength: of any two, the later one loses.
NAMES = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Maple", "Oak", "Pine"]


@dataclass
class Table:
    thread: object
    stronger: object
    weaker: object


@dataclass
class Club:
    community: object
    channel: object
    members: dict
    seen: set = field(default_factory=set)

    def hears(self, pattern, **options):
        return self.community.hears(self.channel, pattern, **options)

    def tables(self, count):
        """Follows the links of the next so many pairings, as a spectator would."""

        def linked():
            posts = self.community.posts(self.channel, "Table")
            ids = dict.fromkeys(int(each) for post in posts for each in re.findall(r"<#(\d+)>", post.content))
            new = [each for each in ids if each not in self.seen]
            return new[:count] if len(new) >= count else None

        self.seen |= (ids := set(wait_until(linked, seconds=90)))
        threads = [each for each in self.community.threads(self.channel, PUBLIC_THREAD) if each.id in ids]
        return [Table(thread, *self._players(thread)) for thread in threads]

    def concede(self, table):
        self.community.hears(table.thread, "")
        table.weaker.type(table.thread, "?concede")
        self.community.hears(table.thread, f"{table.stronger.user.global_name} wins")

    def _players(self, thread):
        return [member for name, member in self.members.items() if name in thread.name.split()]


@pytest.fixture
def club(community, channel):
    return Club(community, channel, {name: community.member(name) for name in NAMES})


def test_a_season_with_a_dispute_a_restart_and_a_no_show(community, channel, bot, club, moderator):
    host, members = community.member("Rowan"), list(club.members.values())
    host.type(channel, "?season new Woodland League")
    club.hears("moderator")
    moderator.type(channel, f"?hosts {host.mention}")
    club.hears("hosts are its moderators, and: Rowan")
    host.type(channel, "?season new Woodland League")
    club.hears("Woodland League has begun")

    host.type(channel, "?new swiss Spring Cup rounds=2 penalty=200")
    host.type(channel, " ".join(["?add", *(member.mention for member in members)]))
    club.hears("Entered in .*Spring Cup.*Ash.*Pine")
    host.type(channel, "?start")
    disputed, interrupted, *others = club.tables(5)
    settle_a_dispute(club, host, disputed)
    outlast_a_restart(club, bot, interrupted)
    for table in others:
        club.concede(table)
    for table in club.tables(5):
        club.concede(table)
    club.hears("Spring Cup: .* wins")

    host.type(channel, "?new single Summer Cup open checkin=15m start=10m")
    club.hears("Summer Cup")
    for count, member in enumerate(members[:4], 1):
        member.slash(channel, "join")
        member.press(club.hears("has entered", times=count), "Check in")
        club.hears("has checked in", times=count)
    members[-1].type(channel, "?join")
    club.hears("Pine has entered")
    host.type(channel, "?start")
    host.press(preview := club.hears("4 would play"), first_label(preview))
    semifinals = club.tables(2)
    host.type(channel, "?set ready=20s")
    club.hears("20 seconds")
    for table in semifinals:
        club.concede(table)
    (final,) = club.tables(1)
    final.weaker.type(final.thread, "?ready")
    runner_up = final.weaker.user.global_name
    community.hears(final.thread, f"{runner_up} wins", seconds=90)
    club.hears(f"Summer Cup: {runner_up} wins")

    members[-1].type(channel, "?season")
    table = club.hears(r"(?s)Woodland League.*\n1\)").content
    assert sorted(re.findall(r"(?m)^\d+\) (\w+)", table)) == NAMES
    assert re.search(r"1\) (\w+)", table)[1] in ("Ash", runner_up)
    assert len(community.posts(channel, r"Cup: \w+ beat")) == 13


def settle_a_dispute(club, host, table):
    own, name = table.weaker.thread(club.channel), table.weaker.user.global_name
    table.weaker.type(own, "?board1")
    club.community.hears(own, "Board 1 is open")
    table.weaker.type(own, "?review my picture of board 1 was blank")
    called = club.hears(f"(?s){name} asks.*<#{table.thread.id}>")
    assert (host.id in called.ping_user_ids, "blank" in called.content) == (True, False)
    club.community.hears(host.direct, "was blank")
    host.press(called, first_label(called))
    host.whispered(club.channel, "was blank")

    table.stronger.type(table.thread, f"?win {table.stronger.mention} I say so")
    club.community.hears(table.thread, "host")
    host.type(table.thread, "?replace 1 the picture was blank")
    preview = wait_until(lambda: [each for each in club.community.posts(table.thread, "oard 1") if each.components])[-1]
    host.press(preview, first_label(preview))
    club.community.hears(table.thread, "Ruling: Both players get a fresh board 1")
    club.concede(table)


def outlast_a_restart(club, bot, table):
    own = table.stronger.thread(club.channel)
    table.stronger.type(own, "?board1")
    picture = club.community.hears(own, "Board 1 is open")
    bot.kill()
    gyul = table.stronger.type(own, "gyul")
    bot.start()
    seconds = ((gyul.id >> 22) - (picture.id >> 22)) / 1000
    club.community.hears(own, f"Board 1: Gyul at {seconds:.3f} s")
    club.concede(table)


def first_label(post):
    return re.escape(post.components[0]["components"][0]["label"])
