"""Refuses input that would cost too much time or memory, as early as that can be seen."""

from dataclasses import dataclass, field

from cmp.errors import InputError
from cmp.limits import Limits, variable
from cmp.yamlio.manifest import Chunk, Location

# Every entry of a mapping or list needs one of `,:[{?`, or a dash before a space or a line break, so
# counting those bounds the nodes without parsing. In UTF-8, C2 and E2 start the rarer line breaks.
_MARKS = bytes.maketrans(b":[{?\t\n\r\xc2\xe2", b",,,,     ")
_BYTES_PER_ENTRY = 25
_ENTRIES_PER_DOCUMENT = 15


@dataclass(slots=True)
class Budget:
    """What one run has used of its limits."""

    limits: Limits
    _bytes: int = field(default=0, init=False)
    _entries: int = field(default=0, init=False)
    _alias_nodes: int = field(default=0, init=False)

    def spend_bytes(self, chunk: Chunk) -> None:
        self._bytes += len(chunk.data)
        if self._bytes > self.limits.max_bytes:
            raise _refusal(chunk.name, f"the input passes {self.limits.max_bytes:,} bytes", "max_bytes")

    def spend_entries(self, name: str, text: str) -> None:
        marks = text.encode().translate(_MARKS)
        self._entries += marks.count(b",") + marks.count(b"- ") + text.count("\n---") * _ENTRIES_PER_DOCUMENT
        most = max(self.limits.max_bytes, Limits().max_bytes) // _BYTES_PER_ENTRY
        if self._entries > most:
            raise _refusal(name, f"the input has over {most:,} keys and list entries", "max_bytes")

    def spend_alias_nodes(self, count: int, at: Location) -> None:
        self._alias_nodes += count
        if self._alias_nodes > self.limits.max_alias_nodes:
            problem = f"aliases expand to over {self.limits.max_alias_nodes:,} nodes"
            raise _refusal(at, problem, "max_alias_nodes", "use fewer aliases")

    def check_resources(self, count: int, name: str) -> None:
        if count > self.limits.max_objects:
            raise _refusal(name, f"the input has over {self.limits.max_objects:,} resources", "max_objects")

    def too_deep(self, at: Location) -> InputError:
        return _refusal(at, f"nested over {self.limits.max_depth:,} levels deep", "max_depth", "flatten it")


def _refusal(at: Location | str, problem: str, limit: str, remedy: str = "split the app") -> InputError:
    return InputError(f"{at}: {problem}; {remedy}, or have the sidecar's admin raise {variable(limit)}")
