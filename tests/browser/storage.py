"""What a browser has stored, and ways to make its storage or its connection fail."""

from tests.browser.device import Device

_FILL = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`filler ${n++}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""
_BLOCK = """() => {
  Storage.prototype.setItem = () => { throw new DOMException("", "SecurityError"); };
}"""
# Sockets stay open, but nothing passes through them either way.
_CUT = """() => {
  const { send } = WebSocket.prototype;
  window.swallowed = [];
  WebSocket.prototype.send = function (text) {
    this.onmessage = null;
    swallowed.push(text);
  };
  window.reconnect = () => {
    WebSocket.prototype.send = send;
    dispatchEvent(new Event("online"));
  };
}"""


def stored(device: Device) -> str:
    return str(device.page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])"))


def fill_storage(device: Device) -> None:
    device.page.evaluate(_FILL)


def block_storage(device: Device) -> None:
    """Until the page is left."""
    device.page.evaluate(_BLOCK)


def cut_connection(device: Device) -> None:
    """From the next message that the page sends, until `reconnect` or a reload."""
    device.page.evaluate(_CUT)


def wait_until_swallowed(device: Device, words: str) -> None:
    device.page.wait_for_function("(x) => swallowed.some((text) => text.includes(x))", arg=words)


def reconnect(device: Device) -> None:
    device.page.evaluate("reconnect()")
