"""What is counted. No label holds an id, a name or anyone's words."""

import logging
from enum import StrEnum, auto

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, disable_created_metrics

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60)


class PlatformState(StrEnum):
    """Where this process stands with a bot account."""

    STARTING = auto()
    STANDING_BY = auto()
    CONNECTING = auto()
    CONNECTED = auto()
    LISTENING = auto()


class Metrics:
    def __init__(self) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]  # they would double the series
        self.registry = registry = CollectorRegistry()
        self.states: dict[str, PlatformState] = {}
        ProcessCollector(registry=registry)
        self.store_up = Gauge("ghostdice_store_up", "Whether the store takes a write.", registry=registry)
        self._state = Gauge(
            "ghostdice_account_state", "1 for the state it is in.", ["platform", "state"], registry=registry
        )
        self.events = Counter(
            "ghostdice_events", "Events from a platform.", ["platform", "kind", "verdict"], registry=registry
        )
        self.event_seconds = Histogram(
            "ghostdice_event_seconds", "From arrival to commit.", ["platform"], buckets=_SECONDS, registry=registry
        )
        self.commit_seconds = Histogram(
            "ghostdice_commit_seconds", "The store's time for one commit.", buckets=_SECONDS, registry=registry
        )
        self.store_calls = Counter(
            "ghostdice_store_calls", "Calls to the store.", ["call", "outcome"], registry=registry
        )
        self.platform_calls = Counter(
            "ghostdice_platform_calls", "Sends, edits and the like.", ["platform", "call", "outcome"], registry=registry
        )
        self.problems = Counter(
            "ghostdice_problems", "Warnings and errors in the log.", ["level", "logger"], registry=registry
        )

    def enter(self, platform: str, state: PlatformState) -> None:
        self.states[platform] = state
        for each in PlatformState:
            self._state.labels(platform, each).set(each is state)


class ProblemCounter(logging.Handler):
    def __init__(self, metrics: Metrics) -> None:
        super().__init__(logging.WARNING)
        self._problems = metrics.problems

    def emit(self, record: logging.LogRecord) -> None:
        self._problems.labels(record.levelname.lower(), record.name).inc()
