"""Numbers of two significant digits: enough points for a smooth line on a logarithmic scale."""

from collections.abc import Iterator


def milestone_from(number: int) -> int:
    """The first that is no smaller."""
    step: int = 10 ** max(0, len(str(number)) - 2)
    return -(-number // step) * step


def milestones_to(last: int) -> Iterator[int]:
    """Ends with `last` itself."""
    number = 1
    while number < last:
        yield number
        number = milestone_from(number + 1)
    yield last
