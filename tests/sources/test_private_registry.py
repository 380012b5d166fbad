import subprocess

import pytest

from tests.render.support import snapshot, write
from tests.sources.servers import PASSWORD, USERNAME, pack, serve_registry
from tests.sources.support import chart_source, render, seen

# The registry takes a password only as a bcrypt hash.
PASSWORD_HASH = "$2b$04$L4gfBYJoi19jluNTCEfFEOyJ7VOGtKFgxMGXvkRnu9o.dbe8yD9.S"


def log_in(helm, address, home):
    login = [helm, "registry", "login", "--plain-http", "--username", USERNAME, "--password-stdin", address]
    subprocess.run(login, input=PASSWORD.encode(), check=True, capture_output=True, env={"HOME": str(home)})


@pytest.fixture
def private_registry(tool, tmp_path, monkeypatch):
    folder = write(tmp_path / "registry", {"users": f"{USERNAME}:{PASSWORD_HASH}"})
    monkeypatch.setenv("REGISTRY_AUTH_HTPASSWD_REALM", "private")
    monkeypatch.setenv("REGISTRY_AUTH_HTPASSWD_PATH", str(folder / "users"))
    with serve_registry(tool("docker-registry"), folder) as address:
        log_in(tool("helm"), address, folder)
        push = [tool("helm"), "push", "--plain-http", pack(folder, "web", "1.0.0"), f"oci://{address}/team"]
        subprocess.run(push, check=True, capture_output=True, env={"HOME": str(folder)})
        yield address


@pytest.mark.usefixtures("each_helm")
@pytest.mark.parametrize("version", ["1.0.0", "^1"])
def test_a_private_registry_needs_the_users_own_login(new_run, private_registry, tool, tmp_path, version):
    source = chart_source(f"{private_registry}/team", version)
    [unseen] = render(new_run(), source).unseen
    assert "helm registry login" in unseen.remedy

    log_in(tool("helm"), private_registry, tmp_path / "home")
    before = snapshot(tmp_path / "home")
    assert seen(new_run(), source) == ["web-1.0.0-default"]
    assert snapshot(tmp_path / "home") == before
