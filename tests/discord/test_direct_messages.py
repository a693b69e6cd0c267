"""Secrets for a player whose opponent could read their thread, and inboxes that are closed."""

from datetime import timedelta
from itertools import pairwise

import discord
import pytest
from discord.utils import utcnow
from simcord.backend.models.channel import Overwrite

from tests.discord.community import PRIVATE_THREAD, PUBLIC_THREAD
from tests.discord.playing import duel
from tests.discord.simulation import as_json
from tests.support.servers import wait_until

ADMINISTRATOR = discord.Permissions(administrator=True)


def challenge(first, second, channel, relay):
    """Gives the public thread, and a function that reads the first player's view."""
    first.type(channel, f"?challenge {second.mention}")
    public = second.thread(channel, PUBLIC_THREAD)
    second.press(first.community.hears(public, "accept"), "Accept")
    matches = relay.acting_as(first.username).matches
    (match,) = matches.list(player=first.username)
    return public, lambda: matches.get(match["id"])


@pytest.mark.parametrize("power", ["owner", "administrator", "manage_threads", "manage_roles", "timed out"])
def test_the_opponent_of_whoever_can_read_every_thread_plays_by_direct_message(
    community, channel, relay, amber, teal, power
):
    if power == "owner":
        community.do(community.backend.edit_guild, community.guild.id, {"owner_id": teal.id})
    else:
        teal.grant(discord.Permissions(**{"manage_threads" if power == "timed out" else power: True}))
    if power == "timed out":
        community.guild.members[teal.id].timed_out_until = (utcnow() + timedelta(minutes=1)).isoformat()
    amber.type(channel, f"?challenge {teal.mention}")
    community.hears(channel, "invites")
    (match,) = relay.acting_as(teal.username).matches.list(player=teal.username)
    relay.acting_as(teal.username).matches.accept(match["id"])

    amber.press(community.hears(amber.direct, "board1"), "Board 1")
    assert community.hears(amber.direct, "Board 1 is open").attachments
    assert len(community.posts(amber.direct, "opponent could read")) == 1
    assert not [each for each in community.threads(channel, PRIVATE_THREAD) if each.name.startswith("Amber")]


@pytest.mark.parametrize("way_in", ["role", "added"])
def test_once_the_opponent_can_get_in_no_secret_goes_to_the_thread(community, channel, relay, amber, teal, way_in):
    seat, _ = duel(amber, teal, channel, relay)
    if way_in == "role":
        teal.grant(ADMINISTRATOR)
    else:
        community.do(community.backend.add_thread_member, seat.private.id, teal.id)
    seat.type("?board1")
    community.hears(amber.direct, "Board 1 is open")
    seat.hears("could now read this thread")
    community.do(community.backend.remove_thread_member, seat.private.id, teal.id)

    seat.type("789")
    amber.type(amber.direct, " ".join([*seat.haps(1), "gyul"]))
    community.hears(amber.direct, "Board 1: .*all correct")
    assert seat.heard(r"Board \d(:| is open)") == []


def test_an_opponent_from_outside_discord_could_be_anyone(community, channel, server, amber):
    stranger = server.sign_up("stranger")
    amber.type(channel, "?challenge stranger")
    (match,) = wait_until(lambda: stranger.get("matches/", player="stranger")["results"])
    stranger.post(f"matches/{match['id']}/accept/")
    community.hears(amber.direct, "from outside Discord")
    community.hears(amber.direct, "board1")


@pytest.mark.parametrize("refused", ["opening", "message"])
def test_a_closed_inbox_makes_the_match_wait(community, channel, relay, simulation, bot, amber, teal, refused):
    teal.grant(ADMINISTRATOR)
    simulation.closed_inboxes[amber.id] = refused
    public, view = challenge(amber, teal, channel, relay)
    notice = community.hears(public, "cannot send you a direct message.*The match waits")
    assert (notice.ping_user_ids, view()["held"], view()["deadline"]) == ([amber.id], ["out_of_reach"], None)
    community.hears(teal.thread(channel), "board1")
    amber.press(notice, "Try again")
    amber.whispered(public, "still cannot")

    bot.kill()
    del simulation.closed_inboxes[amber.id]
    bot.start()
    community.hears(amber.direct, "board1")
    wait_until(lambda: view()["held"] == [])
    assert len(community.posts(public, "cannot send you")) == len(community.posts(amber.direct, "board1")) == 1


def test_a_board_that_could_not_be_delivered_is_timed_from_when_it_was(
    community, channel, relay, simulation, amber, teal
):
    seat, _ = duel(amber, teal, channel, relay)
    teal.grant(ADMINISTRATOR)
    simulation.closed_inboxes[amber.id] = "message"
    seat.type("?board1")
    notice = community.hears(seat.public, "The match waits")
    del simulation.closed_inboxes[amber.id]
    amber.press(notice, "Try again")

    picture = community.hears(amber.direct, "Board 1 is open")
    gyul = amber.type(amber.direct, "gyul")
    community.hears(amber.direct, "Board 1: Gyul at")
    assert picture.attachments
    assert seat.own()["boards"][0]["elapsed_ms"] == (gyul.id >> 22) - (picture.id >> 22)


def test_closing_the_inbox_wins_no_time_to_look_at_a_board(community, channel, relay, simulation, amber, teal):
    teal.grant(ADMINISTRATOR)
    _, view = challenge(amber, teal, channel, relay)
    prompt = community.hears(amber.direct, "board1")
    simulation.closed_inboxes[amber.id] = "message"
    amber.press(prompt, "Board 1")
    assert amber.whispered(amber.direct, "Board 1 is open").attachments
    assert view()["held"] == []


def test_with_one_inbox_closed_the_other_player_is_still_told(community, channel, relay, simulation, amber, teal):
    simulation.closed_inboxes[teal.id] = "opening"
    teal.type(channel, "?link")
    community.hears(channel, "Privacy Settings.*Or use /link")
    teal.grant(ADMINISTRATOR)
    amber.grant(ADMINISTRATOR)
    public, view = challenge(teal, amber, channel, relay)
    community.hears(public, "The match waits")
    locked = as_json({"code": 160005, "message": "Thread is locked"}, 403)
    simulation.trap(f"POST /channels/{public.id}/messages .*wins", lambda: locked)
    relay.acting_as(teal.username).matches.concede(view()["id"])
    community.hears(amber.direct, "Amber.* wins")


def test_inboxes_are_opened_one_by_one_and_again_if_discord_says_too_fast(community, channel, simulation):
    members = [community.member(f"Entrant {number}") for number in range(3)]
    before, too_fast = len(simulation.openings), {"code": 40003, "message": "You are opening direct messages too fast"}
    simulation.trap("POST /users/@me/channels", lambda: as_json(too_fast, 400), after=True)
    for member in members:
        member.type(channel, "?link")
    for member in members:
        community.hears(member.direct, "signs a browser in")
    openings = simulation.openings[before:]
    assert len(openings) >= 4
    assert min(later - earlier for earlier, later in pairwise(openings)) > 0.95


def test_a_player_who_cannot_be_added_to_their_thread_is_written_to(community, channel, simulation, bot, amber):
    for _ in range(2):
        refusal = as_json({"code": 50013, "message": "Missing Permissions"}, 403)
        simulation.trap(f"PUT .*/thread-members/{amber.id}", lambda refusal=refusal: refusal)
    amber.type(channel, "?challenge house")
    community.hears(channel, "Moderators: Discord would not let me add Amber.*Manage Messages")
    community.hears(amber.direct, "board1")
    assert f"Cannot add {amber.id} to the thread Amber" in bot.log.read_text()


def test_a_match_by_direct_message_begins_without_repeating_itself(community, channel, amber):
    amber.type(amber.direct, "?challenge house")
    amber.press(wait_until(lambda: [each for each in community.posts(amber.direct) if each.components])[0], "Board 1")
    community.hears(amber.direct, "Board 1 is open")
    assert [len(community.posts(amber.direct, said)) for said in ("may begin", r"\?board1")] == [1, 1]


def test_a_player_who_may_not_write_in_threads_is_written_to(community, channel, amber):
    muted = Overwrite(amber.id, 1, deny=discord.Permissions(send_messages_in_threads=True).value)
    amber.type(community.channel("quiet", overwrites=[muted]), "?challenge house")
    community.hears(amber.direct, "cannot write in that channel's threads")
    community.hears(amber.direct, "board1")
