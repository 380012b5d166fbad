import pytest

from cmp.errors import InputError
from tests.render import chart_server
from tests.render.support import mount_secret, names, objects, program, snapshot, write

LOGIN = {"username": chart_server.USERNAME, "password": chart_server.PASSWORD}


@pytest.fixture(params=["helm", "helm4"])
def each_helm(request, tool, tmp_path):
    return program(tmp_path / "bin", "helm", f'exec {tool(request.param)} "$@"')


def values(chart, **request):
    return objects(chart, **request)[0]["values"]


def test_the_release_comes_from_the_plugins_environment(chart, each_helm):
    write(chart, {"crds/a.yaml": "{kind: CustomResourceDefinition, metadata: {name: widgets}}"})
    told = {
        "ARGOCD_APP_NAME": "team_shop",
        "KUBE_VERSION": "1.29.3",
        "KUBE_API_VERSIONS": "v1,example.com/v1",
    }
    crd, echo = objects(chart, namespace="prod", environ=each_helm | told)
    assert crd["metadata"]["name"] == "widgets"
    assert echo["metadata"] == {"name": "shop", "namespace": "prod"}
    assert (echo["kubernetes"], echo["widgets"]) == ("v1.29.3", True)


def test_each_way_to_give_values_beats_the_one_before(chart):
    ways = "abcdefg"
    layer = {way: "".join(f"{key}: {way}\n" for key in ways[at:]) for at, way in enumerate(ways)}
    write(chart, {"values.yaml": layer["a"], "b.yaml": layer["b"], "d.yaml": layer["d"], "f.txt": "f"})
    helm = {
        "valueFiles": ["b.yaml"],
        "values": layer["c"],
        "parameters": [{"name": key, "value": "e"} for key in "efg"],
        "fileParameters": [{"name": key, "path": "f.txt"} for key in "fg"],
    }
    assert values(chart, helm=helm, values=("d.yaml",), set=("g=g",)) == {way: way for way in ways}


def test_parameters_are_escaped_and_substituted(chart):
    given = {"text": "a,b", "list": "{a,b}", "app": "$$${ARGOCD_APP_NAME}$SECRET"}
    helm = {"parameters": [{"name": name, "value": value} for name, value in given.items()]}
    found = values(chart, helm=helm, environ={"ARGOCD_APP_NAME": "shop", "SECRET": "the sidecar's"})
    assert found == {"text": "a,b", "list": ["a", "b"], "app": "$shop"}


@pytest.mark.parametrize(
    ("files", "winner"),
    [
        (["v/*.yaml"], "z"),
        (["v/**/*.yaml"], "m"),
        (["v/z.yaml", "v/*.yaml"], "a"),
        (["v/a.yaml", "v/z.yaml", "/chart/v/a.yaml"], "z"),
        (["v/{z,a}*.yaml"], "z"),
        (["v/[!z].yaml", "absent.yaml", "absent/*"], "a"),
    ],
)
def test_the_order_of_value_files(chart, files, winner):
    write(chart, {"v/a.yaml": "last: a", "v/m/m.yaml": "last: m", "v/z.yaml": "last: z"})
    assert values(chart, helm={"valueFiles": files, "ignoreMissingValueFiles": True}) == {"last": winner}


@pytest.mark.parametrize(
    ("helm", "message"),
    [
        ({"valueFiles": ["absent.yaml"]}, "absent.yaml does not exist"),
        ({"valueFiles": ["absent/*"]}, "matches no value file"),
        ({"valueFiles": ["[a"]}, "malformed glob"),
        ({"valueFiles": ["$values/a.yaml"], "ignoreMissingValueFiles": True}, r"from the source \$values"),
        ({"fileParameters": [{"name": "a", "path": "$my-files/a"}]}, r"from the source \$my-files"),
        ({"version": "v2"}, "must be v3 or v4"),
        ({"kubeVersion": "latest"}, "kubeVersion is not a Kubernetes version"),
    ],
)
def test_options_that_cannot_be_honoured(chart, helm, message):
    with pytest.raises(InputError, match=message):
        objects(chart, helm=helm)


def test_version_4_needs_helm_4(chart, tool, tmp_path):
    with pytest.raises(InputError, match="Helm 4 is not installed"):
        objects(chart, helm={"version": "v4"}, environ=program(tmp_path / "old", "helm", "echo v3.19.0"))
    new = program(tmp_path / "new", "helm", f'exec {tool("helm4")} "$@"')
    assert names(chart, helm={"version": "v4", "releaseName": "a"}, environ=new) == ["a"]


def test_a_dependency_is_fetched_without_touching_the_checkout_or_home(repository, each_helm, tmp_path):
    with chart_server.serve_charts() as server:
        write(repository, {"Chart.yaml": chart_server.chart_needing(f"http://{server.address}/charts")})
        before = snapshot(tmp_path)
        assert names(repository, environ=each_helm | {"HOME": str(tmp_path)}) == ["from-library"]
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("scheme", ["https", "oci", "oci+http", "alias"])
def test_a_private_dependency(repository, each_helm, tool, tmp_path, scheme):
    tls = None if scheme == "oci+http" else chart_server.self_signed(tool("openssl"), tmp_path)
    with chart_server.serve_charts(private=True, tls=tls) as server:
        url = f"{'oci' if 'oci' in scheme else 'https'}://{server.address}/charts"
        write(repository, {"Chart.yaml": chart_server.chart_needing("@own" if scheme == "alias" else url)})
        secret = {"ca": tls[0]} if tls else {"insecureOCIForceHttp": "true"}
        mounted = mount_secret(
            tmp_path / "secrets", url=url.removeprefix("oci://"), name="own", **secret, **LOGIN
        )
        assert names(repository, environ=each_helm | mounted) == ["from-library"]


@pytest.mark.parametrize(
    ("covered", "project", "asked"),
    [("/charts", "another", "/charts"), ("/char", "", "/charts"), ("/own", "", "/own/../charts")],
)
def test_credentials_go_only_where_they_belong(repository, tool, tmp_path, covered, project, asked):
    tool("helm")
    with chart_server.serve_charts(private=True) as server:
        origin = f"http://{server.address}"
        write(repository, {"Chart.yaml": chart_server.chart_needing(origin + asked)})
        mounted = mount_secret(tmp_path / "secrets", url=origin + covered, project=project, **LOGIN)
        with pytest.raises(InputError, match="401"):
            names(repository, environ=mounted | {"ARGOCD_APP_PROJECT_NAME": "ours"})
    assert not server.logins


def test_another_host_gets_credentials_only_when_asked(repository, each_helm, tmp_path):
    with (
        chart_server.serve_charts(private=True) as archives,
        chart_server.serve_charts(private=True, archives_at=f"http://{archives.address}") as index,
    ):
        url = f"http://{index.address}/charts"
        write(repository, {"Chart.yaml": chart_server.chart_needing(url)})
        environ = each_helm | mount_secret(tmp_path / "secrets", url=url, **LOGIN)
        with pytest.raises(InputError, match="401") as failure:
            names(repository, environ=environ)
        assert not archives.logins
        assert chart_server.PASSWORD not in str(failure.value)
        assert names(repository, environ=environ, helm={"passCredentials": True}) == ["from-library"]
