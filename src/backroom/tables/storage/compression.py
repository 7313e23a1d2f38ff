"""Zstandard, for JSON that is stored once and seldom read."""

import zstandard

from backroom.engine import SaveError

_SHORT = 256  # bytes. Less is stored as it is: it would hardly shrink, and most pages are short


def compress(data: bytes, like: bytes | None = None) -> bytes:
    """`like` is the dictionary: the result is a delta, and decompressing needs `like` too."""
    if len(data) < _SHORT:
        return data
    return zstandard.ZstdCompressor(dict_data=_dictionary(like), write_checksum=True).compress(data)


def decompress(data: bytes, like: bytes | None = None) -> bytes:
    if not data.startswith(zstandard.FRAME_HEADER):
        return data
    try:
        # As a stream, so that a damaged header cannot ask for any amount of memory.
        stream = zstandard.ZstdDecompressor(dict_data=_dictionary(like)).decompressobj()
        plain = stream.decompress(data)
    except zstandard.ZstdError:
        raise _damaged() from None
    if not stream.eof:
        raise _damaged()
    return plain


def _dictionary(like: bytes | None) -> zstandard.ZstdCompressionDict | None:
    if like is None:
        return None
    return zstandard.ZstdCompressionDict(like, dict_type=zstandard.DICT_TYPE_RAWCONTENT)


def _damaged() -> SaveError:
    return SaveError("This table is damaged: some of its data cannot be decompressed.")
