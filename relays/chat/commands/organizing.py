"""The commands with which a host runs a tournament."""

from hapwhite.core.rates import Allowance
from hapwhite.players.models import Player
from matches.errors import InvalidCommand
from matches.rules.options import OPTIONS
from relays.access import check_are_its_people
from relays.chat import subjects
from relays.chat.confirming import is_confirmed, preview
from relays.chat.declaring import command
from relays.chat.posts import Post, answer
from relays.presenters.shapes import ChatAnswer
from relays.presenters.tables import title
from relays.presenters.tournaments import check_in_buttons, schedule
from relays.presenters.wording import listed, safe_name
from relays.rules.declarations import Argument, ArgumentKind, Declaration, Topic, Who
from relays.rules.terms import Terms
from relays.rules.tournament_terms import SETTINGS, read_format, read_settings
from relays.services import channels, tournaments
from tournaments.errors import NotAnEntrant
from tournaments.feed_events import TournamentFeedEvent
from tournaments.models import Round, Tournament
from tournaments.presenters.attendance import would_play
from tournaments.presenters.news import CHANGES
from tournaments.rules.choices import Pace, Phase, Release
from tournaments.services import drafts, rounds, running
from tournaments.services.adding_players import enter_players
from tournaments.services.advancing import advance_soon
from tournaments.services.event_lock import check_ongoing
from tournaments.services.event_settings import change_tournament
from tournaments.services.withdrawing import withdraw

EVENTS_A_DAY = Allowance("tournaments and seasons made in chat", 50)

_WHAT = Argument("tournament", "swiss, roundrobin, single or double, a name, and settings like open start=2h live.")
_CHANGES = Argument("settings", "Like open start=2h checkin=15m bestof=3 final=5 rounds=4 max=16 live.")
_PEOPLE = Argument("people", "Mention each.", ArgumentKind.PEOPLE)


@command(
    Declaration(
        "new",
        "swiss Spring Cup",
        "Make a tournament here. It is by invitation, unless you add the word open.",
        Topic.HOSTS,
        Who.HOST,
        (_WHAT,),
    )
)
def new(post: Post, tournament: str) -> ChatAnswer:
    format_, rest = read_format(tournament)
    asked = read_settings(rest, post.message.arrived_at)
    EVENTS_A_DAY.count(post.writer)
    made = tournaments.open_tournament(
        channel=post.channel, name=asked.name, format=format_, **asked.settings, **_stored(post.terms_with(asked.terms))
    )
    next_steps = f"Its short name is {made.slug}. Enter people with ?add @someone, and begin with ?start."
    return answer(f"{schedule(made).text}\n{next_steps}", buttons=check_in_buttons(made))


@command(
    Declaration(
        "set", "open start=2h", "Change the tournament's settings or terms.", Topic.HOSTS, Who.HOST, (_CHANGES,)
    )
)
def set_(post: Post, settings: str) -> ChatAnswer:
    tournament, asked = subjects.held_tournament(post), read_settings(settings, post.message.arrived_at)
    if asked.name and not any(mark in settings for mark in '"“'):
        raise InvalidCommand(f"The settings are: {SETTINGS}, and a match's terms. Put a new name in quotes.")
    if asked.name:
        tournaments.check_name(asked.name)
        asked.settings["name"] = asked.name
    terms = Terms(Pace(tournament.pace), tournament.match_options).then(asked.terms)
    change_tournament(tournament=tournament, **asked.settings, **(_stored(terms) if any(asked.terms) else {}))
    advance_soon(tournament)
    return answer(schedule(tournament), buttons=check_in_buttons(tournament))


@command(
    Declaration(
        "add", "@a @b", "Enter people in the tournament, or bring them back.", Topic.HOSTS, Who.HOST, (_PEOPLE,)
    )
)
def add(post: Post, people: list[Player]) -> ChatAnswer:
    tournament = subjects.held_tournament(post)
    check_are_its_people(post.relay, people)
    added = enter_players(event=tournament, players=people)
    channels.note_members(channel=post.channel, people=people)
    advance_soon(tournament)
    waiting = set(tournament.entrants.filter(player__in=people, waiting=True).values_list("player", flat=True))
    groups = {
        "Entered in {title}: {names}.": [each for each in added if each.pk not in waiting],
        "On its waiting list: {names}.": [each for each in added if each.pk in waiting],
        "In {title} already: {names}.": [each for each in people if each not in added],
    }
    lines = [line.format(title=title(tournament), names=_names(some)) for line, some in groups.items() if some]
    return answer("\n".join(lines), buttons=check_in_buttons(tournament))


@command(Declaration("kick", "@a", "Take people out of the tournament.", Topic.HOSTS, Who.HOST, (_PEOPLE,)))
def kick(post: Post, people: list[Player]) -> ChatAnswer:
    tournament = subjects.held_tournament(post)
    check_ongoing(tournament)
    entered = set(tournament.entrants.filter(withdrawn=False).values_list("player", flat=True))
    if strangers := [each for each in people if each.pk not in entered]:
        raise NotAnEntrant(f"Not in {title(tournament)}: {_names(strangers)}.")
    if not is_confirmed(post, stamp := _state_of(tournament)) and tournament.phase == Phase.RUNNING:
        cost = "A match of theirs that is under way goes to their opponent. Their results so far stay."
        return preview(post, [f"This takes {_names(people)} out of {title(tournament)}.", cost], stamp)
    for player in people:
        withdraw(event=tournament, username=player.username, by=post.writer)
    advance_soon(tournament)
    return answer(f"Taken out of {title(tournament)}: {_names(people)}.")


@command(Declaration("start", "", "Start the tournament now, or its round that is waiting.", Topic.HOSTS, Who.HOST))
def start(post: Post) -> ChatAnswer:
    tournament = subjects.held_tournament(post)
    if draft := rounds.draft_of(tournament):
        return _start_round(post, tournament, draft)
    playing, entered = would_play(tournament).count(), tournament.entrants.count()
    leaves_some_out = tournament.phase == Phase.REGISTERING and 1 < playing < entered
    if not is_confirmed(post, stamp := _state_of(tournament)) and leaves_some_out:
        who = f"Of {entered} entrants, {playing} would play. The others have not checked in, or have no place."
        return preview(post, [f"This starts {title(tournament)} now.", who], stamp)
    running.start(tournament=tournament)
    advance_soon(tournament)
    by_hand = " Each round waits for you, also the first: type ?start again." * (tournament.release == Release.MANUAL)
    return answer(f"{title(tournament)} has started.{by_hand}")


def _start_round(post: Post, tournament: Tournament, draft: Round) -> ChatAnswer:
    """Others read the preview, so it leaves the draft's pairings out."""
    if not is_confirmed(post, stamp := str(draft.stamp)):
        return preview(post, [f"This starts round {draft.number} of {title(tournament)} now."], stamp)
    drafts.release_round(tournament=tournament, number=draft.number, stamp=stamp)
    advance_soon(tournament)
    return answer(f"Round {draft.number} of {title(tournament)} has started.")


def set_paused(post: Post, *, paused: bool) -> ChatAnswer:
    tournament = subjects.held_tournament(post)
    was_paused = tournament.paused
    running.set_paused(tournament=tournament, paused=paused)
    advance_soon(tournament)
    news = TournamentFeedEvent.TOURNAMENT_PAUSED if paused else TournamentFeedEvent.TOURNAMENT_RESUMED
    return answer(f"{title(tournament)}: {CHANGES[news]}", announced=was_paused != paused)


def cancel_tournament(post: Post) -> ChatAnswer:
    tournament = subjects.held_tournament(post)
    check_ongoing(tournament)
    if not is_confirmed(post, stamp := _state_of(tournament)):
        cost = "Finished matches keep their results, and the others are called off."
        return preview(post, [f"This cancels {title(tournament)} for good.", cost], stamp)
    running.cancel(tournament=tournament, by=post.writer)
    advance_soon(tournament)
    return answer(f"{title(tournament)}: {CHANGES[TournamentFeedEvent.TOURNAMENT_CANCELLED]}", announced=True)


def _state_of(tournament: Tournament) -> str:
    return f"{tournament.pk} {tournament.phase}"


def _stored(terms: Terms) -> dict[str, object]:
    chosen = {name: value for name, value in terms.chosen.items() if not OPTIONS[name].house_only}
    return {"pace": terms.pace or Pace.CORRESPONDENCE, "match_options": chosen}


def _names(people: list[Player]) -> str:
    return listed(safe_name(each.shown_name) for each in people)
