"""Install ghostdice beside this file, then run it: `python3 launch.py run`. With no arguments, open the demo.

It needs only the standard library, and changes nothing outside this folder but the package caches.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
_TOOLS = ROOT / ".tools"
_OLDEST_PYTHON = (3, 11)


def program(environment: Path, name: str) -> Path:
    return environment / "Scripts" / f"{name}.exe" if os.name == "nt" else environment / "bin" / name


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    """Run a step. What it prints goes to standard error, since standard output may be a program's JSON."""
    output = subprocess.DEVNULL if quiet else sys.stderr
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, check=False).returncode == 0


def _uv() -> Path:
    """Our own copy of uv, which installs the locked versions. Some Pythons come without venv, and some without pip."""
    places = (program(_TOOLS, "uv"), _TOOLS / "bin" / "uv.exe")
    if not any(place.exists() for place in places):
        print("Installing ghostdice. The first time takes a minute or two.", file=sys.stderr)
        pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv")
        if succeeds(sys.executable, "-m", "venv", _TOOLS, quiet=True):
            succeeds(program(_TOOLS, "python"), *pip)
        else:
            succeeds(sys.executable, *pip, "--upgrade", "--target", _TOOLS)
    for place in places:
        if place.exists():
            return place
    sys.exit("Could not install uv. Check the network; on Debian or Ubuntu, also run: sudo apt install python3-venv")


def install(*, for_development: bool) -> None:
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit("ghostdice needs Python 3.11 or newer: https://www.python.org/downloads/")
    os.environ["UV_PROJECT_ENVIRONMENT"] = str(ENVIRONMENT)
    os.environ.pop("VIRTUAL_ENV", None)
    python = () if ENVIRONMENT.exists() else ("--python", sys.executable)
    groups = () if for_development else ("--no-dev", "--inexact")
    # A service cannot write bytecode here, and compiling the libraries at each start costs it seconds and memory.
    if not succeeds(_uv(), "sync", "--quiet", "--frozen", "--compile-bytecode", "--project", ROOT, *python, *groups):
        sys.exit("Could not install the dependencies. The cause is above.")


def main() -> None:
    install(for_development=False)
    command = [str(program(ENVIRONMENT, "ghostdice")), *(sys.argv[1:] or ["play", "--demo"])]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)  # so that a signal reaches the bot itself


if __name__ == "__main__":
    main()
