from django.contrib import messages
from django.http import HttpRequest

from hapwhite.core.refusals import Refusal
from hapwhite.players.access import organizer_of
from hapwhite.players.models import Committee, Player
from hapwhite.players.services.accounts import find_player
from tournaments.services.cohosts import dismiss_cohost, invite_cohost
from tournaments.services.commentators import add_commentator, remove_commentator


def change_cohosts(request: HttpRequest, committee: Committee) -> bool:
    """Carries out any form of `parts/cohosts.html`. Returns whether the organizer has just left."""
    leaving, commentator = request.POST.get("remove"), "commentator" in request.POST
    try:
        player = find_player((leaving or request.POST.get("username", "")).replace("\0", "").strip(), attr="username")
        if commentator:
            _change_commentators(request, committee, player, leaving=bool(leaving))
        elif leaving:
            dismiss_cohost(committee=committee, player=player)
            messages.success(request, f"{player.shown_name} is no longer a co-host.")
        else:
            invite_cohost(committee=committee, player=player, by=organizer_of(request))
            messages.success(
                request, f"{player.shown_name} is a co-host. They sign in here as {player}, with their own password."
            )
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return False
    return bool(leaving) and not commentator and player == request.user


def _change_commentators(request: HttpRequest, committee: Committee, player: Player, *, leaving: bool) -> None:
    if leaving:
        remove_commentator(committee=committee, player=player)
        messages.success(request, f"{player.shown_name} is no longer a commentator.")
    else:
        add_commentator(committee=committee, player=player, by=organizer_of(request))
        messages.success(request, f"{player.shown_name} is a commentator.")
