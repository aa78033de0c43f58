# Put TELEGRAM_BOT_TOKEN and any other settings in .env, then: docker compose up -d --build
name: sarangsho

services:
  bot:
    build: .
    image: sarangsho
    restart: unless-stopped
    stop_grace_period: 30s  # the bot finishes its work in hand
    env_file:
      - path: .env
        required: false
    environment:
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:-}
    volumes:
      - data:/data
      - keys:/keys
      - backups:/backups
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local  # which rotates its files
    # For a webhook, behind a reverse proxy on this host:
    # ports: ["127.0.0.1:8080:8080"]

# Named as in the docs' `docker run`, so that either finds the other's data.
volumes:
  data:
    name: sarangsho-data
  keys:
    name: sarangsho-keys
  backups:
    name: sarangsho-backups
