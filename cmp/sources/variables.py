"""What Argo CD would tell the renderer of a source."""

import re
from collections.abc import Mapping

from cmp.argocd.application import Application, Source
from cmp.render.variables import Build
from cmp.sources.urls import without_credentials

NAMESPACE_VARIABLE = "AUTOWAVE_ARGOCD_NAMESPACE"
# A working tree is no commit yet. Charts put the revision in tags and labels, which must not be empty.
_UNKNOWN_COMMIT = "f" * 40


def build_of(
    application: Application, source: Source, api_versions: tuple[str, ...], environ: Mapping[str, str]
) -> Build:
    """`environ` supplies what no manifest says: Argo CD's own namespace, and facts about the cluster."""
    revision = exact_revision(source) or _UNKNOWN_COMMIT
    variables = build_variables(application, source, environ.get(NAMESPACE_VARIABLE, ""), revision)
    cluster = Build.from_environment(environ, "")
    return Build(variables, cluster.cluster_version, (*cluster.cluster_api_versions, *api_versions))


def exact_revision(source: Source) -> str:
    """Empty for a branch or a tag, whose commit no manifest shows."""
    target = source.target_revision
    return target if source.chart or re.fullmatch("[0-9a-f]{40}", target) else ""


def build_variables(
    application: Application, source: Source, argo_namespace: str, revision: str
) -> dict[str, str]:
    name = application.name
    if argo_namespace and application.namespace not in ("", argo_namespace):
        name = f"{application.namespace}_{name}"
    return {
        "ARGOCD_APP_NAME": name,
        "ARGOCD_APP_NAMESPACE": application.destination.namespace,
        "ARGOCD_APP_PROJECT_NAME": application.project,
        "ARGOCD_APP_REVISION": revision,
        "ARGOCD_APP_REVISION_SHORT": revision[:7],
        "ARGOCD_APP_REVISION_SHORT_8": revision[:8],
        "ARGOCD_APP_SOURCE_PATH": source.path,
        "ARGOCD_APP_SOURCE_REPO_URL": without_credentials(source.repo_url),
        "ARGOCD_APP_SOURCE_TARGET_REVISION": source.target_revision,
    }
