"""Each person is a managed player, whose username holds their Discord id."""

import asyncio
import re
import secrets
from collections import defaultdict
from typing import TypedDict

import discord

from hapwhite_client import ApiError, AsyncClient
from hapwhite_discord.store import Store


class Person(TypedDict):
    id: int
    name: str


def person_of(user: discord.abc.User) -> Person:
    """Not by their nickname, which differs from one community to the next."""
    return {"id": user.id, "name": printable(user.global_name or user.name)}


def printable(name: str) -> str:
    return " ".join("".join(filter(str.isprintable, " ".join(name.split()))).split())


def discord_id(username: str) -> int | None:
    found = re.fullmatch(r"discord-([0-9]+)(-[0-9a-f]+)?", username)
    return int(found[1]) if found else None


class People:
    def __init__(self, relay: AsyncClient, store: Store) -> None:
        self._players, self._store = relay.players, store
        self._usernames: dict[int, str] = {}
        self._names: dict[int, str] = {}
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def load(self) -> None:
        profiles = {discord_id(each["username"]): each async for each in self._players.list_managed()}
        self._usernames = {person: each["username"] for person, each in profiles.items() if person}
        self._names = {person: each["display_name"] for person, each in profiles.items() if person}

    def id_of(self, username: str) -> int | None:
        """None for anyone who is not this bot's, however their username looks."""
        person = discord_id(username)
        return person if person and self._usernames.get(person) == username else None

    def has_account(self, person: int) -> bool:
        return person in self._usernames

    async def username(self, person: Person) -> str:
        """Makes their player if there is none, and keeps its name the same as theirs in Discord."""
        async with self._locks[person["id"]]:
            if person["id"] not in self._usernames:
                await self._create(person)
            elif self._names[person["id"]] != person["name"] and not self._has_own_name(person):
                await self._set_name(person, person["name"])
            return self._usernames[person["id"]]

    async def rename(self, person: Person, name: str) -> str:
        """With no name, they go by their Discord name again."""
        await self.username(person)
        shown = await self._set_name(person, name or person["name"])
        self._store.run("DELETE FROM own_names WHERE person = ?", person["id"])
        if name:
            self._store.run("INSERT INTO own_names VALUES (?)", person["id"])
        return shown

    async def remove(self, person: Person) -> None:
        if username := self._usernames.get(person["id"]):
            await self._players.remove_managed(username)
            self._usernames.pop(person["id"], None)
        self._store.run("DELETE FROM own_names WHERE person = ?", person["id"])
        self._store.run("DELETE FROM threads WHERE owner = ?", person["id"])
        for table in ("inboxes", "direct_seats", "undelivered"):
            self._store.run(f"DELETE FROM {table} WHERE person = ?", person["id"])

    async def link(self, person: Person) -> str:
        return (await self._players.link_managed(await self.username(person)))["url"]

    async def _create(self, person: Person) -> None:
        try:
            await self._create_as(f"discord-{person['id']}", person)
        except ApiError as refusal:
            if refusal.code != "username_taken":
                raise
            # It is ours if an answer was lost. Otherwise another bot on the same server has met this person.
            await self.load()
            if person["id"] not in self._usernames:
                await self._create_as(f"discord-{person['id']}-{secrets.token_hex(3)}", person)

    async def _create_as(self, username: str, person: Person) -> None:
        await self._players.create_managed(username, display_name=person["name"])
        self._usernames[person["id"]], self._names[person["id"]] = username, person["name"]

    async def _set_name(self, person: Person, name: str) -> str:
        """Gives the name that they show by, which the server may have set apart from someone else's."""
        profile = await self._players.rename_managed(self._usernames[person["id"]], name)
        self._names[person["id"]] = name
        return profile["display_name"] or profile["username"]

    def _has_own_name(self, person: Person) -> bool:
        return bool(self._store.run("SELECT 1 FROM own_names WHERE person = ?", person["id"]))
