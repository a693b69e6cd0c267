import argparse
import asyncio
import logging
import os
import signal
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path

import aiohttp
import discord
from platformdirs import user_data_dir

from hapwhite_client import ApiError, AsyncClient, Unreachable
from hapwhite_discord import permissions
from hapwhite_discord.bot import HapwhiteBot
from hapwhite_discord.checking import Check
from hapwhite_discord.store import Store

_NEEDED = {
    "DISCORD_TOKEN": "the bot's token, from the page Bot of Discord's Developer Portal",
    "HAPWHITE_URL": "the server's address, like http://127.0.0.1:8000",
    "HAPWHITE_TOKEN": "the token that `hapwhite relay NAME` prints on that server",
}


def main() -> None:
    arguments = _parser().parse_args()
    given = {name: os.environ.get(name, "").strip() for name in _NEEDED}
    if missing := {name: meaning for name, meaning in _NEEDED.items() if not given[name]}:
        sys.exit(f"Set these first:\n{_listed(missing)}")
    try:
        relay = AsyncClient(
            given["HAPWHITE_URL"], given["HAPWHITE_TOKEN"], patience=30 if arguments.check is None else 3
        )
    except ValueError as fault:
        sys.exit(f"HAPWHITE_URL: {fault}")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger(__package__).setLevel(logging.INFO)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        sys.exit(asyncio.run(_run_until_fault(relay, given["DISCORD_TOKEN"], arguments)))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description="Hosts Hap & White in Discord. It reads these variables:\n\n"
        + _listed(_NEEDED | {"HAPWHITE_DISCORD_DIR": "optional: the folder in which it keeps its place"}),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--check", metavar="CHANNEL", help="try all that the bot needs in a channel: its name or link")
    parser.add_argument("--member", metavar="ID", type=int, help="whom the check writes to; by default the bot's owner")
    return parser


def _listed(variables: dict[str, str]) -> str:
    return "\n".join(f"  {name:22}{meaning}" for name, meaning in variables.items())


async def _run_until_fault(relay: AsyncClient, discord_token: str, arguments: argparse.Namespace) -> str | None:
    _end_on_sigterm()
    try:
        async with relay:
            if arguments.check is None:
                return await _serve(relay, discord_token)
            return await _check(relay, discord_token, arguments.check, arguments.member)
    except discord.LoginFailure:
        return "Discord refused DISCORD_TOKEN. Make a new one in the Developer Portal, under Bot > Reset Token."
    except discord.PrivilegedIntentsRequired:
        return permissions.NO_INTENT
    except aiohttp.ClientConnectionError as fault:
        return f"Discord cannot be reached. {fault}"
    except (ApiError, Unreachable) as fault:
        return f"Check HAPWHITE_URL and HAPWHITE_TOKEN. {fault}"


def _end_on_sigterm() -> None:
    """A container's first process has no default for it. Nor will SIGINT do: a script's background jobs ignore that."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))


async def _serve(relay: AsyncClient, discord_token: str) -> str | None:
    folder = Path(os.environ.get("HAPWHITE_DISCORD_DIR") or user_data_dir("hapwhite-discord"))
    account = await relay.me()
    try:
        # A feed's numbers hold for one account on one server, and the day it was made tells servers apart.
        store = Store(folder / f"{account['username']}-{account['created_at'][:19].replace(':', '')}.sqlite3")
        await HapwhiteBot(relay, store).serve(discord_token)
    except sqlite3.OperationalError as fault:
        return f"The bot cannot keep its place in {folder}: {fault}. Is it running already?"
    return None


async def _check(relay: AsyncClient, discord_token: str, channel: str, member: int | None) -> str | None:
    async with discord.Client(intents=permissions.INTENTS) as client:
        await client.login(discord_token)
        check = Check(client)
        await check.run(relay, channel, member)
    if check.failures:
        return f"Checks that failed: {check.failures}."
    print("All that the bot needs works in that channel.")
    return None
