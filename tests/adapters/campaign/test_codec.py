import json

import pytest

from adapters.campaign.codec import FORMAT, UnreadableData, decode, encode
from adapters.campaign.model import Campaign
from adapters.campaign.records import Record, Talk

SEAT = {"id": 1, "room": "r", "title": "den", "language": "en", "host": 1, "after_story": 4}
CODE = {"digest": "d", "expires": 9}
STORED = [
    (Campaign, {"id": "c", "seats": [SEAT], "invitation": CODE}),
    (Record, {"at": 5, "arrangements": [{"event": "invitation", "invitation": CODE}]}),
    (Talk, {"at": 5, "room": "r", "account": "a", "name": "Ada", "text": "Hello"}),
]


@pytest.mark.parametrize(("kind", "fields"), STORED)
def test_format_1_is_written_back_whole_in_todays_format(kind, fields):
    value = decode(encode({"format": 1} | fields), kind)
    written = json.loads(encode(value))
    assert written["format"] == FORMAT == 2
    assert {key: written[key] for key in fields} == fields


@pytest.mark.parametrize(("kind", "fields"), [*STORED, (Record, {"at": "a shape that is new"})])
def test_a_newer_format_is_refused_as_newer(kind, fields):
    with pytest.raises(UnreadableData, match="newer ghostdice"):
        decode(encode({"format": FORMAT + 1} | fields), kind)
