"""Buttons and menus. Each has its meaning in its `custom_id`, or if too long in the store, so it outlasts a restart."""

import hashlib
import time
from collections.abc import Iterable
from typing import Any, NamedTuple, Self

import discord

from hapwhite_client.shapes import ChatAnswer, RelayEvent
from hapwhite_discord.store import Store

# The kinds of press: a message, a message that nobody else sees, and a step in picking a bid.
SAY, UNSEEN, PICK = "say", "bid", "pick"
_STORED = "stored"
_ID_LENGTH = 100
_LABEL_LENGTH = 80


class Press(NamedTuple):
    kind: str
    match: str
    text: str

    @classmethod
    def read(cls, custom_id: str) -> Self:
        return cls(*custom_id.split("|", 2))

    @property
    def custom_id(self) -> str:
        return "|".join(self)


class Picking(NamedTuple):
    """A bid in the making. The first `picked` of the tiles are on the first cards."""

    match: str
    cards: list[int]
    tiles: list[int]
    picked: int = 0

    @classmethod
    def read(cls, press: Press) -> Self:
        cards, tiles, picked = press.text.split("|")
        return cls(press.match, [*map(int, cards.split())], [*map(int, tiles.split())], int(picked))

    @property
    def press(self) -> Press:
        return Press(PICK, self.match, f"{_spaced(self.cards)}|{_spaced(self.tiles)}|{self.picked}")

    def with_tile(self, tile: int) -> Self:
        rest = [each for each in self.tiles[self.picked :] if each != tile]
        return self._replace(tiles=[*self.tiles[: self.picked], tile, *rest], picked=self.picked + 1)

    def step(self) -> tuple[str, discord.ui.View]:
        """A menu for the next card, or the button that makes the bid."""
        pairs = list(zip(self.cards, self.tiles[: self.picked], strict=False))
        lines = [f"Card {card}: tile {tile}" for card, tile in pairs]
        again = [_button("Start again", self._replace(picked=0).press)] if pairs else []
        if self.picked == len(self.cards):
            bid = Press(UNSEEN, self.match, "?bid " + " ".join(f"{card}={tile}" for card, tile in pairs))
            return "\n".join([*lines, "A bid is final."]), _view([_button("Bid", bid), *again])
        question = f"Which tile goes on card {self.cards[self.picked]}?"
        tiles = sorted(self.tiles[self.picked :], reverse=True)
        options = [discord.SelectOption(label=f"Tile {tile}", value=str(tile)) for tile in tiles]
        menu: discord.ui.Select[Any] = discord.ui.Select(custom_id=self.press.custom_id, options=options)
        return "\n".join([*lines, question]), _view([menu, *again])


def controls_for(told: ChatAnswer | RelayEvent, match_id: str | None) -> dict[str, Press]:
    """By label."""
    presses = {each["label"]: Press(SAY, match_id or "", each["text"]) for each in told["buttons"]}
    if (menu := told["menu"]) and match_id:
        presses["Pick your bid"] = Picking(match_id, menu["cards"], menu["tiles"]).press
    return presses


def buttons(presses: dict[str, Press], store: Store) -> discord.ui.View:
    return _view(_button(label, _shortened(press, store)) for label, press in presses.items())


def pressed(custom_id: str, store: Store) -> Press | None:
    """None if its meaning is no longer known."""
    rows = store.run("SELECT text FROM long_presses WHERE key = ?", custom_id)
    meaning = rows[0]["text"] if rows else custom_id
    return Press.read(meaning) if meaning.partition("|")[0] in (SAY, UNSEEN, PICK) else None


def _shortened(press: Press, store: Store) -> Press:
    if len(press.custom_id) <= _ID_LENGTH:
        return press
    short = Press(_STORED, "", hashlib.sha256(press.custom_id.encode()).hexdigest())
    store.run("INSERT OR REPLACE INTO long_presses VALUES (?, ?, ?)", short.custom_id, press.custom_id, time.time())
    return short


def _button(label: str, press: Press) -> discord.ui.Button[Any]:
    return discord.ui.Button(label=label[:_LABEL_LENGTH], custom_id=press.custom_id)


def _view(items: Iterable[discord.ui.Item[Any]]) -> discord.ui.View:
    view = discord.ui.View()
    for item in items:
        view.add_item(item)
    # discord.py keeps no view that has stopped. Presses come to `on_interaction`.
    view.stop()
    return view


def _spaced(numbers: list[int]) -> str:
    return " ".join(map(str, numbers))
