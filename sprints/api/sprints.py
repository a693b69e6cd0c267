from uuid import UUID

from django.http import HttpResponse

from hapwhite.core import days
from hapwhite.core.api.daily import DailyInput
from hapwhite.core.api.inputs import Choice, Text, Whole
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page, PageQuery, paginate
from hapwhite.core.lanes import Lane
from hapwhite.core.rates import Allowance
from hapwhite.core.refusals import NotFound
from hapwhite.players.api.endpoints import Endpoint
from matches.api.pictures import PNG, BoardPictureQuery, board_response
from sprints.loading import read_sprint
from sprints.presenters.history import SprintHistory, history_of
from sprints.presenters.sprints import SprintHead, SprintView, sprint_head, sprint_view
from sprints.rules.kinds import KINDS
from sprints.rules.phases import SprintPhase
from sprints.services.starting import deal_sprint, start_or_resume_daily, start_sprint

# Moves are never counted, so this is what bounds them.
SPRINTS_A_DAY = Allowance("sprints", 1000)


class NewSprint(DailyInput):
    train = Whole(
        min(KINDS),
        max(KINDS),
        allow_null=True,
        default=None,
        help_text="Deal boards with about three times as many haps in which so many attributes differ. "
        "The time is then no best.",
    )
    seed = Text(
        max_length=200,
        trim_whitespace=False,
        allow_null=True,
        default=None,
        help_text="The same seed deals the same boards, as it does for a match. The time is then no best.",
    )


class SprintQuery(PageQuery):
    phase = Choice([phase.value for phase in SprintPhase], required=False)


class TrainingEndpoint(Endpoint):
    tag = "Training"


class SprintsEndpoint(TrainingEndpoint):
    @Operation("list_sprints", query=SprintQuery)
    def get(self, query: Fields) -> Page[SprintHead]:
        """Your own sprints, the newest first."""
        sprints = self.player.sprints.filter(phase=query["phase"]) if "phase" in query else self.player.sprints.all()
        return paginate(self.request, query, sprints, "-id").page(sprint_head)

    @Operation("start_sprint", body=NewSprint, status=201, lane=Lane.HEAVY)
    def post(self, body: Fields) -> SprintView:
        """Deal 8 boards for you alone. No clock runs until you open one.

        With `daily`, this is your one attempt at today's boards: asking again gives the same sprint, even if it is
        over. Other sprints are limited to 1,000 a day.
        """
        player = self.player
        if body["daily"]:
            day = days.day_of(self.arrived_at)
            return self.commit(lambda: sprint_view(start_or_resume_daily(player=player, day=day), player))
        SPRINTS_A_DAY.count(player)
        dealt = deal_sprint(player=player, seed=body["seed"], trained_kind=body["train"])
        return self.commit(lambda: sprint_view(start_sprint(dealt=dealt), player))


class SprintEndpoint(TrainingEndpoint):
    @Operation("get_sprint", public=True)
    def get(self, sprint_id: UUID) -> SprintView:
        """One of your own sprints, or anybody's finished daily one once its day is over."""
        return sprint_view(read_sprint(sprint_id, self.viewer), self.viewer)


class PictureEndpoint(TrainingEndpoint):
    @Operation(
        "get_sprint_board_picture", query=BoardPictureQuery, public=True, lane=Lane.ON_THE_CLOCK, media_types=(PNG,)
    )
    def get(self, sprint_id: UUID, number: int, query: Fields) -> HttpResponse:
        """A board that has been opened."""
        if shown := sprint_view(read_sprint(sprint_id, self.viewer), self.viewer)["boards"][number - 1]["pieces"]:
            return board_response(shown, query)
        raise NotFound


class HistoryEndpoint(TrainingEndpoint):
    @Operation("get_sprint_history", lane=Lane.LONG_READS)
    def get(self) -> SprintHistory:
        """Your best sprint, and the kinds of hap that you miss or find last."""
        return history_of(self.player)
