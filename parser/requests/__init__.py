"""What anyone asks of the table in plain words, other than a move: an answer, a correction, a change to their sheet."""

from parser.requests.answers import spellings
from parser.requests.gear import explains_away, read_gear
from parser.requests.reader import read_reply, read_request
from parser.requests.situation import LatestResult, Lookup, Request, Situation, Subject, Withdrawal

__all__ = [
    "LatestResult",
    "Lookup",
    "Request",
    "Situation",
    "Subject",
    "Withdrawal",
    "explains_away",
    "read_gear",
    "read_reply",
    "read_request",
    "spellings",
]
