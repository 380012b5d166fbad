from cmp.limits import Limits
from cmp.yamlio.manifest import Chunk
from cmp.yamlio.read import read


def read_text(text, name="app.yaml", from_directory=False, **limits):
    data = text if isinstance(text, bytes) else text.encode()
    return read([Chunk(name, data, from_directory)], Limits(**limits))


def bodies(*arguments, **options):
    return [manifest.body for manifest in read_text(*arguments, **options).manifests]
