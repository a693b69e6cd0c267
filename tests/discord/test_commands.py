"""However a command is put to the bot, it is heard."""

from types import SimpleNamespace

import discord
from simcord.backend.models.channel import Overwrite

from hapwhite_discord.controls import SAY, Press, buttons, pressed
from hapwhite_discord.permissions import owners_of
from hapwhite_discord.store import Store
from tests.discord.playing import Seat, against_the_house


def test_every_command_of_the_servers_is_a_slash_command_that_discord_allows(community, channel, relay):
    registered = {name: command for (name, _), command in community.backend.commands[None].items()}
    assert registered.keys() == {each["name"] for each in relay.chat.commands()} | {"link", "rename", "forget"}
    assert len(registered) <= 100
    for command in registered.values():
        options = command.get("options", [])
        assert all(0 < len(each["description"]) <= 100 for each in [command, *options])


def test_the_bot_answers_to_its_name_and_its_role(community, channel, amber):
    bot, role = f"<@{community.backend.bot_user.id}>", f"<@&{community.bot_role.id}>"
    for count, text in enumerate([f"{bot} ?rules", f"{role} ?rules", "? rules", f"?rules {bot}"], 1):
        amber.type(channel, text)
        community.hears(channel, "a duel in two parts", times=count)
    for count, text in enumerate([bot, f"{bot} help", role], 1):
        amber.type(channel, text)
        community.hears(channel, r"(?s)\?challenge.*\?link", times=count)
    amber.type(channel, f"{role} ?rename Umber")
    community.hears(channel, "The name is now Umber")


def test_an_unknown_word_is_answered_only_where_no_other_bot_is_meant(community, channel, relay, amber, teal):
    seat = against_the_house(amber, channel, relay)
    community.hears(channel, "may begin")
    amber.type(channel, f"?ban {teal.mention}")
    for place in (seat.private, seat.public, amber.direct):
        amber.type(place, "?xyzzy")
        community.hears(place, r"\?help")
    assert community.posts(channel, r"\?help") == []
    assert teal.username not in {each["username"] for each in relay.players.list_managed()}


def test_a_slash_command_names_people_who_never_wrote(community, channel, relay, moderator, amber, teal):
    moderator.slash(channel, "new", **option_of(community, "new", "swiss Slash Cup"))
    community.hears(channel, "Slash Cup")
    bot = f"<@{community.backend.bot_user.id}>"
    moderator.slash(channel, "add", **option_of(community, "add", f"{amber.mention}{teal.mention} {bot} <@123>"))
    community.hears(channel, "Amber.*Teal")
    moderator.slash(channel, "start")
    seat = Seat.take(teal, channel, relay)
    community.hears(channel, f"Amber.*Teal.*<#{seat.public.id}>|Teal.*Amber.*<#{seat.public.id}>")


def option_of(community, name, text):
    return {community.backend.commands[None][name, 1]["options"][0]["name"]: text}


def test_where_it_may_not_speak_it_answers_through_the_interaction(community, channel, amber):
    muted = Overwrite(community.bot_role.id, 0, deny=discord.Permissions(send_messages=True).value)
    closed = community.channel("staff", overwrites=[muted])
    amber.slash(closed, "rules")
    amber.whispered(closed, "a duel in two parts")
    assert community.posts(closed) == []


def test_a_button_may_say_more_than_its_id_holds(tmp_path):
    store, long = Store(tmp_path / "bot.sqlite3"), Press(SAY, "", "?in 3f9a ?review " + "why " * 100)
    (button,) = buttons({"Go": long}, store).children
    assert (len(button.custom_id) <= 100, pressed(button.custom_id, store)) == (True, long)
    store.forget_the_old(float("inf"))
    assert pressed(button.custom_id, store) is None


def test_only_those_who_could_take_the_token_own_the_bot():
    members = [(1, 2, "read_only"), (2, 2, "admin"), (3, 2, "developer"), (4, 2, "read_only"), (5, 1, "admin")]
    team = {"id": "9", "name": "Team", "icon": None, "owner_user_id": "1"}
    user = {"username": "member", "discriminator": "0", "avatar": None}
    team["members"] = [
        {"user": user | {"id": str(each)}, "membership_state": state, "role": role} for each, state, role in members
    ]
    assert owners_of(SimpleNamespace(team=discord.Team(None, team))) == [1, 2, 3]


def test_a_sprint_is_played_by_direct_message_wherever_it_is_asked_for(community, channel, amber):
    amber.slash(channel, "sprint")
    amber.whispered(channel, "in a direct message")
    amber.press(community.hears(amber.direct, "A sprint"), "Board 1")
    assert community.hears(amber.direct, "Board 1 is open").attachments
    assert community.posts(channel) == []


def test_a_hosts_match_is_linked_and_its_result_posted(community, channel, relay, moderator, amber, teal):
    moderator.type(channel, f"{amber.mention} {teal.mention} ?match penalty=200")
    seat = Seat.take(teal, channel, relay)
    community.hears(channel, f"Amber.*Teal.*<#{seat.public.id}>")
    seat.type("?concede")
    community.hears(channel, f"Amber wins.*<#{seat.public.id}>")
