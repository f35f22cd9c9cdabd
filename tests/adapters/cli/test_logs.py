import json
import logging
from urllib.parse import quote

import pytest

from adapters.cli.logs import start_logging
from adapters.settings import Settings

PASSWORD = "열려라 'se\"same'/#\\1"
TOKEN = "4242:after-the-colon"
log = logging.getLogger("adapters.example")


@pytest.fixture
def logged(capsys):
    """Starts the log with these settings, and gives a function that reads it."""
    root, ours = logging.getLogger(), logging.getLogger("adapters")
    handlers, levels = root.handlers[:], (root.level, ours.level)
    root.handlers.clear()

    def start(**settings):
        start_logging(Settings(**settings))
        return lambda: capsys.readouterr().err

    yield start
    logging.captureWarnings(False)
    root.handlers[:] = handlers
    root.setLevel(levels[0])
    ours.setLevel(levels[1])


@pytest.mark.parametrize("log_format", ["text", "json"])
@pytest.mark.parametrize(
    "setting",
    [
        {"matrix_password": PASSWORD},
        {"redis_url": f"redis://bot:{quote(PASSWORD, safe='')}@127.0.0.1:6379"},
        {"redis_url": f"unix:///run/redis.sock?db=1&password={quote(PASSWORD, safe='')}"},
    ],
)
def test_no_spelling_of_a_secret_is_logged(logged, log_format, setting):
    read = logged(log_format=log_format, telegram_token=TOKEN, **setting)
    for secret in (PASSWORD, TOKEN, TOKEN.partition(":")[2]):
        for spelling in (secret, repr(secret), secret.encode(), json.dumps(secret), quote(secret), quote(secret, "")):
            log.error("before %s after", spelling, exc_info=ValueError(spelling))
    text = read()
    assert (text.count("before"), text.count("***")) == (18, 36)
    assert not any(part in text for part in ("same", "colon"))


@pytest.mark.parametrize(
    "text", ["{'Authorization': 'Bearer hunter2'}", "GET /sync?access_token=hunter2&a=b", "https://me:hunter2@host/"]
)
def test_a_credential_that_no_setting_holds_is_known_by_its_place(logged, text):
    read = logged()
    log.warning("%s", text)
    written = read()
    assert "***" in written
    assert "hunter2" not in written


def test_a_json_record_is_one_line_whatever_it_holds(logged):
    read = logged(log_format="JSON")
    log.error("%s", '유나\n{"level": "info"}\u2028', exc_info=ValueError("why"))
    (line,) = read().splitlines()
    record = json.loads(line)
    assert record.pop("time").endswith("+00:00")
    assert record == {
        "level": "error",
        "logger": "adapters.example",
        "message": '유나\n{"level": "info"}\u2028',
        "exception": "ValueError: why",
    }


@pytest.mark.parametrize(
    ("level", "shown"),
    [("debug", ["ours", "our warning", "their warning"]), ("WARNING", ["our warning", "their warning"]), ("error", [])],
)
def test_the_level_never_lets_a_library_print_its_requests(logged, level, shown):
    read, library = logged(log_level=level), logging.getLogger("some_library")
    log.info("ours")
    library.info("a request")
    log.warning("our warning")
    library.warning("their warning")
    assert [line.rpartition(": ")[2] for line in read().splitlines()] == shown
