"""What Argo CD renders by itself, but the sidecar only with a setting of its admin's."""

import re
from collections.abc import Iterator

from cmp.fields import Json, sequence, text, texts
from cmp.render.admin import BUILD_OPTIONS_VARIABLE, SCHEMES_VARIABLE, VERSIONS_VARIABLE, AdminSettings

_URL = re.compile(r"([a-z][a-z0-9+.-]*)://", re.IGNORECASE)


def missing_settings(source: Json, inflates_charts: bool, admin: AdminSettings) -> Iterator[str]:
    files = texts(source, "helm", "valueFiles")
    files += [text(entry, "path") for entry in sequence(source, "helm", "fileParameters")]
    for scheme in sorted({url[1].lower() for file in files if (url := _URL.match(file))}):
        if scheme not in admin.value_schemes:
            setting = f"{scheme} in {SCHEMES_VARIABLE}"
            if scheme not in ("http", "https"):
                setting = f"the Helm plugin for that scheme, and {setting}"
            yield _needs(f"it reads values from a {scheme}:// URL", setting)
    version = text(source, "kustomize", "version")
    if version and version not in admin.kustomize_versions:
        yield _needs(f"it asks for Kustomize {version}", f"that program in {VERSIONS_VARIABLE}")
    if inflates_charts and "--enable-helm" not in admin.kustomize_build_options:
        yield _needs("its kustomization has helmCharts", f"--enable-helm in {BUILD_OPTIONS_VARIABLE}")


def _needs(fact: str, setting: str) -> str:
    return f"{fact}, which fails unless the sidecar has {setting}; set that there, and for this command too"
