"""One tab of headless Chromium, driven over its DevTools pipe."""

import json
import os
import shutil
import subprocess
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = (
    "--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic", "--no-first-run", "--hide-scrollbars",
    "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage",
)  # fmt: skip
# Chromium reads commands from descriptor 3 and answers on 4.
_WITH_PIPES = ("sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh")


class Tab:
    def __init__(self, commands: IO[bytes], answers: IO[bytes], folder: Path) -> None:
        self._commands, self._answers, self._folder = commands, answers, folder
        self._unread = b""
        self._ids = count(1)
        self._session: dict[str, str] = {}
        self._events: list[dict[str, Any]] = []
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Network", "Log"):
            self.call(f"{domain}.enable")

    def _receive(self) -> dict[str, Any]:
        while b"\0" not in self._unread:
            if not (chunk := os.read(self._answers.fileno(), 1 << 20)):
                raise RuntimeError("Chromium has quit")
            self._unread += chunk
        data, _, self._unread = self._unread.partition(b"\0")
        message: dict[str, Any] = json.loads(data)
        if "method" in message:
            self._events.append(message)
        return message

    def call(self, method: str, **params: object) -> Any:
        number = next(self._ids)
        self._commands.write(json.dumps({"id": number, "method": method, "params": params, **self._session}).encode())
        self._commands.write(b"\0")
        self._commands.flush()
        while (answer := self._receive()).get("id") != number:
            pass
        if "error" in answer:
            raise RuntimeError(f"{method}: {answer['error']}")
        return answer["result"]

    def events(self, method: str) -> list[Any]:
        """Since the page was opened."""
        return [event["params"] for event in self._events if event["method"] == method]

    def open(self, html: str, *, width: int = 360, scale: float = 1, dark: bool = False, media: str = "screen") -> None:
        page = self._folder / f"{next(self._ids)}.html"
        page.write_text(html, encoding="utf-8")
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=740, deviceScaleFactor=scale, mobile=False)
        scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        self.call("Emulation.setEmulatedMedia", media=media, features=[scheme])
        self._events.clear()
        self.call("Page.navigate", url=page.as_uri())
        while not self.events("Page.loadEventFired"):
            self._receive()

    def value(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["result"]["description"])
        return answer["result"].get("value")

    def picture(self, image_format: str = "png") -> bytes:
        """Of the whole page."""
        clip = self.value("document.documentElement.getBoundingClientRect().toJSON()") | {"x": 0, "y": 0, "scale": 1}
        shot = self.call("Page.captureScreenshot", format=image_format, clip=clip, captureBeyondViewport=True)
        return b64decode(shot["data"])


@contextmanager
def chromium() -> Iterator[Tab]:
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    if program is None:
        raise RuntimeError("Chromium is not on PATH. On Debian: apt-get install chromium")
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        command = [*_WITH_PIPES, program, *_FLAGS, *as_root, f"--user-data-dir={folder}/profile"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            assert process.stdin
            assert process.stdout
            try:
                yield Tab(process.stdin, process.stdout, Path(folder))
            finally:
                process.terminate()
