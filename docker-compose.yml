# Put POSTGRES_PASSWORD and PUBLIC_URL, and any other settings, in a .env file beside this one.
# docs/operating.md has the steps.

x-deckwright: &deckwright
  build: .
  restart: unless-stopped
  init: true
  environment:
    DATABASE_URL: postgresql://deckwright@postgres/deckwright
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL in .env, such as https://decks.example.org}
    SIGN_UP: ${SIGN_UP:-}
    TRUST_PROXY: ${TRUST_PROXY:-}
    LOG_LEVEL: ${LOG_LEVEL:-}
    REQUESTS_PER_SECOND: ${REQUESTS_PER_SECOND:-}
    ARASAAC: ${ARASAAC:-}
    SMTP_URL: ${SMTP_URL:-}
    MAIL_FROM: ${MAIL_FROM:-}
    GOOGLE_CLIENT_ID: ${GOOGLE_CLIENT_ID:-}
    GOOGLE_CLIENT_SECRET: ${GOOGLE_CLIENT_SECRET:-}
    MICROSOFT_CLIENT_ID: ${MICROSOFT_CLIENT_ID:-}
    MICROSOFT_CLIENT_SECRET: ${MICROSOFT_CLIENT_SECRET:-}
    MICROSOFT_TENANT: ${MICROSOFT_TENANT:-}
    MICROSOFT_AUTHORITY: ${MICROSOFT_AUTHORITY:-}
    OIDC_ISSUER: ${OIDC_ISSUER:-}
    OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
    OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
    OIDC_NAME: ${OIDC_NAME:-}
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - fetch('http://127.0.0.1:3000/healthz').then((answer) => process.exit(Number(!answer.ok)))
    interval: 10s
    start_period: 60s
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: deckwright
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username deckwright
      interval: 5s

  api:
    <<: *deckwright
    command: --no-worker
    ports:
      # On loopback, for an HTTPS proxy on this machine.
      - 127.0.0.1:${PORT:-3000}:3000

  worker:
    <<: *deckwright
    command: worker

volumes:
  postgres:
