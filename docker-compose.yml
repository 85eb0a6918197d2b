# Settings go in a file named .env beside this one. See docs/hosting.md.
name: offcuff

x-app: &app
  build: .
  restart: unless-stopped
  init: true
  environment:
    DATABASE_URL: postgresql://offcuff:${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env, in letters and digits}@postgres/offcuff
    REDIS_URL: ${REDIS_URL:-}
    PUBLIC_URL: ${PUBLIC_URL:-}
    TRUST_PROXY: ${TRUST_PROXY:-off}
    HOST_KEY: ${HOST_KEY:-}
  volumes:
    - backups:/data
  networks:
    default:
      # Caddy finds every app process under this one name.
      aliases: [offcuff]
  depends_on:
    postgres:
      condition: service_healthy

services:
  app:
    <<: *app
    ports:
      - ${LISTEN:-4646}:4646

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: offcuff
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=offcuff]
      interval: 5s
      retries: 12

  caddy:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:-localhost}
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    healthcheck:
      test: [CMD, wget, --quiet, --spider, 'http://127.0.0.1:2019/config/']
      interval: 15s
    depends_on:
      app:
        condition: service_healthy

  second-app:
    <<: *app
    profiles: [cluster]
    ports:
      - 127.0.0.1:4647:4646

  valkey:
    profiles: [cluster]
    image: valkey/valkey:8-alpine
    restart: unless-stopped
    command: [valkey-server, --save, '']
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 5s

volumes:
  backups:
  postgres:
  caddy:
