"""The base of every API view: who may call, how often, and exactly once."""

from collections.abc import Callable, Iterable
from datetime import datetime
from http import HTTPStatus
from typing import Any, TypeVar

from django.db import transaction
from django.http import HttpResponseBase
from rest_framework.exceptions import APIException, MethodNotAllowed, NotAuthenticated
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.status import is_success
from rest_framework.views import APIView

from hapwhite.core import board_clock, body_limits, clock, lanes, rates
from hapwhite.core.api import idempotency
from hapwhite.core.api.operations import Operation, operation_of
from hapwhite.core.errors import BodyTooLarge, MendFirst, TryLater
from hapwhite.core.refusals import Refusal

T = TypeVar("T")


class AlwaysJSON(DefaultContentNegotiation):
    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return next(iter(renderers)), "application/json"


class LargeBodyAdmitted(Exception):
    """Ends a request whose body still waits at the front door."""


class BaseEndpoint(APIView):
    # The heading under which the OpenAPI document lists the route.
    tag: str
    content_negotiation_class = AlwaysJSON

    operation: Operation
    arrived_at: datetime
    _attempt: idempotency.Attempt | None = None
    _committed = False
    _still_to_count = False

    def commit(self, change: Callable[[], T]) -> T:
        """Make a change and build its answer in one transaction. Every POST ends in this; slow work comes before."""
        self._committed = True
        try:
            with transaction.atomic():
                answer = change()
                if self._attempt:
                    self._attempt.keep(answer)
                return answer
        except MendFirst as needed:
            needed.mend()
            return self.commit(change)
        except idempotency.KeyTaken:
            if self._attempt and self._attempt.free_expired_key():
                return self.commit(change)
            raise

    def admit_large_body(self) -> None:
        """Refuse a caller who has no right to send over 64 KiB, before it is read. Override it with `max_body`."""
        raise BodyTooLarge(f"The body may be {body_limits.JSON_BODY_BYTES:,} bytes at most.")

    def count_against_rate(self) -> None:
        self._still_to_count = False
        caller, reading = self.request.user, self.request.method in ("GET", "HEAD")
        usual = rates.MOVES if not reading else rates.READS if caller else rates.VISITOR_READS
        (self.operation.rate or usual).count(str(caller.pk) if caller else rates.address_of(self.request))
        if caller and self.request.method == "POST" and not self.operation.spares_progress:
            rates.CHANGES.count(caller)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        self.arrived_at = lanes.arrival(request)
        super().initial(request, *args, **kwargs)
        operation = operation_of(self, request.method or "")
        if operation is None:
            raise MethodNotAllowed(request.method or "")
        self.operation = operation
        if request.user is None and not operation.public:
            raise NotAuthenticated('This needs a token, sent as "Authorization: Bearer TOKEN".')
        if body_limits.has_large_body(request):
            self._take_large_body(request)
        if request.method == "POST" and request.user and request.user.pk and not operation.gives_secret:
            self._attempt = idempotency.attempt_of(request, request.user.pk)
        self._still_to_count = operation.spares_progress
        if not operation.spares_progress:
            self.count_against_rate()

    def _take_large_body(self, request: Request) -> None:
        self._still_to_count = True
        self.admit_large_body()
        if body_limits.LARGE_BODY_WAITS in request.META:
            raise LargeBodyAdmitted
        # Keep the bytes and parse them now, so that the idempotency fingerprint meets only what the parser let through.
        _ = request.body, request.data

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, LargeBodyAdmitted):
            return Response(status=HTTPStatus.CONTINUE)
        if isinstance(exc, Refusal | APIException | idempotency.KeyTaken):
            try:
                if self._attempt and (answer := self._attempt.first_answer()) is not None:
                    self._committed = True
                    # It may show a board that has yet to start.
                    board_clock.keep_answer_until(clock.read(ahead_ms=board_clock.LONGEST_LEAD_MS))
                    return Response(answer, self.operation.status)
                if self._still_to_count and not isinstance(exc, TryLater):
                    self.count_against_rate()
            except Exception as error:
                return super().handle_exception(error)
        return super().handle_exception(exc)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        finished: HttpResponseBase = super().finalize_response(request, response, *args, **kwargs)
        if request.method == "POST" and is_success(finished.status_code):
            assert self._committed or self.operation.gives_secret, "A POST must make its change through `commit`."
        finished["Cache-Control"] = "no-store"
        return finished

    @property
    def allowed_methods(self) -> list[str]:
        return [method for method in ("GET", "HEAD", "POST", "DELETE") if operation_of(self, method)]
