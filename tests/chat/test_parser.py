import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hapwhite.core.refusals import BadInput
from relays.rules.hints import hint_for
from relays.rules.moves import Bid, Call, Open, Word
from relays.rules.parser import parse

GYUL = Call(gyul=True)
ONE_HAP = [
    *("126", "621", " 126. ", "126!!", "?126", "126…", "1 2 6", "1,2,6", "1, 2, 6", "1-2-6", "1–2–6", "1/2/6"),
    *("1.2.6", "[1, 2, 6]", "`126`", "||126||", "- 126", "126 126", "“126”"),
    *("hap 126", "HAP 1 2 6", "Hap: 126", "hap126", "?hap 126", "hap! 126", "126 hap", "합 126", "합126", "126 합!"),
    *("１２６", "１、２、６。", "١٢٦", "۱۲۶", "१२६", "①②⑥", "❶❷❻"),
    *("1️⃣2️⃣6️⃣", "1️⃣ 2️⃣ 6️⃣", "1⃣2⃣6⃣", ":one: :two: :six:", ":one::two::six:"),
    *("1\u00a02\u202f6", "1\u30002\u30006", "\u200e126\u200f", "1\u200b2\u200b6", "\ufeff126"),
]
TWO_HAPS = [
    *("126 135", "126,135", "126; 135", "126\n135", "126\r\n135\r\n", "126 and 135", "126 &amp; 135", "126\u200b135"),
    *("1 2 6 1 3 5", "1 2 6, 1 3 5", "1 2 6\n135", "hap 126 hap 135", "haps 126 135", "합 126\n합 1 3 5"),
]
GYULS = ["gyul", "Gyul!", "?GYUL", "gyeol.", "결", "결~", "\u1100\u1167\u11af", "ｇｙｕｌ", "gyul❗"]
GYULS += ["<@1234567890> gyul", "<@U0AB|hap> gyul", "@HapBot gyul", "gyul <@!12>", "/gyul@HapBot", "/gyul", "gyulll"]
GYULS += ["gyuuul!!", "결이요", "결입니다.", "결ㅋㅋ", "결~~", "gyul 🙏🏽", "gyul :pray:", "gyul <:gg:123>"]
BIDS = [
    *("?bid 7=16 2=3", "?BID 7 = 16, 2 = 3.", "?bid 7:16 2:3", "?bid 7->16; 2→3", "?bid 7-&gt;16 and 2=>3"),
    *("bid 7=16 2=3", "?bid\n7=16\n2=3", "?bid 7=16\n?bid 2=3", "||?bid ７＝１６ ２＝３||", "?BİD 7=16 2=3"),
]
CHATTER = [
    *("", " \n", "?", "...", "gg", "I got 126 points", "lol 123", "126 is my guess", "126th", "126\nbrb", "126 😂"),
    *("2024", "126135", "7", "12:30", "3.14", "10/10", "+123", "-400", "$126", "#126", "126%", "> 126", "~~126~~"),
    *("hap", "gyul hap", "결합", "happy 126", "is it gyul", "gyulling", "concede", "proceed", "help", "board1"),
    *("never ?concede", "126? concede", "?conceded", "?boardgame", "?ban 126", "?board1 please", "bid 126 dollars"),
    *("https://example.org/126", "<@126>", "@bo ?concede", "@bo ?board1", "?concede?", "ha " * 5000),
]


@pytest.mark.parametrize("text", ONE_HAP)
def test_one_hap_as_people_type_it(text):
    assert parse(text, board_open=True) == [Call(("126",))]


@pytest.mark.parametrize("text", TWO_HAPS)
def test_several_haps(text):
    assert parse(text, board_open=True) == [Call(("126", "135"))]


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        *((text, [GYUL]) for text in GYULS),
        *((text, [Open(3)]) for text in ("?board3", "?Board 3", "？board３", "? board3", "?board #3.", "❓board3️⃣")),
        *((text, [Bid({7: 16, 2: 3})]) for text in BIDS),
        *((f"?{word.upper()}!", [word]) for word in Word),
        ("126 135 gyul", [Call(("126", "135"), gyul=True)]),
        *(
            (text, [Call(("126", "135"), gyul=True)])
            for text in ("126 135 and gyul", "126 135 gyul 🙏", "126, 135, then gyul", "<@1> 126 135 gyulll")
        ),
        ("/board2@HapBot", [Open(2)]),
        ("?status?", [Word.STATUS]),
        ("126결", [Call(("126",), gyul=True)]),
        ("hap 126", [Call(("126",))]),
        ("gyul ?board2", [GYUL, Open(2)]),
        ("126\ngyul\n?board2\n?status", [Call(("126",), gyul=True), Open(2), Word.STATUS]),
    ],
)
def test_commands_that_need_no_open_board_to_be_read(text, commands):
    assert parse(text, board_open=False) == commands


@pytest.mark.parametrize("text", CHATTER, ids=lambda text: ascii(text[:30]))
def test_chatter(text):
    assert parse(text, board_open=True) == []


NEARLY_CALLS = [
    *("126135", "126135247", "gyul lol", "ok gyul", "gyuk", "guyl", "gul", "gyeul", "ruf", "효ㅕㅣ", "done", "gyul 🤔"),
    *("126 😂", "126 i think", "I got 126 points", "1 2 6 maybe", "12y", "126 ~~125~~", "126 ~125~", "~~126~~"),
    *("gyul?", "결?", "126??", "126 ?", "126? 135", "126 135 gyul?!", "3... 2... 1...", "3… 2… 1", "3! 2! 1!"),
    *("126,135 ok", "126 135 gyul <@1> <@2>", "123 no wait 126"),
]
SMALL_TALK = ["brb", "good luck", "2024", "12:30", "1:23:45", "7", "+400", "$126", "126%", "gg", "nice guy", "?ban bo"]
SMALL_TALK += ["https://example.org/126", "<@126>", "gyul hap", "3.14", "10/10", "july", ""]


@pytest.mark.parametrize("text", NEARLY_CALLS)
def test_a_near_miss_counts_for_nothing_and_gets_a_hint(text):
    assert parse(text, board_open=True) == []
    assert "Nothing counted, and your clock is running" in hint_for(text, board_open=True, owes_bid=False)
    assert hint_for(text, board_open=False, owes_bid=False) is None


@pytest.mark.parametrize("text", SMALL_TALK)
def test_small_talk_gets_no_hint(text):
    assert hint_for(text, board_open=True, owes_bid=False) is None


@pytest.mark.parametrize("text", ["7=16 2=3", "16 15", "16, 15 and 3", "16", "16 on 4, 15 on 7", "tile 16 for card 4"])
def test_what_is_nearly_a_bid_gets_a_hint_only_while_one_is_owed(text):
    assert "?bid 7=16" in hint_for(text, board_open=False, owes_bid=True)
    assert hint_for(text, board_open=False, owes_bid=False) is None


@pytest.mark.parametrize("text", ["126", "1 2 6", "112", "12"])
def test_numbers_alone_are_chatter_while_no_board_is_open(text):
    assert parse(text, board_open=False) == []


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *(
            (text, "invalid_hap")
            for text in ("112", "120", "12", "1 26", "126 13", "126 1355 gyul", "1 2 6 1", "hap 2024")
        ),
        ("1 2\n6 1 3 5", "invalid_hap"),
        *((text, "invalid_bids") for text in ("?bid", "?bid 16 3", "?bid 7=16 2", "?bid 7=162=3", "?bid 7=1 2=1")),
        ("?bid 7=16 7=3", "invalid_bids"),
        *((text, "invalid_command") for text in ("?board", "?board0", "?board9", "?board12", "?board1 ?board2")),
        *((text, "invalid_command") for text in ("gyul 126", "?help " * 9, "126 " * 201, "126" + " " * 4000 + "135")),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_typing_errors(text, code):
    with pytest.raises(BadInput) as refusal:
        parse(text, board_open=True)
    assert refusal.value.code == code


FRAGMENTS = st.sampled_from([*"0123456789 ,=?\n-.", "126", "hap", "합", "결", "gyul", "?board", "?bid", "?help", "and"])


@settings(max_examples=400)
@given(st.lists(FRAGMENTS | st.characters(exclude_categories=[]), max_size=12).map("".join), st.booleans())
def test_no_text_crashes_the_parser(text, board_open):
    try:
        commands = parse(text, board_open=board_open)
    except BadInput:
        return
    haps = [hap for command in commands if isinstance(command, Call) for hap in command.haps]
    assert all(len(hap) == 3 and hap == "".join(sorted(set(hap) - {"0"})) for hap in haps)


@pytest.mark.parametrize("start", ["", "hap ", "?board", "?bid ", "?bid 1=", "bid "])
@pytest.mark.parametrize("filler", ["9", " ", "?", "1 ", "hap ", "²", "\ufdfa"])
def test_a_message_of_the_greatest_length_is_read_to_its_last_word(start, filler):
    assert parse(start + (filler * 4000)[:3900] + " lol", board_open=True) == []
