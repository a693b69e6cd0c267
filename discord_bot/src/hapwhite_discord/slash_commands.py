"""Each command that the server declares is a slash command too, which stands for the typed one."""

from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import Interaction, app_commands

from hapwhite_client.shapes import CommandView

_TYPES: dict[str, type] = {"person": discord.User, "number": int}
_DESCRIPTION_LENGTH = 100


def slash_command(declared: CommandView, hear: Callable[..., None]) -> app_commands.Command[Any, ..., None]:
    options = {f"option{number}": each for number, each in enumerate(declared["arguments"])}

    async def run(interaction: Interaction, **given: object) -> None:
        words = [_typed(given[key]) for key in options if given.get(key) is not None]
        hear(interaction, " ".join([f"?{declared['name']}", *words]), unseen=declared["secret"])

    # discord.py reads a command's options from its function's signature.
    parameters = [Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD, annotation=Interaction)]
    for key, option in options.items():
        default, kind = Parameter.empty if option["required"] else None, _TYPES.get(option["kind"], str)
        parameters.append(Parameter(key, Parameter.KEYWORD_ONLY, default=default, annotation=kind))
    run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    app_commands.rename(**{key: option["name"] for key, option in options.items()})(run)
    app_commands.describe(**{key: option["help"] for key, option in options.items()})(run)
    return app_commands.Command(name=declared["name"], description=declared["help"][:_DESCRIPTION_LENGTH], callback=run)


def _typed(value: object) -> str:
    return value.mention if isinstance(value, discord.User | discord.Member) else str(value)
