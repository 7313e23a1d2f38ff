"""How often a short list that is not Unicode is read right. It needs `pip install faker`.

python benchmarks/code_pages.py
"""

import random
from collections.abc import Iterator

from faker import Faker

from backroom.engine.decoding import decode

GROUPS = {
    "Western European": (
        "cp1252",
        "fr_FR de_DE es_ES pt_BR pt_PT it_IT nl_NL sv_SE da_DK no_NO fi_FI ga_IE is_IS",
    ),
    "Polish, Czech and Hungarian": ("cp1250", "pl_PL cs_CZ hu_HU"),
    "Russian": ("cp1251", "ru_RU"),
}
SIZES, EACH = (1, 3, 10, 30), 25
SEED = 1000  # other lists than those on which the weight of Windows-1252 was chosen


def lists(locale: str, code_page: str, size: int) -> Iterator[str]:
    """CSV files and packs of people's and towns' names, each with a letter outside ASCII."""
    fake, chance = Faker(locale), random.Random(SEED + size)
    fake.seed_instance(SEED + size)
    while True:
        names = [chance.choice([fake.name, fake.last_name, fake.city])() for _ in range(size)]
        if (form := chance.choice(",;y")) == "y":
            rows = ["extends: rain-city", "noir:"]
            rows += [f"  - {{name: {name}, kind: goon, strength: 2}}" for name in names]
        else:
            rows = [form.join(("Name", "Kind", "Copies", "Strength"))]
            rows += [form.join((name, "goon", "1", "2")) for name in names]
        text = "\r\n".join([*rows, ""])
        if not text.isascii() and text.encode(code_page, "replace").decode(code_page) == text:
            yield text


def main() -> None:
    for group, (code_page, locales) in GROUPS.items():
        right = {
            locale: sum(
                decode(text.encode(code_page), "")[0] == text
                for size in SIZES
                for _, text in zip(range(EACH), lists(locale, code_page, size), strict=False)
            )
            for locale in locales.split()
        }
        print(f"{group}: {sum(right.values())} of {len(right) * len(SIZES) * EACH}", right)


if __name__ == "__main__":
    main()
