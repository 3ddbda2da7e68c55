"""Enforce a worker's limits from outside it."""

import contextlib
import math
import signal
import sys
import threading
import time

import psutil

TICK = 0.05
IMPORT_SECONDS = 30
MAX_WRITTEN_BYTES = 256 * 2**20


class Watchdog(threading.Thread):
    """Counts CPU time, and time asleep, so that waiting for a busy processor costs nothing."""

    def __init__(self, pid: int, memory_mb: int) -> None:
        super().__init__(daemon=True)
        self.expired: str | None = None  # cpu, asleep, memory or disk
        self.awaited = 0  # the number of the request that the judge waits for; 0 if none
        self.seconds = math.inf
        self._process = psutil.Process(pid)
        if sys.platform == "win32":  # a virtual environment's python.exe starts the real one
            self._process = [self._process, *self._process.children()][-1]
        self._max_resident = self._process.memory_info().rss + memory_mb * 2**20
        self._limit = self._ceiling = self._deadline = math.inf
        self._asleep = self._import_started = 0.0
        self._open_imports = 0
        self._stopped = threading.Event()
        self.start()

    def grant(self, seconds: float) -> None:
        """Start a new budget."""
        self.seconds, self._asleep = seconds, 0.0
        self._limit = self._cpu() + seconds
        self._ceiling = self._limit + IMPORT_SECONDS
        self._deadline = time.monotonic() + 100 * seconds + 10 * IMPORT_SECONDS

    def notice(self, event: str) -> None:
        """Notices come from the worker and may be lies, so none lifts the ceiling."""
        if event == "statement":
            self._limit = self._cpu() + self.seconds
            return
        self._open_imports += 1 if event == "importing" else -1
        if (event, self._open_imports) == ("importing", 1):
            self._import_started = self._cpu()
            self._limit += IMPORT_SECONDS
        elif (event, self._open_imports) == ("imported", 0):
            self._limit += self._cpu() - self._import_started - IMPORT_SECONDS

    def stop(self) -> None:
        self._stopped.set()
        self.join()

    def run(self) -> None:
        before = (0, 0.0)
        with contextlib.suppress(psutil.Error):
            while not self.expired and not self._stopped.wait(TICK):
                now = (self.awaited, self._cpu())
                if now == before and self.awaited and not self._wants_processor():
                    self._asleep += TICK
                before = now
                self.expired = self._broken_limit(now[1])
            if self.expired in ("cpu", "asleep") and hasattr(signal, "SIGALRM"):
                self._process.send_signal(signal.SIGALRM)
                self._stopped.wait(4 * TICK)
            if self.expired:
                self._process.kill()

    def _broken_limit(self, cpu: float) -> str | None:
        if self._process.memory_info().rss > self._max_resident:
            return "memory"
        if cpu > min(self._limit, self._ceiling):
            return "cpu"
        if self._asleep > self.seconds or (self.awaited and time.monotonic() > self._deadline):
            return "asleep"
        with contextlib.suppress(AttributeError, OSError, ValueError, psutil.AccessDenied):
            if self._process.io_counters().write_bytes > MAX_WRITTEN_BYTES:  # not on every system
                return "disk"
        return None

    def _wants_processor(self) -> bool:
        waiting = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        return sys.platform == "linux" and self._process.status() in waiting

    def _cpu(self) -> float:
        try:
            times = self._process.cpu_times()
        except psutil.Error:
            return 0.0  # it has died, which the judge learns from the pipe
        return times.user + times.system
