import pytest

from cmp.errors import InputError
from tests.read import samples
from tests.read.reading import bodies, read_text
from tests.write.promises import exact


@pytest.mark.parametrize(("text", "value"), samples.VALUES.items())
def test_value(text, value):
    assert exact(bodies(samples.holding(text))) == exact([{"kind": "A", "v": value}])


@pytest.mark.parametrize(("text", "cause"), samples.BAD_VALUES.items())
def test_bad_value_is_reported_with_its_line_and_cause(text, cause):
    with pytest.raises(InputError, match=r"^app\.yaml:4: ") as refusal:
        read_text("kind: B\n---\n" + samples.holding(text))
    assert cause in str(refusal.value)


@pytest.mark.parametrize(("text", "objects"), samples.STREAMS.items())
def test_stream(text, objects):
    assert bodies(text) == objects


@pytest.mark.parametrize(("text", "fault"), samples.BAD_STREAMS.items())
def test_bad_stream_is_reported_with_its_line_and_cause(text, fault):
    with pytest.raises(InputError, match=rf"^app\.yaml:{fault[0]}: .*{fault[1]}"):
        read_text(text)


@pytest.mark.parametrize(("name", "data", "objects"), samples.FILES, ids=[file[0] for file in samples.FILES])
def test_file_of_a_directory(name, data, objects):
    if objects is None:
        with pytest.raises(InputError, match=rf"^{name}:\d+: "):
            read_text(data, name, from_directory=True)
    else:
        assert bodies(data, name, from_directory=True) == objects


@pytest.mark.parametrize(("text", "readings"), samples.DIFFERENCES.items())
def test_known_difference(text, readings):
    if readings[0] is None:
        with pytest.raises(InputError):
            read_text(samples.holding(text))
    else:
        assert bodies(samples.holding(text))[0]["v"] == readings[0]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "package.json",
            '{"name": "shop"}',
            "package.json:1: the resource has no kind; name one, or exclude",
        ),
        ("a.yaml", "kind: AList\nitems:\n- metadata: {}\n", "a.yaml:3: the resource has no kind"),
        ("a.yaml", "kind: A\nmetadata: shop\n", "a.yaml:2: metadata is no mapping"),
        (
            "a.yaml",
            "kind: A\nmetadata:\n  annotations:\n  - a\n",
            "a.yaml:3: metadata.annotations is no mapping",
        ),
    ],
)
def test_object_that_argo_cd_renders_but_cannot_apply_is_refused(name, text, message):
    with pytest.raises(InputError, match=message):
        read_text(text, name, from_directory=True)


def test_stream_in_another_encoding_is_refused():
    with pytest.raises(InputError, match=r"app\.yaml:2: not valid UTF-8; save the file as UTF-8"):
        read_text("kind: A\nv: é\n".encode("latin-1"))
