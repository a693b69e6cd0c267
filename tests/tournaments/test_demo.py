import re
from importlib import import_module

from django.apps import apps
from django.core.management import call_command
from django.test import Client

from hapwhite.players.models import Player
from tests.support.callers import Caller, new_player
from tests.support.jobs import run_jobs


def test_the_demo_leaves_something_to_look_at_and_to_play(organizer, visitor, capsys, monkeypatch):
    monkeypatch.setattr("tournaments.management.commands.demo.migrate", lambda: None)
    stranger = new_player("demo-amber")
    call_command("demo")
    told = capsys.readouterr().out

    cup = visitor.get("tournaments/demo/")
    assert [each["state"] for each in cup["rounds"]] == ["complete", "released"]
    assert "olga" in cup["organizers"]
    assert stranger.get("tournaments/", mine=True)["results"] == []
    scores = [row["score"] for row in organizer.get("isinglass/contests/demo/standings/")["results"]]
    assert scores[0] > scores[2]

    run_jobs()
    for game in ("hap-and-white/?", "isinglass/?level=novice&"):
        assert [visitor.get(f"leaderboards/{game}bots={bots}")["results"] for bots in ("false", "true")] == [[], []]

    made_up = set(Player.objects.filter(off_lists=True))
    Player.objects.update(off_lists=False)
    import_module("tournaments.migrations.0010_demo_players_off_lists").take_made_up_players_off_lists(apps, None)
    assert (len(made_up), set(Player.objects.filter(off_lists=True))) == (7, made_up)

    username, password = re.search(r"as (\S+), with the password (\S+)", told).groups()
    assert Client().login(username=username, password=password)
    player = Caller(token=visitor.post("tokens/", {"link": re.search(r"\S+#\w+", told)[0]})["token"])
    assert player.get("matches/", waiting_for=player.get("me/")["username"])["results"]
    assert player.post("isinglass/contests/demo/sessions/")["phase"] == "playing"

    call_command("demo")
    assert "already there" in capsys.readouterr().out
