"""Pulls one version of a chart from a chart repository or an OCI registry, with the user's own logins."""

import os
import re
import shutil
import tarfile
from dataclasses import dataclass
from pathlib import Path

from cmp.errors import InputError
from cmp.fields import Json, sequence, text
from cmp.render.bounded import read_file, too_large
from cmp.render.job import parse_mapping
from cmp.render.process.runner import RendererError, Runner, start_runner
from cmp.sources.cache import UnreachableError
from cmp.sources.network import Network
from cmp.sources.urls import check_word, without_credentials
from cmp.sources.versions import REPOSITORY, index_file, is_exact, newest_in_index, show_repository

_NAME = re.compile(r"\w[\w.+-]*(?:/\w[\w.+-]*)*")
_URL = re.compile(r"(?:[a-z][a-z0-9+]*://[\w\[]\S*|(?:@|alias:)\w\S*)")
_REGISTRY = re.compile(r"\w[\w.-]*(?::\d+)?(?:/\S*)?")
_REMOTE_REFERENCE = re.compile(rb'"\$ref"\s*:\s*"https?:')
_LOOPBACK = re.compile(r"oci://(?:localhost|127\.0\.0\.1|\[::1\])[:/]")
_ABSENT = re.compile(
    r": not found|not found in|could not locate a version|no chart (name|version) found", re.I
)


@dataclass(frozen=True, slots=True)
class Chart:
    archive: Path
    # The archive, unpacked.
    folder: Path


def pull_chart(network: Network, repository: str, name: str, version: str) -> Chart:
    """The version may be a range, and none means the newest."""
    request = _Request(network, _checked_url(repository), name, version.strip() or "*")
    if not _NAME.fullmatch(name):
        raise InputError(f"{name!r} is not the name of a chart; correct it")
    check_word(request.wanted, "the chart's version")
    login = "helm registry login" if request.is_oci else "helm repo add"
    remedy = f"check the URL and the network; a private repository needs `{login}`"
    with network.pulling(request.title, remedy, name.rpartition("/")[2]):
        entry = request.pull()
    return Chart(entry / "chart.tgz", entry / "chart")


def remote_schemas(chart: Path) -> list[Path]:
    """The schemas of a chart and its subcharts that refer to a URL, which Helm fetches as it renders."""
    schemas = (*chart.glob("values.schema.json"), *chart.glob("charts/**/values.schema.json"))
    return [file for file in schemas if file.is_file() and _REMOTE_REFERENCE.search(file.read_bytes())]


def _checked_url(repository: str) -> str:
    url = repository.strip().rstrip("/")
    if _URL.fullmatch(url) and url.isprintable():
        return url
    # Argo CD writes an OCI registry without its scheme.
    if _REGISTRY.fullmatch(url) and url.isprintable():
        return f"oci://{url}"
    raise InputError(
        f"{without_credentials(repository)!r} is not the URL of a chart repository; "
        "write it like https://host/charts or oci://host/charts"
    )


@dataclass(frozen=True, slots=True)
class _Request:
    network: Network
    url: str
    name: str
    wanted: str

    @property
    def is_oci(self) -> bool:
        return self.url.startswith("oci://")

    @property
    def title(self) -> str:
        return f"the chart {self.name} {self.wanted} from {without_credentials(self.url)}"

    def pull(self) -> Path:
        version = self.wanted
        if not (is_exact(version) or version.startswith("sha256:")):
            version = self.network.cache.answer(self._key("chart-versions", version), self._resolve)
        return self.network.cache.entry(
            self._key("charts", version), lambda path: self._download(version, path), lasts=True
        )

    def _key(self, kind: str, version: str) -> tuple[str, ...]:
        return kind, without_credentials(self.url), self.name, version.removeprefix("v")

    def _resolve(self) -> str:
        if self.is_oci:
            return self._resolve_in_registry()
        index = self._index()
        with start_runner(self.network.environ, self.network.limits) as runner:
            if version := newest_in_index(runner, index, self.name, self.wanted):
                return version
        raise self._absent()

    def _resolve_in_registry(self) -> str:
        """Helm cannot list a registry's versions without pulling one, so that one is kept."""
        with self.network.runner(self.url) as runner:
            archive = self._helm_pull(runner, self._registry_arguments(self.wanted))
            version = archive.stem.removeprefix(self.name.rpartition("/")[2] + "-")
            self.network.cache.entry(
                self._key("charts", version), lambda path: self._store(archive, path), lasts=True
            )
        return version

    def _download(self, version: str, path: Path) -> None:
        index = None if self.is_oci else self._index()
        with self.network.runner(self.url) as runner:
            if index:
                flags = show_repository(runner, self._users_entry(runner), index)
                arguments = [*flags, f"--version={version}", f"{REPOSITORY}/{self.name}"]
            else:
                arguments = self._registry_arguments(version)
            self._store(self._helm_pull(runner, arguments), path)

    def _registry_arguments(self, version: str) -> list[str]:
        reference = f"{without_credentials(self.url)}/{self.name}"
        if version.startswith("sha256:"):
            return [f"{reference}@{version}"]
        return [f"--version={version}", reference]

    def _helm_pull(self, runner: Runner, arguments: list[str]) -> Path:
        destination = runner.scratch / "pulled"
        destination.mkdir(exist_ok=True)
        try:
            runner.run("helm pull", ["helm", "pull", f"--destination={destination}", *arguments], destination)
        except RendererError as error:
            # Like Docker, trust a registry on this machine without TLS.
            if (
                "gave HTTP response" in str(error)
                and _LOOPBACK.match(self.url)
                and "--plain-http" not in arguments
            ):
                return self._helm_pull(runner, ["--plain-http", *arguments])
            if _ABSENT.search(str(error)):
                raise self._absent() from None
            raise
        return next(destination.iterdir())

    def _index(self) -> Path:
        def update(path: Path) -> None:
            with self.network.runner(self.url) as runner:
                flags = show_repository(runner, self._users_entry(runner))
                command = ["helm", "repo", "update", *flags]
                try:
                    report = runner.run("helm repo update", command, runner.scratch)
                except RendererError as error:
                    report = error.output
                if not index_file(runner).exists():
                    raise UnreachableError(_why_not_updated(report))
                shutil.copyfile(index_file(runner), path)

        return self.network.cache.entry(("chart-indexes", without_credentials(self.url)), update, lasts=False)

    def _users_entry(self, runner: Runner) -> Json:
        """What `helm repo add` has stored about this repository, which includes the login."""
        named = runner.run("helm env", ["helm", "env", "HELM_REPOSITORY_CONFIG"], runner.scratch)
        file, limits = Path(os.fsdecode(named.strip())), self.network.limits
        config = parse_mapping(read_file(file, limits), str(file), limits) if file.is_file() else {}
        for entry in sequence(config, "repositories"):
            name = text(entry, "name")
            if self.url in (text(entry, "url").rstrip("/"), f"@{name}", f"alias:{name}"):
                return dict(entry)
        # Any other scheme names a Helm plugin, which only the user may choose to run.
        if not self.url.startswith(("http://", "https://")):
            raise UnreachableError("it is not in `helm repo list`")
        return {"url": self.url}

    def _store(self, archive: Path, path: Path) -> None:
        (path / "chart").mkdir(parents=True)
        shutil.copyfile(archive, path / "chart.tgz")
        try:
            self._unpack(archive, path / "chart")
        except (tarfile.TarError, EOFError):
            raise UnreachableError("what the server sent is not a chart's archive") from None

    def _unpack(self, archive: Path, folder: Path) -> None:
        """Regular files only, without the archive's top folder."""
        size = 0
        with tarfile.open(archive) as members:
            for member in filter(tarfile.TarInfo.isfile, members):
                steps = Path(member.name).parts[1:]
                if not steps or ".." in steps:
                    raise InputError(f"{self.title} has a file outside its folder; Helm refuses such a chart")
                if (size := size + member.size) > self.network.limits.max_bytes:
                    raise too_large(self.title, self.network.limits)
                content = members.extractfile(member)
                assert content
                folder.joinpath(*steps).parent.mkdir(parents=True, exist_ok=True)
                folder.joinpath(*steps).write_bytes(content.read())

    def _absent(self) -> InputError:
        return InputError(f"{self.title} does not exist; correct the name or the version")


def _why_not_updated(report: bytes) -> str:
    """Helm 3 succeeds all the same, and Helm 4 fails. Both give the cause on an indented line of output."""
    causes = [line.strip() for line in report.decode(errors="replace").splitlines() if line.startswith("\t")]
    return "; ".join(causes) or "it has no index.yaml"
