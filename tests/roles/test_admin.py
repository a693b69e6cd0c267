import re

from django.contrib import admin
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.test import Client

from matches.models import Match
from puzzles.models import BoardSet
from tests.support.callers import undone_afterwards
from tournaments.models import Contest, Season, Tournament


def pages():
    named = extract_views_from_urlpatterns(admin.site.get_urls())
    return [re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", simplify_regex(pattern)) for _, pattern, _, name in named if name]


def address_of(page, parts):
    kind = page.split("/")[2] if page.count("/") > 2 else ""
    return "/admin" + page.format(
        **parts | {"match_id": parts["single_match_id"]},
        object_id=parts["ids"].get(kind, 1),
        action="close" if kind == "contest" else "pause",
        kind="extend",
        app_label="tournaments",
    )


def test_every_role_against_every_page(make_world, matches_table, admin_as):
    roles, parts = make_world(public=True)
    parts["ids"] = {
        "match": parts["match_id"],
        "session": parts["session_id"],
        "player": roles["player"].player.pk,
        "tournament": Tournament.objects.get().pk,
        "season": Season.objects.get().pk,
        "contest": Contest.objects.get().pk,
    }
    seeds = [*Match.objects.values_list("seed", flat=True), BoardSet.objects.get().seed]
    clients = [admin_as(caller) if caller.token else Client() for caller in roles.values()]

    def outcome(client, method, page):
        with undone_afterwards():
            cookies = client.cookies.output(header="", attrs=[])
            answer = getattr(client, method.lower())(address_of(page, parts))
            client.cookies.load(cookies)
        assert not [seed for seed in seeds if seed.encode() in answer.content]
        return "sign-in" if answer.get("Location", "").startswith("/admin/login/") else answer.status_code

    rows = {
        f"{method} {page}": [outcome(client, method, page) for client in clients]
        for page in pages()
        for method in ("GET", "POST")
    }
    matches_table("admin.txt", roles, rows)
