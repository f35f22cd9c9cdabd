## What ghostdice doctor says of the store.

store-writable = 저장소에 기록할 수 있습니다.
store-unwritable =
    저장소에 기록할 수 없습니다: { $cause }
    디스크나 메모리 공간을 확보하고, 봇 계정에 쓰기 권한이 있는지 확인하세요. Redis URL은 복제 서버가 아닌 주 서버를 가리켜야 합니다.

store-sqlite-open = 캠페인은 { $path } 파일에 저장되며, 모든 결과는 디스크에 기록된 뒤에 표시됩니다.
store-sqlite-exposed = 마스터의 비밀이 담긴 { $path } 파일에 이 컴퓨터의 다른 사용자도 접근할 수 있습니다. `chmod 600 "{ $path }"` 명령을 실행하세요.
store-sqlite-away =
    지금은 캠페인 파일을 쓸 수 없습니다: { $cause }
    디스크 공간을 확보하거나, 파일을 잠그고 있는 프로그램을 닫으세요.
store-sqlite-unusable =
    캠페인 파일을 열 수 없습니다: { $cause }
    `GHOSTDICE_DATA_DIR` 설정이 쓰기 가능한 폴더인지 확인하세요. 파일을 바꾸기 전에는 사본을 남겨 두세요.

store-redis-reached = 캠페인은 Redis({ $address })에 저장됩니다.
store-redis-away =
    지금은 Redis를 쓸 수 없습니다: { $cause }
    Redis를 실행하고 `GHOSTDICE_REDIS_URL`의 호스트와 포트를 확인하세요. 이 설정이 없으면 캠페인은 파일에 저장됩니다.
store-redis-unusable =
    Redis를 쓸 수 없습니다: { $cause }
    `GHOSTDICE_REDIS_URL` 설정을 확인하세요. 예: `redis://:password@localhost:6379/0`
store-redis-durable = Redis가 모든 결과를 표시 전에 디스크에 기록하며, 데이터를 임의로 지우지 않습니다.
store-redis-appendonly = Redis({ $address })의 appendonly 값이 { $value }입니다. 서버가 갑자기 꺼지면 마지막 덤프 이후의 플레이가 모두 사라집니다. 먼저 실행 중인 서버에서 `CONFIG SET appendonly yes` 명령을 실행한 뒤, redis.conf에 `appendonly yes` 줄을 넣으세요.
store-redis-appendfsync = Redis({ $address })의 appendfsync 값이 { $value }입니다. 전원이 끊기면 마지막 판정이 사라질 수 있습니다. redis.conf에 `appendfsync always` 줄을 넣으세요.
store-redis-maxmemory-policy = Redis({ $address })의 maxmemory-policy 값이 { $value }입니다. 메모리가 부족하면 캠페인 데이터가 지워질 수 있습니다. `CONFIG SET maxmemory-policy noeviction` 명령을 실행하고, redis.conf에 `maxmemory-policy noeviction` 줄을 넣으세요.
store-redis-refused = 캠페인을 잃을 수 있는 Redis에서는 봇을 실행하지 않습니다. 호스팅 업체가 다른 방법으로 데이터를 보존한다면 `GHOSTDICE_REDIS_DURABLE=true`로 설정하세요.
store-redis-settings-unknown = Redis({ $address })의 설정 일부를 읽을 수 없습니다. 서버 관리자에게 { $settings } 설정이 되어 있는지 확인하세요.
store-redis-channel =
    Redis 채널을 쓸 권한이 없어, 다른 플랫폼의 연결된 방에 결과가 최대 15초 늦게 전달됩니다: { $cause }
    `ACL SETUSER 이름 &ghostdice:* +@pubsub` 명령에 봇 계정의 이름을 넣어 실행하세요.
