"""Lines of sight over a map's grid (A5 to A7). A set of cells is the bits of an integer."""

from collections.abc import Iterator

_AS_BITS = bytes.maketrans(bytes(range(256)), b"0" + b"1" * 255)


def obstacles(grid: bytes, stride: int, *, grazing: bool) -> int:
    """The edges and corners that stop sight. With `grazing`, the free end of a wall does not."""
    walls = int(grid.translate(_AS_BITS)[::-1], 2)
    west, east, north, south = walls << 1, walls >> 1, walls << stride, walls >> stride
    if grazing:
        return walls | (west & east) | (north & south) | ((west | east) & (north | south))
    return walls | west | east | north | south


def crossed(stride: int, dx: int, dy: int, columns: int, rows: int) -> Iterator[int]:
    """The edges and corners that a ray meets, as offsets from the centre where it starts.

    It runs along (dx, dy), across this many upright and level grid lines.
    """
    east, south = 1 if dx > 0 else -1, stride if dy > 0 else -stride
    at, dx, dy = 0, abs(dx), abs(dy)
    lead = dy - dx  # below 0, the ray meets an upright line next; at 0, a corner
    while columns > 0 or rows > 0:
        if lead < 0:
            step, lead, columns = east, lead + 2 * dy, columns - 1
        elif lead > 0:
            step, lead, rows = south, lead - 2 * dx, rows - 1
        else:
            step, lead, columns, rows = east + south, lead + 2 * (dy - dx), columns - 1, rows - 1
        yield at + step
        at += 2 * step


def margin(stride: int, reach: int) -> int:
    """How far before its centre a ray of this reach can meet a cell."""
    return 2 * reach * (stride + 1)


def rays(stride: int, reach: int) -> list[tuple[int, int]]:
    """Each offset in spots within this reach, and the cells crossed, counted from the `margin`.

    A ray that would leave the map meets its rim.
    """
    found, start = [], margin(stride, reach)
    for dy in range(-reach, reach + 1):
        for dx in range(-reach, reach + 1):
            cells = 0
            for cell in crossed(stride, dx, dy, abs(dx), abs(dy)):
                cells |= 1 << (start + cell)
            found.append((dy * (stride // 2) + dx, cells))
    return found
