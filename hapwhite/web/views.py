from pathlib import PurePath

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from hapwhite.web.assets import MEDIA_TYPES, SERVICE_WORKER, load_assets

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "font-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
        "trusted-types lit-html service-worker",
    ]
)


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    response = render(request, "web/page.html", {"base": f"/client/{load_assets().version}"})
    response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    response["Cache-Control"] = "no-cache"
    return response


@require_safe
@vary_on_headers("Accept-Encoding")
def asset(request: HttpRequest, version: str, name: str) -> HttpResponse:
    assets = load_assets()
    if name not in assets.files:
        raise Http404
    caching = "public, max-age=31536000, immutable" if version == assets.version else "no-store"
    content, headers = assets.files[name], {"Cache-Control": caching}
    if name in assets.gzipped and "gzip" in request.headers.get("Accept-Encoding", ""):
        content, headers["Content-Encoding"] = assets.gzipped[name], "gzip"
    return HttpResponse(content, MEDIA_TYPES[PurePath(name).suffix], headers=headers)


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """At one address for good, and at the root, which makes the whole site its scope."""
    return HttpResponse(SERVICE_WORKER.read_bytes(), MEDIA_TYPES[".js"], headers={"Cache-Control": "no-cache"})
