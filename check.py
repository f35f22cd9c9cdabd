"""Install what the checks need, then run them all: `python3 check.py`. Any arguments go to pytest."""

import os
import shutil
import subprocess
import sys

from launch import ENVIRONMENT, ROOT, install, program, succeeds

# The programs that the tests need, by the Debian package that has each. Synapse comes from PyPI.
_PROGRAMS = {
    "redis-server": ("redis-server",),
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "nodejs": ("node",),
    "npm": ("npm",),
}
_ELEMENT = ROOT / "tests" / "support" / "element"
_CHECKS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports", "--no-logo"))


def _missing() -> list[str]:
    return [package for package, names in _PROGRAMS.items() if not any(map(shutil.which, names))]


def _install_programs() -> None:
    if sys.platform != "linux":
        sys.exit("The tests start a real Synapse, which installs only on Linux. Use WSL or a Linux container.")
    if _missing() and shutil.which("apt-get") and (os.geteuid() == 0 or shutil.which("sudo")):
        apt = (*(() if os.geteuid() == 0 else ("sudo",)), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq")
        succeeds(*apt, "update")
        succeeds(*apt, "install", "--yes", "--no-install-recommends", *_missing())
    if missing := " ".join(_missing()):
        sys.exit(f"The tests need: {missing}. Use your package manager, as in: sudo apt-get install {missing}")


def _install_element_libraries() -> None:
    locked, installed = _ELEMENT / "package-lock.json", _ELEMENT / "node_modules" / "installed-lock.json"
    if installed.exists() and installed.read_bytes() == locked.read_bytes():
        return
    if not succeeds("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix", _ELEMENT):
        sys.exit("Could not install matrix-js-sdk for the tests. The cause is above.")
    shutil.copyfile(locked, installed)


def main() -> None:
    _install_programs()
    _install_element_libraries()
    install(for_development=True)
    for name, *arguments in (*_CHECKS, ("pytest", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:])):
        print("$", name, *arguments, flush=True)
        if status := subprocess.call([program(ENVIRONMENT, name), *arguments], cwd=ROOT):
            sys.exit(status)


if __name__ == "__main__":
    main()
