"""What a moderator is told when the bot starts."""

import re
import subprocess

import discord
import pytest

from hapwhite_discord.permissions import NEEDED
from tests.discord.community import BotProcess, Community
from tests.discord.simulation import Simulation, as_json


@pytest.fixture
def elsewhere():
    with Simulation() as simulation:
        yield simulation


def last_words(bot, **variables):
    ended = subprocess.run(bot.command, env=bot.env | variables, capture_output=True, text=True, timeout=90)
    assert (ended.returncode, "Traceback" in ended.stderr) == (1, False), ended.stderr
    return ended.stderr


def test_it_gives_its_invitation_and_names_what_it_lacks(tmp_path, elsewhere, server):
    community = Community(elsewhere)
    community.guild.everyone_role.permissions = 0
    community.bot_role.permissions &= ~(1 << 15 | 1 << 36)
    community.channel()
    bot = BotProcess(tmp_path, elsewhere, server.url, server.sign_up("second").token)
    # As a script's background job under nohup does, it starts with both of these signals ignored.
    bot.command = ["sh", "-c", 'trap "" INT HUP; exec "$@"', "sh", *bot.command]
    with bot:
        assert "running already" in last_words(bot)
        bot.process.terminate()
        assert bot.process.wait(30) == 0
    log = bot.log.read_text()
    assert re.search(f"oauth2/authorize.*applications.commands&permissions={NEEDED.value}", log)
    assert "In Puzzlers, #games, the bot lacks: Attach Files, Create Private Threads." in log
    assert "Traceback" not in log


def test_it_names_the_intent_or_the_setting_that_is_wrong(tmp_path, elsewhere, server, relay):
    elsewhere.application["flags"] = 0
    bot = BotProcess(tmp_path, elsewhere, server.url, relay.token)
    assert "lacks the Message Content intent" in last_words(bot)
    assert elsewhere.identifies == 0
    assert "Check HAPWHITE_URL and HAPWHITE_TOKEN. 401" in last_words(bot, HAPWHITE_TOKEN="wrong")
    assert re.search("Set these first:\n  DISCORD_TOKEN [^\n]*\n$", last_words(bot, DISCORD_TOKEN=""))


@pytest.fixture
def check(tmp_path, elsewhere, server, relay):
    def check(*arguments):
        bot = BotProcess(tmp_path, elsewhere, server.url, relay.token, "--check", *arguments)
        ended = subprocess.run(bot.command, env=bot.env, capture_output=True, text=True, timeout=90)
        assert ("Traceback" in ended.stderr, elsewhere.crashes) == (False, []), ended.stderr
        return ended.returncode, ended.stdout

    return check


def test_the_check_tries_everything_and_leaves_nothing_in_sight(elsewhere, check):
    community = Community(elsewhere)
    channel, amber = community.channel(), community.member("Amber")
    code, printed = check(f"https://discord.com/channels/{community.guild.id}/{channel.id}", "--member", amber.id)
    assert (code, "FAILED" in printed) == (0, False), printed
    for step in ("A private thread", "Adding amber to it", "A picture", "Buttons", "A direct message to amber"):
        assert f"ok      {step}\n" in printed
    places = list(community.backend.channels.values())
    assert [each.content for place in places for each in community.backend.messages[place.id].values()] == []
    assert [place.thread_metadata.archived for place in places if place.is_thread] == [True, True]


def test_the_check_names_each_thing_that_fails_and_its_cure(elsewhere, check):
    community = Community(elsewhere)
    community.channel()
    community.guild.everyone_role.permissions &= ~discord.Permissions(create_public_threads=True).value
    community.bot_role.permissions &= ~discord.Permissions(create_public_threads=True).value
    elsewhere.application = {"flags": 0, "interactions_endpoint_url": "https://example.org/"}
    elsewhere.closed_inboxes[community.guild.owner_id] = "opening"
    elsewhere.trap("PUT .*/thread-members", lambda: as_json({"code": 50013, "message": "Missing Permissions"}, 403))
    code, printed = check("#games")
    cures = ["Privileged Gateway Intents", "Clear Interactions Endpoint URL", "Grant them", "Create Public Threads"]
    cures += ["Manage Messages", "Privacy Settings"]
    failures = re.findall("FAILED .*\n(.*)", printed)
    assert (code, [cure in failure for cure, failure in zip(cures, failures, strict=True)]) == (1, [True] * 6), printed
    assert "no such text channel" in check("nowhere")[1]
