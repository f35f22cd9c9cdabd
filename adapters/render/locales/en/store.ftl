## What ghostdice doctor says of the store.

store-writable = The store accepts writes.
store-unwritable =
    The store refuses writes: { $cause }
    Free some disk space or memory, and check that the bot's user may write. A Redis URL must name a primary, not a replica.

store-sqlite-open = Campaigns are kept in { $path }, and each result is on the disk before it is shown.
store-sqlite-exposed = Other users of this machine have access to { $path }, which holds the GM's secrets. Run `chmod 600 "{ $path }"`.
store-sqlite-away =
    The campaign file is not available: { $cause }
    Free some disk space, or close the program that has the file locked.
store-sqlite-unusable =
    The campaign file cannot be opened: { $cause }
    Check that `GHOSTDICE_DATA_DIR` is a folder that you may write to. Keep a copy of the file before you replace it.

store-redis-reached = Campaigns are kept in Redis at { $address }.
store-redis-away =
    Redis is not available: { $cause }
    Start it, and check the host and port in `GHOSTDICE_REDIS_URL`. Without that setting, campaigns are kept in a file.
store-redis-unusable =
    Redis cannot be used: { $cause }
    Check `GHOSTDICE_REDIS_URL`, which looks like `redis://:password@localhost:6379/0`.
store-redis-durable = Redis puts each result on the disk before it is shown, and evicts nothing.
store-redis-appendonly = Redis at { $address } has appendonly set to { $value }, so a crash loses all play since its last dump. Run `CONFIG SET appendonly yes` on the live server first, then put `appendonly yes` in redis.conf.
store-redis-appendfsync = Redis at { $address } has appendfsync set to { $value }, so a power cut can lose the last rolls. Put `appendfsync always` in redis.conf.
store-redis-maxmemory-policy = Redis at { $address } has maxmemory-policy set to { $value }, so it may throw away campaign data when memory is short. Run `CONFIG SET maxmemory-policy noeviction`, and put `maxmemory-policy noeviction` in redis.conf.
store-redis-refused = The bot does not run on a Redis that can lose its campaigns. If your host keeps the data safe in another way, set `GHOSTDICE_REDIS_DURABLE=true`.
store-redis-settings-unknown = Redis at { $address } would not show all of its settings. Check with whoever runs it that it has { $settings }.
store-redis-channel =
    Redis does not let the bot use its channel, so a linked room on another platform gets results up to 15 seconds late: { $cause }
    Run `ACL SETUSER name &ghostdice:* +@pubsub` with the name of the bot's user.
