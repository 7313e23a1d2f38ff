# Backroom behind Caddy, which gets and renews its certificate. Settings go in .env: see docs/online.md.
services:
  backroom:
    build: .
    restart: unless-stopped
    init: true
    environment:
      BACKROOM_KEY: "${BACKROOM_KEY:?set it in .env, to the password for opening a table}"
      BACKROOM_PUBLIC_URL: "https://${BACKROOM_DOMAIN:?set it in .env}${BACKROOM_PATH:-}"
      BACKROOM_NOTIFY_HOSTS: "${BACKROOM_NOTIFY_HOSTS:-}"
      # Safe only while this service has no `ports`, so that every request comes from Caddy.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - games:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    healthcheck:
      test: [CMD, python, -c, "import http.client as h; c = h.HTTPConnection('127.0.0.1:8000'); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
      interval: 10s
      timeout: 5s
      start_period: 60s

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      backroom:
        condition: service_healthy
    environment:
      BACKROOM_DOMAIN: "${BACKROOM_DOMAIN:?set it in .env}"
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]

volumes:
  games:
  certificates:
