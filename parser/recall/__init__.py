"""Looking things up in what was said: a text's index keys, a query's words, and the plain ways to ask for either."""

from parser.recall.keys import index_keys, searchable
from parser.recall.notes import (
    KeepNote,
    RemoveNote,
    ShowNotes,
    read_edited_note,
    read_note_command,
    read_plain_note,
    read_whisper,
)
from parser.recall.query import Query, name_query, read_query
from parser.recall.questions import RecallQuestion, may_be_answer, read_question

__all__ = [
    "KeepNote",
    "Query",
    "RecallQuestion",
    "RemoveNote",
    "ShowNotes",
    "index_keys",
    "may_be_answer",
    "name_query",
    "read_edited_note",
    "read_note_command",
    "read_plain_note",
    "read_query",
    "read_question",
    "read_whisper",
    "searchable",
]
