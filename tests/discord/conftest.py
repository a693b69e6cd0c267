"""One server, one bot and one community last for the run. Each test has a channel and people of its own."""

import re

import discord
import pytest

from hapwhite_client import Client
from tests.discord.community import BotProcess, Community, relay_token
from tests.discord.simulation import Simulation
from tests.support.servers import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="session")
def relay(server):
    with Client(server.url, relay_token(server, "relay")) as relay:
        yield relay


@pytest.fixture(scope="session")
def host(server):
    with Client(server.url, server.organizer("olga").token) as host:
        yield host


@pytest.fixture(scope="session")
def simulation():
    with Simulation() as simulation:
        yield simulation


@pytest.fixture(scope="session")
def community(simulation):
    return Community(simulation)


@pytest.fixture(scope="session")
def bot(tmp_path_factory, simulation, community, server, relay):
    with BotProcess(tmp_path_factory.mktemp("bot"), simulation, server.url, relay.token) as bot:
        yield bot


@pytest.fixture
def channel(community, bot, simulation, relay):
    if bot.process.poll() is not None:
        bot.start()
    logged = len(bot.log.read_text())
    yield community.channel()
    free_the_names(relay)
    unsprung, simulation.traps = simulation.traps, []
    assert "Traceback" not in (log := bot.log.read_text()[logged:]), log
    assert (simulation.crashes, unsprung) == ([], [])
    assert_nothing_strayed(community)


@pytest.fixture
def amber(community):
    return community.member("Amber")


@pytest.fixture
def teal(community):
    return community.member("Teal")


@pytest.fixture
def moderator(community):
    return community.member("Mod", permissions=discord.Permissions(manage_channels=True))


def free_the_names(relay):
    """The next test's Amber would otherwise show as "Amber (2)"."""
    for player in relay.players.list_managed():
        if player["display_name"]:
            relay.players.rename_managed(player["username"], "")


def assert_nothing_strayed(community):
    """After every test: no secret is where two people can read it, and no post mentions a role or everyone."""
    for place in list(community.backend.channels.values()):
        readers = (set(place.thread_members) | set(place.recipient_ids)) - {community.backend.bot_user.id}
        is_private = place.type in (1, 12)
        assert len(readers) <= 1 or not is_private
        for post in community.posts(place):
            assert is_private or not re.search(r"Board \d(:| is open, and)|signs a browser in", post.content)
            assert (post.mention_everyone, post.ping_role_ids) == (False, [])
            assert not is_private or {*map(int, re.findall(r"<@!?(\d+)>", post.content))} <= readers
