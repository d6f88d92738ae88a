"""War, the card game. The rules are in `war.engine`."""

__version__ = "1.0.0"
