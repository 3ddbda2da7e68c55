"""Settings for mlkata's own processes, made before the large libraries load."""

import atexit
import gc
import os


def tune_process() -> None:
    for name in ("OMP", "OPENBLAS", "MKL"):  # on matrices this small, threads only contend
        os.environ[f"{name}_NUM_THREADS"] = "1"
    # Importing scikit-learn makes objects that all stay, so collecting then, or at exit, is waste.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
