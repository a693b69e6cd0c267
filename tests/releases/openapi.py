"""Finds where a program written to one OpenAPI document would break under another, however each is worded."""

from tests.releases.schemas import Answers, Inputs


def api_broken(pinned, now):
    inputs, answers = Inputs(pinned, now), Answers(pinned, now)
    found = []
    for path, methods in pinned["paths"].items():
        for method, old in methods.items():
            place, new = f"{method.upper()} {path}", now["paths"].get(path, {}).get(method)
            if new is None:
                found.append(f"{place} is gone")
                continue
            found += operation_broken(place, old, new)
            found += parameters_broken(place, old, new, inputs)
            found += body_broken(f"{place} body", old.get("requestBody", {}), new.get("requestBody", {}), inputs)
            found += responses_broken(place, old["responses"], new["responses"], answers)
    return sorted(set(found))


def operation_broken(place, old, new):
    if old["operationId"] != new["operationId"]:
        yield f"{place} is no longer named {old['operationId']}"
    for way in old.get("security") or [{}]:
        if way not in (new.get("security") or [{}]):
            yield f"{place} no longer lets in callers with {' and '.join(way) or 'no token'}"


def parameters_broken(place, old, new, inputs):
    old, new = (
        {f"{place} {each['in']} {each['name']}": each for each in operation.get("parameters", ())}
        for operation in (old, new)
    )
    for name, parameter in old.items():
        yield from inputs.broken(name, parameter["schema"], new[name]["schema"]) if name in new else [f"{name} is gone"]
    for name, parameter in new.items():
        if parameter.get("required") and not old.get(name, {}).get("required"):
            yield f"{name} is now required"


def body_broken(place, old, new, schemas):
    if new.get("required") and not old.get("required"):
        yield f"{place} is now required"
    for media_type, content in old.get("content", {}).items():
        if media_type not in new.get("content", {}):
            yield f"{place} {media_type} is gone"
        # A picture, a spreadsheet or a stream is what its media type says, whatever schema stands beside it.
        elif media_type in ("application/json", "multipart/form-data"):
            yield from schemas.broken(place, content["schema"], new["content"][media_type].get("schema", {}))


def responses_broken(place, old, new, answers):
    for status, response in old.items():
        if status in new:
            yield from body_broken(f"{place} {status}", response, new[status], answers)
        else:
            yield f"{place} {status} is gone"
