"""The baseline: the barest Django REST write. It checks a token, locks a row and inserts one.

It has no serializer, no log and one middleware, for Content-Length. It has the service's own database settings and
Django's WSGI handler, which costs less than its ASGI one.
"""

import hashlib
import sys

import django
import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings

from hapwhite import environment

settings.configure(
    SECRET_KEY="only a benchmark",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    MIDDLEWARE=["django.middleware.common.CommonMiddleware"],
    DATABASES={"default": environment.database(environment.DATABASE_URL) | {"CONN_HEALTH_CHECKS": False}},
    REST_FRAMEWORK={
        "DEFAULT_AUTHENTICATION_CLASSES": [],
        "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
        "UNAUTHENTICATED_USER": None,
    },
)
django.setup()

from django.core.handlers.wsgi import WSGIHandler  # noqa: E402
from django.db import connection, models, transaction  # noqa: E402
from django.urls import path  # noqa: E402
from rest_framework.response import Response  # noqa: E402
from rest_framework.views import APIView  # noqa: E402

TOKEN = "bare"


class Row(models.Model):  # noqa: DJ008
    digest = models.CharField(max_length=64, db_index=True)
    text = models.CharField(max_length=10)

    class Meta:
        app_label = "bare"


class Write(APIView):
    def get(self, request):
        return Response({})

    def post(self, request):
        token = Row.objects.get(digest=hashlib.sha256(request.headers["Authorization"].encode()).hexdigest())
        with transaction.atomic():
            Row.objects.select_for_update().get(pk=token.pk)
            row = Row.objects.create(text=request.data["haps"][0])
        return Response({"id": row.pk})


urlpatterns = [path("api/v1/health/", Write.as_view()), path("api/v1/write/", Write.as_view())]

if __name__ == "__main__":
    with connection.schema_editor() as editor:
        editor.create_model(Row)
    Row.objects.create(digest=hashlib.sha256(f"Bearer {TOKEN}".encode()).hexdigest())
    uvicorn.run(
        WSGIMiddleware(WSGIHandler(), workers=1), port=int(sys.argv[1]), access_log=False, timeout_keep_alive=600
    )
