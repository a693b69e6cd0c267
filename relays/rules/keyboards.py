"""Turns whatever keyboards, emoji pickers and chat services produce into lowercase text with ASCII digits and marks."""

import re
import unicodedata

LETTER = r"[^\W\d_]"

_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# Slack sends an emoji as its name, and escapes two characters.
_SPELLED = {f":{name}:": str(digit) for digit, name in enumerate(_DIGIT_NAMES)} | {"&amp;": "&", "&gt;": ">"}
_ANY_SPELLED = re.compile("|".join(_SPELLED))

_STAND_INS = {
    "?": "¿؟❓❔",
    "!": "¡❗❕",
    ",": "،؛、・·•",
    ".": "。।\u06d4",
    "-": "\u2010\u2012\u2013\u2014\u2212\u2796",
    "'": "\u2018\u2019“”«»",
    "=": "→➡⇒🟰",
    "~": "〜",
    "\n": "\u2028\u2029",
    # The rest of a keycap emoji, and the dot that lowercasing leaves of a Turkish İ.
    "": "\ufe0e\ufe0f\u20e3\u0307",
}
_PLAIN_MARK = {mark: plain for plain, marks in _STAND_INS.items() for mark in marks}


def plain_text(typed: str) -> str:
    text = _ANY_SPELLED.sub(lambda found: _SPELLED[found[0]], unicodedata.normalize("NFKC", typed).casefold())
    # A zero-width space parts two whole calls, and is nothing anywhere else.
    text = re.sub(r"(?<=\d{3})\u200b(?=\d{3})", " ", text)
    text = text.translate({ord(character): _plain(character) for character in set(text) if not character.isascii()})
    # Telegram's commands begin with a slash, and may name the bot.
    text = re.sub(r"^\s*/([a-z]\w*)(?:@\w+)?", r"?\1", text)
    # Phones put a space after a question mark.
    return re.sub(r"(?m)^ *\? +", "?", text)


def _plain(character: str) -> str:
    if character.isdigit():
        return str(unicodedata.digit(character))
    return "" if unicodedata.category(character) == "Cf" else _PLAIN_MARK.get(character, character)
