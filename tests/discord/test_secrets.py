"""Who can read what, also when Discord will not let the bot do as it likes."""

import discord
from simcord.backend.models.channel import Overwrite

from tests.discord.community import PRIVATE_THREAD
from tests.discord.playing import Seat, against_the_house, duel
from tests.discord.simulation import as_json


def denying(community, **permissions):
    return [Overwrite(community.bot_role.id, 0, deny=discord.Permissions(**permissions).value)]


def test_a_board_opens_only_in_its_owners_place(community, channel, relay, amber, teal):
    moderator = community.member("Mod", permissions=discord.Permissions(manage_threads=True))
    seat, other = duel(amber, teal, channel, relay)
    amber.type(channel, "?board1")
    amber.type(seat.public, "?board1")
    amber.slash(seat.public, "board", number=1)
    moderator.type(seat.private, "?board1")
    for each in (seat, other):
        each.type("?status")
        each.hears("Waiting for")
        assert each.own()["boards"][0]["state"] == "unopened"


def test_no_name_or_text_mentions_anyone(community, channel, relay, teal):
    loud = community.member(f"@everyone {teal.mention}")
    seat = against_the_house(loud, channel, relay)
    seat.type(f"?rename @here <@&{community.bot_role.id}>")
    seat.type(f"?bid {teal.mention}")
    seat.type("?concede")
    community.hears(seat.public, "wins")
    posts = [post for place in (channel, seat.public, seat.private) for post in community.posts(place)]
    assert {person for post in posts for person in post.mention_user_ids} == {loud.id}


def test_talk_that_is_no_command_makes_no_player(community, channel, relay, amber, teal):
    closed = community.channel("staff", overwrites=denying(community, send_messages=True))
    amber.type(channel, "126 gyul, was that a hap?")
    amber.type(channel, "???")
    amber.type(closed, "?rules")
    teal.type(channel, "?help")
    community.hears(channel, r"(?s)\?challenge.*\?link")
    usernames = {each["username"] for each in relay.players.list_managed()}
    assert (amber.username in usernames, teal.username in usernames) == (False, True)


def test_without_private_threads_it_says_so_and_writes_to_each_player(community, channel, relay, amber, teal):
    plain = community.channel("plain", overwrites=denying(community, create_private_threads=True))
    amber.type(plain, f"?challenge {teal.mention}")
    teal.press(community.hears(teal.direct, "invites"), "Accept")
    for member in (amber, teal):
        community.hears(member.direct, "may begin")
    amber.type(amber.direct, "?board1")
    assert community.hears(amber.direct, "Board 1 is open").attachments
    assert len(community.posts(plain, "I lack: Create Private Threads\\.")) == 1


def test_a_deleted_thread_is_made_again(community, channel, relay, amber):
    seat = against_the_house(amber, channel, relay)
    community.do(community.backend.delete_channel, seat.private.id)
    seat.client.matches.open_board(seat.match_id, 1)
    seat.client.matches.gyul(seat.match_id, 1)

    Seat.take(amber, channel, relay).hears("Board 1: ")
    assert len(community.threads(channel, PRIVATE_THREAD)) == 1


def test_a_link_that_cannot_be_sent_is_not_posted(community, channel, simulation, amber):
    refusal = as_json({"code": 50007, "message": "Cannot send messages to this user"}, 403)
    simulation.trap("POST .*signs a browser in", lambda: refusal)
    amber.type(channel, "?link")
    community.hears(channel, "Or use /link")


def test_with_the_public_thread_closed_to_it_each_player_is_told(community, channel, relay, simulation, amber, teal):
    seats = duel(amber, teal, channel, relay)
    locked = as_json({"code": 160005, "message": "Thread is locked"}, 403)
    simulation.trap(f"POST /channels/{seats[0].public.id}/messages .*wins", lambda: locked)
    seats[0].client.matches.concede(seats[0].match_id)
    for seat in seats:
        seat.hears("Teal wins")
