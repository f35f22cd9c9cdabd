## What the command line tells the bot's operator.

operator-no-credentials =
    ghostdice has no account to run on. Put one or both in the environment, or in a file named .env in this folder.
    {""}
    Telegram: open https://t.me/BotFather, send /newbot, then /setprivacy and choose Disable. With the token that it gives:
    {"    "}GHOSTDICE_TELEGRAM_TOKEN=123456:ABC…
    {""}
    Matrix: register an ordinary account for the bot on your homeserver, then:
    {"    "}GHOSTDICE_MATRIX_HOMESERVER=https://matrix.example.org
    {"    "}GHOSTDICE_MATRIX_USER=@ghostdice:example.org
    {"    "}GHOSTDICE_MATRIX_PASSWORD=…
    {""}
    "ghostdice doctor" checks them, and "ghostdice play --demo" needs no account at all.
operator-bad-setting = The setting { $name } is wrong: { $cause }
operator-bad-env-file = The file { $path } cannot be read: { $cause }
operator-no-account = Neither Telegram nor Matrix has credentials. "ghostdice run" says how to get them.
operator-no-such-room = No campaign is in the room { $room }. /gm in a room shows its id, and the sender's account.
operator-bad-account = An account starts with its platform, as in telegram:12345 or matrix:@name:example.org.
operator-appointed = { $name } is now a GM in { $room }.
operator-bad-env-line = Line { $line } of { $path } cannot be read. Write it as NAME=value, and close any quotation mark.
operator-unknown-setting = { $name } is not a setting, and does nothing. Did you mean { $nearest }?
operator-cannot-listen = GHOSTDICE_MONITOR_LISTEN: cannot listen at { $address }. Each process needs a port of its own. { $cause }
operator-no-monitor = Set GHOSTDICE_MONITOR_LISTEN, for example to 127.0.0.1:9464, and restart the bot.
operator-no-answer = No bot answers at { $address }: { $cause }

encoder-ready = The encoder { $name } is ready.
encoder-missing =
    { $cause }
    The bot plays without it, and misses more moves in English. Run this again with a network, or set GHOSTDICE_ENCODER_DIR to a folder with that model's model.safetensors and tokenizer.json.
operator-no-speaker = Line { $line } does not say who speaks. Write each line as NAME: text, with gm for the GM.
