from tests.support.jobs import run_jobs


def types(caller, path, **query):
    events = caller.get(path, **query)["results"]
    first = query.get("after", 0) + 1
    assert [event["id"] for event in events] == list(range(first, first + len(events)))
    return [event["type"] for event in events]


def test_a_matchs_feed_tells_its_public_story(duel, ann, visitor):
    view = duel.to_bidding().bid_to_the_end()
    story = types(visitor, f"{duel.path}events/")
    opening = ["invited", "started", "player_done", "player_done", "tiles_awarded", "proceeded", "proceeded"]
    assert story == [*opening, *["bid_placed", "bid_placed", "round_settled"] * len(view["rounds"]), "finished"]
    assert view["last_event"] == len(story)
    assert types(visitor, f"{duel.path}events/", after=len(story) - 1) == ["finished"]


def test_a_players_feed_has_their_verdicts_and_the_other_sides_moves(duel, ann, bo):
    duel.solve(ann)
    run_jobs()
    assert types(ann, "me/events/") == ["started", "your_turn", *["board_opened"] * 8, *["verdict"] * 8]
    assert types(bo, "me/events/") == ["invited", "your_turn", "started", "player_done"]
    assert bo.get("me/")["last_event"] == 4
    assert bo.get("me/events/", after=3)["results"][0]["data"] == {"match": duel.id, "player": "ann"}


def test_last_event_id_resumes_a_feed(duel, bo):
    answer = bo.send("GET", "me/events/?after=0", headers={"Last-Event-ID": "1"})
    assert [event["id"] for event in answer.json()["results"]] == [2, 3]
    assert bo.refused("GET", "me/events/", headers={"Last-Event-ID": "x"}) == (400, "invalid")


def test_a_bad_place_in_a_feed_is_refused(ann):
    for query in ("after=-1", "after=x", "after=" + "9" * 30, "wait=-1", "wait=nan", "since=1"):
        assert ann.refused("GET", f"me/events/?{query}")[0] == 400
