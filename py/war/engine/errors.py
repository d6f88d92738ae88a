"""The one kind of error that the engine raises."""


class WarError(Exception):
    """A refusal. `code` is for programs, and the message is a sentence for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def quoted(value: object, limit: int = 40) -> str:
    """Show bad input inside a message: short, and with nothing that a terminal would obey."""
    text = value if isinstance(value, str) else repr(value)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:limit])
    return f"'{shown}{'...' if len(text) > limit else ''}'"
