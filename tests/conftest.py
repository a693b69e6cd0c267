"""The fixed cast: two players, an outsider, an organizer and a visitor with no token."""

from datetime import UTC, datetime, timedelta
from uuid import UUID

import pytest
import time_machine
from django.contrib.auth.hashers import make_password
from django.test import Client
from hypothesis import settings as hypothesis_settings

from hapwhite import environment
from hapwhite.core import clock as server_clock
from hapwhite.core import outages, rates
from hapwhite.core.models import Heartbeat, WebProcess
from tests.support.callers import PASSWORD, Caller, new_player
from tests.support.duel import Duel

pytest_plugins = ["tests.support.feed_shapes", "tests.support.fixtures", "tests.support.instant_play"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _data_folder_of_its_own(tmp_path_factory):
    """The developer's holds what `make run` left there, such as the address that links are made from."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(environment, "DATA_DIR", tmp_path_factory.mktemp("data"))
        yield


@pytest.fixture(autouse=True)
def _fresh_rates():
    rates.local_counts.reset()


@pytest.fixture
def ann(db):
    return new_player("ann", password_hash=make_password(PASSWORD))


@pytest.fixture
def bo(db):
    return new_player("bo")


@pytest.fixture
def outsider(db):
    return new_player("cy")


@pytest.fixture
def organizer(db):
    return new_player("olga", password_hash=make_password(PASSWORD), is_organizer=True)


@pytest.fixture
def visitor(db):
    return Caller()


@pytest.fixture
def duel(ann, bo):
    """A match that has just begun."""
    return Duel.start(ann, bo)


@pytest.fixture
def admin_as(db):
    """Gives a Django test client that is signed in to the admin as that caller."""

    def sign_in(caller):
        client = Client()
        client.force_login(caller.player)
        return client

    return sign_in


class FrozenClock:
    def __init__(self, traveller):
        self._traveller = traveller

    def advance(self, **duration):
        """Time passes with the server up."""
        self.sleep_through(**duration)
        Heartbeat.objects.update_or_create(pk=1, defaults={"at": server_clock.now()})
        WebProcess.objects.all().delete()

    def wake(self, *, process=UUID(int=1), behind=timedelta()):  # noqa: B008 - Both are immutable.
        """A web process takes part in the heartbeat, with its oldest unanswered move so far `behind`."""
        outages.beat(process, lambda: behind)

    def sleep_through(self, **duration):
        """Time passes with the server down."""
        self._traveller.shift(timedelta(**duration))


@pytest.fixture
def clock(db):
    """Stops time. Name it before any fixture that makes a match."""
    with time_machine.travel(datetime(2030, 3, 30, 12, tzinfo=UTC), tick=False) as traveller:
        frozen = FrozenClock(traveller)
        frozen.advance()
        yield frozen
