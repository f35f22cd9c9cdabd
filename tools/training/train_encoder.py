"""Fine-tune a language's encoder on the corpus, as a low-rank adapter and a head.

uv run --with torch --with transformers python -m tools.training.train_encoder en
"""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import torch
import typer
from huggingface_hub import snapshot_download
from safetensors.torch import save_file
from transformers import AutoModel

from parser.grammar_files import GRAMMARS
from parser.prose.scorers import MOVES
from parser.prose.scorers.encoder import ADAPTER_FILE, DOWN, PRETRAINED, UP, load_tokenizer
from parser.prose.scorers.encoder_input import Tokens, tokens_of
from parser.text import segment
from tools.training.player_lines import PlayerLine, game_lines, single_lines, training_games

RANK, RATE, BATCH = 16, 2e-3, 32
SINGLE_LINES_BY_EPOCH = (1.0, 0.35, 0.15)
"""The share of them that each epoch sees. They teach the moves, and the games then teach how rare moves are."""
QUIET_SHARE = 0.4
"""An epoch sees this share of the games' quiet lines, and gives them more weight to make up for it."""
_TOKEN_TYPES = "embeddings.token_type_embeddings.weight"


class Example(NamedTuple):
    tokens: Tokens
    target: list[float]
    weight: float = 1


def _target(line: PlayerLine) -> list[float]:
    """Each move that fits counts half as much as the one before it."""
    shares = {move: 0.5**place for place, move in enumerate(line.moves)}
    return [1 - line.certainty, *(line.certainty * shares.get(move, 0) / (sum(shares.values()) or 1) for move in MOVES)]


def _epoch(games: Sequence[Example], singles: Sequence[Example], share: float, chance: Random) -> list[list[Example]]:
    """Batches of about one length, in any order."""
    quiet = [each._replace(weight=1 / QUIET_SHARE) for each in games if each.target[0] == 1]
    examples = [
        *(each for each in games if each.target[0] < 1),
        *chance.sample(quiet, int(len(quiet) * QUIET_SHARE)),
        *chance.sample(singles, int(len(singles) * share)),
    ]
    examples.sort(key=lambda each: sum(map(len, each.tokens)) + 4 * chance.random())
    batches = [examples[start : start + BATCH] for start in range(0, len(examples), BATCH)]
    return chance.sample(batches, len(batches))


def _adapt(model: Any) -> Iterator[tuple[str, Any]]:
    """Freeze the model, and give the tensors that are trained in its place."""

    def adapted(down: Any, up: Any, _: Any, inputs: tuple[Any], output: Any) -> Any:
        return output + inputs[0] @ down.T @ up.T

    model.requires_grad_(requires_grad=False).eval()
    yield _TOKEN_TYPES, model.get_parameter(_TOKEN_TYPES).requires_grad_()
    for name, layer in model.encoder.named_modules(prefix="encoder"):
        if isinstance(layer, torch.nn.Linear):
            down = (torch.randn(RANK, layer.in_features) / layer.in_features**0.5).requires_grad_()
            up = torch.zeros(layer.out_features, RANK, requires_grad=True)
            layer.register_forward_hook(partial(adapted, down, up))
            yield from ((name + DOWN, down), (name + UP, up))


def _loss(model: Any, head: Any, batch: Sequence[Example]) -> Any:
    def padded(rows: Iterator[list[int]]) -> Any:
        return torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True)

    ids = padded(each.tokens.message + each.tokens.context for each in batch)
    kinds = padded([0] * len(each.tokens.message) + [1] * len(each.tokens.context) for each in batch)
    states = model(input_ids=ids, token_type_ids=kinds, attention_mask=(ids > 0).long()).last_hidden_state
    own = ((ids > 0) & (kinds == 0)).unsqueeze(-1)
    logits = head((states * own).sum(1) / own.sum(1))
    losses = torch.nn.functional.cross_entropy(logits, torch.tensor([each.target for each in batch]), reduction="none")
    return (losses * torch.tensor([each.weight for each in batch])).mean()


def train(language: str) -> None:
    torch.manual_seed(0)
    folder = Path(snapshot_download(PRETRAINED[language].name, allow_patterns=["*.json", "model.safetensors"]))
    model, tokenizer, chance = AutoModel.from_pretrained(folder), load_tokenizer(folder), Random(0)

    def example(line: PlayerLine) -> Example:
        return Example(tokens_of(segment(line.text).in_character, line.scene, line.context, tokenizer), _target(line))

    games, singles = [*map(example, game_lines(training_games(language)))], [*map(example, single_lines(language))]
    batches = [batch for share in SINGLE_LINES_BY_EPOCH for batch in _epoch(games, singles, share, chance)]
    head = torch.nn.Linear(model.config.hidden_size, 1 + len(MOVES))
    trained = dict(_adapt(model)) | dict(head.named_parameters(prefix="head"))
    optimiser = torch.optim.AdamW(trained.values(), RATE)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, RATE, len(batches), pct_start=0.08, anneal_strategy="linear", cycle_momentum=False
    )
    with typer.progressbar(batches) as progress:
        for batch in progress:
            optimiser.zero_grad()
            _loss(model, head, batch).backward()
            torch.nn.utils.clip_grad_norm_(trained.values(), 1)
            optimiser.step()
            schedule.step()
    save_file({name: each.detach().half() for name, each in trained.items()}, str(GRAMMARS / language / ADAPTER_FILE))


if __name__ == "__main__":
    typer.run(train)
