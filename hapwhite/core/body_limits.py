"""How large a request's body may be."""

from django.http import HttpRequest

JSON_BODY_BYTES = 64 * 1024
UPLOAD_BYTES = 2 * 1024 * 1024 + JSON_BODY_BYTES

# A key of the WSGI environ: the body is over JSON_BODY_BYTES and has not been read. An answer of 100 Continue has the
# front door read it, and ask Django again.
LARGE_BODY_WAITS = "hapwhite.large_body_waits"


def has_large_body(request: HttpRequest) -> bool:
    return LARGE_BODY_WAITS in request.META or int(request.META.get("CONTENT_LENGTH") or 0) > JSON_BODY_BYTES
