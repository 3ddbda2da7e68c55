#!/usr/bin/env bash
# Builds an environment of its own: the image's Python is too old, and Gradescope needs it as it is.
set -euo pipefail
umask 022
root="${AUTOGRADER_ROOT:-/autograder}"

if ! python3 -m pip --version >/dev/null || ! python3 -c 'import ctypes; ctypes.CDLL("libseccomp.so.2")'; then
  apt-get update
  apt-get install -y python3-pip libseccomp2
fi
python3 -m pip install --quiet --target "$root/uv" uv

export UV_PYTHON_INSTALL_DIR="$root/python" UV_LINK_MODE=copy
"$root/uv/bin/uv" venv --python @PYTHON@ "$root/venv"
"$root/uv/bin/uv" pip install --python "$root/venv/bin/python" --compile-bytecode \
  --constraint "$root/source/versions.txt" "$root/source/engine"
chmod 700 "$root/source"
