"""A chart repository and an OCI registry in one server on loopback, which may ask for a password."""

import base64
import hashlib
import io
import json
import ssl
import subprocess
import tarfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USERNAME, PASSWORD = "reader", "s3cret:pass"
LOGIN = "Basic " + base64.b64encode(f"{USERNAME}:{PASSWORD}".encode()).decode()
METADATA = {"apiVersion": "v2", "name": "library", "version": "1.2.3"}
OCI_MANIFEST = "application/vnd.oci.image.manifest.v1+json"


def chart_needing(repository):
    dependency = {"name": "library", "version": "1.2.3", "repository": repository}
    return json.dumps({"apiVersion": "v2", "name": "app", "version": "1.0.0", "dependencies": [dependency]})


def self_signed(openssl, folder):
    certificate, key = folder / "server.crt", folder / "server.key"
    command = [openssl, "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]
    names = ["-subj", "/CN=charts", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*command, *names, "-out", certificate, "-keyout", key], check=True, capture_output=True)
    return certificate, key


@contextmanager
def serve_charts(*, private=False, tls=None, archives_at=None):
    """Yields the server, with its `address` and the `logins` that it has been sent."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        if tls:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*tls)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        server.address = f"127.0.0.1:{server.server_port}"
        server.private, server.logins, server.files = private, set(), _files(archives_at)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        login, body = self.headers["Authorization"], self.server.files.get(self.path)
        self.server.logins.update([login] if login else [])
        status = 401 if self.server.private and login != LOGIN else 404 if body is None else 200
        body = body if status == 200 else b""
        self.send_response(status)
        self.send_header("WWW-Authenticate", 'Basic realm="charts"')
        self.send_header("Content-Type", OCI_MANIFEST if "/manifests/" in self.path else "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Docker-Content-Digest", _digest(body))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def do_HEAD(self):
        self.do_GET()

    def log_message(self, *_):
        pass


def _files(archives_at):
    archive, config = _archive(), json.dumps(METADATA).encode()
    url = f"{archives_at}/charts/library.tgz" if archives_at else "library.tgz"
    manifest = {
        "schemaVersion": 2,
        "mediaType": OCI_MANIFEST,
        "config": _descriptor("application/vnd.cncf.helm.config.v1+json", config),
        "layers": [_descriptor("application/vnd.cncf.helm.chart.content.v1.tar+gzip", archive)],
    }
    manifest = json.dumps(manifest).encode()
    index = {"apiVersion": "v1", "entries": {"library": [{**METADATA, "urls": [url]}]}}
    return {
        "/values.yaml": b"winner: downloaded\n",
        "/charts/index.yaml": json.dumps(index).encode(),
        "/charts/library.tgz": archive,
        "/v2/": b"{}",
        "/v2/charts/library/tags/list": b'{"name": "charts/library", "tags": ["1.2.3"]}',
        **{f"/v2/charts/library/manifests/{name}": manifest for name in ("1.2.3", _digest(manifest))},
        **{f"/v2/charts/library/blobs/{_digest(blob)}": blob for blob in (archive, config)},
    }


def _archive():
    files = {
        "Chart.yaml": json.dumps(METADATA),
        "templates/map.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: {{ .Values.name }}}\n",
        "values.yaml": "name: from-library",
        "other.yaml": "name: from-other",
    }
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, text in files.items():
            entry = tarfile.TarInfo(f"library/{name}")
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    return packed.getvalue()


def _descriptor(media_type, blob):
    return {"mediaType": media_type, "digest": _digest(blob), "size": len(blob)}


def _digest(blob):
    return f"sha256:{hashlib.sha256(blob).hexdigest()}"
