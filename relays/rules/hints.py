"""Answers a message that is nearly a command, whose writer may well believe that it counted."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from relays.rules.hurry import MENTION
from relays.rules.keyboards import LETTER, plain_text
from relays.rules.moves import Word
from relays.rules.parser import MESSAGE_LENGTH

_CALL_HINT = "Nothing counted, and your clock is running. Type haps alone, like 126 135. To stop the clock, type gyul."
_BID_HINT = "Nothing counted. Type your bid alone, like ?bid 7=16 2=3."
_AWAITED_HINT = "Nothing counted. To do that, type ?{word} with its question mark."
_SHORTEST_GUESSED = 5

_NOT_WORDS = re.compile(rf"https?://\S+|<a?:\w+:\d+>|{MENTION}")
# Not an amount, a time or a part of a longer number.
_HAPS = re.compile(r"(?<![\d$#€£+])(?<!\d[:.,])(?:(?:[1-9]{3})++|[1-9](?:[ ,.!-]++[1-9]){2})(?![\d%]|[:.,]\d\d\b)")
_HAP_WITH_A_SLIP = re.compile(rf"\s*(?:[1-9]{LETTER}[1-9]|[1-9]{{2}}[qwertyuio]|[qwertyuio][1-9]{{2}})\s*")
_GAMES_NAME = re.compile(r"gyul ?hap|결합")
# The last two are gyul typed with the keyboard in the other language.
_GYULS = ["gyul", "gyeol", "kyul", "결", "ruf", plain_text("효ㅕㅣ")]
_GYUL_IN_OTHER_WORDS = re.compile(r"\W*(?:done|finished|stop|none|no more(?: haps?)?|no haps?|끝|[걸겔곌겷귤])\W*")
_PAIR = re.compile(r"\d *(?:=|->) *\d|\bbid\W*\d|\d +(?:on|for|to) +(?:card +)?\d|\b(?:card|tile) *\d")
# As many numbers as the cards and tiles of a bid could be, and nothing else. A time of day is none.
_TILES_ALONE = re.compile(r"\W*(?!\d+:\d\d\W*$)(?:1[0-6]|[1-9])(?:(?:\W|and)++(?:1[0-6]|[1-9])){0,15}\W*")
_AWAITED = re.compile(
    r"\W*(?:(?:i|i'?m|i am|i'?ll|ok|okay|yes|let'?s)\W+){0,2}(accept|decline|ready|proceed)(?:ed|d)?\W*"
)


def hint_for(typed: str, *, board_open: bool, owes_bid: bool) -> str | None:
    """For a message in which the parser found no command. None if it is no near miss of a call or a bid."""
    text = _words_of(typed)
    if board_open and _is_nearly_a_call(text):
        return _CALL_HINT
    if owes_bid and (_PAIR.search(text) or _TILES_ALONE.fullmatch(text)):
        return _BID_HINT
    return None


def bare_answer(typed: str) -> Word | None:
    """The move that a message names without its question mark, as "ready" and "I accept!" do."""
    found = _AWAITED.fullmatch(_words_of(typed))
    return Word(found[1]) if found else None


def hint_at(awaited: Word) -> str:
    return _AWAITED_HINT.format(word=awaited)


def word_meant(word: str, words: Iterable[str], *, among_other_bots: bool) -> str | None:
    """Where other bots listen too, their short commands are too like ours for a guess."""
    known = [each for each in words if each == word or len(each) >= _SHORTEST_GUESSED or not among_other_bots]
    return next(iter(get_close_matches(word[:20], known, 1, 0.85 if among_other_bots else 0.75)), None)


def _words_of(typed: str) -> str:
    return _GAMES_NAME.sub(" ", _NOT_WORDS.sub(" ", plain_text(typed[:MESSAGE_LENGTH])))


def _is_nearly_a_call(text: str) -> bool:
    if _HAPS.search(text) or _HAP_WITH_A_SLIP.fullmatch(text) or _GYUL_IN_OTHER_WORDS.fullmatch(text):
        return True
    words = {re.sub(r"(.)\1+", r"\1", word) for word in re.findall(rf"{LETTER}+", text)}
    return any(word.startswith(("gyul", "결")) or get_close_matches(word, _GYULS, 1, 0.75) for word in words)
