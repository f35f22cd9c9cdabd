"""Text files as people's editors save them."""

import codecs

_COMMON_HANGUL_STARTS = 0xA1


def encoding_of(data: bytes) -> str:
    """Notepad and PowerShell save with a BOM, as UTF-16, or in the Korean or the Western code page.

    A damaged file is given the encoding that most of it has, so that decoding fails where the damage is.
    """
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if data.count(0) * 10 > len(data):
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    as_utf8 = [letter for letter in data.decode("utf-8", "replace") if not letter.isascii()]
    if data.startswith(codecs.BOM_UTF8) or as_utf8.count("\ufffd") * 4 <= len(as_utf8):
        return "utf-8-sig"
    # Western text decodes as Korean too, but into rare syllables: "’s" is one.
    as_korean = [
        letter.encode("cp949", "replace") for letter in data.decode("cp949", "replace") if not letter.isascii()
    ]
    common = sum(min(code) >= _COMMON_HANGUL_STARTS for code in as_korean)
    return "cp949" if common * 2 > len(as_korean) else "cp1252"
