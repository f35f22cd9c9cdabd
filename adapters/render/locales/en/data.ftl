## The proof of the dice.

news-seed_revealed =
    ▸ 🔑 { $cause ->
        [export] The campaign is being exported, so the dice seed is revealed and replaced.
       *[verify] The dice seed is revealed and replaced.
    }
    Seed used until now: { $seed }
    SHA-256 of the new seed: { $commitment }
news-seed_renewed =
    ▸ 🔑 SHA-256 of the new dice seed:
    { $commitment }
news-dice_checked =
    { $state ->
        [sound] ✅ No tampering found.
       *[suspect] ❌ The check has failed.
    } Dice that match their seed: { $dice }. Results checked: { $results }.
news-dice_listed =
    { $kind ->
        [voided] Rolled, then voided
        [amended] Settled again on the same dice
        [secret] Secret, so not provable
       *[scripted] Scripted, so not provable
    } ({ $count }): { $results }
news-dice_suspect =
    • { $tampering ->
        [die] #{ $result }: a die was changed. The d{ $sides } shows { $shown }, and should show { $true }.
        [total] #{ $result }: a total was changed. It is { $shown }, but its parts add up to { $true }.
        [reused_die] #{ $result }: it reuses a die of #{ $first }, outside any amendment.
        [missing_die] #{ $result }: a roll was dropped. Its message's die at index { $index } is missing.
        [stale_seed] #{ $result }: a die comes from a seed that was not the one in use.
        [unrevealed] #{ $result }: its seed was never revealed.
        [missing_result] { $results }: missing, so a result was dropped.
        [repeated_result] #{ $result }: the number is used twice, or out of order.
        [missing_step] Step { $step }, after #{ $result }, is missing or out of order.
        [missing_record] Record { $position }, after #{ $result }, is missing or out of order.
        [changed_record] Record { $position }, at #{ $result }, was changed after the export.
        [seed] A seed was swapped: it is not the one whose hash was { $hash }.
        [fingerprint] The rolls up to #{ $result } no longer match the fingerprint { $hash }.
       *[more] And { $count } more.
    }
news-fingerprint =
    Fingerprint of these rolls: { $hash }
    Anyone can check the proof file with `ghostdice verify FILE`.
verified-lately = ⚠️ The dice can be checked { $most } times in { $minutes } minutes, and have been. Try again a little later.

## Moving and deleting a campaign.

news-imported =
    📦 The campaign has been restored from an export, and goes on with a new dice seed.
    SHA-256 of the new seed: { $commitment }
prompt-delete =
    🗑️ { $who }, delete this campaign for good? Its characters, log and story go, in every linked room ({ $rooms }), and it cannot be undone.
    To keep a copy, use `/replay` first, or ask the bot's operator for an export.
news-deleted =
    🗑️ { $has-name ->
        [yes] { $name } has
       *[no] The bot's operator has
    } deleted this campaign. `/start` begins a new one.

## The command line.

data-no-campaigns = This store holds no campaign.
data-which-campaign = This store holds { $count } campaigns. Name one by its id or by a room; "ghostdice campaigns" lists them.
data-no-such-campaign = No campaign has the id or the room { $name }. "ghostdice campaigns" lists them.
data-ambiguous = { $name } fits more than one campaign. Give the whole id, as "ghostdice campaigns" shows it.
data-campaign = { $campaign }  GM: { $gms }  characters: { $characters }  results: { $results }  last record: { $date }
data-campaign-deleted = { $campaign }  deleted, and waiting to be erased
data-campaign-unreadable = { $campaign }  cannot be read: { $cause }
data-two-outputs = Name the file once: as FILE or with --output.
data-unwritable = { $path } cannot be written: { $cause }
data-unreadable = { $path } cannot be read: { $cause }
data-not-overwritten = { $path } exists and is not a ghostdice file, so it is left as it is. Choose another name.
data-exported =
    Exported campaign { $campaign } ({ $records } records) to { $path }. { $contents ->
        [public] This is the players' copy: it can be verified, but not imported.
       *[export] It holds the GM's secrets, so guard it.
    }
data-imported = Imported campaign { $campaign }, in { $rooms }. It goes on with a new dice seed.
data-nothing-changed = Nothing was imported.
data-confirm-delete = Delete this campaign for good?
data-deleted = Campaign { $campaign } is erased.
data-untold = No bot could tell these rooms: { $rooms }
data-seed =
    Seed up to #{ $results }
    {"  "}SHA-256:     { $hash }
    {"  "}fingerprint: { $fingerprint }
data-compare = Compare these with what the bot posted in the room: a file alone cannot show that they are the same.

flaw-foreign = { $path } is not a ghostdice export or proof, or its first line is damaged.
flaw-newer = { $path } was written by a newer ghostdice (format { $format }). Upgrade this one.
flaw-cut = { $path } is cut short: its last line, with the checksum, is missing.
flaw-line = { $path } cannot be read at line { $line }: { $cause }
flaw-record = { $path } is damaged at line { $line }: record { $position } is changed or missing.
flaw-checksum = { $path } is damaged or has been changed: it does not match its checksum.
flaw-partial = { $path } is a players' copy or a proof. It can be verified, but lacks what an import needs.
flaw-incomplete = { $path } is damaged: it lacks its snapshot, its rule pack or a part of its log.
flaw-unfolded = { $path } is damaged: its log does not lead to its snapshot.
flaw-exists = Campaign { $campaign } is in this store already. To replace it, run "ghostdice delete { $campaign }" first.
flaw-room_taken = The room { $room } has another campaign, { $campaign }. Delete that one, or unlink the room, first.
flaw-overtaken = Another import or a deletion of this campaign began meanwhile.
