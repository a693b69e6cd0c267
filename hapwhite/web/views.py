from functools import cache
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

STATIC = Path(__file__).parent / "static"

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "font-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
        "trusted-types lit-html",
    ]
)


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    response = render(request, "web/page.html", {"styles": _files("*.css"), "modules": _files("*.js")})
    response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    response["Cache-Control"] = "no-cache"
    return response


@cache
def _files(pattern: str) -> list[str]:
    """Naming every file in the page lets a browser fetch them side by side, which is all that a bundler would buy."""
    return sorted(file.relative_to(STATIC).as_posix() for file in STATIC.rglob(pattern))
