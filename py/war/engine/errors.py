"""The one kind of error that the engine raises."""


class WarError(Exception):
    """A refusal. `code` is for programs, and the message is an English sentence for people.

    `values` are what a page needs to say it in another language. Where a code has several causes,
    their `cause` says which.
    """

    def __init__(self, code: str, message: str, **values: str | int) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.values = values

    def __str__(self) -> str:
        return self.message


def excerpt(value: object, limit: int = 40) -> str:
    """Bad input, made fit to show: short, and with nothing that a terminal would obey."""
    text = value if isinstance(value, str) else repr(value)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:limit])
    return shown + ("..." if len(text) > limit else "")


def quoted(value: object, limit: int = 40) -> str:
    return f"'{excerpt(value, limit)}'"
