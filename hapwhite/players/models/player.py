from collections.abc import Iterable
from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import make_password
from django.db import models

from hapwhite.core import clock
from hapwhite.players.rules.looks import LOOK_LENGTH, look_of
from hapwhite.players.rules.names import (
    DISPLAY_NAME_LENGTH,
    HOUSE,
    HOUSE_NAME,
    USERNAME_LENGTH,
    clean_username,
    username_key,
)


class PlayerManager(BaseUserManager["Player"]):
    def named(self, username: str) -> "Player | None":
        return self.filter(username_key=username_key(username), deleted_at=None).first()

    def build(self, username: str, *, password_hash: str = "", **traits: object) -> "Player":
        """An unsaved player. With no hash, no password opens the account."""
        name = clean_username(username)
        password = password_hash or make_password(None)
        return self.model(username=name, username_key=username_key(name), password=password, **traits)

    def lock(self, players: Iterable["Player"]) -> None:
        """Until the transaction ends. Always in one order, and before any match, which rules out deadlock."""
        rows = self.filter(pk__in=[player.pk for player in players]).order_by("pk")
        list(rows.select_for_update(no_key=True).values_list("pk"))

    def house(self) -> "Player":
        traits = {"username": HOUSE, "display_name": HOUSE_NAME, "is_bot": True, "password": make_password(None)}
        return self.get_or_create(username_key=HOUSE, defaults=traits)[0]

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username_key=username_key(username or ""))

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        player = self.build(username, password_hash=make_password(password), is_superuser=True)
        player.save()
        return player


class Player(AbstractBaseUser):
    username = models.CharField(max_length=USERNAME_LENGTH, unique=True)
    username_key = models.TextField(unique=True, editable=False)
    display_name = models.CharField(max_length=DISPLAY_NAME_LENGTH, blank=True)
    # How the username and the shown name look, by which a namesake is found.
    username_look = models.CharField(max_length=LOOK_LENGTH, db_index=True, default="", editable=False)
    shown_look = models.CharField(max_length=LOOK_LENGTH, db_index=True, default="", editable=False)
    renames = models.PositiveIntegerField(default=0)
    is_bot = models.BooleanField("bot", default=False)
    is_guest = models.BooleanField("guest", default=False)
    is_organizer = models.BooleanField("organizer", default=False)
    # Lets someone who is no organizer into the admin, for as long as they co-host an event.
    was_cohost = models.BooleanField(default=False)
    is_superuser = models.BooleanField("superuser", default=False)
    off_lists = models.BooleanField(
        "off every list", default=False, help_text="They still play, but no leaderboard or daily ranking shows them."
    )
    manager = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="managed_players")
    created_at = models.DateTimeField(default=clock.now)
    seen_at = models.DateTimeField("last seen", default=clock.now, help_text="To within a day.")
    deleted_at = models.DateTimeField(null=True, help_text="The row stays, nameless, for its opponents' sake.")

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.username

    @property
    def shown_name(self) -> str:
        return self.display_name or self.username

    def show_as(self, name: str) -> None:
        """Only for a name that has been told apart from everyone else's."""
        if name != self.shown_name:
            self.display_name = name
        self.username_look, self.shown_look = look_of(self.username), look_of(name)

    @property
    def is_house(self) -> bool:
        return self.username == HOUSE

    @property
    def is_staff(self) -> bool:
        """Whether this is an organizer or a co-host, in the word that Django's admin asks for."""
        return self.starts_events or (self.was_cohost and self.committees.exists())

    @property
    def starts_events(self) -> bool:
        return self.is_organizer or self.is_superuser

    # There are no per-model permissions: each admin page decides by whose event it shows.
    def has_perm(self, perm: str, obj: object = None) -> bool:
        return self.is_staff

    def has_perms(self, perm_list: Iterable[str], obj: object = None) -> bool:
        return self.is_staff

    def has_module_perms(self, app_label: str) -> bool:
        return self.is_staff
