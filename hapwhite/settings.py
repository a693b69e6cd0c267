from urllib.parse import urlsplit

import django_stubs_ext
from django.utils.functional import SimpleLazyObject

from hapwhite import environment, logs

django_stubs_ext.monkeypatch()

PUBLIC_URL = environment.PUBLIC_URL
REDIS_URL = environment.REDIS_URL
TRUSTED_PROXIES = environment.TRUSTED_PROXIES
THROTTLE = environment.THROTTLE
METRICS_TOKEN = environment.METRICS_TOKEN
WEBHOOKS_LOOPBACK = environment.WEBHOOKS_LOOPBACK

SENDS_EMAIL = bool(environment.EMAIL_URL)
DEFAULT_FROM_EMAIL = environment.EMAIL_FROM
EMAIL_TIMEOUT = 15
globals().update(environment.email(environment.EMAIL_URL))

# A lower layer starts work in a higher one only by naming its task.
TASKS_AFTER_RESULT_CHANGED = ["profiles.count_match"]
TASKS_AFTER_ACCOUNT_ENDED = ["profiles.erase_names"]
TASKS_AFTER_RENAME = ["profiles.tell_namesakes_apart"]
TASKS_AFTER_RATED_MATCH = ["matches.rate"]
TASKS_AFTER_ORGANIZED_MATCH = ["tournaments.note_result"]
TASKS_AFTER_OUTAGE = ["matches.make_up_for_outage", "sprints.replace_interrupted_boards"]

# Lazy, so that a command which needs no key, like `solve`, writes nothing.
SECRET_KEY = SimpleLazyObject(environment.secret_key)
DATABASES = {"default": environment.database(environment.DATABASE_URL)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False
FORMAT_MODULE_PATH = "hapwhite.formats"
ROOT_URLCONF = "hapwhite.urls"
LOGGING = logs.configure(environment.LOG_LEVEL)

INSTALLED_APPS = [
    "profiles",
    "notices",
    "rulings",
    "relays",
    "tournaments",
    "sprints",
    "matches",
    "puzzles",
    "hapwhite.web",
    "hapwhite.server",
    "hapwhite.feeds",
    "hapwhite.players",
    "hapwhite.core",
    "hapwhite.admin_config.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "corsheaders.middleware.CorsMiddleware",
    "hapwhite.core.middleware.screen_requests",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "hapwhite.core.page_middleware.Sessions",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "hapwhite.core.page_middleware.Authentication",
    "hapwhite.core.page_middleware.Messages",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

# Served from where they are installed, so that there is no `collectstatic` step, and checked again at each use, so
# that no browser mixes the modules of two releases.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0

AUTH_USER_MODEL = "players.Player"
PASSWORD_HASHERS = ["hapwhite.players.services.passwords.Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if _public_host := urlsplit(PUBLIC_URL).hostname:
    ALLOWED_HOSTS.append(f"[{_public_host}]" if ":" in _public_host else _public_host)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    # The operator's other hosts are not ours to claim, and preloading would claim them all.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

CORS_URLS_REGEX = r"^/api/"
CORS_ALLOWED_ORIGINS = environment.CORS_ORIGINS
CORS_ALLOW_ALL_ORIGINS = not CORS_ALLOWED_ORIGINS
CORS_ALLOW_HEADERS = [
    "accept",
    "acting-as",
    "authorization",
    "cache-control",
    "content-type",
    "idempotency-key",
    "last-event-id",
]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "Retry-After", "X-Request-Id"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["hapwhite.players.api.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["hapwhite.core.api.json.StrictJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["hapwhite.core.api.json.Renderer"],
    "DEFAULT_SCHEMA_CLASS": "hapwhite.core.api.openapi.routes.Schema",
    "EXCEPTION_HANDLER": "drf_standardized_errors.handler.exception_handler",
    "UNAUTHENTICATED_USER": None,
}
DRF_STANDARDIZED_ERRORS = {"EXCEPTION_HANDLER_CLASS": "hapwhite.core.api.failures.FailureHandler"}
SPECTACULAR_SETTINGS = {
    "TITLE": "Hapwhite",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "PATH_CONVERTER_OVERRIDES": {"board": {"type": "integer", "minimum": 1, "maximum": 8}},
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enum_id_removal",
        "hapwhite.core.api.openapi.finishing.tell_defaults_in_words",
        "hapwhite.core.api.openapi.finishing.add_examples",
        "hapwhite.reference.add_opening",
    ],
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}
