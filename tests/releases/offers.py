"""What the code offers to programs, besides its routes: for each kind of thing, its names, and facts about each name.

A release pins those that its user docs show. A later one must keep them, or name the break in the changelog. Facts that
begin with "needs" go the other way: it may add none.
"""

import inspect
import re
import tomllib
from dataclasses import fields, is_dataclass
from functools import cache
from typing import get_type_hints

from celery import current_app
from django.core.management import get_commands, load_command_class
from django.urls import get_resolver, is_valid_path

import hapwhite_client
from hapwhite.core.api.error_codes import error_codes
from hapwhite.feeds.feed_events import FeedEventType
from tests.releases.pinned import ROOT

_source_of = cache(inspect.getsource)


def offered():
    get_resolver().check()  # Imports every app's refusals and event types.
    kinds = {
        "task": tasks(),
        "command": commands(),
        "script": scripts(),
        "setting": settings(),
        "error": errors(),
        "event": events(),
        "page": pages(),
        "client": client_names(),
    }
    return {kind: {name: sorted(set(names[name])) for name in sorted(names)} for kind, names in kinds.items()}


def shown_in(docs, offers):
    """Tasks are named in stored jobs, and errors and events in the OpenAPI document, so all of those are kept."""
    code = " ".join(re.findall(r"```.*?```|`.*?`", docs, re.DOTALL))
    words = {*re.findall(r"[\w-]+", code), "__enter__", "__exit__"}

    def is_shown(fact):
        about = re.match(r"(?:takes|has) (?!any |argument |status )([\w-]+)", fact)
        return not about or about[1] in words

    return {
        kind: {
            name: [fact for fact in facts if is_shown(fact)]
            for name, facts in names.items()
            if kind in ("task", "error", "event", "script", "page") or set(name.split(".")) <= words
        }
        for kind, names in offers.items()
    }


def user_docs():
    pages = [ROOT / "README.md", ROOT / "client/README.md", *sorted((ROOT / "docs").glob("*.md"))]
    return "\n".join(page.read_text() for page in pages if page.stem not in ("architecture", "testing"))


def offers_broken(pinned, now):
    for kind, names in pinned.items():
        for name, facts in names.items():
            if name not in now[kind]:
                yield f"{kind} {name} is gone"
                continue
            present = now[kind][name]
            yield from (f"{kind} {name} no longer {it}" for it in facts if it not in present and not is_need(it))
            yield from (f"{kind} {name} now {it}" for it in present if it not in facts and is_need(it))


def is_need(fact):
    return fact.startswith("needs ")


def tasks():
    current_app.loader.import_default_modules()
    return {name: [] for name in current_app.tasks if not name.startswith("celery.")}


def commands():
    ours = {name: app for name, app in get_commands().items() if (ROOT / app.replace(".", "/")).is_dir()}
    return {name: arguments(load_command_class(app, name).create_parser("", name)) for name, app in ours.items()}


def arguments(parser):
    positional = [action for action in parser._actions if not action.option_strings]
    for action in parser._actions:
        for name in action.option_strings or [f"argument {positional.index(action) + 1}"]:
            yield f"takes {name}" + (" alone" if action.nargs == 0 else "")
            yield from (f"takes {name} {choice}" for choice in action.choices or ())
            if action.required:
                yield f"needs {name}"


def scripts():
    projects = [tomllib.loads((ROOT / folder / "pyproject.toml").read_text())["project"] for folder in (".", "client")]
    return {project["name"]: [f"installs {name}" for name in project.get("scripts", ())] for project in projects}


def settings():
    source = (ROOT / "hapwhite/environment.py").read_text()
    return {name: [] for name in re.findall(r'\("([A-Z]+_[A-Z_]+)"', source)}


def errors():
    return {code: [f"has status {each.status}"] for code, each in error_codes().items()}


def events():
    return {member.value: [] for kind in FeedEventType.__subclasses__() for member in kind}


def pages():
    """The addresses that both the web client and the server know."""
    source = (ROOT / "hapwhite/web/static/web/routes.js").read_text()
    addresses = [address or "/" for address in re.findall(r'^ +"(/.*?|)":', source, re.MULTILINE)]
    return {address: [] for address in addresses if is_valid_path(re.sub(r"{\w+}", "1", address))}


def client_names():
    found = {}
    for name in hapwhite_client.__all__:
        found |= described(name, getattr(hapwhite_client, name))
    return found


def public(names):
    return [name for name in names if not name.startswith("_") or name in ("__enter__", "__exit__")]


def is_clients(thing):
    return getattr(thing, "__module__", "").startswith("hapwhite_client")


def described(name, thing, *, made_by_user=True):
    """Names things as a program reaches them, like `Client.matches.bid`, so that private modules are free to move."""
    if isinstance(thing, property):
        gives = get_type_hints(thing.fget).get("return")
        return described(name, gives, made_by_user=False) if is_clients(gives) else {name: []}
    if not inspect.isclass(thing):
        return {name: parameters(thing) if inspect.isfunction(thing) else []}
    found = {name: [*(parameters(thing.__init__) if made_by_user else ()), *attributes(thing)]}
    for member in public(each for base in thing.__mro__ if is_clients(base) for each in vars(base)):
        found |= described(f"{name}.{member}", getattr(thing, member))
    return found


def attributes(kind):
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else []
    for base in filter(is_clients, kind.__mro__):
        for targets in re.findall(r"^ +(self\.\w.*?) = ", _source_of(base), re.MULTILINE):
            names += re.findall(r"self\.(\w+)", targets)
    yield from (f"has {name}" for name in public(names))
    yield from (f"is a kind of {base.__name__}" for base in kind.__mro__ if issubclass(base, Exception))


def parameters(function):
    given = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for place, each in enumerate(given, 1):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"takes any {each.kind.description} arguments"
            continue
        if each.kind is not each.POSITIONAL_ONLY:
            yield f"takes {each.name}"
        if each.kind is not each.KEYWORD_ONLY:
            yield f"takes {each.name} as argument {place}"
        if each.default is each.empty:
            yield f"needs {each.name}"
