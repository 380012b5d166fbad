"""What only the sidecar's admin may set. Argo CD does not pass its own settings to plugins."""

from collections.abc import Mapping
from dataclasses import dataclass, field

BUILD_OPTIONS_VARIABLE = "AUTOWAVE_KUSTOMIZE_BUILD_OPTIONS"
VERSIONS_VARIABLE = "AUTOWAVE_KUSTOMIZE_VERSIONS"
SCHEMES_VARIABLE = "AUTOWAVE_HELM_VALUES_SCHEMES"
CREDENTIALS_VARIABLE = "AUTOWAVE_HELM_CREDENTIALS"


@dataclass(frozen=True, slots=True)
class AdminSettings:
    kustomize_build_options: tuple[str, ...] = ()
    # The program for each `kustomize.version`.
    kustomize_versions: Mapping[str, str] = field(default_factory=dict)
    # The URL schemes from which Helm may read values.
    value_schemes: tuple[str, ...] = ()
    # The folder in which chart repositories' Secrets are mounted.
    helm_credentials: str = ""

    @classmethod
    def from_environment(cls, environ: Mapping[str, str]) -> "AdminSettings":
        def listed(name: str) -> list[str]:
            return environ.get(name, "").replace(",", " ").split()

        return cls(
            tuple(environ.get(BUILD_OPTIONS_VARIABLE, "").split()),
            dict(entry.partition("=")[::2] for entry in listed(VERSIONS_VARIABLE)),
            tuple(scheme.lower() for scheme in listed(SCHEMES_VARIABLE)),
            environ.get(CREDENTIALS_VARIABLE, ""),
        )
