"""Being told to stop."""

import signal
from queue import Empty, SimpleQueue

# Inside the 30 seconds that most supervisors wait before they kill.
DRAIN_SECONDS = 25


class StopSignal:
    """SIGTERM or SIGINT, however often it comes."""

    def __init__(self) -> None:
        # Unlike an Event, this is safe to use from a signal handler.
        self._received: SimpleQueue[int] = SimpleQueue()
        self.listen()

    def listen(self) -> None:
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda received, _frame: self._received.put(received))

    def wait(self, seconds: float) -> bool:
        try:
            self._received.get(timeout=seconds)
        except Empty:
            return False
        return True
