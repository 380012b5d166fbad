"""What Argo CD tells a renderer about the Application and its cluster, and how it substitutes variables."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from cmp.errors import InputError

BUILD_VARIABLES = (
    "ARGOCD_APP_NAME",
    "ARGOCD_APP_NAMESPACE",
    "ARGOCD_APP_PROJECT_NAME",
    "ARGOCD_APP_REVISION",
    "ARGOCD_APP_REVISION_SHORT",
    "ARGOCD_APP_REVISION_SHORT_8",
    "ARGOCD_APP_SOURCE_PATH",
    "ARGOCD_APP_SOURCE_REPO_URL",
    "ARGOCD_APP_SOURCE_TARGET_REVISION",
)

# Go's os.Expand: a braced name, one of the shell's special characters, a word, or an unclosed brace.
_REFERENCE = re.compile(r"\$(?:\{([^}]*)\}|([*#$@!?\-0-9])|(\w+)|\{)", re.ASCII)
_VERSION = re.compile(r"\s*v?((?:0|[1-9]\d{0,8})(?:\.\d{1,9})+)", re.ASCII)


def substitute(text: str, variables: Mapping[str, str]) -> str:
    """`$$` gives a dollar sign, and an unknown variable gives nothing."""

    def value(reference: re.Match[str]) -> str:
        name = "".join(reference.groups(""))
        return "$" if name == "$" else variables.get(name, "")

    return _REFERENCE.sub(value, text)


@dataclass(frozen=True, slots=True)
class Build:
    # Those of BUILD_VARIABLES that are known.
    variables: Mapping[str, str]
    cluster_version: str = ""
    cluster_api_versions: tuple[str, ...] = ()

    @classmethod
    def from_environment(cls, environ: Mapping[str, str], namespace: str) -> "Build":
        variables = {name: environ[name] for name in BUILD_VARIABLES if name in environ}
        return cls(
            variables | {"ARGOCD_APP_NAMESPACE": namespace},
            environ.get("KUBE_VERSION", ""),
            tuple(filter(None, environ.get("KUBE_API_VERSIONS", "").split(","))),
        )

    @property
    def name(self) -> str:
        return self.variables.get("ARGOCD_APP_NAME", "")

    @property
    def namespace(self) -> str:
        return self.variables.get("ARGOCD_APP_NAMESPACE", "")

    @property
    def project(self) -> str:
        return self.variables.get("ARGOCD_APP_PROJECT_NAME", "")

    def substitute(self, text: str) -> str:
        return substitute(text, self.variables)

    def kube_version(self, chosen: str) -> str:
        """The numbers alone: Argo CD drops the `v` and a vendor's suffix."""
        text = chosen or self.cluster_version
        if not text:
            return ""
        if not (match := _VERSION.match(text)):
            place = "kubeVersion" if chosen else "KUBE_VERSION"
            raise InputError(f"{place} is not a Kubernetes version; write it like 1.33.2")
        return ".".join(str(int(number)) for number in match[1].split("."))

    def api_versions(self, chosen: tuple[str, ...]) -> tuple[str, ...]:
        return chosen or self.cluster_api_versions
