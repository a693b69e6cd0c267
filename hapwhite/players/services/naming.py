"""Keeps the players of a server apart by name. It is done as a name is stored, so no page or list need think of it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, islice

from django.db.models import Q

from hapwhite.players.models import Player
from hapwhite.players.rules.looks import look_of
from hapwhite.players.rules.names import HOUSE, is_reserved
from hapwhite.players.rules.namesakes import Namesakes, numbered

_LOOKS_PER_QUERY = 400


def name_newcomers(players: Sequence[Player]) -> None:
    """For accounts that are about to be saved for the first time."""
    everyone = _Everyone(but=None)
    taken = everyone.taken(player.shown_name for player in players)
    # A roster of old namesakes would otherwise ask for each one's first number in a query of its own.
    everyone.taken(next(numbered(name)) for name in taken)
    for player in players:
        player.show_as(everyone.claim(player.shown_name, taken=player.shown_name in taken))


def free_name(player: Player, wanted: str) -> str:
    """`wanted`, with a number if it could be taken for someone else. Whoever already shows so keeps their place."""
    if look_of(wanted) == player.shown_look:
        return wanted
    everyone = _Everyone(but=player)
    return everyone.claim(wanted, taken=bool(everyone.taken([wanted])))


class _Everyone(Namesakes):
    def __init__(self, *, but: Player | None) -> None:
        super().__init__()
        self._others = Player.objects.exclude(pk=but.pk) if but else Player.objects.all()
        self._is_taken = {look_of(HOUSE): True}

    def taken(self, names: Iterable[str]) -> set[str]:
        """Those that look like another player's username or shown name."""
        looks = {name: look_of(name) for name in names}
        unknown = iter({look for look in looks.values() if look not in self._is_taken})
        while some := list(islice(unknown, _LOOKS_PER_QUERY)):
            alike = self._others.filter(Q(shown_look__in=some) | Q(username_look__in=some))
            found = set(chain.from_iterable(alike.values_list("shown_look", "username_look")))
            self._is_taken.update((look, look in found) for look in some)
        return {name for name, look in looks.items() if self._is_taken[look] or is_reserved(name)}

    def spare_names(self, name: str) -> Iterator[str]:
        names = numbered(name)
        for doublings in count():
            some = list(islice(names, 2**doublings))
            taken = self.taken(some)
            yield from (each for each in some if each not in taken)
