"""Whether a reader could take one name for another: by case, by letters that look alike, or by unseen marks."""

import hashlib
import json
import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

LOOK_LENGTH = 16

# Unicode files these fillers and selectors under letters, marks and symbols, but they print as nothing.
INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc\U0001d159\U000e0000-\U000e0fff]"
)
_DOT_ABOVE = "\u0307"


# Enough for the largest event, whose names are all compared when one more enters.
@lru_cache(maxsize=16384)
def look_of(name: str) -> str:
    """Equal for names that look alike. It is stored, so a change here needs a migration."""
    return hashlib.blake2b(_outline(name).encode(), digest_size=LOOK_LENGTH // 2).hexdigest()


def letters_of(name: str) -> str:
    """Its outline without punctuation."""
    return "".join(filter(str.isalnum, _outline(name)))


def is_blank(name: str) -> bool:
    return not any(unicodedata.category(each)[0] in "LNPS" for each in INVISIBLE.sub("", name))


def _outline(name: str) -> str:
    plain = unicodedata.normalize("NFKD", INVISIBLE.sub("", name).translate(_prototypes()))
    # A letter's two cases can look like different letters. A capital I looks like an l, and so then does a small one.
    folded = plain.translate(_prototypes()).casefold().translate(_prototypes()).casefold().replace("i", "l")
    return "".join(each for each in folded if unicodedata.category(each) not in ("Cf", "Zs") and each != _DOT_ABOVE)


@cache
def _prototypes() -> dict[int, str]:
    table = json.loads(files(__package__).joinpath("look_alikes.json").read_bytes())["look_alikes"]
    return {ord(each): prototype for prototype, alike in table.items() for each in alike}
