"""What people add to a call that leaves its meaning alone, and what puts it in doubt. All of it reads plain text."""

import re

from relays.rules.keyboards import LETTER

MENTION = r"(?:<@[!&]?\w+(?:\|[^>]*)?>|(?<!\w)@[\w.-]+)"
_POLITELY = "(?:이요|이에요|이예요|입니다|이다|이야|요|임)"
# The last two letters are those of laughter.
_GYUL = rf"(?<!{LETTER})(?:g+y+(?:u+|e+o+)l+|결{_POLITELY}?[\u110f\u1112]*)(?!{LETTER})"
_EMOJI = r"(?:[\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]|<a?:\w+:\d+>|:[a-z_+][\w+-]*:)"
_DOUBTING_EMOJI = re.compile(r"[🤔🤨🤷👎❌❎🚫⛔]|:(?:thinking|shrug|question|x:|no_entry|thumbsdown)")
_HARMLESS = [
    (re.compile(rf"^\s*{MENTION}|{MENTION}\s*$"), " "),
    (re.compile(_GYUL), "gyul"),
    (re.compile(f"합{_POLITELY}"), "합"),
    (re.compile(r"(?<=[\d\s,])(?:and then|and|then|그리고) *(?=\??gyul)"), " "),
    (re.compile(rf"(?<=gyul)(?:[ !.]*+{_EMOJI})++"), " "),
]
_QUESTION = re.compile(rf"[\w.!)] *\?(?!{LETTER})")
_STRUCK_OUT = re.compile(r"~[^~\s][^~]*~")
_COUNTDOWN = re.compile(r"(?<!\d)\d *(?:\.{2,}|!+)\s*\d(?!\d)")


def without_flourishes(text: str) -> str:
    if _DOUBTING_EMOJI.search(text):
        return text
    for flourish, plain in _HARMLESS:
        text = flourish.sub(plain, text)
    return text


def is_in_doubt(text: str) -> bool:
    return any(sign.search(text) for sign in (_QUESTION, _STRUCK_OUT, _COUNTDOWN))
