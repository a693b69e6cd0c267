"""Plays events in the season `spring`."""

from tests.puzzles.sitting import Sitting
from tests.support.cups import Cup
from tests.support.jobs import run_jobs


def play_cup(organizer, slug, names, **settings):
    """The earlier name always wins. The organizer gives the results, as a player's link works only once."""
    order = names.split()
    cup = Cup.start(organizer, order, slug=slug, **{"season": "spring"} | settings)
    while cup.view()["phase"] == "running":
        for table in (each for each in cup.pairings() if not each["decided"]):
            ruling = {"kind": "set_result", "winner": min(table["players"], key=order.index), "reason": "Played."}
            organizer.post(f"matches/{table['match']}/rulings/", ruling)
        run_jobs()
    return cup


def play_contest(organizer, player, *absent):
    organizer.post("isinglass/contests/", {"slug": "dyers", "name": "Dyers", "level": "novice", "season": "spring"})
    organizer.post("isinglass/contests/dyers/roster/", {"rows": [player.username, *absent]})
    Sitting(player, player.post("isinglass/contests/dyers/sessions/")).play_out()
    run_jobs()


def table(viewer):
    return [(row["rank"], row["username"], row["points"]) for row in viewer.get("seasons/spring/standings/")["results"]]
