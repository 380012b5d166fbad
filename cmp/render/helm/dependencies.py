"""Fetches the dependencies that a chart does not carry."""

import base64
import json
import os
from pathlib import Path

from cmp.errors import InputError
from cmp.render.admin import CREDENTIALS_VARIABLE
from cmp.render.blocks import Helm
from cmp.render.directory import confine_links
from cmp.render.helm.credentials import Credentials, mounted_credentials
from cmp.render.job import Job
from cmp.render.mirror import writable_copy
from cmp.render.process.runner import Runner


def build_dependencies(job: Job, options: Helm, runner: Runner) -> Path:
    """Returns the folder of the completed chart."""
    mounted = mounted_credentials(job.admin.helm_credentials, job.build.project)
    registries: list[Credentials] = []
    for number, url in enumerate(_repositories(job)):
        credentials = next((entry for entry in mounted if entry.covers(url)), None)
        if url.startswith("file://"):
            path = Path(os.path.normpath(job.repository.folder / url.removeprefix("file://")))
            confine_links(job, job.repository.confine(path, url))
        elif url.startswith("oci://"):
            registries += [credentials] if credentials else []
        elif url.startswith(("@", "alias:")):
            credentials = _by_name(url.removeprefix("@").removeprefix("alias:"), mounted)
            _add_repository(credentials["name"], credentials.url, credentials, options, runner)
        elif url.startswith(("http://", "https://")):
            _add_repository(f"dependency-{number}", url, credentials, options, runner)

    chart = writable_copy(job.repository, runner.scratch, ("charts", "Chart.lock", "requirements.lock"))
    command = ["helm", "dependency", "build", *_prepare_registries(registries, runner)]
    runner.run("helm dependency build", command, chart)
    return chart


def _repositories(job: Job) -> list[str]:
    """Helm builds from the lock file where there is one, so that is read too."""
    urls = []
    for file in ("Chart.yaml", "requirements.yaml", "Chart.lock", "requirements.lock"):
        dependencies = job.read_mapping(file).get("dependencies")
        if isinstance(dependencies, list):
            urls += [entry.get("repository") for entry in dependencies if isinstance(entry, dict)]
    return list(dict.fromkeys(url for url in urls if isinstance(url, str) and "\0" not in url))


def _by_name(name: str, mounted: list[Credentials]) -> Credentials:
    for credentials in mounted:
        if name and credentials["name"] == name:
            return credentials
    raise InputError(
        f"Chart.yaml depends on a repository called {name}, which is not known here; write its URL, "
        f"or have the sidecar's admin mount its Secret under {CREDENTIALS_VARIABLE}"
    )


def _add_repository(
    name: str, url: str, credentials: Credentials | None, options: Helm, runner: Runner
) -> None:
    flags = ["--force-update"] + ["--pass-credentials"] * options.pass_credentials
    password = ""
    if credentials:
        flags += credentials.tls_arguments()
        if credentials["username"] and (password := credentials["password"]):
            flags += [f"--username={credentials['username']}", "--password-stdin"]
    runner.run(
        "helm repo add", ["helm", "repo", "add", *flags, "--", name, url], runner.scratch, password.encode()
    )


def _prepare_registries(registries: list[Credentials], runner: Runner) -> list[str]:
    """Writes the logins where Helm looks for them: `helm registry login` might use the user's keychain."""
    logins = {
        entry.url.split("/")[2]: {
            "auth": base64.b64encode(f"{entry['username']}:{entry['password']}".encode()).decode()
        }
        for entry in registries
        if entry["username"]
    }
    Path(runner.environ["HELM_REGISTRY_CONFIG"]).write_text(json.dumps({"auths": logins}))
    plain_http = any(entry.is_set("insecureOCIForceHttp") for entry in registries)
    return [flag for entry in registries for flag in entry.tls_arguments()] + ["--plain-http"] * plain_http
