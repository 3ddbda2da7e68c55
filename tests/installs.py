"""Environments that hold their own mlkata, and borrow the libraries of this one."""

import sys
import sysconfig

from tests.kit import run


def environment(folder, *install):
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    python = folder / "bin" / "python"
    site = next(folder.glob("lib/python*/site-packages"))
    (site / "libraries.pth").write_text(sysconfig.get_path("purelib") + "\n")
    if install:
        pip = [sys.executable, "-m", "uv", "pip", "install", "--link-mode=copy"]
        run(*pip, "--python", python, "--no-deps", "--no-cache", "--no-build-isolation", *install)
    return python, site
