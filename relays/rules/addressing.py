"""Takes a message apart into whom it speaks to, its command's word, and what follows."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from relays.rules.hurry import MENTION

_ANY_MENTION = re.compile(MENTION)
_SERVICES_MENTION = re.compile(r"<@[!&]?\w+(?:\|[^>]*)?>")
_LEADING_MENTIONS = re.compile(rf"(?:\s*+{MENTION}[,:]?)*+\s*+")
# What follows the word is kept as it was typed, for it may be a name or a reason.
_COMMAND = re.compile(
    r"[?\uff1f/] *(?P<word>check[ -]in\b|[^\W\d_]+)(?:@\w+bot\b)?[\s:,.!]*(?P<rest>.*)", re.IGNORECASE | re.DOTALL
)


class Worded(NamedTuple):
    # In lowercase, or empty if the message begins with no command.
    word: str = ""
    rest: str = ""
    # The mentions that stand before the word.
    lead: str = ""


def without_the_bot(text: str, *, people: int, addressed: bool | None, words: Container[str]) -> str | None:
    """None if it does not mention the bot. After a mention, a command can do without its question mark.

    A relay lists only the people whom a message mentions, so a mention beyond those is the bot's or its role's.
    """
    mentions = list((_ANY_MENTION if addressed else _SERVICES_MENTION).finditer(text))
    if addressed is False or len(mentions) <= people:
        return None
    if addressed and not people:
        text = _ANY_MENTION.sub(" ", text)
    elif text[: mentions[0].start()].strip():
        return None
    else:
        text = text[mentions[0].end() :]
    text = text.lstrip(" \n,:").rstrip()
    return f"?{text}" if worded(f"?{text}").word in words else text


def worded(text: str) -> Worded:
    lead = _LEADING_MENTIONS.match(text)
    assert lead, "It also matches nothing."
    if found := _COMMAND.match(text, lead.end()):
        return Worded(re.sub("[ -]", "", found["word"].lower()), found["rest"].strip(), lead[0].strip())
    return Worded()


def without_mentions(text: str, names: Sequence[str]) -> str:
    """`names` has what to put in the place of each person's mention. An @ that is none, as in a name, stays."""
    marks = _SERVICES_MENTION if _SERVICES_MENTION.search(text) or not names else _ANY_MENTION
    fitting = iter(names if len(marks.findall(text)) == len(names) else ())
    return " ".join(marks.sub(lambda _: next(fitting, "") or " ", text).split())
