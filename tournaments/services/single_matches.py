from django.db import transaction

from hapwhite.core.refusals import BadInput
from hapwhite.players.models import Player
from hapwhite.players.names import username_key
from matches.models import Match
from matches.services.creating import Terms, host_match
from tournaments.rosters.rows import Line, check_line, tidy
from tournaments.services import accounts, bulk


@transaction.atomic
def host_named_players(*, organizer: Player, names: tuple[str, str], terms: Terms) -> Match:
    """The two names are read as a roster's are, so an unknown one becomes an account in the organizer's care."""
    if len({username_key(tidy(name)) for name in names}) == 1:
        raise BadInput("Name two different players.")
    rows = [check_line(Line(number, name)) for number, name in enumerate(names, 1)]
    players = [each.player for each in accounts.find_accounts(rows, known=accounts.made_by_rosters_of(organizer))]
    if organizer in players:
        raise BadInput("You could not rule on your own match. To play, invite your opponent on the players' site.")
    new = [player for player in players if not player.pk]
    bulk.make_accounts(new)
    players = [Player.objects.get(username_key=player.username_key) for player in players]
    match = host_match(organizer=organizer, players=players, terms=terms).match
    assert match.committee_id
    bulk.put_in_care(new, committee_id=match.committee_id)
    return match
