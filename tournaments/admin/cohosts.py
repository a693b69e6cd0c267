from django.contrib import messages
from django.http import HttpRequest

from hapwhite.core.refusals import Refusal
from hapwhite.players.models import Committee
from hapwhite.players.services.accounts import find_player
from hapwhite.players.services.cohosts import add_cohost, remove_cohost


def change_cohosts(request: HttpRequest, committee: Committee) -> bool:
    """Carries out either form of `parts/cohosts.html`. Returns whether the organizer has just left."""
    leaving = request.POST.get("remove")
    try:
        player = find_player((leaving or request.POST.get("username", "")).replace("\0", "").strip(), attr="username")
        (remove_cohost if leaving else add_cohost)(committee=committee, player=player)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return False
    messages.success(request, f"{player} is no longer a co-host." if leaving else f"{player} is a co-host.")
    return bool(leaving) and player == request.user
