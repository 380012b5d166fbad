"""Reading that stops at the size limit."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from cmp.errors import InputError
from cmp.limits import Limits, variable

BLOCK_SIZE = 1 << 20


@contextmanager
def os_errors_explained(source: Path | None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place = os.fsdecode(error.filename or source or "<stdin>")
        raise InputError(f"{place}: {error.strerror or error}; check the path and its permissions") from None


def too_large(name: str, limits: Limits) -> InputError:
    return InputError(
        f"{name}: more than {limits.max_bytes:,} bytes; split the app, "
        f"or have the sidecar's admin raise {variable('max_bytes')}"
    )


def read_stream(stream: BinaryIO, name: str, limits: Limits) -> bytes:
    data = bytearray()
    while block := stream.read(BLOCK_SIZE):
        data += block
        if len(data) > limits.max_bytes:
            raise too_large(name, limits)
    return bytes(data)


def read_file(path: Path, limits: Limits) -> bytes:
    with path.open("rb") as stream:
        return read_stream(stream, str(path), limits)


def searchable(data: bytes) -> bytes:
    """For a search for ASCII words ahead of parsing. Without its NULs, UTF-16 reads as ASCII."""
    return data.replace(b"\0", b"")
