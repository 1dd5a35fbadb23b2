services:
  giftfall:
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
    ports:
      - "2412:2412"
    environment:
      GIFTFALL_ROUND_SECONDS: "90"
    read_only: true
    restart: unless-stopped
    # Longer than drain-seconds, so that rounds can finish.
    stop_grace_period: 130s
