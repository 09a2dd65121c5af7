"""A signal or a closed pipe becomes an exception in the main thread, which unwinds the run."""

import _thread
import contextlib
import select
import signal
import sys
import threading
from typing import Any, Self

_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class ClosedPipe(KeyboardInterrupt):
    """The reader of our output has gone. As an interrupt, this aborts the turn at once."""


class Stopping:
    def __init__(self) -> None:
        self._before: dict[int, Any] = {}
        self._is_pipe_closed = self._is_over = False

    def __enter__(self) -> Self:
        for number in _SIGNALS:
            if (number, signal.getsignal(number)) != (getattr(signal, "SIGHUP", 0), signal.SIG_IGN):
                self._before[number] = signal.signal(number, self._stop)  # `nohup` is respected.
        return self

    def __exit__(self, *exc_info: object) -> None:
        self._is_over = True
        for number, handler in self._before.items():
            signal.signal(number, handler)

    def watch_the_pipe(self) -> None:
        """Watch in a thread for the reader of standard output to hang up.

        A write would tell, but the next one may be minutes and dollars away.
        """
        if sys.platform != "win32":
            threading.Thread(target=self._wait_for_hang_up, daemon=True).start()

    def pipe_has_closed(self) -> None:
        """Interrupt the main thread because the pipe has closed. Any thread may call this."""
        if not (self._is_pipe_closed or self._is_over):
            self._is_pipe_closed = True
            _thread.interrupt_main()

    def turn_is_over(self) -> None:
        """Note the end of the turn, after which a closed pipe is no reason to stop."""
        self._is_over = True

    def _wait_for_hang_up(self) -> None:
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                poller = select.poll()
                poller.register(sys.stdout, 0)
                if poller.poll()[0][1] & (select.POLLERR | select.POLLHUP):
                    self.pipe_has_closed()

    def _stop(self, number: int, frame: object) -> None:
        self._is_over = True
        raise ClosedPipe if self._is_pipe_closed else KeyboardInterrupt
