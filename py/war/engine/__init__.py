"""The rules of War: standard library only, with no input, output, clock or randomness.

The names below are public. The modules inside this package may change between releases.
"""

from war.engine.errors import WarError
from war.engine.rules import Rules
from war.engine.start import play

__all__ = ["Rules", "WarError", "play"]
