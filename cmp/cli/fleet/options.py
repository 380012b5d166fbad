"""The roots and the options that every fleet command takes alike."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from cmp.cli.shared_options import with_options
from cmp.errors import InputError
from cmp.limits import Limits

if TYPE_CHECKING:
    from cmp.fleet.examine import Extras
    from cmp.fleet.model import Fleet
    from cmp.fleet.roots import Root
    from cmp.fleet.seeing import Seen
    from cmp.pipeline import App
    from cmp.sources import Sources


@dataclass(frozen=True, slots=True)
class FleetGiven:
    """The shared options of one command line."""

    roots: list[Path] | None = None
    offline: bool | None = None
    repo: list[str] | None = None
    clusters: list[Path] | None = None
    config: Path | None = None
    jobs: int | None = None
    values: list[str] | None = None
    set: list[str] | None = None
    release_name: str | None = None
    namespace: str | None = None

    def see(self, draw: "Callable[[App], object] | None" = None) -> "Fleet":
        """`draw` gives each member its drawing."""
        from cmp.fleet.examine import Extras

        return self.look(Extras(draw)).fleet

    def look(self, extras: "Extras") -> "Seen":
        from cmp.cli.progress import progress_bar
        from cmp.fleet.seeing import Request, look

        if (self.values or self.set or self.release_name or self.namespace) and not self.roots:
            raise InputError("the options for a root need one; name it, or put them in the config file")
        request = Request(
            roots=tuple(map(self.root, self.roots or ())),
            config=self.config,
            clusters=tuple(self.clusters or ()),
            repos=self._repos,
            offline=bool(self.offline),
            jobs=self.jobs,
        )
        with progress_bar("Rendering") as progress:
            return look(request, extras, progress)

    def root(self, path: Path) -> "Root":
        from cmp.fleet.roots import Root

        values, settings = tuple(self.values or ()), tuple(self.set or ())
        return Root(path, values, settings, self.release_name or "", self.namespace or "")

    def sources(self, checkout: Path) -> "Sources":
        """For a command that walks no fleet, and so reads no config file."""
        from cmp.sources import Sources, checkout_remotes

        limits = Limits.from_environment(os.environ)
        return Sources(checkout, checkout_remotes(checkout), self._repos, bool(self.offline), limits=limits)

    @property
    def _repos(self) -> dict[str, Path]:
        return dict(map(_url_and_folder, self.repo or ()))


def exit_if_any_failed(fleet: "Fleet") -> None:
    if any(spot.is_failure for member in fleet.members.values() for spot in member.blind_spots):
        raise Exit(InputError.exit_status)


def _url_and_folder(written: str) -> tuple[str, Path]:
    url, _, folder = written.rpartition("=")
    if not url or not folder:
        raise InputError("--repo takes URL=FOLDER, as in --repo https://git.example/charts.git=../charts")
    # A shell expands no tilde after an equals sign.
    return url, Path(folder).expanduser() if folder.startswith("~/") else Path(folder)


def _seeing(text: str, *names: str, **more: Any) -> Any:
    return Option(*names, help=text, show_default=False, rich_help_panel="Seeing the fleet", **more)


def _chart(text: str, *names: str, metavar: str) -> Any:
    return Option(*names, help=text, metavar=metavar, show_default=False, rich_help_panel="Rendering a root")


_ROOTS_HELP = "Files of Applications, or folders that hold or render some. Default: the config file's roots."
_SHARED: dict[str, Any] = {
    "roots": Annotated[
        list[Path] | None, Argument(metavar="[ROOT]...", help=_ROOTS_HELP, show_default=False)
    ],
    "offline": Annotated[bool | None, _seeing("Pull nothing; use the cache.", "--offline")],
    "repo": Annotated[list[str] | None, _seeing("Read a repository from a folder.", metavar="URL=FOLDER")],
    "clusters": Annotated[list[Path] | None, _seeing("A file of cluster Secrets.", metavar="FILE")],
    "config": Annotated[
        Path | None, _seeing("The config file. Default: the nearest .autowave-fleet.yaml.", metavar="FILE")
    ],
    "jobs": Annotated[
        int | None, _seeing("Apps at once. Default: one for each core.", "--jobs", "-j", min=1, metavar="N")
    ],
    "values": Annotated[
        list[str] | None,
        _chart("A Helm value file, from the chart's folder.", "--values", "-f", metavar="FILE"),
    ],
    "set": Annotated[list[str] | None, _chart("A Helm value.", "--set", metavar="KEY=VALUE")],
    "release_name": Annotated[str | None, _chart("The Helm release's name.", metavar="NAME")],
    "namespace": Annotated[
        str | None, _chart("The namespace that it is applied to.", "--namespace", "-n", metavar="NAME")
    ],
}

# Gives a command the roots and the shared options, which it receives as its first argument, a FleetGiven.
with_fleet_options = with_options(_SHARED, lambda shared: FleetGiven(**shared))
with_fleet_options_but_roots = with_options(
    {name: hint for name, hint in _SHARED.items() if name != "roots"}, lambda shared: FleetGiven(**shared)
)
