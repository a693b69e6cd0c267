"""What to say to a mail server, and what its refusals mean."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

# RFC 3463: no such mailbox, no such domain, bad syntax, moved, disabled. RFC 7505: a domain that takes no mail.
_OF_THE_MAILBOX = {"5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.2.1", "5.1.10"}
_ENHANCED_STATUS = re.compile(r"\d\.\d{1,3}\.\d{1,3}")
_NO_MAILBOX = re.compile(r"(no such|unknown|invalid) (user|mailbox|recipient)|(user|mailbox|recipient) unknown", re.I)


def greeting_of(url: str) -> str:
    """That site's host, as RFC 5321 has a client name itself."""
    host = urlsplit(url).hostname or "localhost"
    try:
        return f"[{host}]" if ip_address(host).version == 4 else f"[IPv6:{host}]"
    except ValueError:
        return host.encode("idna").decode()


def is_bad_mailbox(code: int, reply: str) -> bool:
    """A server also refuses a recipient for faults of the sender's, such as a missing sign-in or a bad greeting."""
    if code < 500 or "sender" in reply.lower():
        return False
    status = _ENHANCED_STATUS.match(reply)
    return status[0] in _OF_THE_MAILBOX if status else bool(_NO_MAILBOX.search(reply))
