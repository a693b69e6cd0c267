"""Answers a message that is nearly a command, whose writer may well believe that it counted."""

import re
from difflib import get_close_matches

from relays.rules.hurry import MENTION
from relays.rules.keyboards import LETTER, plain_text
from relays.rules.moves import Word
from relays.rules.parser import MESSAGE_LENGTH

_CALL_HINT = "Nothing counted, and your clock is running. Type haps alone, like 126 135. To stop the clock, type gyul."
_BID_HINT = "Nothing counted. Type your bid alone, like ?bid 7=16 2=3."
_COMMAND_HINT = "Nothing counted. If you meant ?{}, type it with nothing else."

_NOT_WORDS = re.compile(rf"https?://\S+|<a?:\w+:\d+>|{MENTION}")
# Not an amount, a time or a part of a longer number.
_HAPS = re.compile(r"(?<![\d$#€£+])(?<!\d[:.,])(?:(?:[1-9]{3})++|[1-9](?:[ ,.!-]++[1-9]){2})(?![\d%]|[:.,]\d\d\b)")
_HAP_WITH_A_SLIP = re.compile(rf"\s*(?:[1-9]{LETTER}[1-9]|[1-9]{{2}}[qwertyuio]|[qwertyuio][1-9]{{2}})\s*")
_GAMES_NAME = re.compile(r"gyul ?hap|결합")
# The last two are gyul typed with the keyboard in the other language.
_GYULS = ["gyul", "gyeol", "kyul", "결", "ruf", plain_text("효ㅕㅣ")]
_GYUL_IN_OTHER_WORDS = re.compile(r"\W*(?:done|finished|stop|none|no more(?: haps?)?|no haps?|끝|[걸겔곌겷귤])\W*")
_PAIR = re.compile(r"\d *(?:=|->) *\d|\bbid\W*\d")
_COMMAND = re.compile(rf"\s*\?({LETTER}{{3,12}})")
_COMMANDS = ["board", "bid", *map(str, Word)]


def hint_for(typed: str, *, board_open: bool, owes_bid: bool) -> str | None:
    """For a message in which the parser found no command. None if it is mere chatter."""
    text = _GAMES_NAME.sub(" ", _NOT_WORDS.sub(" ", plain_text(typed[:MESSAGE_LENGTH])))
    if board_open and _is_nearly_a_call(text):
        return _CALL_HINT
    if owes_bid and _PAIR.search(text):
        return _BID_HINT
    if (begun := _COMMAND.match(text)) and (meant := get_close_matches(begun[1], _COMMANDS, 1, 0.8)):
        return _BID_HINT if meant == ["bid"] else _COMMAND_HINT.format(_as_typed(meant[0], text))
    return None


def _is_nearly_a_call(text: str) -> bool:
    if _HAPS.search(text) or _HAP_WITH_A_SLIP.fullmatch(text) or _GYUL_IN_OTHER_WORDS.fullmatch(text):
        return True
    words = {re.sub(r"(.)\1+", r"\1", word) for word in re.findall(rf"{LETTER}+", text)}
    return any(word.startswith(("gyul", "결")) or get_close_matches(word, _GYULS, 1, 0.75) for word in words)


def _as_typed(command: str, text: str) -> str:
    number = re.search("[1-8]", text)
    return f"board{number[0] if number else 1}" if command == "board" else command
