"""A table opened over HTTP with a person in every seat, and devices that hold some of the seats."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import uuid4

from tests.browser.device import Device
from tests.browser.server import Server
from tests.server.running import Json, Party, ok, web_client

NAMES = {"gm": "Gil", "house": "Hal", "p1": "Ann", "p2": "Bob", "p3": "Cy"}


class Seated(Party):
    def fill(self, *seats: str) -> None:
        self.holders = {x: self.sit(x, NAMES[x]) for x in seats or self.made["seats"]}

    def link(self, *seats: str, host: bool = False) -> str:
        tokens = [f"seat={self.holders[seat].token}" for seat in seats]
        tokens += [f"host={self.host.token}"] * host
        return f"/t/{self.id}#{'&'.join(tokens)}"

    def open(self, device: Device, *seats: str, host: bool = False) -> Device:
        device.page.goto(self.link(*seats, host=host))
        device.page.locator(".bar").wait_for()
        return device

    def submit(self, seat: str, form: str, **values: object) -> None:
        ok(self.holders[seat].post("/forms", {"form": form, "values": values, "id": uuid4().hex}))

    def manage(self, **action: object) -> None:
        ok(self.host.post("/host", {**action, "id": uuid4().hex}))

    def play_first(self, seat: str, verb: str = "") -> None:
        holder = self.holders[seat]
        holder.play(next(x["text"] for x in holder.state["moves"] if x["text"].startswith(verb)))

    def log(self) -> list[Json]:
        return list(ok(self.spectator.get("/log")))


@contextmanager
def seated(server: Server, game: str, *seats: str, **body: object) -> Iterator[Seated]:
    """With people in `seats`, or else in all."""
    with web_client(f"http://127.0.0.1:{server.port}") as web:
        party = Seated(web, game=game, pace=0, **body)
        party.fill(*seats)
        yield party
