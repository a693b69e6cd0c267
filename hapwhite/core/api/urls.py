from django.urls import path
from drf_spectacular.views import SpectacularSwaggerSplitView

from hapwhite.core.api.service import HealthEndpoint, SchemaEndpoint

urlpatterns = [
    path("health/", HealthEndpoint.as_view()),
    path("schema/", SchemaEndpoint.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="schema")),
]
