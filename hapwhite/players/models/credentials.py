"""The secrets that stand for a player. Only their digests are stored."""

import hashlib
import secrets

from django.db import models

from hapwhite.core import clock
from hapwhite.core.ids import new_id
from hapwhite.players.models.player import Player


def new_secret() -> str:
    return secrets.token_hex(24)


def digest_of(secret: str) -> str:
    # A fast hash is enough: 192 random bits cannot be guessed at any speed.
    return hashlib.sha256(secret.encode()).hexdigest()


class Token(models.Model):
    id = models.UUIDField(primary_key=True, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=100, blank=True)
    from_link = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=clock.now)

    def __str__(self) -> str:
        return str(self.id)


class SignInLinkQuerySet(models.QuerySet["SignInLink"]):
    def unexpired(self) -> "SignInLinkQuerySet":
        return self.filter(expires_at__gt=clock.now())


class SignInLink(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="sign_in_links")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField(db_index=True)
    used = models.BooleanField(default=False, help_text="Someone has signed in since. The row stays to say so.")

    objects = SignInLinkQuerySet.as_manager()

    def __str__(self) -> str:
        return f"link for {self.player}"
