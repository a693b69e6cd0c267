"""A channel's people, its hosts and its settings."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from hapwhite.core import clock
from hapwhite.core.refusals import BadInput
from hapwhite.players.models import Committee, Player
from relays.access import check_are_its_people
from relays.loading import tournaments_known_in
from relays.models import Channel, Member
from tournaments.models import Tournament

MOST_HOSTS = 20


def keep(channel: Channel) -> Channel:
    """Saves it, if it is new."""
    if channel.pk is None:
        if_new: dict[str, Any] = {"committee": partial(Committee.of, channel.relay)}
        kept = Channel.objects.get_or_create(relay=channel.relay, key=channel.key, defaults=if_new)[0]
        channel.pk, channel.committee_id, channel._state = kept.pk, kept.committee_id, kept._state
    return channel


def change(channel: Channel, **settings: Any) -> None:
    for name, value in settings.items():
        setattr(channel, name, value)
    keep(channel).save(update_fields=settings)


def note_writer(*, channel: Channel, writer: Player, moderator: bool) -> None:
    if channel.key and writer.manager_id == channel.relay_id:
        Member.objects.bulk_create(
            [Member(channel=keep(channel), player=writer, was_moderator=moderator, seen_at=clock.now())],
            update_conflicts=True,
            unique_fields=["channel", "player"],
            update_fields=["was_moderator", "seen_at"],
        )


def note_members(*, channel: Channel, people: Sequence[Player]) -> None:
    own = sorted(each.pk for each in people if each.manager_id == channel.relay_id)
    Member.objects.bulk_create([Member(channel=keep(channel), player_id=each) for each in own], ignore_conflicts=True)


def find_known(channel: Channel, slug: str) -> Tournament:
    if tournament := tournaments_known_in(channel).filter(slug=slug).first():
        return tournament
    raise BadInput("No tournament has that short name. A private one must first be handed to this channel.")


def name_hosts(*, channel: Channel, members: list[Player], usernames: Sequence[str]) -> None:
    """They take the place of the earlier ones. `usernames` are organizers of the server, who rule in the admin."""
    if len(members) + len(usernames) > MOST_HOSTS:
        raise BadInput(f"A channel has at most {MOST_HOSTS} hosts.")
    check_are_its_people(channel.relay, members)
    named = [Player.objects.named(username) for username in usernames]
    organizers = [each for each in named if each and each.is_staff]
    if len(organizers) < len(named):
        raise BadInput("Mention each host, or give the username of an organizer on the Hapwhite server.")
    note_members(channel=keep(channel), people=members)
    channel.members.filter(is_host=True).update(is_host=False)
    channel.members.filter(player__in=members).update(is_host=True)
    channel.committee.organizers.set([channel.relay, *organizers])
