"""A real Dask scheduler and workers on loopback."""

import contextlib
import json
import subprocess
import sys

from distributed import Client

from tests.kit import ENVIRONMENT, wait_for

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster(contextlib.ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.workers = []
        card = folder / "scheduler.json"
        self._start("dask_scheduler", "--port", "0", "--scheduler-file", card)
        wait_for(lambda: card.exists() and card.read_text().rstrip().endswith("}"))
        self.address = json.loads(card.read_text())["address"]

    def add_workers(self, count, threads=1, **env):
        options = ["--no-nanny", "--nthreads", str(threads), "--local-directory", self.folder]
        for _ in range(count):
            self.workers.append(self._start("dask_worker", self.address, *options, **env))
        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(sum(w.poll() is None for w in self.workers), timeout=120)

    def _start(self, module, *arguments, **env):
        command = [sys.executable, "-m", f"distributed.cli.{module}", *arguments, *LOOPBACK]
        process = subprocess.Popen(
            command, cwd=self.folder, env=ENVIRONMENT | env, stderr=subprocess.DEVNULL
        )
        self.callback(process.wait)
        self.callback(process.terminate)
        return process
