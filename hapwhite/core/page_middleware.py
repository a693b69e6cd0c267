"""Django's middleware that only the admin needs. The API has no sessions, and its requests pass straight by."""

from typing import Any

from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

from hapwhite.core.paths import API_PREFIX


class _NotForTheAPI(MiddlewareMixin):
    def __call__(self, request: HttpRequest) -> Any:
        return self.get_response(request) if request.path.startswith(API_PREFIX) else super().__call__(request)


class Sessions(_NotForTheAPI, SessionMiddleware):
    pass


class Authentication(_NotForTheAPI, AuthenticationMiddleware):
    pass


class Messages(_NotForTheAPI, MessageMiddleware):
    pass
