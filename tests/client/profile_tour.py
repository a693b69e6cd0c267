from tests.support.callers import PASSWORD
from tests.support.jobs import run_jobs


def tour_a_profile(client, opponent):
    client.sign_up("gus", PASSWORD)
    assert client.profiles.set_display_name("Gus")["display_name"] == "Gus"
    match_id, rival = opponent.matches.create("gus")["id"], opponent.me()["username"]
    client.matches.accept(match_id)
    opponent.matches.open_board(match_id, 1)
    opponent.matches.concede(match_id)
    run_jobs()
    moved = client.profiles.rating_changes(match_id)["players"]["gus"]
    assert client.profiles.stats("gus", against=rival)["against"]["latest"][0]["rating"] == moved
    assert [each["id"] for each in client.matches.list(opponent=rival, result="won", since="2000-01-01")] == [match_id]
    assert client.profiles.export()["matches"][0]["record"] == client.matches.record(match_id)
    client.profiles.delete_account(PASSWORD)
    assert client.token is None
