"""Statistics over many random deals. `simulate` is public; the modules may change."""

from war.odds.simulation import simulate

__all__ = ["simulate"]
