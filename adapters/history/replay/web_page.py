"""A replay as one web page, which runs no script and fetches nothing."""

from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from adapters.history.replay import charts
from adapters.history.replay.document import Replay
from adapters.render.voice import Voice

_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_STYLE = (files(__package__) / "templates" / "replay.css").read_text(encoding="utf-8")
_POLICY = (
    f"default-src 'none'; style-src 'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'; "
    "img-src data:; base-uri 'none'; form-action 'none'"
)


def write(voice: Voice, replay: Replay) -> Iterator[str]:
    return _TEMPLATES.get_template("replay.html").generate(
        voice=voice,
        replay=replay,
        web=charts.web([(row.holder, row.other) for row in replay.bond_rows]) if replay.bond_rows else None,
        chart_size=(charts.WIDTH, charts.HEIGHT),
        style=Markup(_STYLE),
        policy=Markup(_POLICY),
    )
