"""Runs `helm template` as Argo CD does."""

from cmp.errors import InputError
from cmp.render.app import App
from cmp.render.blocks import Helm
from cmp.render.directory import confine_links
from cmp.render.helm_values import value_arguments
from cmp.render.request import NativeOptions
from cmp.render.runner import RendererError, Runner, runner_for
from cmp.render.variables import api_versions, kube_version

_MISSING_DEPENDENCY = (
    "found in Chart.yaml, but missing in charts",
    "found in requirements.yaml, but missing",
)


def render_chart(app: App, options: Helm, shorthands: NativeOptions) -> bytes:
    chart = app.repository.app
    if not (chart / "Chart.yaml").is_file():
        raise InputError(f"{app.folder} has no Chart.yaml; name a chart's folder, or drop the Helm options")
    confine_links(app, chart)

    with runner_for(app) as runner:
        _check_version(options.version, runner)
        values = value_arguments(app, options, shorthands, runner.scratch)
        command = ["helm", "template", ".", *_release_arguments(app, options), *values]
        try:
            return runner.run("helm template", command, chart)
        except RendererError as error:
            if not any(sign in str(error) for sign in _MISSING_DEPENDENCY):
                raise
        from cmp.render.helm_dependencies import build_dependencies

        return runner.run("helm template", command, build_dependencies(app, options, runner))


def _release_arguments(app: App, options: Helm) -> list[str]:
    settings = {
        # Outside Argo CD's own namespace an app is called `namespace_name`.
        "name-template": options.release_name or app.name.split("_", 1)[-1],
        "namespace": options.namespace or app.namespace,
        "kube-version": kube_version(options.kube_version, app.environ),
    }
    switches = {
        "include-crds": not options.skip_crds,
        "skip-schema-validation": options.skip_schema_validation,
        "skip-tests": options.skip_tests,
    }
    return [
        *(f"--{flag}={value}" for flag, value in settings.items() if value),
        *(f"--api-versions={version}" for version in api_versions(options.api_versions, app.environ)),
        *(f"--{flag}" for flag, chosen in switches.items() if chosen),
    ]


def _check_version(version: str, runner: Runner) -> None:
    """Argo CD has one Helm. It takes `v3` to mean that one, also where it is Helm 4."""
    if version not in ("", "v3", "v4"):
        raise InputError("helm.version must be v3 or v4; correct or remove it")
    if version == "v4":
        installed = runner.run("helm version", ["helm", "version", "--short"], runner.scratch)
        if not installed.startswith(b"v4."):
            raise InputError(
                "helm.version is v4, but Helm 4 is not installed; install it, or remove the field"
            )
