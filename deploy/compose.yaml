# Copy turnpost.env.example to .env, fill it in, and run: docker compose up --build --detach

name: turnpost

x-turnpost: &turnpost
  image: turnpost
  pull_policy: never
  init: true
  restart: unless-stopped
  # A mail server may take two minutes to confirm a mail.
  stop_grace_period: 130s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits: &open-files
    nofile: 65536
  env_file: .env
  environment:
    TURNPOST_URL: ${TURNPOST_URL:?Set it in .env}
    TURNPOST_DATA: /data
    TURNPOST_PROXIES: "1"
    DATABASE_URL: postgres://turnpost:${POSTGRES_PASSWORD:?Set it in .env}@postgres/turnpost
    REDIS_URL: redis://:${REDIS_PASSWORD:?Set it in .env}@redis/0
  volumes: ["data:/data"]
  depends_on:
    prepare: {condition: service_completed_successfully}

x-web: &web
  <<: *turnpost
  command: [web, --host, 0.0.0.0, --port, "8000"]
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
    interval: 15s
    start_period: 30s

services:
  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    stop_grace_period: 120s
    shm_size: 256m
    # A failed statement, and the details of its failure, can hold a game's secrets.
    command: [--max_connections=200, --log_min_error_statement=panic, --log_error_verbosity=terse]
    environment:
      POSTGRES_USER: turnpost
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=turnpost]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7.2-bookworm
    restart: unless-stopped
    command: [--save, "", --appendonly, "no", --requirepass, "${REDIS_PASSWORD}"]

  prepare:
    <<: *turnpost
    build: {context: .., dockerfile: deploy/Dockerfile}
    command: [prepare]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}

  web-1: *web
  web-2: *web
  worker-bots: {<<: *turnpost, command: [worker, bots]}
  worker-mail: {<<: *turnpost, command: [worker, mail]}
  worker-clocks: {<<: *turnpost, command: [worker, clocks]}
  beat: {<<: *turnpost, command: [beat]}

  nginx:
    image: nginx:1.28
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    ulimits: *open-files
    volumes:
      - ./nginx/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./nginx/turnpost-upstream.compose.conf:/etc/nginx/turnpost-upstream.conf:ro
      - ../portal/hosting/production/turnpost-http.conf:/etc/nginx/turnpost-http.conf:ro
      - ../portal/hosting/production/turnpost-server.conf:/etc/nginx/turnpost-server.conf:ro
      - ./tls:/etc/nginx/tls:ro
      - ./acme:/var/www/acme:ro
    depends_on: [web-1, web-2]

volumes:
  data:
  postgres:
