"""The opening of the OpenAPI document: the limits and the error codes, each read from the code that enforces it."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from hapwhite.core import rates, tasks
from hapwhite.core.api import idempotency, json, pages
from hapwhite.core.api.error_codes import error_codes
from hapwhite.core.body_limits import JSON_BODY_BYTES
from hapwhite.core.durations import exactly
from hapwhite.feeds.api.endpoints import LONGEST_WAIT_SECONDS
from hapwhite.players.services import signing_in
from hapwhite.server import backlog, bodies, connection
from hapwhite.server.waiting import caps
from matches.api.matches import MATCHES_A_DAY
from matches.services import invitation_limits
from matches.services.creating import UNFINISHED_MATCHES
from notices.services.addresses import LETTERS_FOR_CALLER, LETTERS_TO_ADDRESS
from profiles.api.own_data import EXPORTS
from puzzles.api.boards import ANALYSES
from puzzles.api.sessions import NEW_SESSIONS, SESSIONS_A_DAY
from puzzles.services.sessions import MOST_UNFINISHED_SESSIONS
from relays.chat.commands.organizing import EVENTS_A_DAY
from sprints.api.sprints import SPRINTS_A_DAY

_OPENING = """\
Hap & White, a duel by ISamEI, and Isinglass, a dyeing puzzle by karein.

<details><summary>Limits</summary>

These hold on every route. A route or a field that has limits of its own tells them.

{sizes}

An operator can lift these with `HAPWHITE_THROTTLE=off`. A move that takes a game forward is never counted, and never
refused for its rate.

{rates}

</details>
<details><summary>Error codes</summary>

An answer's own `detail` is often more exact.

{errors}

</details>
"""


def add_opening(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    errors = [(f"`{code}`", str(each.status), each.meaning) for code, each in sorted(error_codes().items())]
    result["info"]["description"] = _OPENING.format(
        sizes=_table(("Size", "Limit"), _sizes().items()),
        rates=_table(("Cap or rate", "Limit"), _caps_and_rates().items()),
        errors=_table(("Code", "Status", "Meaning"), errors),
    )
    return result


def _sizes() -> dict[str, str]:
    return {
        "The request line and headers": f"{backlog.HEAD_BYTES // 1024} KiB, {backlog.MOST_HEADERS} headers, "
        f"and {connection.HEAD_SECONDS} s to arrive",
        "A JSON body": f"{JSON_BODY_BYTES // 1024} KiB, {json.MAX_DEPTH} levels deep, {json.MAX_FIELDS:,} fields "
        f"in an object, {json.MAX_DIGITS} characters in a number, and {bodies.BODY_SECONDS} s to arrive",
        "An idempotency key": f"{idempotency.KEY_LENGTH} ASCII characters, "
        f"kept for {idempotency.KEY_LIFE // timedelta(hours=1)} hours",
        "A page of a list": f"{pages.LARGEST_PAGE} rows",
        "A long poll": f"{LONGEST_WAIT_SECONDS} s; a longer `wait` is cut to that",
    }


def _caps_and_rates() -> dict[str, str]:
    return {
        "Unfinished matches that a player started": f"{UNFINISHED_MATCHES}",
        "Invitations waiting for one player": f"{invitation_limits.INVITATIONS_FROM_ONE} from one account. "
        f"{invitation_limits.INVITATIONS_FROM_GUESTS} from guests and {invitation_limits.INVITATIONS_IN_ALL} in all, "
        "which do not stop an earlier opponent. No limit for a declared bot",
        "Unfinished Isinglass sessions": f"{MOST_UNFINISHED_SESSIONS} a player",
        "Open streams and long polls": f"{caps.STREAMS_FOR_PLAYER} a player, {caps.STREAMS_FROM_ADDRESS} an address",
        "Answers kept for idempotency keys": f"A player's newest {tasks.ANSWERS_FOR_CALLER:,}",
        "Reads": _per("a player", rates.READS),
        "Reads with no token": _per("an address", rates.VISITOR_READS),
        "Refused or repeated moves, and other changes": _per("a player", rates.MOVES),
        "POSTs other than a game's moves": _daily(rates.CHANGES),
        "New matches": _daily(MATCHES_A_DAY),
        "Tournaments and seasons made in chat": _daily(EVENTS_A_DAY),
        "New sprints": _daily(SPRINTS_A_DAY),
        "New Isinglass sessions": f"{_per('a player', NEW_SESSIONS)}; {_daily(SESSIONS_A_DAY)}",
        "Analyses of Isinglass boards": _per("a caller", ANALYSES),
        "Exports": _per("a player", EXPORTS),
        "Sign-ups": _per("an address", signing_in.SIGN_UPS),
        "Failed sign-ins, here and at the admin": _per("an address", signing_in.FAILURES_FROM_ADDRESS),
        "Failed sign-ins for one name": _per("an address", signing_in.FAILURES_FOR_NAME),
        "Mails asked for": f"{_per('an address', LETTERS_FOR_CALLER)}; {_per('a mailbox', LETTERS_TO_ADDRESS)}",
    }


def _per(whom: str, rate: rates.Rate) -> str:
    return f"{rate.limit.amount:,} {whom} in {exactly(rate.limit.get_expiry())}"


def _daily(allowance: rates.Allowance) -> str:
    shared = allowance.shared.limit.amount
    return f"{_per('a player', allowance.each)}, and {shared:,} for one account's managed players together"


def _table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, ("---",) * len(headings), *rows])
