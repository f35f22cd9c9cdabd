"""The errors of the Bot API."""

from typing import TypeVar

T = TypeVar("T")


class Refusal(Exception):
    """An error as the Bot API words it."""

    def __init__(self, status: int, description: str, **parameters: object) -> None:
        super().__init__(description)
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


def require(condition: T | None, otherwise: str) -> T:
    """Give the condition's value, or refuse the call if it is false."""
    if not condition:
        raise Refusal(400, f"Bad Request: {otherwise}")
    return condition


def too_many_requests(seconds: int) -> Refusal:
    return Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
