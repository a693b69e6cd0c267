"""Compares JSON schemas by the values they allow. An input may come to allow more, and an answer to promise more."""

import json
from fnmatch import fnmatchcase
from math import inf

from tests.releases.corrections import CORRECTIONS

UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}
# These say how a number is best stored, and leave its range to the limits.
NUMBER_FORMATS = ("int32", "int64", "float", "double")


def forms_of(schema, document):
    """The schema as a list of alternatives, each with one `type` (None for any), and no reference or union on top."""
    rest = dict(schema)
    if reference := rest.pop("$ref", None):
        name = reference.rpartition("/")[2]
        return forms_of(both(document["components"]["schemas"][name], rest) | {"$name": name}, document)
    if parts := rest.pop("allOf", None):
        forms = forms_of(rest, document)
        for part in parts:
            forms = [both(form, other) for form in forms for other in forms_of(part, document)]
        return forms
    if options := rest.pop("anyOf", None) or rest.pop("oneOf", None):
        return [form for option in options for form in forms_of(both(rest, option), document)]
    if "const" in rest:
        rest["enum"] = [rest.pop("const")]
    types = rest.get("type") or sorted({TYPES[type(value)] for value in rest.get("enum", ())}) or [None]
    return [rest | {"type": each} for each in ([types] if isinstance(types, str) else types)]


def both(one, other):
    return {
        **one,
        **other,
        "type": other.get("type") or one.get("type"),
        "properties": one.get("properties", {}) | other.get("properties", {}),
        "required": [*one.get("required", ()), *other.get("required", ())],
    }


def merged(forms):
    """Alternatives of one type, as a single schema that says what holds for them all."""
    if len(forms) == 1:
        return forms[0]
    whole = {key: value for key, value in forms[0].items() if all(form.get(key) == value for form in forms)}
    if all("enum" in form for form in forms):
        whole["enum"] = [value for form in forms for value in form["enum"]]
    if all("items" in form for form in forms):
        whole["items"] = {"anyOf": [form["items"] for form in forms]}
    whole["required"] = set.intersection(*(set(form.get("required", ())) for form in forms))
    fields = [form.get("properties", {}) for form in forms]
    whole["properties"] = {
        name: {"anyOf": [each[name] for each in fields if name in each]} for name in set().union(*fields)
    }
    return whole


def values_of(form, name, document):
    return [value for each in forms_of(form["properties"][name], document) for value in each.get("enum", ())]


def tag_of(form, document):
    """What tells one object of a union from the others: its required fields that have just one value."""
    values = {name: values_of(form, name, document) for name in form.get("required", ())}
    return {name: listed[0] for name, listed in values.items() if len(listed) == 1}


def allows(form, tag, document):
    return all(name in form.get("properties", {}) and tag[name] in values_of(form, name, document) for name in tag)


class Comparison:
    def __init__(self, pinned, now):
        self.pinned, self.now, self.compared = pinned, now, {}

    def broken(self, place, old, new):
        if "$ref" not in old:
            return self._broken_even_if_corrected(place, old, new)
        # Once for each pair, which also ends the descent into a schema that holds itself.
        pair = old["$ref"], json.dumps(new)
        if pair not in self.compared:
            self.compared[pair] = []
            self.compared[pair] = self._broken_even_if_corrected(old["$ref"].rpartition("/")[2], old, new)
        return self.compared[pair]

    def _broken_even_if_corrected(self, place, old, new):
        readings = [*(each.schema for each in CORRECTIONS if fnmatchcase(place, each.place)), old]
        return min((list(self._forms_broken(place, reading, new)) for reading in readings), key=len)

    def _forms_broken(self, place, old, new):
        old, new = forms_of(old, self.pinned), forms_of(new, self.now)
        yield from self.types_broken(place, {form["type"] for form in old}, {form["type"] for form in new})
        is_union = sum(form["type"] == "object" for form in old) > 1
        for form in old:
            tag = tag_of(form, self.pinned) if is_union else {}
            alike = [other for other in new if other["type"] == form["type"] and allows(other, tag, self.now)]
            label = ", ".join(f"{name}={value}" for name, value in tag.items())
            if is_union:  # Two variants can share a tag, as a dye by cell and a dye by color do.
                alike = [other for other in alike if other.get("$name") == form.get("$name")] or alike
            name = form.get("$name", place) if form["type"] == "object" else place
            if alike:
                yield from self._form_broken(f"{name}({label})" if tag else name, form, merged(alike))
            elif tag:
                yield f"{place} has lost its variant with {label}"

    def _form_broken(self, place, old, new):
        yield from self.terms_broken(place, old, new)
        if "enum" in new:
            yield from (f"{place} has lost the value {it}" for it in old.get("enum", ()) if it not in new["enum"])
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.broken(f"{place}.{name}", field, new["properties"][name])
            else:
                yield f"{place}.{name} is gone"
        for part in ("items", "additionalProperties"):
            if old.get(part) and isinstance(old[part], dict):
                yield from self.broken(f"{place}[]", old[part], new[part] if isinstance(new.get(part), dict) else {})


class Inputs(Comparison):
    def types_broken(self, place, old, new):
        if None not in new:
            taken = new | ({"integer"} if "number" in new else set())
            yield from (f"{place} no longer takes {each or 'anything'}" for each in old - taken)

    def terms_broken(self, place, old, new):
        for name in set(new.get("required", ())) - set(old.get("required", ())):
            yield f"{place}.{name} is now required"
        if "default" in old and new.get("default", old["default"]) != old["default"]:
            yield f"{place} has another default"
        if "enum" not in old:
            yield from (f"{place} is narrowed by {limit}" for limit in narrowed(old, new))


def narrowed(old, new):
    yield from (limit for limit in UPPER_LIMITS if new.get(limit, inf) < old.get(limit, inf))
    yield from (limit for limit in LOWER_LIMITS if new.get(limit, -inf) > old.get(limit, -inf))
    for limit in ("enum", "pattern", "format", "multipleOf", "uniqueItems"):
        if new.get(limit) not in (None, False, old.get(limit), *NUMBER_FORMATS):
            yield limit
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        yield "additionalProperties"


class Answers(Comparison):
    def types_broken(self, place, old, new):
        if None not in old:
            expected = old | ({"integer"} if "number" in old else set())
            yield from (f"{place} may now be {each or 'anything'}" for each in new - expected)
            if new == {"null"} != old:
                yield f"{place} is now always null"

    def terms_broken(self, place, old, new):
        for name in set(old.get("required", ())) - set(new.get("required", ())):
            if name in new.get("properties", {}):
                yield f"{place}.{name} is now optional"
        if "enum" in old and "enum" not in new:
            yield f"{place} no longer lists its values"
        if old.get("format") not in (None, new.get("format"), *NUMBER_FORMATS):
            yield f"{place} is no longer a {old['format']}"
