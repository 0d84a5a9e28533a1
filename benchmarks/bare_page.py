"""A page that Playwright does not watch.

Playwright has Chromium report every websocket message to it, which costs a notebook up to half a
core and a page with no kernel nothing. A learner's browser does no such thing.
"""

import itertools
import json
import time


class BarePage:
    """Has the few methods of Playwright's page, mouse and keyboard that the probes call."""

    def __init__(self, browser, address, width, height):
        self.mouse = self.keyboard = self
        self._tools, self._numbers = browser.new_browser_cdp_session(), itertools.count(1)
        self._replies = {}
        self._tools.on("Target.receivedMessageFromTarget", self._hear)
        window = {"url": "about:blank", "newWindow": True}
        self._target = self._tools.send("Target.createTarget", window)
        self._session = self._tools.send("Target.attachToTarget", self._target)
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self._call("Emulation.setDeviceMetricsOverride", **size)
        self._call("Emulation.setFocusEmulationEnabled", enabled=True)
        self._call("Page.navigate", url=address)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._tools.send("Target.closeTarget", self._target)
        self._tools.detach()

    def _hear(self, event):
        reply = json.loads(event["message"])
        self._replies[reply.get("id")] = reply

    def _call(self, method, **params):
        number = next(self._numbers)
        message = json.dumps({"id": number, "method": method, "params": params})
        self._tools.send("Target.sendMessageToTarget", {**self._session, "message": message})
        deadline = time.monotonic() + 120
        while number not in self._replies:
            assert time.monotonic() < deadline, f"No reply to {method}"
            time.sleep(0.2 if params.get("awaitPromise") else 0.02)
            self._tools.send("Browser.getVersion")  # Playwright hears events only during a call
        return self._replies.pop(number)["result"]

    def evaluate(self, function, argument=None):
        code = f"({function})({json.dumps(argument)})"
        got = self._call("Runtime.evaluate", expression=code, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in got, got
        return got["result"].get("value")

    def wait_for_function(self, test, polling=50):
        pause = f"await new Promise((done) => setTimeout(done, {polling}))"
        self.evaluate(f"async () => {{ while (!({test})) {pause} }}")

    def click(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self._call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def press(self, letter, delay):
        key = {"key": letter, "code": f"Key{letter.upper()}"}
        self._call("Input.dispatchKeyEvent", type="keyDown", **key)
        time.sleep(delay / 1000)
        self._call("Input.dispatchKeyEvent", type="keyUp", **key)
