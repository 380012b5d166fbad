"""Types scalars as Go's sigs.k8s.io/yaml does: YAML 1.1 booleans, Go's integers, no dates."""

import binascii
import math
import re
import struct
from functools import lru_cache

Scalar = str | int | float | bool | None

# Known by identity, which tells a plain `<<` from a quoted one.
MERGE_KEY = "".join("<<")

_TAG = "tag:yaml.org,2002:"
_WORDS: dict[str, Scalar] = {"": None, "<<": MERGE_KEY}
_WORDS |= {
    spelling: value
    for words, value in (("y yes true on", True), ("n no false off", False), ("~ null", None))
    for word in words.split()
    for spelling in (word, word.title(), word.upper())
}
_NOT_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")
_INTEGER = re.compile(
    r"[-+]?(?:0[xX][0-9a-fA-F]+|0[oO][0-7]+|0[bB][01]+|(?P<octal>0[0-7]*)|[1-9][0-9]{0,19})"
)
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]++(\.[0-9]*+)?)([eE][-+]?[0-9]+)?")
_FRACTION = re.compile(r"\.[0-9]++(_[0-9]++)*+([eE][-+]?[0-9]++(_[0-9]++)*+)?")
_TAGGED_TYPES = {"bool": (bool,), "int": (int,), "float": (int, float), "null": (type(None),)}


class BadValueError(Exception):
    """Says what is wrong and how to mend it. The catcher knows the place."""


# Most texts recur, keys above all. The cache also makes them share one string.
@lru_cache(maxsize=1 << 16)
def plain(text: str) -> Scalar:
    if text in _WORDS:
        return _WORDS[text]
    if text[0] not in "+-.0123456789":
        return text
    if _NOT_FINITE.fullmatch(text):
        raise BadValueError("JSON has no infinity or NaN; put the value in quotes")
    if text[0] == "." and not _FRACTION.fullmatch(text):
        return text
    digits = text.replace("_", "")
    if re.match("0b[-+]", digits):
        digits = f"{digits[2]}0b{digits[3:]}"
    if match := _INTEGER.fullmatch(digits):
        integer = int(digits, 8 if match["octal"] else 0)
        if -(2**63) <= integer < 2**63:
            return integer
        if 0 < integer < 2**64 and text[0] != "+":
            return float(integer)
    if _FLOAT.fullmatch(digits) and math.isfinite(number := float(digits)):
        # On its way through JSON, 1.0 becomes 1.
        return int(number) if number.is_integer() and abs(number) < 2**63 else number
    return text


def tagged(tag: str, text: str) -> Scalar:
    name = tag.removeprefix(_TAG) if tag.startswith(_TAG) else ""
    if name == "binary":
        try:
            data = binascii.a2b_base64(re.sub("[\r\n]", "", text), strict_mode=True)
        except ValueError:
            raise BadValueError("a !!binary value is not base64; correct it") from None
        return data.decode(errors="replace")
    if name in _TAGGED_TYPES:
        value = plain(text)
        if type(value) not in _TAGGED_TYPES[name]:
            raise BadValueError(f"the value does not fit its !!{name} tag; remove the tag")
        return value
    return MERGE_KEY if text == "<<" and (name == "merge" or tag == "!") else text


def key_text(key: object) -> str:
    """The JSON key that a YAML key becomes."""
    if isinstance(key, str):
        return key
    if isinstance(key, int):
        return str(key).lower()
    if isinstance(key, float):
        return _float_key(key)
    raise BadValueError(
        "a key in this mapping is null, a list or a mapping; put it in quotes, or render the template first"
    )


def _float_key(key: float) -> str:
    """Go prints the fewest digits that name the same 32-bit float."""
    (single,) = struct.unpack("f", struct.pack("f", key)) if abs(key) < 3.4e38 else (key * math.inf,)
    if math.isinf(single):
        return ".inf" if key > 0 else "-.inf"
    texts = (f"{single:.{digits}e}" for digits in range(9))
    shortest = next(text for text in texts if struct.pack("f", float(text)) == struct.pack("f", single))
    return repr(float(shortest)).removesuffix(".0") if -4 <= int(shortest.split("e")[1]) < 6 else shortest
