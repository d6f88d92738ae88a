"""Flips that arrive together, and so share one commit."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from war.engine.contract.events import Events
from war.engine.errors import WarError
from war.rooms.state import Room

Flip = Callable[[Room], Room | None]


@dataclass
class Flips:
    asked: list[Flip] = field(default_factory=list)
    effective: list[Flip] = field(default_factory=list)
    committed: bool = False

    def applied_to(self, room: Room) -> Room | None:
        self.effective = []
        events: Events = []
        for flip in self.asked:
            with suppress(WarError):  # Its sender tries again alone, and hears why.
                if after := flip(room):
                    room = after
                    events += after.events
                    self.effective.append(flip)
        return room._replace(events=events) if self.effective else None
