from tests.support.callers import new_player
from tests.support.duel import Duel
from tests.support.jobs import run_jobs

BOARD = "leaderboards/hap-and-white/"


def beat(winner, *losers):
    for loser in losers:
        Duel.start(winner, loser).give_up(loser)
    run_jobs()


def listed(visitor):
    return {row["username"]: row["provisional"] for row in visitor.get(BOARD)["results"]}


def test_a_rating_is_provisional_until_it_rests_on_three_opponents(dee, eli, ann, bo, visitor):
    beat(dee, eli, eli, eli, ann)
    assert listed(visitor)["id-dee"]
    beat(bo, dee)
    assert listed(visitor) == {"id-dee": False, "id-eli": True, "ann": True, "bo": True}
    assert visitor.send("GET", f"{BOARD}?format=csv").text.splitlines()[0].endswith(",losses,provisional")


def test_a_superuser_takes_a_player_or_a_relay_off_and_puts_them_back(dee, eli, ann, organizer, visitor, admin_as):
    beat(dee, eli, ann)
    root, page = admin_as(new_player("root", is_superuser=True)), "/admin/matches/rating/"

    def act(action, client=root):
        chosen = type(ann.player).objects.named("id-dee").pk
        client.post(page, {"action": action, "_selected_action": [chosen]})
        return set(listed(visitor))

    assert act("take_off", admin_as(organizer)) == {"id-dee", "id-eli", "ann"}
    assert act("take_off") == {"id-eli", "ann"}
    assert act("take_relays_off") == act("put_back") == {"ann"}
    assert [row["rank"] for row in visitor.get(BOARD)["results"]] == [1]
    assert b"hapbot" in root.get(page, {"q": "hapbot"}).content
    assert act("put_relays_back") == {"id-dee", "id-eli", "ann"}
