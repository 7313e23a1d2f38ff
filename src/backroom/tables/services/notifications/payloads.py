"""A message in each service's format. Its text is never read as markup, and mentions nobody."""

import re
from html import escape
from typing import Any

from backroom.tables.services.notifications.addresses import Address
from backroom.tables.services.notifications.messages import Message

_OPEN, _STOP = "Open the table", "Stop these messages"
_SUPPRESS_EMBEDS = 1 << 2
_IN_AN_ADDRESS = re.compile(r":(?=//)|(?<=\w)\.(?=\w)")

Json = dict[str, Any]


def request(address: Address, message: Message) -> tuple[str, Json]:
    """The URL to post to, and the body."""
    match address.service:
        case "discord":  # without `wait`, it reports success for a message that it has lost
            return f"{address.url}{'&' if address.query else '?'}wait=true", _discord(message)
        case "slack":
            return address.url, _slack(message)
        case "ntfy":  # JSON goes to the root, and names its topic
            return f"{address.origin}/{address.query}", _ntfy(message, address.path[1:])


def _discord(message: Message) -> Json:
    title, text = (
        re.sub(r"[\\*_~`|<>\[\]#:/]", r"\\\g<0>", each).replace("@", "@\N{ZERO WIDTH SPACE}")
        for each in (message.title, message.text)
    )
    links = f"{_OPEN}: <{message.link}>\n-# [{_STOP}](<{message.stop_link}>)"
    return {
        "content": f"**{title}** · {text}\n{links}",
        "allowed_mentions": {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
    }


def _slack(message: Message) -> Json:
    """The blocks are what the channel shows, and `text` is for a phone's notification."""
    text = escape(f"{message.title} · {message.text}", quote=False)
    links = f"<{message.link}|{_OPEN}> · <{message.stop_link}|{_STOP}>"
    return {
        "text": text,
        "mrkdwn": False,
        "blocks": [
            {"type": "section", "text": {"type": "plain_text", "text": text, "emoji": False}},
            {"type": "section", "text": {"type": "mrkdwn", "text": links, "verbatim": True}},
        ],
        "unfurl_links": False,
        "unfurl_media": False,
    }


def _ntfy(message: Message, topic: str) -> Json:
    """Its apps make a link of any address in a text, and it has no escape. A space breaks one."""
    title, text = (
        _IN_AN_ADDRESS.sub("\\g<0>\N{HAIR SPACE}", each) for each in (message.title, message.text)
    )
    return {
        "topic": topic,
        "title": title,
        "message": text,
        "click": message.link,
        "actions": [
            {"action": "view", "label": _OPEN, "url": message.link, "clear": True},
            {"action": "view", "label": _STOP, "url": message.stop_link},
        ],
    }
