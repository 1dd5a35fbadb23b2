services:
  giftfall:
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
    # Through a port mapping, many players seem to come from one address, and share its limits.
    network_mode: host
    environment:
      GIFTFALL_ROUND_SECONDS: "90"
      # Behind nginx or Caddy on this machine:
      # GIFTFALL_LISTEN: 127.0.0.1:2412
      # GIFTFALL_PUBLIC_URL: https://games.example.org
    # For GIFTFALL_REDIS, which has a password. Only root should be able to read it.
    # env_file: /etc/giftfall.env
    read_only: true
    restart: unless-stopped
    # Longer than drain-seconds, so that rounds can finish.
    stop_grace_period: 130s
