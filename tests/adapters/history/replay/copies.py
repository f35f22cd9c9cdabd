"""Asking for a replay, and text that must come out of one as it went in."""

from html.parser import HTMLParser

from tools.harness.table import SCORES

# Whatever these name is a file beside the page, so that even a broken replay would call on no one.
HOSTILE = (
    "<script>document.title = 'ran'</script>",
    '"><img src=gone.png onerror="document.title=\'ran\'">',
    "</style></svg></p><link rel=stylesheet href=gone.css><iframe src=gone.html>",
    "[link](gone.html) ![picture](gone.png) [7](gone.html) **bold** _slanted_ `code` ~~struck~~ &amp; \\*",
    "{{ 7 * 7 }} { $who } <!-- hidden",
)
HOSTILE_NAME = "<img src=x>*&lt;*"


async def replay(room, name="Ada", command="/replay"):
    files = room.venue.platform.files
    before = len(files)
    await room.say(name, command)
    [file] = files[before:]
    return file.data.decode()


async def hostile_game(venue):
    """With markup wherever someone can type."""
    room = venue.room(HOSTILE[0])
    commands = [
        ("gm", "/start en"),
        ("Ada", f'/join "{HOSTILE_NAME}" {SCORES}'),
        ("Bo", f"/join {'W' * 24} {SCORES}"),
        ("Bo", f'/bond "{HOSTILE_NAME}" {HOSTILE[0]}'),
        ("Ada", f"/bond {'W' * 24} {'W' * 150}"),
        ("Ada", f"/gear {'<iframe>' * 3}"),
        ("gm", f"/scene {HOSTILE[1]}"),
        ("gm", f"/scene {'W' * 150}"),
        ("Ada", f"/roll 100d1000 for {HOSTILE[2]}"),
        ("Ada", "discern"),
        *((speaker, text) for text in (*HOSTILE, "W" * 500) for speaker in ("gm", HOSTILE[1])),
    ]
    for name, text in commands:
        await room.say(name, text)
        assert not room.receipt.refused, room.posted[-1].text
    return room


class Outline(HTMLParser):
    """A page's tags, and its text without the style sheet."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        if self.cdata_elem != "style":
            self.text += data
