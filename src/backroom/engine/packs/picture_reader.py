"""Finds the image files that a pack names, and re-encodes each as a small JPEG."""

import io
import re
import warnings
from collections.abc import Mapping
from difflib import get_close_matches
from typing import TYPE_CHECKING

from backroom.engine import limits
from backroom.engine.errors import PackError
from backroom.engine.packs.own_files import SiblingFiles, folder_of
from backroom.engine.packs.yaml_reader import loose_key
from backroom.engine.pictures import LONGEST_NAME, stored_picture

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif")
_OTHER_SUFFIXES = (".svg", ".bmp", ".tif", ".tiff", ".heic", ".heif", ".avif", ".psd")
_QUALITIES = (82, 70, 55, 40)
_MOST_SCANS = 100  # of a progressive JPEG, each of which is a pass over every pixel


class NoSuchPicture(PackError):
    """The text names no file that came with the pack."""


def is_image_file(name: str) -> bool:
    """Whether a file's name is an image's, even of a format that is refused."""
    return name.lower().endswith(_SUFFIXES + _OTHER_SUFFIXES)


class PictureFiles:
    """The pictures that one file of a pack names. One set of limits applies to them all."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._folders: dict[str, tuple[Mapping[str, bytes], dict[str, str]]] = {}
        self._read: dict[str, str | PackError] = {}
        self._opened = self._pixels = 0

    def read(self, wanted: str) -> str:
        """The picture as a pack holds it. Raises `PackError`."""
        if wanted not in self._read:
            try:
                self._read[wanted] = self._stored(wanted)
            except PackError as error:
                self._read[wanted] = error
        if isinstance(found := self._read[wanted], PackError):
            raise found
        return found

    def _stored(self, wanted: str) -> str:
        if len(self._read) >= limits.LIST_ENTRIES:
            raise PackError(f"A pack can name up to {limits.PICTURE_FILES} picture files.")
        name, files = self._find(wanted)
        self._opened += 1
        if self._opened > limits.PICTURE_FILES:
            raise PackError(f"A pack can name up to {limits.PICTURE_FILES} picture files.")
        on_disk = isinstance(files, SiblingFiles)
        data = files.read(name, limits.PICTURE_FILE_BYTES) if on_disk else files[name]  # type: ignore[attr-defined]
        if len(data) > limits.PICTURE_FILE_BYTES:
            limit = f"{limits.PICTURE_FILE_BYTES // 10**6} MB"
            raise PackError(f"{name} is larger than the limit of {limit} for a picture.")
        label = "".join(x if x.isprintable() else " " for x in name[-LONGEST_NAME:])
        return stored_picture(label, _as_jpeg(self._decoded(name, data)))

    def _find(self, wanted: str) -> tuple[str, Mapping[str, bytes]]:
        """A picture lies beside the pack or in a folder there, so a pack can show no other."""
        told = repr(wanted[:80])
        if re.match(r"(?i)\s*(https?|data):", wanted):
            raise NoSuchPicture(f"{told} is a link. Save the picture beside the pack, and name it.")
        if re.search(r"^[/\\~]|^[A-Za-z]:|(^|[/\\])\.\.[/\\]", wanted) and isinstance(
            self._files, SiblingFiles
        ):
            raise NoSuchPicture(f"{told} is outside the pack’s folder. Copy the picture into it.")
        name, files = folder_of(wanted, self._files)
        if (folder := wanted.removesuffix(name)) not in self._folders:
            names = list(files)
            self._folders[folder] = files, {loose_key(x): x for x in names} | {x: x for x in names}
        files, by_spelling = self._folders[folder]
        for spelt in (name, *(name + suffix for suffix in _SUFFIXES)):
            if found := by_spelling.get(spelt) or by_spelling.get(loose_key(spelt[:300])):
                return found, files
        images = [x for x in dict.fromkeys(by_spelling.values()) if is_image_file(x)]
        slow = len(self._read) > limits.PROBLEMS_SHOWN  # finding the nearest name is
        near = [] if slow else get_close_matches(name[:80], images, n=1, cutoff=0.75)
        hint = f"; did you mean {near[0]!r}?" if near else "."
        raise NoSuchPicture(f"There is no picture {told} with this pack{hint}")

    def _decoded(self, name: str, data: bytes) -> "Image":
        """Upright, on white and no larger than is stored. Of an animation, the first frame."""
        from PIL import Image, ImageOps, UnidentifiedImageError

        side = limits.PICTURE_SIDE
        try:
            with warnings.catch_warnings(action="ignore"):  # of size and of damaged metadata
                image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
                if image.width * image.height > limits.PICTURE_PIXELS:
                    raise Image.DecompressionBombError
                if image.info.get("progressive") and data.count(b"\xff\xda") > _MOST_SCANS:
                    raise ValueError("too many scans")
                image.draft("RGB", (side, side))  # a JPEG is then decoded at a fraction of its size
                self._spend(name, image.width * image.height)
                if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
                    image = image.point(lambda level: level / 257).convert("L")
                if image.mode not in ("RGB", "RGBA") or "transparency" in image.info:
                    image = image.convert("RGBA")
                image.thumbnail((side, side), Image.Resampling.LANCZOS)
                image = ImageOps.exif_transpose(image)
        except PackError:
            raise
        except UnidentifiedImageError:
            raise PackError(f"{name} is not a PNG, JPEG, WebP or GIF. Save it as one.") from None
        except Image.DecompressionBombError:
            limit = f"{limits.PICTURE_PIXELS // 10**6} million pixels"
            raise PackError(f"{name} has more than the limit of {limit}. Shrink it.") from None
        except Exception:  # Pillow's decoders raise errors of many types
            raise PackError(f"{name} is damaged, or was cut short. Save it again.") from None
        plain = Image.new("RGB", image.size, "white")  # a new image has no metadata
        plain.paste(image, mask=image if image.mode == "RGBA" else None)
        return plain

    def _spend(self, name: str, pixels: int) -> None:
        self._pixels += pixels
        if self._pixels > limits.PICTURES_PIXELS:
            limit = f"the limit of {limits.PICTURES_PIXELS // 10**6} million pixels"
            raise PackError(f"With {name}, this pack’s pictures pass {limit}. Shrink them.")


def _as_jpeg(image: "Image") -> bytes:
    """At the best quality that fits. A picture too detailed for any is made smaller."""
    while True:
        for quality in _QUALITIES:
            image.save(file := io.BytesIO(), "JPEG", quality=quality, optimize=True)
            if file.tell() <= limits.PICTURE_BYTES:
                return file.getvalue()
        image.thumbnail((max(image.size) * 3 // 4,) * 2)
