"""Buttons in rows whose labels a phone shows whole."""

from collections.abc import Sequence
from math import ceil
from unicodedata import east_asian_width

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import InlineKeyboardMarkupLimit, MessageLimit

from adapters.platform.views import Button, Span, View, well_formed
from adapters.telegram.addresses import button_data

# In widths of a Latin letter. They leave room for seven buttons at most, and Telegram allows eight.
_ROW_WIDTH = 38
_BUTTON_MARGIN = 5
MOST_BUTTONS = InlineKeyboardMarkupLimit.TOTAL_BUTTON_NUMBER.value


def keyboard(buttons: Sequence[Button], topic: int | None) -> InlineKeyboardMarkup | None:
    """Choices past Telegram's limit get no button. They can still be typed."""
    if not buttons:
        return None
    return InlineKeyboardMarkup(
        [
            [
                InlineKeyboardButton(well_formed(each.label), callback_data=button_data(each.token, topic))
                for each in row
            ]
            for row in _rows(buttons[:MOST_BUTTONS])
        ]
    )


def spelt_out(view: View, buttons: Sequence[Button]) -> View:
    """The view with these choices, which get no button, listed in its text as far as that has room."""
    if not buttons:
        return view
    listed = View((*view.lines, *((Span(f"• {each.label}"),) for each in buttons)))
    first, *rest = listed.pages(MessageLimit.MAX_TEXT_LENGTH - 2)
    if len(first.lines) <= len(view.lines):
        return view
    return View((*first.lines, (Span("…"),))) if rest else first


def _rows(buttons: Sequence[Button]) -> list[list[Button]]:
    """As few rows as will do, and those as even as can be: four buttons make two and two, not three and one."""
    fewest = len(_fill(buttons, len(buttons)))
    layouts = (_fill(buttons, most) for most in range(ceil(len(buttons) / fewest), len(buttons) + 1))
    return next(rows for rows in layouts if len(rows) == fewest)


def _fill(buttons: Sequence[Button], most: int) -> list[list[Button]]:
    rows: list[list[Button]] = []
    for button in buttons:
        if rows and len(rows[-1]) < most and _fits([*rows[-1], button]):
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def _fits(row: Sequence[Button]) -> bool:
    """The buttons of a row are all as wide as each other."""
    widest = max(sum(2 if east_asian_width(letter) in "WF" else 1 for letter in each.label) for each in row)
    return len(row) * (widest + _BUTTON_MARGIN) <= _ROW_WIDTH
