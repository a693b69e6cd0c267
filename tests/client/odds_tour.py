from tests.support.duel import highest_bids
from tests.support.jobs import run_jobs


def tour_the_odds(client):
    hand = client.matches.odds([16, 13, 11, 10, 7, 6, 4, 1])
    view = client.matches.practice(hand["tiles"], options={"house_skill": "perfect"}, seed="a tour")
    assert view["odds"][view["you"]] == hand["chance"]
    while view["round"]:
        run_jobs()
        bids = {bid["card"]: bid["tile"] for bid in highest_bids(view)}
        view = client.matches.bid(view["id"], view["round"]["number"], bids)
    assert client.matches.analysis(view["id"])["rounds"][-1]["odds_after"] == view["odds"]
    assert client.matches.picture(client.chat.send("?analysis", match=view["id"])["image"])[1:4] == b"PNG"
