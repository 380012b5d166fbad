"""What keeps a set's Applications from being known: a fault in the set, or something out of our sight."""

from typing import NamedTuple

from cmp.errors import InputError
from cmp.fields import FieldPath


class FieldError(Exception):
    """A fault in one field. `expand` adds the set's name."""

    def __init__(self, field: FieldPath, cause: str) -> None:
        super().__init__(cause)
        self.field = field


class SetError(InputError):
    """The controller would refuse the set too, or it passes a limit of ours."""

    field: FieldPath = ()


class UnseenTreeError(Exception):
    """The files of a git generator's repository are not at hand."""

    def __init__(self, reason: str, remedy: str) -> None:
        super().__init__(reason, remedy)
        self.reason = reason
        self.remedy = remedy


class UnseenGenerator(NamedTuple):
    field: FieldPath
    reason: str
    remedy: str


class UnseenGeneratorError(Exception):
    """Ends the outermost generator, whose rows would be wrong without this one's."""

    def __init__(self, unseen: UnseenGenerator) -> None:
        super().__init__(unseen.reason)
        self.unseen = unseen
