"""The address of a Discord channel's webhook, and the text of a message to it."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

MESSAGE_LENGTH = 2000
FORUM_NEEDS_THREAD = "A forum's webhook needs a post to write in: add ?thread_id= and that post's id to its URL."

# By its path, as Discord has several host names.
_PATH = re.compile(r"/api(?:/v\d+)?/webhooks/\d{15,}/(?P<token>[\w-]+)/?")
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#@:/-]")
_ROOM_FOR_COUNT = len("\n… and 10000 more\n")


def is_discord(url: str) -> bool:
    return bool(_PATH.fullmatch(urlsplit(url).path))


def without_token(url: str) -> str:
    """Whoever has the token can post in the channel."""
    parts = urlsplit(url)
    found = _PATH.fullmatch(parts.path)
    return parts._replace(path=parts.path[: found.start("token")] + "…").geturl() if found else url


def message(title: str, lines: Sequence[str], link: str) -> str:
    """As many of the lines as fit. Names stay text: they make no heading, link or mention."""
    text = f"**{_plain(title)}**"
    for index, line in enumerate(map(_plain, lines)):
        if _length(f"{text}\n{line}{link}") + _ROOM_FOR_COUNT > MESSAGE_LENGTH:
            return f"{text}\n… and {len(lines) - index} more\n{link}"
        text += f"\n{line}"
    return f"{text}\n{link}"


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _length(text: str) -> int:
    """In the strictest count, which takes an emoji for two."""
    return len(text.encode("utf-16-le")) // 2
