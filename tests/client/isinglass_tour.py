from tests.support.jobs import run_jobs


def tour_studying_isinglass(client, friend):
    session = client.isinglass.create("novice", seed="tour")
    while session["board"]:
        dye = max(session["board"]["choices"], key=lambda choice: len(choice["gains"]))
        session = client.isinglass.move(session["id"], "dye", cell=dye["cell"])
    run_jobs()
    costly = next(turn for turn in client.isinglass.analysis(session["id"], 5)["turns"] if turn["loss"])
    again = client.isinglass.retry(session["id"], board=5, turn=costly["turn"])
    assert client.isinglass.move(again["id"], **costly["best"])["move"] == costly["turn"]
    score = client.isinglass.share(session["id"])["score"]
    assert friend.isinglass.shared(session["id"])["score"] == friend.isinglass.retry(session["id"])["original"]["score"]
    assert friend.isinglass.shared(session["id"])["score"] == score
    client.isinglass.stop_sharing(session["id"])
    assert not client.isinglass.get(session["id"])["shared"]
