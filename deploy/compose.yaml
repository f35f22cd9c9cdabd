# In this folder: cp example.env .env, fill it in, then docker compose up --detach --build
name: ghostdice

x-hardened: &hardened
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # it rotates, as the default does not

x-bot: &bot
  <<: *hardened
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  env_file: .env
  environment: # these win over .env
    GHOSTDICE_REDIS_URL: redis://redis:6379
    GHOSTDICE_DATA_DIR: /data
    GHOSTDICE_MONITOR_LISTEN: 0.0.0.0:9464
  volumes: ["matrix-keys:/data"]
  tmpfs: [/tmp]
  networks: [default, store]
  depends_on:
    redis:
      condition: service_healthy
  stop_grace_period: 30s

services:
  bot:
    <<: *bot
    ports: ["127.0.0.1:9464:9464"]

  standby:
    <<: *bot
    profiles: [standby]
    ports: ["127.0.0.1:9465:9464"]

  redis:
    <<: *hardened
    image: redis:7.4-alpine
    user: redis
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    volumes: ["redis:/data"]
    networks: [store] # it has no password, so nothing but the bot may reach it
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 60s

networks:
  store:
    internal: true

volumes:
  matrix-keys:
  redis:
