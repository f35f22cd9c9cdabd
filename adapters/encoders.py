"""The pretrained models that the parser's encoders adapt, from their hub or from the operator's folder."""

import hashlib
import logging
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from adapters.findings import Finding, Health
from adapters.settings import PREFIX, Settings
from engine.errors import GhostdiceError
from parser.prose.scorers.encoder import PRETRAINED, TOKENIZER_FILE, WEIGHTS_FILE, Encoder

log = logging.getLogger(__name__)


class EncoderMissing(GhostdiceError):
    """A pretrained model cannot be had. The message says why."""


def load_encoder(language: str, settings: Settings) -> Encoder:
    """Fetch the model if this is its first use. Raises `EncoderMissing`."""
    name, digest = PRETRAINED[language]
    try:
        folder = settings.encoder_dir or _fetched(name)
        with (folder / WEIGHTS_FILE).open("rb") as weights:
            is_the_one = hashlib.file_digest(weights, "sha256").hexdigest() == digest
        if is_the_one:
            return Encoder.load(language, folder)
    except Exception as error:  # the hub's client and the tokenizer each have errors of their own
        raise EncoderMissing(f"{name} cannot be loaded: {error}") from error
    raise EncoderMissing(f"{folder / WEIGHTS_FILE} is not the file that {name} publishes")


def _fetched(name: str) -> Path:
    """The hub is asked only for what its cache lacks, so no later start needs the network."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache  # slow to import, and often not needed

    for file in (TOKENIZER_FILE, WEIGHTS_FILE):
        cached = try_to_load_from_cache(name, file)
        path = cached if isinstance(cached, str) else hf_hub_download(name, file)
    return Path(path).parent


def check_encoders(settings: Settings) -> Iterator[Finding]:
    for language in PRETRAINED if settings.encoder else ():
        try:
            load_encoder(language, settings)
            yield Finding(Health.GOOD, "encoder-ready", {"name": PRETRAINED[language].name})
        except EncoderMissing as error:
            yield Finding(Health.WARNING, "encoder-missing", {"cause": str(error)})


def encoders_for(settings: Settings) -> Callable[[str], Encoder | None]:
    """Each language's encoder, loaded when it is first asked for. Play goes on without one that cannot be had."""

    @cache
    def encoder(language: str) -> Encoder | None:
        if not settings.encoder or language not in PRETRAINED:
            return None
        try:
            return load_encoder(language, settings)
        except EncoderMissing as error:
            log.warning(
                "%s. The bot plays on without it, and misses more moves in %r. Start it once with a network, or set "
                "%sENCODER_DIR to a folder with that model's files.",
                *(error, language, PREFIX),
            )
            return None

    return encoder
