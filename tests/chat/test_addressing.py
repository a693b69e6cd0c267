"""Nothing that is said to the bot meets silence, and what is said to others is left alone."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from relays.chat.answering import COMMANDS
from tests.chat.community import say, tell
from tests.support.duel import Duel


@pytest.mark.parametrize("addressed", [{}, {"addressed": True}])
@pytest.mark.parametrize(
    ("text", "command"),
    [
        *(
            ("<@1> ?checkin", "checkin"),
            ("<@&2> ?join", "join"),
            ("? checkin", "checkin"),
            ("<@!1>: check in", "checkin"),
        ),
        *(("<@1> help", "help"), ("<@1>", "help"), (" <@&2> ", "help"), ("<@1> ?", "help"), ("?RULES <@1>", "rules")),
    ],
)
def test_a_command_may_mention_the_bot(mod, dee, text, command, addressed):
    mod("?new swiss Cup open start=10m checkin=15m")
    if command != "join":
        tell(dee, "?join")
    answer = tell(dee, text, **addressed)
    assert (answer["command"], answer["code"]) == (command, None)


def test_an_unknown_command_is_answered_only_where_no_other_bot_can_be_meant(hosted, dee):
    for where in ({"match": hosted.id}, {"public": False}, {"addressed": True}, {"pressed": True}):
        answer = tell(dee, "?frobnicate 3", **where)
        assert ("?help" in answer["reply"], answer["understood"]) == (True, False)
    assert "?help" in tell(dee, "<@1> what now", addressed=True)["reply"]
    others = ("?ban <@5>", "?play a song", "?news", "?roles", "?rank", "?watch", "? what", "hello", "<@5> hello")
    assert {tell(dee, text)["reply"] for text in others} == {""}


@pytest.mark.parametrize(
    ("text", "advice"),
    [("?bord3", "?board3"), ("?board2 please", "?board2"), ("?procede", "?proceed"), ("?extnd 5m", "?extend 30m")],
)
def test_a_near_miss_gets_a_hint(hosted, dee, text, advice):
    assert advice in tell(dee, text)["reply"]


def test_a_bare_answer_gets_a_hint_from_whoever_is_awaited(dee, eli):
    def hinted(text, **where):
        return [f"?{text.split()[-1].strip('!')}" in tell(each, text, **where)["reply"] for each in (dee, eli)]

    duel = Duel(tell(dee, "?challenge {} ready=5m", eli)["match"]["id"], dee, eli)
    assert (hinted("I accept!"), hinted("ready")) == ([False, True], [False, False])
    tell(eli, "?accept")
    tell(dee, "?ready")
    assert hinted("ready") == hinted("ready", match=duel.id) == [False, True]
    tell(eli, "?ready")
    duel.to_deciding()
    assert (hinted("proceed"), hinted("accept")) == ([True, True], [False, False])
    assert duel.view(dee)["waiting_for"] == ["id-dee", "id-eli"]


@pytest.mark.parametrize("text", ["16 15", "16 on 4, 15 on 7"])
def test_tiles_alone_get_a_hint_from_whoever_owes_a_bid(hosted, dee, eli, text):
    hosted.to_bidding().bid(eli)
    for where in ({}, {"match": hosted.id}, {"public": True}):
        hint = say(dee, text, **where)
        assert ("?bid" in hint["reply"], hint["private"], say(eli, text, **where)["reply"]) == (True, True, "")


@pytest.mark.parametrize(
    "text",
    ["{} {} ?match live", "?match {} v {} live", "?match live {}, {}", "{} ?match {} live", "<@1> match {} {} live"],
)
def test_mentions_may_stand_anywhere(mod, dee, eli, text):
    view = mod(text, dee, eli)["match"]
    assert ([each["username"] for each in view["players"]], view["options"]["move_seconds"]) == (
        ["id-dee", "id-eli"],
        180,
    )


def test_advice_to_someone_else_does_nothing(mod, hosted, dee, eli):
    mod("?new swiss Cup open")
    assert [tell(dee, text, eli)["understood"] for text in ("{} ?join", "{} ?concede", "{} ?concede yes")] == [
        False
    ] * 3
    assert (hosted.view(dee)["phase"], "Nobody" in mod("?entrants")["reply"]) == ("solving", True)


def test_no_single_press_concedes(community, hosted, dee, eli):
    hosted.to_deciding()
    offered = [button["text"] for event in community.news() for button in event["buttons"]]
    assert set(offered) | {button["text"] for button in say(dee, "?status")["buttons"]} == {"?proceed"}
    asked = tell(dee, "?concede", pressed=True, match=hosted.id)
    assert (asked["private"], asked["match"]["phase"]) == (True, "deciding")
    yes = asked["buttons"][0]["text"]
    assert say(dee, yes, pressed=True)["match"]["result"] == {"winner": "id-eli", "reason": "concession"}
    later = community.duel(dee, eli)
    assert (say(dee, yes, pressed=True)["code"], later.view(dee)["phase"]) == ("no_match", "solving")


def test_every_command_is_published_explained_and_answered(visitor, mod):
    commands = visitor.get("commands/")["results"]
    first_page = mod("?help")["reply"]
    assert max(len(mod(f"?help {topic}")["reply"]) for topic in ("", "hosts", "community")) <= 1900
    for each in commands:
        assert len(each["help"]) <= 100
        assert all(len(argument["help"]) <= 100 for argument in each["arguments"])
        assert f"?{each['name']}" in first_page
        assert each["help"] in mod(f"?help ?{each['name']}")["reply"]
        assert mod(f"?{each['name']}", pressed=True)["reply"], each["name"]


def test_a_hosts_command_is_refused_to_anyone_else(visitor, dee):
    guarded = [each for each in visitor.get("commands/")["results"] if each["who"] != "anyone"]
    typed = [*(each["usage"] for each in guarded), "?terms live", "?season new Spring", "?cancel tournament"]
    assert {tell(dee, text)["code"] for text in typed} == {"not_a_moderator"}


PIECES = st.sampled_from(
    [
        *(
            "{}",
            "<@1>",
            "@x",
            "nobody",
            "off",
            "new",
            "swiss",
            "yes",
            "3",
            "9" * 30,
            "41.5s",
            "1:05",
            "30m",
            "live",
            "=",
        ),
        *("penalty=", "start=", "start=9:9UTC+99", "cards=8", "max=", '"', "٣", "²", "?", "?board1", "%s", "x" * 1100),
    ]
)


@settings(max_examples=60, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(word=st.sampled_from(sorted(COMMANDS)), pieces=st.lists(PIECES, max_size=4), in_thread=st.booleans())
def test_whatever_follows_a_command_is_answered_in_one_harmless_message(mod, hosted, dee, word, pieces, in_thread):
    text = " ".join([f"?{word}", *pieces])
    where = {"match": hosted.id} if in_thread else {}
    reply = mod(text, *[dee] * text.count("{}"), addressed=True, **where)["reply"]
    assert 0 < len(reply) <= 2000
    assert "<@" not in reply
