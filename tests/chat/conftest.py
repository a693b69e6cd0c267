import pytest

from relays.services.vouching import make_relay
from tests.chat.community import Community, Moderator


@pytest.fixture
def say(duel):
    return lambda caller, text, **options: caller.post("commands/", {"text": text, "match": duel.id}, **options)


@pytest.fixture
def community(clock):
    return Community()


@pytest.fixture
def dee(community):
    return community.person("Dee")


@pytest.fixture
def eli(community):
    return community.person("Eli")


@pytest.fixture
def hosted(community, dee, eli):
    """A match between the relay's two people that has just begun, with its news so far read."""
    duel = community.duel(dee, eli)
    community.news()
    return duel


@pytest.fixture
def people(community, dee, eli):
    return [dee, eli, community.person("Fay"), community.person("Gus")]


@pytest.fixture
def mod(community):
    """A moderator of the lobby, whose relay the operator vouches for."""
    make_relay(username=community.relay.username)
    return Moderator(community.person("Mod"))


@pytest.fixture(autouse=True)
def _no_relay_is_ever_away(monkeypatch):
    """These tests read a relay's feed only now and then, which would otherwise hold its matches' deadlines."""
    monkeypatch.setattr("relays.api.people.note_presence", lambda relay_id: None)
