"""The baseline: a bare python-telegram-bot that says everything back. Its argument is how many updates run at once."""

import os
import sys

from telegram import Update
from telegram.ext import Application, ContextTypes, MessageHandler, filters


async def echo(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
    if update.message and update.message.text:
        await update.message.reply_text(update.message.text)


if __name__ == "__main__":
    builder = Application.builder().token(os.environ["GHOSTDICE_TELEGRAM_TOKEN"]).concurrent_updates(int(sys.argv[1]))
    application = builder.base_url(f"{os.environ['GHOSTDICE_TELEGRAM_API_URL']}/bot").build()
    application.add_handler(MessageHandler(filters.TEXT, echo))
    application.run_polling()
