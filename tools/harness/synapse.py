"""A real Synapse on a free loopback port. It talks to no other host.

with Synapse(tmp_path) as server:
    token = server.register("bot")  # its password is PASSWORD
    ...
    await asyncio.to_thread(server.restart)  # the same port and data

Most tests share the `synapse` fixture, and keep apart by taking their names from `unique`.
"""

import json
import subprocess
import sys
import time
import urllib.request
import uuid
from pathlib import Path
from typing import Any, Self

from tools.harness.waiting import free_port

SERVER_NAME = "localhost"
PASSWORD = "correct-horse-battery"
MOST_UPLOAD_BYTES = 5_000_000

_UNLIMITED = {"per_second": 10_000, "burst_count": 10_000}
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def unique(name: str) -> str:
    """A user name that no other test has."""
    return f"{name}-{uuid.uuid4().hex[:8]}"


class Synapse:
    """`overrides` replace top-level settings of its configuration, such as `rc_message`."""

    def __init__(self, folder: Path, **overrides: object) -> None:
        self._folder = folder
        self._port = free_port()
        self._overrides = overrides
        self._process: subprocess.Popen[bytes] | None = None
        self.url = f"http://127.0.0.1:{self._port}"

    def __enter__(self) -> Self:
        self._folder.mkdir(parents=True, exist_ok=True)
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def configure(self, **overrides: object) -> None:
        """Change settings, from the next start."""
        self._overrides |= overrides

    def start(self) -> None:
        (self._folder / "homeserver.yaml").write_text(json.dumps(self._configuration() | self._overrides))
        log = self._folder / "synapse.log"
        with log.open("ab") as output:
            command = [sys.executable, "-m", "synapse.app.homeserver", "-c", "homeserver.yaml"]
            self._process = subprocess.Popen(command, cwd=self._folder, stdout=output, stderr=output)
        deadline = time.monotonic() + 120
        while not self._answers():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"Synapse did not start:\n{log.read_text()[-3000:]}")
            time.sleep(0.05)

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def restart(self) -> None:
        self.stop()
        self.start()

    def user_id(self, name: str) -> str:
        return f"@{name}:{SERVER_NAME}"

    def register(self, name: str) -> str:
        """Make an account whose password is `PASSWORD`, and return an access token that no client has used."""
        account = {"username": name, "password": PASSWORD, "auth": {"type": "m.login.dummy"}}
        return str(self.request("POST", "register", account)["access_token"])

    def bot_environment(self, name: str = "bot") -> dict[str, str]:
        """Register a new account, and return the variables with which `ghostdice run` signs in to it."""
        name = unique(name)
        self.register(name)
        return {
            "GHOSTDICE_MATRIX_HOMESERVER": self.url,
            "GHOSTDICE_MATRIX_USER": self.user_id(name),
            "GHOSTDICE_MATRIX_PASSWORD": PASSWORD,
        }

    def request(self, method: str, path: str, body: object = None, token: str | None = None) -> Any:
        """Call the client API, at `path` under `/_matrix/client/v3/`."""
        request = urllib.request.Request(
            f"{self.url}/_matrix/client/v3/{path}",
            method=method,
            data=None if body is None else json.dumps(body).encode(),
            headers={"Authorization": f"Bearer {token}"} if token else {},
        )
        with _DIRECT.open(request, timeout=60) as response:
            return json.load(response)

    def _answers(self) -> bool:
        try:
            return bool(self.request("GET", "login"))
        except OSError:
            return False

    def _configuration(self) -> dict[str, object]:
        (self._folder / "signing.key").write_text(f"ed25519 test {'A' * 43}\n")
        (self._folder / "log.yaml").write_text(
            json.dumps(
                {
                    "version": 1,
                    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
                    "root": {"level": "WARNING", "handlers": ["stderr"]},
                }
            )
        )
        listener = {"port": self._port, "bind_addresses": ["127.0.0.1"], "type": "http"}
        return {
            "server_name": SERVER_NAME,
            "listeners": [listener | {"resources": [{"names": ["client"]}]}],
            "database": {"name": "sqlite3", "args": {"database": "homeserver.db"}},
            "signing_key_path": "signing.key",
            "log_config": "log.yaml",
            "macaroon_secret_key": "only-for-tests",
            "report_stats": False,
            "trusted_key_servers": [],
            "federation_domain_whitelist": [],
            "media_store_path": "media",
            "max_upload_size": MOST_UPLOAD_BYTES,
            "presence": {"enabled": False},
            "enable_registration": True,
            "enable_registration_without_verification": True,
            "bcrypt_rounds": 4,
            "caches": {"sync_response_cache_duration": 0},
            "rc_login": dict.fromkeys(["address", "account", "failed_attempts"], _UNLIMITED),
            "rc_joins": dict.fromkeys(["local", "remote"], _UNLIMITED),
            "rc_invites": dict.fromkeys(["per_room", "per_user", "per_issuer"], _UNLIMITED),
            **dict.fromkeys(
                ["rc_message", "rc_registration", "rc_room_creation", "rc_joins_per_room", "rc_key_requests"],
                _UNLIMITED,
            ),
        }
