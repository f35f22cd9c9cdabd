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
telegram-privacy-on = Privacy mode is on, so the bot hears only replies and commands such as `/start@{ $name }` in groups where it is no admin, and no Korean command. Send /setprivacy to @BotFather, pick @{ $name } and Disable, then remove the bot from each group and add it again. Or make it an admin there.
telegram-groups-open = The bot can be added to groups. This link adds it as an admin, which hears all talk and can pin: { $link }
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

## A private bot

telegram-allow-good = The bot is private. Ids in `GHOSTDICE_TELEGRAM_ALLOW`: { $count }.
telegram-allow-wrong = `GHOSTDICE_TELEGRAM_ALLOW` holds "{ $entry }", which is no id. List users and groups by their numbers, as in `123456789, -1001234567890`. A private bot tells a chat its id when it turns that chat away.
telegram-private-group = 🔒 This bot is private and does not answer in this group. Someone on its list can open the group by sending `/help` here, or its operator can list the group's id, `{ $id }`. Any campaign here is kept.
telegram-private-person = 🔒 This bot is private. If you play in one of its groups, say something there first. Otherwise ask its operator to list your id, `{ $id }`.
telegram-private-press = 🔒 This bot is private and does not answer in this chat.

## In a chat

telegram-press-unanswered = ⚠️ I could not show the answer to a button that was just pressed. If you saw nothing, press it again.
telegram-topics-off = ⚠️ Topics are switched off in this group, so I cannot hear a campaign that was played in one. It is kept, and goes on when an admin switches topics back on.
telegram-add-to-group = This link adds me to a group, with the rights that I need: { $link }
