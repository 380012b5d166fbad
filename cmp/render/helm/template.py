"""Runs `helm template` as Argo CD does."""

from cmp.errors import InputError
from cmp.render.blocks import Helm
from cmp.render.directory import confine_links
from cmp.render.helm.values import value_arguments
from cmp.render.job import Job
from cmp.render.process.runner import RendererError, Runner
from cmp.render.request import NativeOptions

_MISSING_DEPENDENCY = (
    "found in Chart.yaml, but missing in charts",
    "found in requirements.yaml, but missing",
)


def render_chart(job: Job, options: Helm, shorthands: NativeOptions) -> bytes:
    with job.runner() as runner:
        command = template_command(job, options, shorthands, runner)
        try:
            return runner.run("helm template", command, job.repository.folder)
        except RendererError as error:
            if not any(sign in str(error) for sign in _MISSING_DEPENDENCY):
                raise
        from cmp.render.helm.dependencies import build_dependencies

        return runner.run("helm template", command, build_dependencies(job, options, runner))


def template_command(job: Job, options: Helm, shorthands: NativeOptions, runner: Runner) -> list[str]:
    """To be run in the chart's folder, or in a copy that has its dependencies."""
    chart = job.repository.folder
    if not (chart / "Chart.yaml").is_file():
        raise InputError(f"{job.folder} has no Chart.yaml; name a chart's folder, or drop the Helm options")
    confine_links(job, chart)
    _check_version(options.version, runner)
    values = value_arguments(job, options, shorthands, runner.scratch)
    return ["helm", "template", ".", *_release_arguments(job, options), *values]


def _release_arguments(job: Job, options: Helm) -> list[str]:
    settings = {
        # Outside Argo CD's own namespace an app is called `namespace_name`.
        "name-template": options.release_name or job.build.name.split("_", 1)[-1],
        "namespace": options.namespace or job.build.namespace,
        "kube-version": job.build.kube_version(options.kube_version),
    }
    switches = {
        "include-crds": not options.skip_crds,
        "skip-schema-validation": options.skip_schema_validation,
        "skip-tests": options.skip_tests,
    }
    return [
        *(f"--{flag}={value}" for flag, value in settings.items() if value),
        *(f"--api-versions={version}" for version in job.build.api_versions(options.api_versions)),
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
