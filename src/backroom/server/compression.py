"""Compressed answers, for what is public. The size of any other could tell a secret in it."""

import gzip
import hashlib
import re

import brotli
from starlette.datastructures import Headers
from starlette.responses import Response

_CODINGS = ("br", "gzip")  # the best first
_REFUSED = re.compile(r"\s*q=0(\.0*)?\s*", re.IGNORECASE)


def coding_for(headers: Headers) -> str:
    """The best content coding that a request accepts, or "". Over plain HTTP it is gzip."""
    offers = (each.partition(";") for each in headers.get("accept-encoding", "").split(","))
    accepted = {name.strip().lower() for name, _, q in offers if not _REFUSED.fullmatch(q)}
    return next((each for each in _CODINGS if each in accepted), "")


def compress(content: bytes, coding: str, quick: bool = False) -> bytes:
    """Slow: call it in a thread."""
    if coding == "br":
        packed: bytes = brotli.compress(content, quality=5 if quick else 11)
        return packed
    return gzip.compress(content, 6 if quick else 9, mtime=0) if coding else content


def etag(content: bytes) -> str:
    """Weak, as it stands for every coding."""
    return f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'


def answer(request: Headers, body: bytes, coding: str, headers: dict[str, str]) -> Response:
    """`body` is in that coding. If `headers` has the ETag that the request has, it is left out."""
    headers = {**headers, "Vary": "Accept-Encoding"}
    held = (each.strip().removeprefix("W/") for each in request.get("if-none-match", "").split(","))
    if "ETag" in headers and headers["ETag"].removeprefix("W/") in held:
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers | ({"Content-Encoding": coding} if coding else {}))
