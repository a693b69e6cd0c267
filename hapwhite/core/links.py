from django.conf import settings
from django.http import HttpRequest


def public_link(path: str, request: HttpRequest | None = None) -> str:
    """The full address of a path, as other people reach it."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    return request.build_absolute_uri(path) if request else f"http://127.0.0.1:8000{path}"
