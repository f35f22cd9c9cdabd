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
matrix-signing-foreign = { $user } has cross-signing keys that are not in { $path }. The bot never replaces them, so its device is unsigned and some clients will not let it read encrypted rooms. Restore cross-signing.json to that folder, or give the bot an account that no other client has signed in to.
