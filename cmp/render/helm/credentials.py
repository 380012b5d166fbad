"""The chart repositories that the sidecar's admin has mounted: one Argo CD repository Secret a folder."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from cmp.errors import InputError
from cmp.render.admin import CREDENTIALS_VARIABLE

_TLS_FILES = {"ca-file": "ca.crt", "cert-file": "tlsClientCertData", "key-file": "tlsClientCertKey"}


@dataclass(frozen=True, slots=True)
class Credentials:
    """Values are read when they are asked for, so that none can stray into a message."""

    folder: Path

    def __getitem__(self, key: str) -> str:
        path = self.folder / key
        return path.read_text("utf-8", "replace").rstrip("\r\n") if path.is_file() else ""

    def is_set(self, key: str) -> bool:
        return self[key].lower() in ("1", "t", "true")

    @property
    def url(self) -> str:
        """Argo CD writes an OCI registry with or without its scheme."""
        url = self["url"].strip().rstrip("/")
        return url if "://" in url else f"oci://{url}"

    def covers(self, url: str) -> bool:
        # Whole segments only: example.com must not cover example.com.evil.test.
        return f"{url}/".startswith(f"{self.url}/") and ".." not in unquote(url).split("/")

    def tls_arguments(self) -> list[str]:
        files = {flag: self.folder / key for flag, key in _TLS_FILES.items()}
        arguments = [f"--{flag}={path}" for flag, path in files.items() if path.is_file()]
        return arguments + ["--insecure-skip-tls-verify"] * self.is_set("insecure")


def mounted_credentials(folder: str, project: str) -> list[Credentials]:
    """Those that the app's project may use, the most specific first."""
    if not folder:
        return []
    if not Path(folder).is_dir():
        raise InputError(f"{CREDENTIALS_VARIABLE} does not name a folder; correct or unset it")
    # Kubernetes keeps a volume's own bookkeeping in folders that start with two dots.
    mounted = [Credentials(path) for path in sorted(Path(folder).absolute().glob("[!.]*"))]
    usable = [entry for entry in mounted if entry["url"] and entry["project"] in ("", project)]
    return sorted(usable, key=lambda entry: (-len(entry.url), not entry["project"]))
