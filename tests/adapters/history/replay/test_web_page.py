"""The web page, in headless Chromium."""

import re

import pytest

from tests.adapters.history.replay.copies import HOSTILE, HOSTILE_NAME, hostile_game, replay
from tools.harness.chromium import chromium

OVERFLOWING = """[...document.querySelectorAll("html, body *:not(svg *)")]
    .filter(each => each.getBoundingClientRect().right > innerWidth || each.scrollWidth > each.clientWidth + 1)
    .map(each => each.outerHTML.slice(0, 80))"""
COLOURS = """[...document.querySelectorAll("%s")].map(each => getComputedStyle(each).%s)"""


@pytest.fixture(scope="module")
def tab():
    with chromium() as opened:
        yield opened


@pytest.fixture
async def hostile(venue):
    return await replay(await hostile_game(venue))


def requests(tab):
    return [event["request"]["url"] for event in tab.events("Network.requestWillBeSent")]


def luminance(colour):
    channels = (int(each) / 255 for each in re.findall(r"\d+", colour))
    linear = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_hostile_text_is_only_text_even_without_the_policy(tab, hostile):
    unguarded, removed = re.subn('<meta http-equiv="Content-Security-Policy".*>', "", hostile)
    assert removed == 1
    for page in (hostile, unguarded):
        tab.open(page)
        assert tab.value("document.title") != "ran"
        assert tab.value("document.querySelectorAll('script, img, iframe, link').length") == 0
        assert all(text in tab.value("document.body.innerText") for text in (*HOSTILE, HOSTILE_NAME))
        assert requests(tab) == [tab.value("location.href")]
        assert tab.events("Log.entryAdded") == []


def test_the_policy_would_stop_what_escaping_had_missed(tab, hostile):
    tab.open(hostile.replace("<main>", f"<main>{HOSTILE[0]}{HOSTILE[1]}"))
    assert tab.value("document.title") != "ran"
    assert [event["blockedReason"] for event in tab.events("Network.loadingFailed")] in (["csp"], ["csp", "csp"])


@pytest.mark.parametrize("width", [320, 360, 800])
def test_nothing_overflows(tab, hostile, width):
    tab.open(hostile, width=width)
    assert tab.value(OVERFLOWING) == []


def test_every_link_leads_to_a_place_in_the_page(tab, hostile):
    tab.open(hostile)
    found = tab.value("[...document.links].map(link => !!document.querySelector(link.getAttribute('href')))")
    assert len(found) > 5
    assert all(found)


async def test_the_switch_hides_out_of_character_talk(tab, room):
    await room.say("gm", "((pizza is here))")
    await room.say("gm", "Rain falls ((brb)) on the pier")
    tab.open(await replay(room))
    for is_shown in (True, False, True):
        text = tab.value("document.body.innerText")
        assert ("pizza" in text, "brb" in text, text.count("GM")) == (is_shown, is_shown, 1 + is_shown)
        assert "Rain falls" in text
        tab.value("document.querySelector('label').click()")


@pytest.mark.parametrize(("dark", "media"), [(False, "screen"), (True, "screen"), (True, "print")])
async def test_each_speaker_has_a_legible_colour_of_their_own(tab, venue, dark, media):
    room = venue.room()
    await room.say("gm", "/start en")
    await room.say("gm", "((hello))")
    for name in "ABCDEFGH":
        await room.say(name, f"/join Agent{name} str 13 con 10 dex 16 int 9 wis 12 cha 8")
        await room.say(name, "((hello))")
    tab.open(await replay(room, "gm"), dark=dark, media=media)
    [paper] = map(luminance, tab.value(COLOURS % ("html", "backgroundColor")))
    assert (paper < 0.5) == (dark and media == "screen")
    speakers = tab.value(COLOURS % (".post > b", "color"))
    assert len(set(speakers)) == 9
    assert tab.value(COLOURS % (".sheet h3", "color")) == speakers[1:]
    for ink in map(luminance, speakers):
        assert (max(ink, paper) + 0.05) / (min(ink, paper) + 0.05) >= 4.5
