## Settings

matrix-bad-homeserver = GHOSTDICE_MATRIX_HOMESERVER is missing or is not a plain web address. Set it to the homeserver of the bot's account, such as `https://matrix.example.org`.
matrix-bad-user = GHOSTDICE_MATRIX_USER is missing or is not a user id. Set it to the bot's account, such as `@dice:example.org`.
matrix-no-credentials = The Matrix account has no credentials. Set GHOSTDICE_MATRIX_PASSWORD or GHOSTDICE_MATRIX_TOKEN.

## The homeserver and the account

matrix-homeserver-found = A Matrix homeserver answers at { $url }.
matrix-unreachable = The homeserver at { $url } gave no usable answer ({ $cause }). Check GHOSTDICE_MATRIX_HOMESERVER, the network and that the server is up.
matrix-not-a-homeserver = What answers at { $url } is not a Matrix homeserver. Set GHOSTDICE_MATRIX_HOMESERVER to the address that your Matrix client shows as its homeserver, which often differs from the end of a user id.
matrix-signed-in = The bot can sign in to Matrix as { $user }.
matrix-password-refused = The homeserver refused the login of { $user } ({ $cause }). Check GHOSTDICE_MATRIX_USER and GHOSTDICE_MATRIX_PASSWORD. If the server has no password login, set GHOSTDICE_MATRIX_TOKEN.
matrix-token-refused = GHOSTDICE_MATRIX_TOKEN is mistyped, expired or signed out. Get a new token, or remove it and set GHOSTDICE_MATRIX_PASSWORD.
matrix-token-deviceless = GHOSTDICE_MATRIX_TOKEN belongs to no device, and encryption needs one. Use a token from an ordinary login, or remove it and set GHOSTDICE_MATRIX_PASSWORD.
matrix-wrong-user = The Matrix token belongs to { $actual }, but GHOSTDICE_MATRIX_USER is { $expected }. Correct one of the two.

## Encryption keys

matrix-keys-match = The encryption keys in { $path } are those that the homeserver has for device { $device }.
matrix-keys-to-come = The bot will publish its encryption keys when it starts, and keep them in { $path }. Back that folder up.
matrix-keys-lost = The encryption keys of device { $device } are not in { $path }. Restore that folder from a backup. Without it the bot starts as a new device, which cannot read encrypted messages sent before then.
matrix-keys-foreign = Device { $device } has encryption keys that are not in { $path }: its token was copied from another client, or the folder was lost. Restore the folder, or use a token from a new login, or remove GHOSTDICE_MATRIX_TOKEN and set GHOSTDICE_MATRIX_PASSWORD.
matrix-folder-unusable = The bot cannot keep its Matrix keys in { $path } ({ $cause }). Set GHOSTDICE_DATA_DIR to a folder that it may write to.
matrix-folder-open = Other users of this computer may look into { $path }, which holds the bot's Matrix keys. Run `chmod 700` on it, or restart the bot.
matrix-file-unreadable = { $path } is damaged or was written by a newer ghostdice ({ $cause }). Restore it from a backup, or upgrade. If you delete it, the bot may lose its device and the encrypted messages that it has not yet read.

## Cross-signing

matrix-signed = The bot's device is cross-signed.
matrix-signing-to-come = The bot will cross-sign its device when it starts.
matrix-unsigned = The bot's device is not cross-signed, so some clients will not let it read encrypted rooms. Restart the bot: it will sign the device, or log why it cannot.
matrix-signing-refused = The homeserver refused to cross-sign the bot's device ({ $cause }), so some clients will not let it read encrypted rooms. Ask its administrator for Matrix 1.11 or later, or play in unencrypted rooms.
matrix-signing-foreign = { $user } has cross-signing keys that are not in { $path }. The bot never replaces them by itself, so its device is unsigned and some clients will not let it read encrypted rooms. If the bot made them, restore cross-signing.json to that folder. If another client did, run `ghostdice reset-cross-signing`.
matrix-reset-question = This replaces any cross-signing identity that another client made for { $user }. That client's sessions become unverified, and players may see that the bot's identity has changed. Go on?
matrix-reset-done = The account has a new cross-signing identity, and the bot's device is signed. A running bot needs no restart. Back up cross-signing.json again.
matrix-reset-for-next-start = The account has a new cross-signing identity, with which the bot will sign its device when it starts. Back up cross-signing.json again.
matrix-reset-needless = The bot's device is cross-signed, so the account's identity was left as it is.
matrix-reset-approval = The homeserver wants the reset approved first. Sign in as { $user } at { $url } and approve it, then run this command again within a few minutes.
matrix-reset-needs-password = The homeserver asks for the account's password before a reset. Set GHOSTDICE_MATRIX_PASSWORD, if only for this command, and run it again.
matrix-reset-no-way = The homeserver takes neither a password nor an approval in the browser for a reset. Ask its administrator to allow the account's cross-signing keys to be replaced, or give the bot a new account.
matrix-reset-refused = The homeserver refused the reset ({ $cause }), and the account's identity is unchanged. Check GHOSTDICE_MATRIX_PASSWORD.

## What a room is told, once, when the bot cannot read someone

undecryptable-missing = 🔐 I could not decrypt a message from { $name }, because its key has not reached me. I will read it if the key arrives. If it does not, restart your app or sign in to it again, and repeat the message.
undecryptable-unsigned = 🔐 I could not decrypt a message from { $name }. My device is not cross-signed, and some apps give such a device no keys. Ask my operator to run `ghostdice doctor`, and repeat the message once that is mended.
undecryptable-unverified = 🔐 I could not decrypt a message from { $name }, whose app gives keys only to verified devices. Turn that off in this room's security settings, and repeat the message.
undecryptable-no_channel = 🔐 I could not decrypt a message from { $name }, whose app could not open an encrypted channel to me. Restart the app, and repeat the message.
undecryptable-withheld = 🔐 I could not decrypt a message from { $name }, whose app refused me the key. Check that it has not blocked my device, and repeat the message.
