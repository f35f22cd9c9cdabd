"""A pretrained BERT encoder with our own adapter and head, run in NumPy."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import numpy as safetensors
from tokenizers import Tokenizer

from parser.context import Context
from parser.grammar_files import GRAMMARS
from parser.prose.scorers import MOVES, Scores
from parser.prose.scorers.encoder_input import Tokens, tokens_of
from parser.vocabulary import Scene

Array = NDArray[np.float32]


class Pretrained(NamedTuple):
    name: str
    """On its hub."""
    digest: str
    """The SHA-256 of its weights. An adapter fits no others."""


PRETRAINED = {
    "en": Pretrained(
        "sentence-transformers/all-MiniLM-L6-v2", "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"
    )
}
WEIGHTS_FILE, TOKENIZER_FILE, ADAPTER_FILE = "model.safetensors", "tokenizer.json", "adapter.safetensors"
DOWN, UP = ".down", ".up"
"""An adapter has these two factors of its change to a layer's weights. Any other tensor of its own replaces one."""
_HEAD_WIDTH = 32


def load_tokenizer(folder: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


class Encoder:
    def __init__(self, weights: Mapping[str, Array], tokenizer: Tokenizer) -> None:
        self._weights, self._tokenizer = weights, tokenizer
        self._layers = sorted({name.partition(".attention")[0] for name in weights if ".attention" in name})

    @classmethod
    def load(cls, language: str, folder: Path) -> "Encoder":
        """`folder` holds the pretrained model's files."""
        weights = safetensors.load_file(folder / WEIGHTS_FILE)
        stored = safetensors.load((GRAMMARS / language / ADAPTER_FILE).read_bytes())
        adapter = {name: tensor.astype(np.float32) for name, tensor in stored.items()}
        for name, tensor in adapter.items():
            if name.endswith(UP):
                layer = name.removesuffix(UP)
                weights[f"{layer}.weight"] += tensor @ adapter[layer + DOWN]
            elif not name.endswith(DOWN):
                weights[name] = tensor
        return cls(weights, load_tokenizer(folder))

    def score(self, text: str, scene: Scene, context: Context) -> Scores:
        tokens = tokens_of(text, scene, context, self._tokenizer)
        pooled = self._encode(tokens)[: len(tokens.message)].mean(axis=0)
        return dict(zip(MOVES, _softmax(self._dense("head", pooled))[1:].tolist(), strict=True))

    def _encode(self, tokens: Tokens) -> Array:
        ids, kinds = [*tokens.message, *tokens.context], [0] * len(tokens.message) + [1] * len(tokens.context)
        words, places, types = (
            self._weights[f"embeddings.{each}_embeddings.weight"] for each in ("word", "position", "token_type")
        )
        state = self._normalise("embeddings", words[ids] + places[: len(ids)] + types[kinds])
        for layer in self._layers:
            attended = self._dense(f"{layer}.attention.output.dense", self._attend(f"{layer}.attention.self", state))
            state = self._normalise(f"{layer}.attention.output", state + attended)
            widened = _gelu(self._dense(f"{layer}.intermediate.dense", state))
            state = self._normalise(f"{layer}.output", state + self._dense(f"{layer}.output.dense", widened))
        return state

    def _attend(self, name: str, state: Array) -> Array:
        query, key, value = (
            self._dense(f"{name}.{each}", state).reshape(len(state), -1, _HEAD_WIDTH).swapaxes(0, 1)
            for each in ("query", "key", "value")
        )
        attended: Array = _softmax(query @ key.swapaxes(1, 2) * _HEAD_WIDTH**-0.5) @ value
        return attended.swapaxes(0, 1).reshape(state.shape)

    def _dense(self, name: str, state: Array) -> Array:
        return state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _normalise(self, name: str, state: Array) -> Array:
        centred = state - state.mean(axis=-1, keepdims=True)
        scaled: Array = centred / np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + 1e-12)
        return scaled * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]


Encoders = Callable[[str], Encoder | None]
"""Gives a language's encoder, if it has one."""


def no_encoders(language: str) -> None:
    return None


def _softmax(values: Array) -> Array:
    odds = np.exp(values - values.max(axis=-1, keepdims=True))
    shares: Array = odds / odds.sum(axis=-1, keepdims=True)
    return shares


def _gelu(values: Array) -> Array:
    """The usual approximation, since NumPy has no error function."""
    gated: Array = 0.5 * values * (1 + np.tanh(0.7978845608 * values * (1 + 0.044715 * values * values)))
    return gated
