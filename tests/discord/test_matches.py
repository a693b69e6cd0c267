"""Whole matches and a tournament, as members play them."""

from tests.discord.community import PRIVATE_THREAD, PUBLIC_THREAD
from tests.discord.playing import Seat, against_the_house, duel
from tests.support.servers import wait_until


def bid_by_menu(seat, prompt, cards):
    menu = seat.member.press(prompt, "Pick your bid")
    assert menu.is_ephemeral
    for _ in range(cards):
        menu = seat.member.choose(menu, 0)
    seat.member.press(menu, "Bid")


def test_two_members_play_a_whole_match(community, channel, relay, amber, teal):
    first, second = duel(amber, teal, channel, relay)
    public = first.public
    assert (len(community.threads(channel, PUBLIC_THREAD)), len(community.threads(channel, PRIVATE_THREAD))) == (1, 2)
    made = [each.json for each in community.backend.http_requests if each.path == f"/channels/{channel.id}/threads"]
    assert [each["invitable"] for each in made] == [False] * 3
    assert not amber.can_read(second.private)
    assert not teal.can_read(first.private)

    gyuls = [first.solve(number) for number in range(1, 9)]
    second.rush()
    first.hears(r"Board \d: .*all correct", times=8)
    pictures = first.heard(r"Board \d is open")
    assert all(picture.attachments for picture in pictures)
    by_discord = [(gyul.id >> 22) - (picture.id >> 22) for picture, gyul in zip(pictures, gyuls, strict=True)]
    assert [board["elapsed_ms"] for board in first.own()["boards"]] == by_discord

    tiles = community.hears(public, "The tiles are awarded")
    assert tiles.attachments
    teal.slash(public, "odds")
    community.hears(public, r"Amber.*\d%")
    assert [button["label"] for button in tiles.components[0]["components"]] == ["Proceed"]
    amber.press(tiles, "Proceed")
    teal.slash(public, "proceed")
    for number in range(1, 4):
        prompt = first.hears(f"Round {number}: you have")
        assert prompt.ping_user_ids == [amber.id]
        cards = first.view()["round"]["cards"]
        bid_by_menu(first, prompt, len(cards))
        first.hears("Your bid is sealed", times=number)
        teal.slash(public, "bid", tiles=" ".join(map("{}={}".format, cards, second.own()["tiles"])))
        assert community.hears(public, r"Card \d goes to", times=number).attachments
        if first.view()["result"]:
            break

    community.hears(public, "Amber wins")
    teal.slash(public, "analysis")
    wait_until(lambda: community.posts(public)[-1].attachments)
    assert first.view()["result"]["winner"] == amber.username
    assert len(community.posts(public, r"Round \d offers")) == number
    assert community.posts(public, "sealed") == []
    wait_until(lambda: first.private.thread_metadata.auto_archive_duration == 60)


def test_a_match_against_the_house_by_buttons(community, channel, relay, amber):
    amber.slash(channel, "challenge")
    seat = Seat.take(amber, channel, relay)
    amber.press(seat.hears("board1"), "Board 1")
    picture = seat.hears("Board 1 is open")
    amber.press(picture, "Gyul")
    amber.press(seat.hears("board2"), "Board 2")
    seat.hears("Board 2 is open")
    amber.press(picture, "Gyul")
    amber.slash(seat.private, "status")
    seat.hears("Board 2: called nothing")
    amber.slash(seat.private, "concede")
    question = seat.hears("[Cc]oncede|give.* up")
    assert seat.view()["phase"] == "solving"
    amber.press(question, "Yes")
    community.hears(seat.public, "The house wins")
    assert len(community.threads(channel, PRIVATE_THREAD)) == 1


def test_a_tournament_is_joined_and_played_in_its_channel(community, channel, relay, host, moderator, amber, teal):
    cobalt = community.member("Cobalt")
    host.tournaments.create("winter", "Winter Cup", "single_elimination", signup=True)
    amber.type(channel, "?tournament winter")
    community.hears(channel, "moderator")
    moderator.type(channel, "?tournament winter")
    community.hears(channel, "now follows")
    members = {each.username: each for each in (amber, teal, cobalt)}
    for count, member in enumerate(members.values(), 1):
        member.type(channel, "?join") if member is amber else member.slash(channel, "join")
        community.hears(channel, "has entered", times=count)
    host.tournaments.start("winter")

    for number in (1, 2):
        community.hears(channel, f"round {number}:\nTable")
        (match,) = wait_until(lambda: list(host.matches.list(tournament="winter", phase="solving")))
        loser, winner = (members[seat["username"]] for seat in host.matches.get(match["id"])["players"])
        (public,) = wait_until(lambda: [*community.threads(channel, PUBLIC_THREAD)][number - 1 :])  # noqa: B023
        community.hears(public, "may begin")
        loser.type(public, "?concede")
        community.hears(public, f"{winner.user.global_name} wins")
    community.hears(channel, f"Winter Cup: {winner.user.global_name} wins")
    amber.type(channel, "?standings")
    community.hears(channel, rf"1\) {winner.user.global_name}")


def test_a_silent_player_proceeds_and_then_forfeits(community, channel, relay, amber):
    amber.type(channel, "?rules")
    community.hears(channel, "a duel in two parts")
    relay.acting_as(amber.username).chat.send("?challenge house", channel=str(channel.id), options={"move_seconds": 8})
    seat = Seat.take(amber, channel, relay)
    seat.rush()

    community.hears(seat.public, "Round 1 offers")
    community.hears(seat.public, "The house wins by forfeit")


def test_a_review_reaches_the_channel_and_its_ruling_the_match(community, channel, relay, moderator, amber):
    seat = against_the_house(amber, channel, relay)
    amber.slash(seat.private, "review", reason="my cat sat on board 3")
    assert "cat" not in community.hears(channel, "Hosts: Amber asks").content
    moderator.type(seat.public, "?dismiss no harm done")
    community.hears(seat.public, "Ruling: The review ends")
    assert len(community.posts(seat.public, "The review ends")) == 1
    assert seat.view()["held"] == []
