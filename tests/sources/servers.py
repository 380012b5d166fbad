"""Servers on loopback: one for files, charts and git, and a real OCI registry."""

import base64
import io
import json
import os
import socket
import subprocess
import tarfile
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.render.support import write

USERNAME, PASSWORD = "reader", "hunter2-secret"
LOGIN = "Basic " + base64.b64encode(f"{USERNAME}:{PASSWORD}".encode()).decode()


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    return subprocess.check_output(["git", "-C", folder, *identity, *arguments], text=True).strip()


def chart_files(name, version):
    """A chart that renders one ConfigMap, whose name shows its version and its value `word`."""
    return {
        "Chart.yaml": json.dumps({"apiVersion": "v2", "name": name, "version": version}),
        "values.yaml": "word: default\nnested: {port: 80}",
        "templates/_helpers.tpl": f'{{{{ define "{name}.helper" }}}}helped{{{{ end }}}}',
        "templates/map.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata:\n"
        "  name: {{ .Chart.Name }}-{{ .Chart.Version }}-{{ .Values.word }}\n",
    }


def pack(folder, name, version, files=None):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}-{version}.tgz"
    with tarfile.open(path, "w:gz") as archive:
        for file, text in (chart_files(name, version) | (files or {})).items():
            entry = tarfile.TarInfo(f"{name}/{file}")
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    return path


class Server(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.folder, self.url = folder, f"http://127.0.0.1:{self.server_port}"
        self.requests, self.is_private, self._entries = [], False, {}

    def add_chart(self, name, version, files=None):
        """Returns the chart repository's URL."""
        archive = pack(self.folder / "charts", name, version, files)
        entry = {"apiVersion": "v2", "name": name, "version": version, "urls": [archive.name]}
        self._entries.setdefault(name, []).append(entry)
        write(archive.parent, {"index.yaml": json.dumps({"apiVersion": "v1", "entries": self._entries})})
        return f"{self.url}/charts"

    def commit(self, files, tag=None):
        """Returns the git repository's URL."""
        repository = write(self.folder / "team/other", files)
        git(repository, "init", "--quiet", "--initial-branch=main")
        git(repository, "add", "--all")
        git(repository, "commit", "--quiet", "--message=change")
        if tag:
            git(repository, "tag", "--annotate", "--message=release", tag)
        return f"{self.url}/team/other"

    def count(self, ending):
        return sum(path.endswith(ending) for path in self.requests)


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if self.server.is_private and self.headers["Authorization"] != LOGIN:
            self.send_response(401)
            self.send_header("WWW-Authenticate", 'Basic realm="private"')
            self.end_headers()
        elif "git-upload-pack" in self.path:
            self._answer_git()
        else:
            super().do_GET()

    def do_POST(self):
        self.do_GET()

    def _answer_git(self):
        path, _, query = self.path.partition("?")
        request = {
            "PATH": os.environ["PATH"],
            "GIT_PROJECT_ROOT": self.directory,
            "GIT_HTTP_EXPORT_ALL": "1",
            "GIT_PROTOCOL": self.headers["Git-Protocol"] or "",
            "PATH_INFO": path.replace(".git/", "/"),
            "QUERY_STRING": query,
            "REQUEST_METHOD": self.command,
            "CONTENT_TYPE": self.headers["Content-Type"] or "",
        }
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        reply = subprocess.run(["git", "http-backend"], input=body, env=request, capture_output=True).stdout
        status = b"404 Not Found" if reply.startswith(b"Status: 404") else b"200 OK"
        self.wfile.write(b"HTTP/1.0 " + status + b"\r\n" + reply)

    def log_message(self, *_):
        pass


@contextmanager
def serve(folder):
    folder.mkdir()
    with Server(folder) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def serve_registry(program, folder):
    """Yields its address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    storage = {"filesystem": {"rootdirectory": str(folder)}}
    config = {"version": 0.1, "storage": storage, "http": {"addr": f"127.0.0.1:{port}"}}
    write(folder, {"config.yaml": json.dumps(config)})
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([program, "serve", folder / "config.yaml"], **quiet) as process:
        try:
            while process.poll() is None:
                with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.02)
            yield f"127.0.0.1:{port}"
        finally:
            process.kill()
