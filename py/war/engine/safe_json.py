"""Read JSON that anyone may have written."""

import json
import re
from typing import Any

from war.engine.errors import WarError

MAX_DEPTH = 16

Json = dict[str, Any]

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[\[\]{}]")


def read_object(text: str, limit: int, what: str) -> Json:
    """Parse one JSON object. `what` starts each refusal, as in "The save"."""
    if len(text) > limit:
        raise WarError("too-large", f"{what} is longer than the limit of {limit:,} characters.")
    if _too_deep(text):
        raise WarError("too-deep", f"{what} is nested deeper than the limit of {MAX_DEPTH} levels.")
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"{error.msg.removesuffix(' at')} at character {error.pos + 1}"
        raise WarError("bad-json", f"{what} is not valid JSON: {place}.") from None
    except ValueError:
        raise WarError("bad-json", f"{what} holds a number that is too long.") from None
    if not isinstance(value, dict):
        raise WarError("bad-json", f"{what} must be a JSON object, in curly brackets.")
    return value


def _too_deep(text: str) -> bool:
    """Measured before parsing, because a stack overflow in WebAssembly cannot be caught."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return False
    depth = 0
    for bracket in _BRACKET.findall(_STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            return True
    return False
