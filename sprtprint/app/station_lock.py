"""While the station runs, no other page of the app opens until the teacher gives her PIN."""

import hmac
import threading
import time
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sprtprint.api.station import Station

_FREE_TRIES, _SECONDS_TO_WAIT = 3, 30


@dataclass
class StationLock:
    """`name` and `at` are the class and the pack that it was last started for."""

    station: "Station | None" = None
    name: str = ""
    at: str = ""
    pin: str = ""
    locked: bool = False
    wrong: int = 0
    _next_try: float = 0
    _trying: threading.Lock = field(default_factory=threading.Lock)

    @property
    def seconds_to_wait(self) -> int:
        return max(round(self._next_try - time.monotonic() + 0.49), 0)

    def unlock(self, pin: str) -> bool:
        """After a few wrong ones, each try has to wait."""
        with self._trying:
            if self.seconds_to_wait:
                return False
            if hmac.compare_digest(pin.strip().encode(), self.pin.encode()):
                self.locked, self.wrong = False, 0
                return True
            self.wrong += 1
            self._next_try = time.monotonic() + _SECONDS_TO_WAIT * (self.wrong >= _FREE_TRIES)
            return False
