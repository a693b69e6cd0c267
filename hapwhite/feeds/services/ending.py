import secrets

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db.models import Max

from hapwhite.core import clock, jobs
from hapwhite.core.models import KeptAnswer
from hapwhite.feeds.models import Event
from hapwhite.feeds.services.signing_out import announce_sign_outs
from hapwhite.players.models import Erasure, Player


def end_account(*, player: Player, prefix: str, display_name: str = "") -> Player:
    """Shut an account and give it a made-up name. A job then takes its old name out of whatever told of it.

    Call it under the player's lock, with `player` read under that lock.
    """
    Erasure.objects.create(
        player=player,
        username=player.username,
        relay_id=player.manager_id,
        last_feed_event=Event.objects.aggregate(last=Max("pk", default=0))["last"],
        last_kept_answer=KeptAnswer.objects.aggregate(last=Max("pk", default=0))["last"],
    )
    player.username = player.username_key = f"{prefix}-{secrets.token_hex(6)}"
    player.display_name, player.password, player.deleted_at = display_name, make_password(None), clock.now()
    player.username_look = player.shown_look = ""
    player.manager = player.last_login = None
    player.is_organizer = player.is_superuser = player.was_cohost = False
    player.renames += 1
    player.save()
    player.sign_in_links.all().delete()
    player.tokens.all().delete()
    announce_sign_outs([player.pk])
    for task in settings.TASKS_AFTER_ACCOUNT_ENDED:
        jobs.schedule(task, player.pk)
    return player
