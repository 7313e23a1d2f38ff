"""A seat's or the table's destination for notifications, and the page that stops one."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.responses import HTMLResponse
from pydantic import Field

from backroom.engine import SetupError
from backroom.server.dependencies import COUNTS_AS_MOVE, Access, Deps, client
from backroom.server.rate_limits import RateLimit
from backroom.server.responses import new_router
from backroom.server.settings import Settings
from backroom.tables.commands.types import Body
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.services.notifications.addresses import AllowedHosts
from backroom.tables.services.notifications.sender import Sender
from backroom.tables.services.notifications.subscriptions import NotificationState, Subscriptions

TESTS_AN_HOUR, CLIENTS_TESTS_AN_HOUR = 5, 20  # for one seat, and for one client at all its tables
CHANGES_AN_HOUR = 60

router = new_router()
_PATH = "/api/tables/{table_id}/notifications"
# With the server's own referrer policy, a browser would hide the form's origin, and be refused.
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="same-origin">
<meta name="robots" content="noindex">
<title>Stop these messages · Backroom</title>
<main>{}</main>
</html>"""
_ASK = """<h1>Stop these messages?</h1>
<p>This table will send nothing more to the channel or topic where you found this link, whoever
else reads it. Nobody loses a seat.</p>
<form method="post"><button>Stop the messages</button></form>"""
_STOPPED = """<h1>These messages have stopped</h1>
<p>To get them again, open “Notifications” in the table’s menu.</p>"""


class DestinationChoice(Body):
    """Without `url`, it changes the reminder of the destination that is set."""

    url: str | None = None
    remind: Annotated[int, Field(ge=0, le=168)] | None = None  # hours


class NotificationTest(Body):
    pass


class Notifications:
    """What these routes share."""

    def __init__(self, tables: Tables, settings: Settings) -> None:
        allowed = AllowedHosts(settings.notify_hosts)
        self.sender = Sender(tables, allowed, settings.address)
        self.subscriptions = Subscriptions(self.sender)
        self.tests = RateLimit("test messages", TESTS_AN_HOUR, period=3_600)
        self.clients_tests = RateLimit("test messages", CLIENTS_TESTS_AN_HOUR, period=3_600)
        self.changes = RateLimit("new destinations", CHANGES_AN_HOUR, period=3_600)


async def _notifications(request: Request) -> Notifications:
    shared: Notifications = request.app.state.notifications
    return shared


Shared = Annotated[Notifications, Depends(_notifications)]


@router.get(_PATH)
async def notifications(access: Access, shared: Shared) -> NotificationState:
    """This seat's destination and the table's, without their URLs."""
    return await shared.subscriptions.state(*access)


@router.post(_PATH, dependencies=COUNTS_AS_MOVE)
async def set_destination(
    body: DestinationChoice, access: Access, shared: Shared, request: Request
) -> NotificationState:
    """A seat names its own destination, and the host the table's."""
    await shared.subscriptions.state(*access)  # which refuses a spectator
    if body.url is not None:
        shared.changes.spend(client(request))
        await shared.subscriptions.subscribe(*access, body.url, body.remind)
    elif body.remind is not None:
        await shared.subscriptions.set_reminder(*access, body.remind)
    else:
        raise SetupError("Give a `url`, a `remind`, or both.")
    return await shared.subscriptions.state(*access)


@router.post(_PATH + "/test", dependencies=COUNTS_AS_MOVE)
async def test_destination(
    body: NotificationTest, access: Access, shared: Shared, request: Request
) -> NotificationState:
    """Send a test message. If it fails, the destination's `problem` says why."""
    await shared.subscriptions.state(*access)  # which refuses a spectator
    shared.tests.spend(f"{access.table.id}/{access.caller.seat}")
    shared.clients_tests.spend(client(request))
    await shared.subscriptions.test(*access)
    return await shared.subscriptions.state(*access)


@router.delete(_PATH, dependencies=COUNTS_AS_MOVE)
async def remove_destination(access: Access, shared: Shared) -> NotificationState:
    """Stop the messages, and forget the URL."""
    await shared.subscriptions.unsubscribe(*access)
    return await shared.subscriptions.state(*access)


async def stop_page(request: Request, code: str, shared: Shared, deps: Deps) -> HTMLResponse:
    """Only its form stops anything, since chat services and scanners fetch links by themselves."""
    deps.lookups.spend(client(request))
    if request.method == "POST":
        await shared.subscriptions.stop(code)
    return HTMLResponse(_PAGE.format(_ASK if await shared.subscriptions.find(code) else _STOPPED))
