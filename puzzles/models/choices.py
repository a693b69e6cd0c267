from enum import StrEnum


def choices_of(names: type[StrEnum]) -> list[tuple[str, str]]:
    return [(name.value, name.value) for name in names]
