# Haat with PostgreSQL. docs/backup.md says how to start it.
name: haat

services:
  haat:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    depends_on:
      database:
        condition: service_healthy
    # Loopback only: shoppers come through a TLS proxy.
    ports: ['127.0.0.1:3000:3000']
    volumes: ['files:/data']
    environment:
      DATABASE_URL: postgres://haat@database/haat
      # Kept out of the URL, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a long random password}
      # The port is published on loopback only, and a proxy there arrives from the bridge's gateway.
      HAAT_TRUSTED_PROXIES: ${HAAT_TRUSTED_PROXIES:-bridge}
      # These are passed on if they are set.
      PUBLIC_URL:
      SMTP_URL:
      HAAT_MAIL_FROM:
      HAAT_RENDER_MS:
      HAAT_ADMIN_EMAIL:
      HAAT_ADMIN_PASSWORD:
      S3_URL:
      S3_REGION:
      S3_ACCESS_KEY_ID:
      S3_SECRET_ACCESS_KEY:

  database:
    image: postgres:17
    restart: unless-stopped
    volumes: ['database:/var/lib/postgresql/data']
    environment:
      POSTGRES_USER: haat
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a long random password}
    healthcheck:
      # Over TCP, which is closed while the image sets up a new database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=haat]
      interval: 5s
      retries: 12

volumes:
  database:
  files:
