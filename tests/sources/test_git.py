import pytest

from cmp.sources import UnseenError, checkout_remotes, same_repository
from tests.render.support import config_map, snapshot, write
from tests.sources.servers import git
from tests.sources.support import OURS, render, seen


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (OURS, "git@git.example:team/deploy"),
        (OURS, "ssh://git@git.example:2222/Team/Deploy.git/"),
        (OURS, " http://user:token@GIT.example:80/team/deploy/"),
        ("https://github.com/a/b", "ssh://git@ssh.github.com:443/a/b.git"),
        ("https://org@dev.azure.com/org/project/_git/b", "git@ssh.dev.azure.com:v3/org/project/b"),
        ("https://host.example/scm/a/b.git", "ssh://git@host.example:7999/a/b.git"),
        ("file:///srv/b.git", "/srv/b"),
    ],
)
def test_spellings_of_one_repository(first, second):
    assert same_repository(first, second)


@pytest.mark.parametrize(
    "other",
    [
        "https://git.example/vendor/deploy.git",
        "https://other.example/team/deploy",
        "https://git.example:8443/team/deploy",
    ],
)
def test_other_repositories_of_the_same_name(other):
    assert not same_repository(OURS, other)


def test_the_remotes_of_a_linked_work_tree(server, tmp_path):
    server.commit({"a": ""})
    main = server.folder / "team/other"
    git(main, "remote", "add", "origin", "https://token@git.example/a")
    git(main, "remote", "add", "upstream", "short:b")
    git(main, "config", "url.https://git.example/.insteadOf", "short:")
    git(main, "worktree", "add", "--quiet", tmp_path / "linked")
    assert set(checkout_remotes(tmp_path / "linked")) == {
        "https://git.example/a",
        "short:b",
        "https://git.example/b",
    }


def test_each_kind_of_revision(new_run, server):
    commits = {}
    for tag in ("v1.0.0", "v1.10.0", "v1.9.0", "web/1.2.0", "v2.0.0", "latest"):
        url = server.commit({"app/a.yaml": config_map(tag)}, tag)
        commits[tag] = git(server.folder / "team/other", "rev-parse", "HEAD")
    run = new_run()
    expected = {
        "": "latest",
        "main": "latest",
        "v1.0.0": "v1.0.0",
        "refs/tags/v2.0.0": "v2.0.0",
        "1.*": "v1.10.0",
        commits["v1.9.0"]: "v1.9.0",
        commits["v1.9.0"][:8]: "v1.9.0",
    }
    source = {"repoURL": url, "path": "app"}
    assert {
        revision: seen(run, source | {"targetRevision": revision})[0] for revision in expected
    } == expected
    assert seen(run, source | {"targetRevision": "1.*", "tagPrefix": "web/"}) == ["web/1.2.0"]
    assert "no branch or tag absent" in render(run, source | {"targetRevision": "absent"}).error
    assert "has no commit" in render(run, source | {"targetRevision": "a" * 40}).error


def test_a_branch_is_looked_up_once_in_each_run(new_run, server):
    url = server.commit({"a": "old"})
    with pytest.raises(UnseenError, match="--offline"):
        new_run(offline=True).tree(url, "main")
    run = new_run()
    old = run.tree(url, "main")
    server.commit({"a": "new"})
    server.requests.clear()
    assert run.tree(f"{url}.git", "HEAD") == new_run(offline=True).tree(url, "main") == old
    assert not server.requests
    assert [(tree / "a").read_text() for tree in (old, new_run().tree(url, "main"))] == ["old", "new"]


def test_a_mapped_folder_and_the_checkout_stand_for_every_revision(new_run, checkout, tmp_path):
    write(checkout, {"app/a.yaml": config_map("ours")})
    mapped = write(tmp_path / "mapped", {"app/a.yaml": config_map("mapped")})
    run = new_run(repos={"https://git.example/vendor/deploy": mapped}, offline=True)
    source = {"path": "app", "targetRevision": "v7"}
    assert seen(run, source | {"repoURL": "git@git.example:team/deploy"}) == ["ours"]
    assert seen(run, source | {"repoURL": "git@git.example:vendor/deploy.git"}) == ["mapped"]
    [unseen] = render(run, source | {"repoURL": "https://git.example/fork/deploy"}).unseen
    assert "--repo https://git.example/fork/deploy=." in unseen.remedy


def test_under_a_git_hook_the_users_repository_is_left_alone(new_run, server, checkout, environ):
    git(checkout, "init", "--quiet")
    environ |= {"GIT_DIR": str(checkout / ".git"), "GIT_INDEX_FILE": str(checkout / ".git/index")}
    before = snapshot(checkout)
    assert (new_run().tree(server.commit({"a": ""}), "main") / "a").exists()
    assert snapshot(checkout) == before


def test_a_submodule_comes_along(new_run, server):
    url, repository = server.commit({"inner.yaml": ""}), server.folder / "team/other"
    git(repository, "submodule", "--quiet", "add", url, "vendor")
    tree = new_run().tree(server.commit({}), "main")
    assert (tree / "vendor/inner.yaml").exists() and not list(tree.rglob(".git"))


def test_a_chart_is_never_taken_for_the_checkout(new_run):
    outcome = render(new_run(offline=True), {"repoURL": "git.example/team", "chart": "deploy"})
    assert outcome.unseen[0].charts == ("deploy",)
