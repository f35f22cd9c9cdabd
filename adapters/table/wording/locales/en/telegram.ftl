## The account

telegram-token-good = Telegram accepts the token. The bot is @{ $name }.
telegram-token-missing = No Telegram token is set. To play on Telegram, send /newbot to @BotFather and put the token that it gives in `GHOSTDICE_TELEGRAM_TOKEN`.
telegram-token-malformed = `GHOSTDICE_TELEGRAM_TOKEN` does not look like a token, which is a number, a colon and some 35 letters and digits. Copy it from @BotFather again, with no spaces or quotes.
telegram-token-refused = Telegram refuses the token: it is mistyped or revoked. Send /token to @BotFather and put the answer in `GHOSTDICE_TELEGRAM_TOKEN`.
telegram-no-such-bot = The Telegram server gave no bot for this token ({ $cause }). Check that `GHOSTDICE_TELEGRAM_TOKEN` is whole, and that `GHOSTDICE_TELEGRAM_API_URL`, if set, names a Bot API server and has no path.
telegram-api-url-wrong = `GHOSTDICE_TELEGRAM_API_URL` must be an address such as `http://127.0.0.1:8081`. Leave it unset to use Telegram's own server.
telegram-unreachable = Telegram cannot be reached ({ $cause }). Check the network, and `GHOSTDICE_TELEGRAM_API_URL` if it is set.

## Groups

telegram-privacy-off = Privacy mode is off, so the bot hears ordinary talk in groups.
telegram-privacy-on = Privacy mode is on, so the bot hears only commands and replies in groups where it is no admin. Send /setprivacy to @BotFather, pick @{ $name } and Disable, then remove the bot from each group and add it again. Or make it an admin there.
telegram-groups-open = The bot can be added to groups.
telegram-groups-closed = The bot cannot be added to groups. Send /setjoingroups to @BotFather, and pick @{ $name } and Enable.

## How updates arrive

telegram-polling = Updates come by long polling, and no webhook is in the way.
telegram-webhook-good = The webhook is registered, and no update is stuck behind it.
telegram-webhook-left-over = This bot has a webhook, and `ghostdice run` will remove it in order to poll. To use a webhook, set `GHOSTDICE_TELEGRAM_WEBHOOK_URL`. If another program uses this bot, make a new one for ghostdice.
telegram-webhook-unregistered = Telegram does not have `GHOSTDICE_TELEGRAM_WEBHOOK_URL` yet. Start `ghostdice run`, which registers it.
telegram-webhook-failing = Telegram cannot deliver to the webhook ({ $cause }). Updates waiting: { $count }. Check that the bot is running, and that your HTTPS proxy passes requests on to `GHOSTDICE_TELEGRAM_WEBHOOK_LISTEN` with their headers.
telegram-webhook-unknown = Telegram did not say whether a webhook is set ({ $cause }). Try again in a while.
telegram-webhook-refused = Telegram refuses the webhook ({ $cause }). `GHOSTDICE_TELEGRAM_WEBHOOK_URL` must be a public HTTPS address on port 443, 80, 88 or 8443. Leave it unset to poll instead.
telegram-webhook-listen-wrong = `GHOSTDICE_TELEGRAM_WEBHOOK_LISTEN` is "{ $listen }". It must be a host and a port, such as `127.0.0.1:8443`.
telegram-webhook-cannot-listen = The webhook cannot listen ({ $cause }). Stop what uses that port, or change `GHOSTDICE_TELEGRAM_WEBHOOK_LISTEN`.
telegram-webhook-secret-wrong = `GHOSTDICE_TELEGRAM_WEBHOOK_SECRET` may hold up to 256 Latin letters, digits, hyphens and underscores, and nothing else. Leave it unset to have one made for you.
