"""The source and the settings, which every command that reads an app takes alike."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from cmp.cli.output import tell
from cmp.cli.shared_options import with_options
from cmp.config import Flags
from cmp.config.options import Hooks, OnConflict, Policy
from cmp.errors import InputError
from cmp.limits import Limits
from cmp.model.records import as_text

Source = Annotated[str, Argument(metavar="[SOURCE]", help="A folder, a file, or - for standard input.")]


@dataclass(frozen=True, slots=True)
class Given:
    """The shared options of one command line."""

    flags: Flags
    application: Path | None

    def environ(self) -> Mapping[str, str]:
        """The environment that the sidecar would have."""
        if self.application is None:
            return os.environ
        from cmp.adopt import read_applications

        found = read_applications(self.application, Limits.from_environment(os.environ))
        if len(found) != 1:
            raise InputError(f"{self.application} holds {len(found)} Applications; name a file with one")
        if found[0].problem and not found[0].is_packaged:
            raise InputError(f"{self.application}: {found[0].problem}")
        return found[0].sidecar_environ(os.environ)


def _warn_of_application(file: Path) -> None:
    from cmp.config.application_file import application_findings

    for finding in application_findings(file, Limits.from_environment(os.environ)):
        tell(as_text(finding))


def path_of(source: str) -> Path | None:
    return None if source == "-" else Path(source)


def _ordering(text: str, *names: str, metavar: str | None = None) -> Any:
    return Option(*names, help=text, metavar=metavar, show_default=False, rich_help_panel="Ordering")


def _rendering(text: str, *names: str, metavar: str | None = None) -> Any:
    return Option(*names, help=text, metavar=metavar, show_default=False, rich_help_panel="Rendering")


def _block(name: str) -> Any:
    return Annotated[str | None, _rendering(f"The Application's {name} block, as text.", metavar="YAML")]


_SHARED: dict[str, Any] = {
    "policy": Annotated[Policy | None, _ordering("How freely to add waves. Default: layered.")],
    "on_conflict": Annotated[
        OnConflict | None, _ordering("When waves that you wrote would break the sync. Default: fix.")
    ],
    "hooks": Annotated[
        Hooks | None,
        _ordering("inline makes a Sync hook of one that cannot work in its phase. Default: keep."),
    ],
    "wave_offset": Annotated[int | None, _ordering("Add N to every wave, yours included.", metavar="N")],
    "config": Annotated[
        Path | None,
        _ordering("The config file. Default: .autowave.yaml in the source's folder.", metavar="FILE"),
    ],
    "namespace": Annotated[
        str | None,
        _rendering(
            "The destination namespace. Default: $ARGOCD_APP_NAMESPACE.", "--namespace", "-n", metavar="NAME"
        ),
    ],
    "application": Annotated[
        Path | None, _rendering("Take the name, namespace and options from an Application.", metavar="FILE")
    ],
    "allow_empty": Annotated[bool | None, _rendering("Accept a render with no resources.")],
    "values": Annotated[
        list[str] | None,
        _rendering("A Helm value file, from the chart's folder.", "--values", "-f", metavar="FILE"),
    ],
    "set": Annotated[list[str] | None, _rendering("A Helm value.", "--set", metavar="KEY=VALUE")],
    "release_name": Annotated[str | None, _rendering("The Helm release's name.", metavar="NAME")],
    "recurse": Annotated[bool | None, _rendering("Read the subfolders of a plain directory too.")],
    "helm": _block("helm"),
    "kustomize": _block("kustomize"),
    "directory": _block("directory"),
}


def _given(values: dict[str, Any]) -> Given:
    application = values.pop("application")
    # A pipe can be read only once.
    if application is not None and os.path.isfile(application):  # noqa: PTH113
        _warn_of_application(application)
    flags = {name.replace("_", "-"): value for name, value in values.items() if value not in (None, [])}
    return Given(flags, application)


# A decorator. The command receives the shared options as its first argument, a Given.
with_shared_options = with_options(_SHARED, _given)
