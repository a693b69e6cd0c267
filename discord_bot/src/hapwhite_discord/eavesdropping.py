"""Whether a player's private thread is private from their opponent. Discord is asked each time, as roles change."""

import discord

from hapwhite_discord.seats import Seat

_HOUSE = "house"
_COULD_READ = "Your opponent could read a private thread in that channel, so your side of this match is played here."
_STRANGER = (
    "Your opponent plays from outside Discord, and I cannot tell whether they could read a private thread. "
    "So your side of this match is played here."
)


async def why_unsafe(channel: discord.TextChannel, opponent: Seat, thread_id: int | None = None) -> str | None:
    """In words for the player. None if the opponent is kept out."""
    if opponent.username == _HOUSE:
        return None
    if opponent.person is None:
        return _STRANGER
    try:
        member = await channel.guild.fetch_member(opponent.person)
        is_in = _can_let_themselves_in(channel, member) or await _is_in_thread(member, thread_id)
    except discord.NotFound:
        return None  # They have left the server, or are no member of the thread.
    except discord.Forbidden:
        return _COULD_READ
    return _COULD_READ if is_in else None


def _can_let_themselves_in(channel: discord.TextChannel, member: discord.Member) -> bool:
    """The owner and administrators have every permission. With Manage Roles, one can take a role that has more."""
    member.timed_out_until = None  # A timeout hides their permissions only until it ends.
    granted = channel.permissions_for(member)
    return granted.manage_threads or granted.manage_roles or member.guild_permissions.manage_roles


async def _is_in_thread(member: discord.Member, thread_id: int | None) -> bool:
    """A moderator can add anyone."""
    thread = thread_id and (member.guild.get_thread(thread_id) or await member.guild.fetch_channel(thread_id))
    return isinstance(thread, discord.Thread) and bool(await thread.fetch_member(member.id))
