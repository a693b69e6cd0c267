import discord

# As Discord's settings name them.
_NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "read_message_history": "Read Message History",
    "attach_files": "Attach Files",
    "create_public_threads": "Create Public Threads",
    "create_private_threads": "Create Private Threads",
    "send_messages_in_threads": "Send Messages in Threads",
}
NEEDED = discord.Permissions(**dict.fromkeys(_NEEDED, True))
# discord.py says that adding someone to a thread whose members cannot invite takes Manage Messages.
TO_ADD_MEMBERS = "Check that they can view this channel. If they can, give the bot Manage Messages here."
NO_INTENT = (
    "The bot lacks the Message Content intent, so it could not read a call. "
    "Switch it on in Discord's Developer Portal, under Bot > Privileged Gateway Intents."
)
INTENTS = discord.Intents(guilds=True, guild_messages=True, dm_messages=True, message_content=True)


def invitation_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def reads_messages(application: discord.AppInfo) -> bool:
    """One flag is for an app that Discord has approved, and the other for one too small to need that."""
    return application.flags.gateway_message_content or application.flags.gateway_message_content_limited


def owners_of(application: discord.AppInfo) -> list[int]:
    """Those who could take the bot's token anyway. A team also lists whoever is only invited, or may only read."""
    if not (team := application.team):
        return [application.owner.id]
    joined = [each for each in team.members if each.membership_state is discord.TeamMembershipState.accepted]
    trusted = (discord.TeamMemberRole.admin, discord.TeamMemberRole.developer)
    return [each.id for each in joined if each.id == team.owner_id or each.role in trusted]


def lacking(granted: discord.Permissions) -> str:
    return ", ".join(label for name, label in _NEEDED.items() if not getattr(granted, name))


def may_speak(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    granted = channel.permissions_for(channel.guild.me)
    return granted.send_messages_in_threads if isinstance(channel, discord.Thread) else granted.send_messages


async def may_write_in_threads(channel: discord.TextChannel, person: int) -> bool:
    try:
        return channel.permissions_for(await channel.guild.fetch_member(person)).send_messages_in_threads
    except discord.NotFound:
        return False


def shortfalls(guild: discord.Guild) -> list[str]:
    """Channels in which the bot may not speak are passed over: that is how a moderator keeps it out of them."""
    channels = [channel for channel in guild.text_channels if may_speak(channel)]
    if not channels:
        return [f"In {guild.name} there is no channel where the bot has both View Channel and Send Messages."]
    lacks = {channel: lacking(channel.permissions_for(guild.me)) for channel in channels}
    return [f"In {guild.name}, #{channel.name}, the bot lacks: {names}." for channel, names in lacks.items() if names]
