"""What the bot must remember through a crash. Each statement is committed as it runs."""

import sqlite3
from pathlib import Path

_TABLES = """
CREATE TABLE IF NOT EXISTS marks (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS work (
    queue TEXT, id INTEGER, lane TEXT NOT NULL, json TEXT, added_at REAL NOT NULL, PRIMARY KEY (queue, id)
);
CREATE INDEX IF NOT EXISTS waiting_work ON work (queue, lane, id) WHERE json IS NOT NULL;
CREATE TABLE IF NOT EXISTS posts (key TEXT PRIMARY KEY, tried_at REAL NOT NULL, message INTEGER);
CREATE TABLE IF NOT EXISTS threads (
    id INTEGER PRIMARY KEY, match TEXT NOT NULL, owner INTEGER NOT NULL, channel INTEGER NOT NULL,
    joined INTEGER NOT NULL DEFAULT 0, over INTEGER NOT NULL DEFAULT 0, UNIQUE (match, owner)
);
CREATE INDEX IF NOT EXISTS threads_in_play ON threads (owner, channel) WHERE NOT over;
CREATE TABLE IF NOT EXISTS direct_channels (id INTEGER PRIMARY KEY, used_at REAL NOT NULL);
CREATE TABLE IF NOT EXISTS own_names (person INTEGER PRIMARY KEY);
CREATE TABLE IF NOT EXISTS inboxes (person INTEGER PRIMARY KEY, channel INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS direct_seats (
    match TEXT, person INTEGER, channel INTEGER NOT NULL, why TEXT NOT NULL, over INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match, person)
);
CREATE TABLE IF NOT EXISTS undelivered (
    key TEXT PRIMARY KEY, match TEXT NOT NULL, person INTEGER NOT NULL, letter TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS long_presses (key TEXT PRIMARY KEY, text TEXT NOT NULL, added_at REAL NOT NULL);
"""
_REMEMBERED_SECONDS = 7 * 24 * 3600


class Store:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._database = sqlite3.connect(path, isolation_level=None, timeout=1)
        self._database.row_factory = sqlite3.Row
        # The lock keeps a second bot from answering everything again.
        modes = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
        self._database.executescript(modes + _TABLES)

    def run(self, statement: str, *values: object) -> list[sqlite3.Row]:
        return self._database.execute(statement, values).fetchall()

    def mark(self, name: str) -> int | None:
        """How far the bot has read: in "messages" by Discord's ids, and in "events" by the feed's."""
        return next((row["value"] for row in self.run("SELECT value FROM marks WHERE name = ?", name)), None)

    def advance(self, name: str, value: int) -> None:
        self.run("INSERT INTO marks VALUES (?, ?) ON CONFLICT DO UPDATE SET value = max(value, ?)", name, value, value)

    def forget_the_old(self, now: float) -> None:
        long_ago = now - _REMEMBERED_SECONDS
        self.run("DELETE FROM work WHERE json IS NULL AND added_at < ?", long_ago)
        self.run("DELETE FROM posts WHERE tried_at < ?", long_ago)
        self.run("DELETE FROM direct_channels WHERE used_at < ?", long_ago)
        self.run("DELETE FROM long_presses WHERE added_at < ?", long_ago)
