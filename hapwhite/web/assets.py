"""The client's files, served under an address that changes whenever any of them does.

A browser can then keep them for good, so a reload in the middle of a timed board costs one request.
"""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "static" / "web"
SERVICE_WORKER = FOLDER.parent / "installable" / "service-worker.js"
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


@dataclass(frozen=True)
class Assets:
    version: str
    files: dict[str, bytes]
    gzipped: dict[str, bytes]


@cache
def load_assets() -> Assets:
    texts, fonts = [*FOLDER.glob("built/*"), FOLDER / "icon.svg"], FOLDER.glob("vendor/*/*.woff2")
    files = {path.relative_to(FOLDER).as_posix(): path.read_bytes() for path in sorted([*texts, *fonts])}
    gzipped = {name: gzip.compress(content) for name, content in files.items() if FOLDER / name in texts}
    return Assets(hashlib.sha256(repr(files).encode()).hexdigest()[:12], files, gzipped)
