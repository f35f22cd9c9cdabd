"""The one pipeline that every platform shares, and the wording of its replies. Begin at `table`.

With platforms  `platform` is the contract: `inbound` events come in, and a `view` goes out. `downloads` caps a file.
                `service` runs one bot account, for as long as it has the `lease`, unless it is `misconfigured`.
The way in      `table` takes an event past the `gate`, and to the `lobby` if its room has no campaign. `homes` finds
                the campaign of a private chat, and `moving` follows a chat to its new id.
Its meaning     `messages` sorts what is `heard` into `talk`, `answering` a prompt and `obeying` a command. The engine
                or one of the `handlers` does the rest, and `objections` are the table's own refusals.
The commit      A `turn` gathers all that one event does, with its `dice`. `turns` commits it.
Stored state    `campaign` is the snapshot, `records` the log, and `story` the talk beside it, all in versioned
                `formats`. `archive` reads and writes them, with `patience` and a cache of what is `recent`.
The way out     `wording` makes `cards` of records, and `delivery` sends them. `responder` answers outside the log.
Over time       `reminders`, `deletion`, and `telling` whether every room has had its news.
Files           `replay`, `pack_files`, and the two that are `sealed`: a `proof` of the dice and a `transfer`.
"""
