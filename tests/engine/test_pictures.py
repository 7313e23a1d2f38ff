"""A pack's pictures: what is read, what is refused, and that they travel with the pack."""

import base64
import io
import struct
import zlib
from random import Random

import msgspec
import pytest
from PIL import Image

from backroom import load_match, new_match
from backroom.engine import PackError, PackWarning, find_game, limits, load_pack, picture_id
from backroom.engine.packs.changes import short_pack, with_changes
from backroom.engine.packs.differences import pack_differences
from backroom.engine.packs.json_schema import schema
from backroom.engine.packs.loader import pack_files, read_pack
from backroom.engine.packs.pictures import pictures_by_id, pictures_in
from backroom.lab.changes import pack_changes

SHUFFLE = find_game("shuffle")
HEAD = "game: shuffle\nextends: rain-city\ncharacters:\n"
RED, BLUE = (200, 20, 20), (20, 20, 200)


def encoded(image, kind="PNG", **how):
    image.save(file := io.BytesIO(), kind, **how)
    return file.getvalue()


def plain(colour=RED, size=(40, 20), kind="PNG"):
    return encoded(Image.new("RGB", size, colour), kind)


def noise(side):
    return encoded(Image.frombytes("RGB", (side, side), Random(1).randbytes(3 * side * side)))


def claiming(width, height):
    """A PNG whose header gives this size, and whose pixels are not there."""
    data = plain()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def pack_text(name="a.png"):
    return f"{HEAD}  - name: The Gumshoe\n    picture: {name}\n"


def with_picture(data, name="a.png"):
    return read_pack(SHUFFLE, pack_text(name), "my.yaml", {"a.png": data})


def jpeg_of(pack):
    return base64.b64decode(pack.characters[0].picture.rpartition(" ")[2])


def shown(data):
    return Image.open(io.BytesIO(jpeg_of(with_picture(data))))


def near(pixel, colour):
    return all(abs(a - b) < 20 for a, b in zip(pixel, colour, strict=True))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_each_format_is_read_by_its_content_and_made_small(kind):
    image = shown(plain(size=(1200, 600), kind=kind))
    assert (image.format, image.size) == ("JPEG", (480, 240))
    assert near(image.getpixel((9, 9)), RED)


@pytest.mark.parametrize(
    ("image", "kind", "colour"),
    [
        (Image.new("RGBA", (8, 8), (0, 0, 0, 0)), "PNG", (255, 255, 255)),
        (Image.new("LA", (8, 8), (0, 255)), "PNG", (0, 0, 0)),
        (Image.new("I;16", (8, 8), 128 * 257), "PNG", (128, 128, 128)),
        (Image.new("1", (8, 8), 1), "PNG", (255, 255, 255)),
        (Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG", (255, 0, 0)),
    ],
)
def test_every_colour_mode_keeps_its_look_on_white(image, kind, colour):
    assert near(shown(encoded(image, kind)).getpixel((4, 4)), colour)


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    photo, exif = Image.new("RGB", (1200, 600), BLUE), Image.Exif()
    photo.paste(RED, (0, 0, 600, 600))
    exif[0x0112], exif[0x010F] = 6, "SECRET CAMERA"  # to be turned clockwise; its maker
    data = encoded(photo, "JPEG", exif=exif, comment="SECRET PLACE") + b"SECRET TAIL"
    image = shown(data)
    assert image.size == (240, 480)
    assert near(image.getpixel((120, 9)), RED)
    assert near(image.getpixel((120, 470)), BLUE)
    assert b"SECRET" not in jpeg_of(with_picture(data))


def test_even_noise_fits_the_limit_for_one_picture():
    assert 10_000 < len(jpeg_of(with_picture(noise(480)))) <= limits.PICTURE_BYTES


@pytest.mark.parametrize(
    ("data", "name", "problem"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "a.png", "not a PNG, JPEG, WebP or GIF"),
        (plain(kind="BMP"), "a.png", "not a PNG, JPEG, WebP or GIF"),
        (b"", "a.png", "not a PNG, JPEG, WebP or GIF"),
        (noise(64)[:3000], "a.png", "damaged, or was cut short"),
        (claiming(5001, 5000), "a.png", "25 million pixels"),
        (claiming(90_000, 90_000), "a.png", "25 million pixels"),
        (plain().ljust(limits.PICTURE_FILE_BYTES + 1), "a.png", "limit of 20 MB"),
        (plain(), "aa.png", "no picture 'aa.png' with this pack; did you mean 'a.png'"),
        (plain(), "https://example.invalid/a.png", "is a link"),
        (plain(), "[a.png]", "must be a single value"),
    ],
    ids=range(10),
)
def test_a_bad_picture_is_refused_by_its_line(data, name, problem):
    with pytest.raises(PackError, match=f"^my.yaml, line 5: .*{problem}"):
        with_picture(data, name)


@pytest.mark.parametrize(
    ("limit", "value", "problem"),
    [
        ("PICTURES_BYTES", 400, "With this one, the pack’s pictures pass"),
        ("PICTURES_PIXELS", 1000, "With b.png, this pack’s pictures pass"),
        ("PICTURE_FILES", 1, "A pack can name up to 1 picture"),
    ],
)
def test_a_packs_limit_names_the_picture_that_passes_it(monkeypatch, limit, value, problem):
    monkeypatch.setattr(limits, limit, value)
    text = pack_text() + "  - {name: The Reporter, picture: b.png}\n"
    with pytest.raises(PackError, match=f"^my.yaml, line 6: {problem}"):
        read_pack(SHUFFLE, text, "my.yaml", {"a.png": plain(), "b.png": plain(BLUE)})


def test_on_a_disk_it_may_be_in_a_folder_of_the_packs_but_nowhere_else(tmp_path):
    (tmp_path / "pack/art").mkdir(parents=True)
    (tmp_path / "pack/art/Gum Shoe.PNG").write_bytes(noise(700))  # over the limit of a pack's file
    (tmp_path / "private.png").write_bytes(plain())
    path = tmp_path / "pack/my.yaml"
    path.write_text(pack_text("art/gum shoe"))
    assert load_pack(SHUFFLE, path).characters[0].picture.startswith("Gum Shoe.PNG ")
    assert tmp_path / "pack/art/Gum Shoe.PNG" in pack_files(SHUFFLE, path)
    for outside in ("../private.png", "art/../../private.png", tmp_path / "private.png"):
        path.write_text(pack_text(outside))
        with pytest.raises(PackError, match="outside the pack’s folder"):
            load_pack(SHUFFLE, path)


def from_sheet(heading, cell):
    files = {"c.csv": f"Name,{heading}\nThe Gumshoe,{cell}\n".encode(), "a.png": plain()}
    return read_pack(SHUFFLE, f"{HEAD}  - c.csv\n", "my.yaml", files)


def test_a_spreadsheet_has_a_column_for_it():
    assert from_sheet("Picture", "a.png") == with_picture(plain())


@pytest.mark.parametrize(
    ("heading", "cell", "warning"),
    [
        ("Image", "a.png", "'Image' is not a known key, so it is ignored"),
        ("Picture by", "Ann", "'Picture by' is not a known key, so it is ignored"),
        ("Picture URL", "a.png", "'Picture URL' is not a known key, so it is ignored"),
        ("Picture", "A man in a hat", "row 2: There is no picture .* read without one"),
    ],
)
def test_columns_of_notes_about_art_still_only_warn(heading, cell, warning):
    with pytest.warns(PackWarning, match=warning):
        assert from_sheet(heading, cell) == load_pack(SHUFFLE, "rain-city")


def test_changes_and_short_packs_keep_pictures_without_spelling_them_out():
    pack, change = with_picture(plain()), {"characters.The Gumshoe.influence": 3}
    changed = with_changes(SHUFFLE, pack, change)
    assert changed.characters[0].picture == pack.characters[0].picture
    short = short_pack(SHUFFLE, pack, change, "my.yaml")
    assert "picture" not in short
    files = {"my.yaml": pack_text().encode(), "a.png": plain()}
    assert read_pack(SHUFFLE, short, "tuned.yaml", files) == changed
    path = "characters.The Gumshoe.picture"
    assert not any(pictures_in(with_changes(SHUFFLE, pack, {path: "none"})))
    with pytest.raises(PackError, match="can only be cleared here"):
        with_changes(SHUFFLE, pack, {path: "b.png"})


def test_a_comparison_names_a_changed_picture():
    found = pack_differences(SHUFFLE, with_picture(plain()), with_picture(plain(BLUE)))
    text = msgspec.json.encode(pack_changes(found)).decode()
    assert "a.png (" in text
    assert "/9j/" not in text


def test_the_schema_asks_for_a_files_name():
    card = schema(SHUFFLE)["definitions"]["entry_Noir"]["properties"]["picture"]
    assert card["anyOf"][0]["description"].startswith("A PNG")


@pytest.mark.parametrize(
    ("name", "lists"),
    [
        ("shuffle", ("characters", "scenes", "noir", "agendas", "scene_changes", "informants")),
        ("angels", ("heroes", "cards", "enemies", "damage", "scars")),
        ("violet", ("gallery",)),
    ],
)
def test_pictures_are_saved_and_printed_but_a_view_or_guide_has_only_ids(name, lists):
    game = find_game(name)
    base, text = load_pack(game, None), f"game: {name}\nextends: {game.default_pack}\n"
    for key in lists:
        text += f"{key}:\n  - {{name: {getattr(base, key)[0].name!r}, picture: {key}}}\n"
    files = {f"{key}.png": plain((40 * n, 0, 0)) for n, key in enumerate(lists)}
    m = load_match(new_match(game, seed=1, pack=read_pack(game, text, "my.yaml", files)).save())
    pictures = pictures_by_id(m.pack)
    assert len(pictures) == len(lists)
    printed = msgspec.json.encode(game.components(m.pack)).decode()
    assert all(url in printed for url in pictures.values())
    sent = msgspec.json.encode([m.guide(), m.view("p1")]).decode()
    assert "/9j/" not in sent
    for key in set(lists) - {"damage", "scars"}:
        assert picture_id(getattr(m.pack, key)[0].picture) in sent
