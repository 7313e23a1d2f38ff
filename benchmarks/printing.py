"""CPU time and peak memory of `backroom print`, for each game's own pack and the largest deck."""

import resource
import time

from msgspec.structs import replace

from backroom.engine import find_game, game_names, load_pack
from backroom.printing import print_pack


def largest_shuffle() -> object:
    """800 different cards, as many as its lists allow."""
    pack = load_pack(find_game("shuffle"), None)
    sizes = {"characters": 40, "informants": 60, "scenes": 150, "agendas": 150}
    lists = {}
    for key, size in (sizes | {"noir": 300, "scene_changes": 100}).items():
        cards = getattr(pack, key)
        single = {"copies": 1} if hasattr(cards[0], "copies") else {}
        lists[key] = tuple(
            replace(cards[n % len(cards)], name=f"{key} {n}", **single) for n in range(size)
        )
    return replace(pack, **lists)


def main() -> None:
    print("| Game | Pages | Cards | CPU seconds | Peak MB so far |\n|---|---|---|---|---|")
    for game, pack in (*((name, None) for name in game_names()), ("shuffle", largest_shuffle())):
        start = time.process_time()
        printed = print_pack(game, pack)
        seconds = time.process_time() - start
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000
        print(f"| {game} | {printed.pages} | {printed.cards} | {seconds:.1f} | {peak} |")


if __name__ == "__main__":
    main()
