"""Opens a page of `advocate draw` in headless Chromium, and uses it as a reader would.

usage: browser.py PAGE ACTION...

An action is a key (ArrowRight, Shift+ArrowLeft, End), `click:ID`, `drag` (over the whole slider) or
`shot:FILE.png`. After each, the page's words are printed, and whether the board has changed. An
error in the page, or a request for anything but the page, is a failure.
"""
import base64
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--no-proxy-server",
         "--host-resolver-rules=MAP * ~NOTFOUND", "--window-size=1100,900",
         "--remote-debugging-pipe"]
WORDS = "['count', 'words'].map((id) => document.getElementById(id).textContent).join(': ')"
BOARD = "document.getElementById('board').toDataURL()"
# Counts calls that draw, since their number, unlike a time, is the same on every machine.
DRAG = """{
  let calls = 0, most = 0;
  for (const name of ['fill', 'stroke', 'lineTo', 'fillText']) {
    const draw = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...all) {
      calls++;
      draw.apply(this, all);
    };
  }
  const bar = document.getElementById('slider');
  for (let i = 0; i <= 20; i++) {
    calls = 0;
    bar.value = Math.round(bar.max * i / 20);
    bar.dispatchEvent(new Event('input'));
    most = Math.max(most, calls);
  }
  if (most > 20000) throw new Error(`${most} calls to draw one frame`);
}"""


class Tab:
    """Speaks the DevTools protocol on the pipes that Chromium expects as descriptors 3 and 4."""

    def __init__(self, profile):
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        self.browser = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh",
             shutil.which("chromium") or sys.exit("chromium is not on PATH"),
             *FLAGS, *as_root, f"--user-data-dir={profile}", "about:blank"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.unread = b""
        self.events = []
        self.session = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)

    def receive(self):
        while b"\0" not in self.unread:
            self.unread += self.browser.stdout.read1() or sys.exit("Chromium ended early")
        message, _, self.unread = self.unread.partition(b"\0")
        self.events.append(json.loads(message))
        return self.events[-1]

    def call(self, method, **params):
        request = dict(self.session, id=1, method=method, params=params)
        self.browser.stdin.write(json.dumps(request).encode() + b"\0")
        self.browser.stdin.flush()
        while "id" not in (reply := self.receive()):
            pass
        if "error" in reply or "exceptionDetails" in reply["result"]:
            sys.exit(f"{method}: {reply}")
        return reply["result"]

    def evaluate(self, expression):
        return self.call("Runtime.evaluate", expression=expression)["result"].get("value")

    def seen(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def open(self, address):
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")
        self.events.clear()
        self.call("Page.navigate", url=address)
        while not self.seen("Page.loadEventFired"):
            self.receive()

    def act(self, action):
        verb, _, target = action.partition(":")
        if verb == "drag":
            self.evaluate(DRAG)
        elif verb == "click":
            self.evaluate(f"document.getElementById({json.dumps(target)}).click()")
        elif verb == "shot":
            Path(target).write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
        else:
            self.call("Input.dispatchKeyEvent", type="rawKeyDown", key=verb.removeprefix("Shift+"),
                      modifiers=8 if verb.startswith("Shift+") else 0)

    def close(self):
        self.browser.stdin.close()
        self.browser.wait()


def use(tab, address, actions):
    tab.open(address)
    print(tab.evaluate(WORDS))
    for action in actions:
        before = tab.evaluate(BOARD)
        tab.act(action)
        print(tab.evaluate(WORDS) + (" (same board)" if tab.evaluate(BOARD) == before else ""))
    requests = [each["request"]["url"] for each in tab.seen("Network.requestWillBeSent")]
    if requests != [address] or tab.seen("Runtime.exceptionThrown"):
        sys.exit(f"requests: {requests}\nerrors: {tab.seen('Runtime.exceptionThrown')}")


def main():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        tab = Tab(profile)
        try:
            use(tab, Path(sys.argv[1]).resolve().as_uri(), sys.argv[2:])
        finally:
            tab.close()


if __name__ == "__main__":
    main()
