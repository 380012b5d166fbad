"""Lets several commands take the same options, which Typer has no way to do."""

import inspect
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

Command = Callable[..., None]


def with_options(
    hints: Mapping[str, Any], gather: Callable[[dict[str, Any]], object]
) -> Callable[[Command], Command]:
    """A decorator. The command's first argument is what `gather` makes of the options' values."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**arguments: Any) -> None:
            command(gather({name: arguments.pop(name) for name in hints}), **arguments)

        own = list(inspect.signature(command).parameters.values())[1:]
        keyword = inspect.Parameter.KEYWORD_ONLY
        shared = [
            inspect.Parameter(name, keyword, default=None, annotation=hint) for name, hint in hints.items()
        ]
        run.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *shared)}
        return run

    return decorate
