"""The Korean particle that fits a word, by the sound that the word ends in."""

import re
import unicodedata

_FIRST_SYLLABLE, _LAST_SYLLABLE, _FINALS = 0xAC00, 0xD7A3, 28
_OPEN, _RIEUL, _CLOSED = "open", "rieul", "closed"
_RIEUL_INDEX = 8

# How digits and lone letters are read aloud: 일, 칠, 팔, 엘, 알; 영, 삼, 육, 엠, 엔.
_SPELT_OUT = dict.fromkeys("178lr", _RIEUL) | dict.fromkeys("036mn", _CLOSED)
# How Latin words are written in Hangul: Paul 폴, Kyle 카일; Ren 렌, Jane 제인, King 킹, Jack 잭, Matt 맷.
_LATIN_RIEUL = re.compile(r"(l|le)$")
_LATIN_CLOSED = re.compile(r"([mn]|ng|[aeiouy][mn]e|ck|(?<![aeiou])[aeiou](c|k|p|b|tt?))$")


def _ending(word: str) -> str:
    spoken = re.sub(r"(?<=\S)\s*[(\[][^()\[\]]*[)\]]$", "", unicodedata.normalize("NFC", word))
    last_word = re.search(r"(\d|[A-Za-z]+|[가-힣])[^\dA-Za-z가-힣]*$", spoken[-40:])
    if last_word is None:
        return _OPEN
    end = last_word[1]
    if _FIRST_SYLLABLE <= ord(end[-1]) <= _LAST_SYLLABLE:
        final = (ord(end) - _FIRST_SYLLABLE) % _FINALS
        return _OPEN if final == 0 else _RIEUL if final == _RIEUL_INDEX else _CLOSED
    if len(end) == 1 or (end.isupper() and len(end) <= 3):
        return _SPELT_OUT.get(end[-1].lower(), _OPEN)
    if _LATIN_RIEUL.search(end.lower()):
        return _RIEUL
    return _CLOSED if _LATIN_CLOSED.search(end.lower()) else _OPEN


def particle(word: str, pair: str) -> str:
    """Pick from a pair such as `이/가` or `으로/로`, whose first form follows a consonant."""
    after_consonant, after_vowel = pair.split("/")
    ending = _ending(word)
    if ending == _OPEN or (ending == _RIEUL and after_consonant.startswith("으")):
        return after_vowel
    return after_consonant
