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
store-redis-appendonly = Redis at { $address } has appendonly set to { $value }, so a crash loses recent play. Run `CONFIG SET appendonly yes` on the live server first, then put `appendonly yes` in redis.conf.
store-redis-appendfsync = Redis at { $address } has appendfsync set to { $value }, so a power cut can lose the last rolls. Put `appendfsync always` in redis.conf.
store-redis-maxmemory-policy = Redis at { $address } has maxmemory-policy set to { $value }, so it may throw away campaign data when memory is short. Put `maxmemory-policy noeviction` in redis.conf.
store-redis-settings-unknown =
    Redis would not show its settings: { $cause }
    Check with whoever runs it that it has `appendonly yes`, `appendfsync always` and `maxmemory-policy noeviction`.
