"""A report as news, which rooms and the terminal word alike."""

from collections.abc import Iterator, Sequence

from adapters.campaign.records import Announced, News
from adapters.history.proof.checker import ProofReport


def verdict(report: ProofReport, *, is_sound: bool = True, most: int | None = None) -> Iterator[Announced]:
    """Each list is cut to `most`. `is_sound` is false if the report's file is itself at fault."""
    state = "sound" if is_sound and not report.suspicions else "suspect"
    yield Announced(News.DICE_CHECKED, {"state": state, "dice": str(report.dice), "results": str(report.results)})
    for suspicion in report.suspicions[:most]:
        yield Announced(News.DICE_SUSPECT, suspicion.details | {"tampering": suspicion.tampering})
    if most and len(report.suspicions) > most:
        yield Announced(News.DICE_SUSPECT, {"tampering": "more", "count": str(len(report.suspicions) - most)})
    for kind, results in report.listed.items():
        if results:
            details = {"kind": kind, "count": str(len(results)), "results": _latest(sorted(results), most)}
            yield Announced(News.DICE_LISTED, details)


def _latest(results: Sequence[int], most: int | None) -> str:
    shown = results[-most:] if most else results
    return ("… " if len(shown) < len(results) else "") + ", ".join(f"#{result}" for result in shown)
