"""Accounts as release 1.1 left them."""

from datetime import timedelta

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from hapwhite.core import clock
from hapwhite.players.models import Player
from hapwhite.players.models.credentials import digest_of
from notices.models import Subscription
from tests.support.callers import Caller, new_player
from tests.support.links import opens, works
from tournaments.models import Entrant


class OldServer:
    def __init__(self, apps):
        self.apps = apps

    def add(self, model, **fields):
        return self.apps.get_model(model).objects.create(**fields)

    def player(self, username, *, password="!", **traits):
        return self.add("players.Player", username=username, username_key=username, password=password, **traits)

    def token(self, player, secret, **origin):
        return self.add("players.Token", player=player, digest=digest_of(secret), from_link=bool(origin), **origin)

    def link(self, player, secret, **fields):
        expires_at = clock.now() + timedelta(days=1)
        self.add("players.SignInLink", player=player, digest=digest_of(secret), expires_at=expires_at, **fields)

    def webhook(self, token, address):
        fields = {"channel": "webhook", "address": address, "cursor": 0}
        self.add("notices.Subscription", owner=token.player, token=token, **fields)


def upgrade():
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())


@pytest.fixture
def old(transactional_db):
    MigrationExecutor(connection).migrate([("players", "0007_off_lists")])
    yield OldServer(MigrationExecutor(connection)._create_project_state(with_applied_migrations=True).apps)
    upgrade()


def test_an_upgrade_leaves_one_party_in_each_account_and_a_superuser(old):
    _, olga, _ = (old.player(name, password="hash", is_organizer=True) for name in ("demo-host", "olga", "otto"))
    shared, ancient, late, left, by_operator = map(old.player, ("shared", "ancient", "late", "left", "by-operator"))
    reset = old.player("reset", password="hash")
    old.webhook(old.token(shared, "spy", holder=olga), "planted")
    old.webhook(old.token(shared, "owner", holder=olga), "own")
    old.link(shared, "opened", holder=olga, opened=True)
    old.link(shared, "spare", holder=olga)
    old.token(ancient, "1.0 first", holder_unknown=True)
    old.token(ancient, "1.0 second", holder_unknown=True)
    old.link(late, "unused", holder=olga)
    old.link(left, "only way back", holder=olga, opened=True)
    old.token(reset, "by password")
    old.token(reset, "beside a password", holder=olga)
    for secret in ("phone", "laptop"):
        old.token(by_operator, secret, holder=None)

    upgrade()
    ended = ["spy", "1.0 first", "beside a password"]
    kept = ["owner", "1.0 second", "by password", "phone", "laptop"]
    assert [each for each in ended + kept if works(Caller(token=each))] == kept
    assert list(filter(opens, ["opened", "spare", "unused", "only way back"])) == ["unused", "only way back"]
    assert list(Subscription.objects.values_list("address", "token")) == [("own", None)]
    assert [player.username for player in Player.objects.filter(is_superuser=True)] == ["olga"]


def test_an_upgrade_tells_stored_namesakes_apart(old):
    stored = {"a": "ann", "ann": "", "b": "Sam", "c": "SAM", "d": "The House", "e": "\u3164", "h\u043euse": ""}
    players = [old.player(username, display_name=name) for username, name in stored.items()]
    event = old.add("tournaments.Event", committee=old.add("players.Committee", creator=players[0]))
    for player, name in zip(players, ["Sam", "", "Sam", "Deleted player"], strict=False):
        old.add("tournaments.Entrant", event=event, player=player, display_name=name)

    upgrade()
    shown = [Player.objects.named(username).shown_name for username in stored]
    assert shown == ["ann (2)", "ann", "Sam", "SAM (2)", "d", "e", "h\u043euse (2)"]
    assert list(map(str, Entrant.objects.order_by("pk"))) == ["Sam (3)", "ann", "Sam", "SAM (2)"]
    assert new_player("newcomer", display_name="sam").player.shown_name == "sam (3)"
