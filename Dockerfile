# See docs/online.md. compose.yaml puts Caddy in front of this image, for TLS.
FROM python:3.13-slim

WORKDIR /app
COPY pyproject.toml README.md LICENSE ./
COPY src src
COPY docs/effects.md docs/
COPY docs/games/*-packs.md docs/games/
RUN pip install --no-cache-dir '.[postgres,print]'
RUN useradd --uid 10001 --home-dir /data --no-create-home backroom && install -d -o backroom -m 700 /data

USER 10001
WORKDIR /data
# Every `backroom` command then finds its games in /data/backroom.
ENV XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 8000

HEALTHCHECK --start-period=60s CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1:8000'); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
CMD ["sh", "-c", ": \"${BACKROOM_KEY:?is needed, or anyone could open tables}\" && exec backroom serve --no-browser --host 0.0.0.0 --port 8000"]
