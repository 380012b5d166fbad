"""Runs the usual forms of `generate` without loading typer, which is a quarter of a small app's time.

The sidecar starts the command at every refresh of every app. Any other command line goes to typer, and so
does a wrong one, so help and usage errors have one source.
"""

import os
from collections.abc import Iterable
from pathlib import Path

from cmp.cli.ordered import order
from cmp.cli.output import emit
from cmp.config.options import Hooks, OnConflict, Policy

_CHOICES: dict[str, Iterable[str]] = {"policy": Policy, "on-conflict": OnConflict, "hooks": Hooks}


def try_generate(arguments: list[str]) -> bool:
    """Takes the arguments after `generate`. Returns False, having done nothing, if they need typer."""
    sources, flags = [], {}
    words = iter(arguments)
    for word in words:
        if word == "-" or not word.startswith("-"):
            sources.append(word)
            continue
        option, equals, value = ("--namespace" if word == "-n" else word).partition("=")
        name = option.removeprefix("--")
        flags[name] = value if equals else next(words, "")
        if not (flags[name] in list(_CHOICES.get(name, ())) or (name == "namespace" and flags[name])):
            return False
    if len(sources) > 1:
        return False
    source = None if sources == ["-"] else Path(*sources)
    emit(order(source, flags, os.environ).manifests())
    return True
