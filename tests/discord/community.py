"""A Discord server with the bot in it, and what its members can do and see."""

import re
import sys
from pathlib import Path

from simcord import interactions
from simcord.backend import serializers
from simcord.backend.access import channel_accessible, message_accessible
from simcord.components import walk_components

from hapwhite_discord.permissions import NEEDED
from tests.support.servers import Process, environment, wait_until

ROOT = Path(__file__).parents[2]
PUBLIC_THREAD, PRIVATE_THREAD = 11, 12
SLASH_COMMAND, COMPONENT = 2, 3


class BotProcess(Process):
    def __init__(self, folder, simulation, url, token, *arguments):
        variables = {"DISCORD_TOKEN": "simulated", "HAPWHITE_URL": url, "HAPWHITE_TOKEN": token}
        variables |= {"HAPWHITE_DISCORD_DIR": str(folder), "PYTHONPATH": f"{ROOT}/client/src:{ROOT}/discord_bot/src"}
        command = [sys.executable, "-P", Path(__file__).with_name("launch.py"), *arguments, simulation.port]
        super().__init__(command, folder / "bot.log", environment(folder, **variables))
        self._times_ready = 0

    def start(self):
        self._times_ready = self.times_ready()
        return super().start()

    def times_ready(self):
        return self.log.read_text().count("Ready as") if self.log.exists() else 0

    def is_ready(self):
        return self.times_ready() > self._times_ready


def relay_token(server, name):
    made = server.run("relay", name)
    assert made.returncode == 0, made.stderr
    return made.stdout.strip()


class Community:
    def __init__(self, simulation):
        self.simulation, self.backend, self.do = simulation, simulation.backend, simulation.do
        self.guild = self.do(self.backend.create_guild, "Puzzlers")
        self.bot_role = next(role for role in self.guild.roles.values() if role.managed)
        self.bot_role.permissions = NEEDED.value

    def channel(self, name="games", **fields):
        return self.do(self.backend.create_channel, self.guild.id, name, **fields)

    def member(self, name, *, permissions=None):
        user = self.do(self.backend.make_user, name.lower(), global_name=name)
        self.do(self.backend.add_member, self.guild.id, user.id, roles=[])
        member = Member(self, user)
        if permissions:
            member.grant(permissions)
        return member

    def threads(self, channel, kind):
        found = self.do(lambda: list(self.backend.channels.values()))
        return [each for each in found if each.parent_id == channel.id and each.type == kind]

    def posts(self, place, pattern=""):
        """The bot's, but for those that only one person sees."""
        return [each for each in self.all_posts(place, pattern) if not each.is_ephemeral]

    def all_posts(self, place, pattern=""):
        messages = self.do(lambda: list(self.backend.messages[place.id].values()))
        ours = [each for each in messages if each.author_id == self.backend.bot_user.id and not each.system_metadata]
        return [each for each in ours if re.search(pattern, each.content)]

    def hears(self, place, pattern, *, times=1, seconds=30):
        """Waits for that many such posts, and gives the last."""
        try:
            return wait_until(lambda: self.posts(place, pattern)[times - 1 :], seconds)[-1]
        except AssertionError:
            raise AssertionError(f"No {pattern!r} in {[each.content for each in self.posts(place)]}") from None


class Member:
    def __init__(self, community, user):
        self.community, self.backend, self.do, self.user = community, community.backend, community.do, user
        self.id, self.mention, self.username = user.id, f"<@{user.id}>", f"discord-{user.id}"

    def grant(self, permissions):
        """Discord does not tell a bot of a member's new role."""
        guild = self.community.guild
        role = self.do(self.backend.create_role, guild.id, self.user.name, permissions=permissions.value)
        guild.members[self.id].role_ids.append(role.id)

    def can_read(self, place):
        return self.do(channel_accessible, self.backend, place.id, self.id)

    def thread(self, channel, kind=PRIVATE_THREAD, number=1):
        """Waits until they are a member of so many, and gives the last."""
        return wait_until(
            lambda: [each for each in self.community.threads(channel, kind) if self.id in each.thread_members][
                number - 1 :
            ],
        )[-1]

    @property
    def direct(self):
        return self.do(self.backend.get_dm_channel, self.id)

    def type(self, place, text):
        assert self.can_read(place)
        return self.do(self.backend.create_message, place.id, self.id, text)

    def slash(self, place, name, /, **options):
        command = self.backend.commands[None][name, 1]
        kinds = {option["name"]: option["type"] for option in command.get("options", [])}
        people = [each for each in options.values() if isinstance(each, Member)]
        values = {key: str(each.id) if each in people else each for key, each in options.items()}
        data = {"id": command["id"], "name": name, "type": 1}
        data["options"] = [{"name": key, "type": kinds[key], "value": value} for key, value in values.items()]
        data["resolved"] = {"users": {str(each.id): serializers.user_payload(each.user) for each in people}}
        return self._interact(SLASH_COMMAND, place.id, data)

    def press(self, message, label):
        (button,) = [each for each in walk_components(message.components) if re.match(label, each.get("label", ""))]
        return self._use(message, {"custom_id": button["custom_id"], "component_type": 2})

    def choose(self, message, position):
        (menu,) = [each for each in walk_components(message.components) if "options" in each]
        chosen = [menu["options"][position]["value"]]
        return self._use(message, {"custom_id": menu["custom_id"], "component_type": 3, "values": chosen})

    def whispered(self, place, pattern):
        """Waits for such a post that they alone see."""
        return wait_until(
            lambda: [
                each
                for each in self.community.all_posts(place, pattern)
                if each.is_ephemeral and each.visible_to(self.id)
            ]
        )[-1]

    def _use(self, message, data):
        assert self.do(message_accessible, self.backend, message.channel_id, message, self.id)
        return self._interact(COMPONENT, message.channel_id, data, message)

    def _interact(self, kind, channel_id, data, message=None):
        def begin():
            guild_id = self.backend.get_channel(channel_id).guild_id
            record, payload = interactions.base_payload(
                self.backend, type=kind, channel_id=channel_id, guild_id=guild_id, user_id=self.id, data=data
            )
            if message:
                record.source_message_id, payload["message"] = (
                    message.id,
                    serializers.message_payload(self.backend, message),
                )
            self.backend.emit("INTERACTION_CREATE", payload)
            return record

        # The simulation refuses an acknowledgement that takes over 3 seconds.
        record = self.do(begin)
        wait_until(lambda: record.responded, seconds=10)
        return self.do(self.backend.messages[channel_id].get, record.message_id)
