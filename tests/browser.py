"""Opens a page of `advocate draw` in headless Chromium, and uses it as a reader would.

usage: browser.py PAGE ACTION...

After each action a line is printed. An error in the page, or a request for anything but the pages,
is a failure. These print the page's words, and whether the board is the same as before:

    ArrowRight, Shift+End, ...   press a key
    click:ID, mark:N             click an element, or the Nth link to a mark, with the mouse
    drag                         move the slider from end to end
    open:PAGE, hash:TEXT, reload go to another page, edit the address after its #, or load it again

The others:

    address                      the end of the address, once it names the step that is shown
    text:ID                      the text of an element
    look                         the squares on the screen that have the colours of the Angel, the
                                 newest burn, the current wall and a mark
    window:WxH                   resize the window
    dark                         force dark colours, and say whether the canvases look as they did
    overview                     its caption, and which of the page's colours it uses
    watch:K                      play every step, and say what is out of view: a square that the
                                 words name, a line she is near, or one of its K nearest deletions
    walk:A-B                     step from A to B and back, and say what is amiss on the way
    shot:FILE.png                save a screenshot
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
BOARD = "document.getElementById('board')?.toDataURL()"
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
ADDRESS = """(async () => {
  const step = document.getElementById('slider').value;
  for (let i = 0; i < 500 && location.hash !== `#step=${step}`; i++) {
    await new Promise((resume) => setTimeout(resume, 20));
  }
  return location.hash;
})()"""
PIXEL = """(name) => {
  const parts = colours[name].match(/\\w\\w/g).map((digits) => parseInt(digits, 16));
  return new Uint32Array(Uint8Array.of(...parts, 255).buffer)[0];
}"""
# Whether the two ends of a square are on different lines. One of many digits has to be.
BROKEN = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    for (const { 0: square, index } of text.data.matchAll(/\\(-?\\d{1,9}, -?\\d{1,9}\\)/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + square.length);
      if (range.getClientRects().length > 1) return true;
    }
  }
  return false;
}"""
# The squares that lie within the window and have a colour, judged by the canvas's pixels. A wall
# touches several squares, and lies mostly in its outside one.
COLOURED = """(name) => {
  const canvas = document.getElementById('board');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new Uint32Array(data.buffer);
  const colour = (PIXEL)(name);
  const { left, top } = canvas.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const near = (slots, at) => [...slots].find(([, mid]) => Math.abs(mid - at) < board.cell / 2);
  const counts = new Map();
  for (let i = pixels.indexOf(colour); i >= 0; i = pixels.indexOf(colour, i + 1)) {
    const [across, down] = [i % canvas.width + 0.5, Math.floor(i / canvas.width) + 0.5];
    const [x, y] = [near(board.xs, across), near(board.ys, down)];
    const inWindow = left + across < clientWidth && top + down < clientHeight;
    const square = x && y && inWindow && `(${x[0]}, ${y[0]})`;
    if (square) counts.set(square, (counts.get(square) ?? 0) + 1);
  }
  const squares = [...counts.keys()].sort();
  if (name !== 'wall') return squares;
  return squares.sort((a, b) => counts.get(b) - counts.get(a)).slice(0, 1);
}""".replace("PIXEL", PIXEL)
LOOK = """Object.entries({ angel: 'Angel', newest: 'newest', wall: 'wall in', mark: 'marked' })
  .map(([name, label]) => [label, ...(COLOURED)(name)]).filter((found) => found.length > 1)
  .map((found) => found.join(' ')).join('; ')""".replace("COLOURED", COLOURED)
WALK = """(first, last) => {
  const coloured = COLOURED;
  const get = (id) => document.getElementById(id);
  const page = document.documentElement;
  const places = () => ['back', 'forward', 'slider', 'words', 'board']
    .map((id) => get(id).getBoundingClientRect());
  const showStep = (step) => {
    get('slider').value = step;
    get('slider').dispatchEvent(new Event('input'));
    return get('board').toDataURL();
  };
  const end = Math.min(last, get('slider').max);
  const before = JSON.stringify(places());
  const pictures = [], faults = [];
  for (let step = first; step <= end; step++) {
    pictures[step] = showStep(step);
    const told = get('words').textContent.matchAll(/(?:burns|deletes) (\\(.*?\\))/g);
    const newest = coloured('newest');
    const checks = {
      'it scrolls sideways': page.scrollWidth > page.clientWidth,
      'a part is out of the window': places().some((box) => box.bottom > page.clientHeight),
      'a part has moved': JSON.stringify(places()) !== before,
      'the words are cut': get('words').scrollHeight > get('words').clientHeight,
      'the slider is short': get('slider').offsetWidth < 200,
      'a square is on two lines': (BROKEN)(),
      'no Angel': coloured('angel').length !== 1,
      'no newest burn': [...told].some(([, square]) => !newest.includes(square)),
    };
    faults.push(...Object.keys(checks).filter((f) => checks[f]).map((f) => `${step}: ${f}`));
  }
  for (let step = end - 1; step >= first; step--) {
    if (showStep(step) !== pictures[step]) faults.push(`${step}: another picture on the way back`);
  }
  return faults.join('; ') || `steps ${first} to ${end} are steady and in view`;
}""".replace("COLOURED", COLOURED).replace("BROKEN", BROKEN)
# What must be in view is worked out here, from the words and the recorded game.
WATCH = """(nearest) => {
  const get = (id) => document.getElementById(id);
  const { game, rules, angel, burns } = JSON.parse(get('game').textContent);
  const shows = ([x, y], ...names) => {
    const [across, down] = [[board.xs, x], [board.ys, y]]
      .map(([slots, value]) => [...slots].find(([at]) => `${at}` === `${value}`)?.[1]);
    const { left, top } = get('board').getBoundingClientRect();
    if (!(left + across < innerWidth && top + down < innerHeight)) return false;
    const { data } = get('board').getContext('2d')
      .getImageData(across - board.cell / 2, down - board.cell / 2, board.cell, board.cell);
    const pixels = new Uint32Array(data.buffer);
    return !names.length || names.some((name) => pixels.includes((PIXEL)(name)));
  };
  const faults = [], sizes = new Set();
  for (let step = 0; step <= get('slider').max; step++) {
    get('slider').value = step;
    get('slider').dispatchEvent(new Event('input'));
    sizes.add(`${get('board').width} ${get('board').height}`);
    const need = (what, square, ...names) =>
      shows(square, ...names) || faults.push(`${step}: no ${what} at (${square})`);
    const named = get('words').textContent.matchAll(/(saw her at )?\\((-?\\d+), (-?\\d+)\\)/g);
    for (const [, isSeen, x, y] of named) {
      if (isSeen) need('last seen', [x, y], 'seen');
      else need('named square', [x, y]);
    }
    if (game === 'wall') continue;
    const here = angel[step];
    const lines = game !== 'free' ? [[1, rules.n]] : [0, 1]
      .filter((axis) => Math.abs(here[axis]) >= 5 * rules.n)
      .map((axis) => [axis, Math.sign(here[axis]) * 10 * rules.n]);
    for (const [axis, at] of lines) {
      const away = (square) => Math.abs(square[1 - axis] - here[1 - axis]);
      const isCorner = (square) => game === 'free' && Math.abs(square[1 - axis]) >= 9 * rules.n;
      need('line', here.with(axis, at));
      burns.slice(0, Math.max(0, step + 1 - rules.s))
        .filter((burn) => burn?.[axis] === at && !isCorner(burn))
        .sort((a, b) => away(a) - away(b)).slice(0, nearest)
        .forEach((burn) => need('deletion', burn, 'burned'));
    }
  }
  if (sizes.size > 1) faults.push('the board changes its size');
  return faults.slice(0, 20).join('; ') || `all in view at steps 0 to ${get('slider').max}`;
}""".replace("PIXEL", PIXEL)
OVERVIEW = """{
  const canvas = document.getElementById('overview');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new Set(new Uint32Array(data.buffer));
  const used = Object.keys(colours).filter((name) => pixels.has((PIXEL)(name)));
  `${canvas.closest('figure')?.innerText.trim()} [${used.join(', ')}]`;
}""".replace("PIXEL", PIXEL)
# The inside of the board and of a symbol, since an edge may share its pixels with the page.
CANVASES = """JSON.stringify([...document.querySelectorAll('#board, #legend li:first-child canvas')]
  .map((canvas) => canvas.getBoundingClientRect())
  .map((box) => ({ x: box.x + 2, y: box.y + 2, width: box.width - 4, height: box.height - 4 })))"""
# What a click or a new size sets off has happened by the second frame after it.
SETTLE = "new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)))"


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
        self.pages = set()
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")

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
        reply = self.call("Runtime.evaluate", expression=expression, awaitPromise=True)
        return reply["result"].get("value")

    def seen(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def load(self, method, **params):
        loads = len(self.seen("Page.loadEventFired"))
        self.call(method, **params)
        while len(self.seen("Page.loadEventFired")) == loads:
            self.receive()

    def open(self, page):
        name, sign, fragment = page.partition("#")
        address = Path(name).resolve().as_uri()
        self.pages.add(address)
        self.load("Page.navigate", url=address + sign + fragment)

    def click(self, element):
        x, y = json.loads(self.evaluate(f"""{{
          {element}.scrollIntoView({{ block: 'nearest' }});
          const box = {element}.getClientRects()[0];
          JSON.stringify([box.x + box.width / 2, box.y + box.height / 2]);
        }}"""))
        for event in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=event, x=x, y=y, button="left", clickCount=1)
        self.evaluate(SETTLE)

    def step(self, verb, target):
        if verb == "drag":
            self.evaluate(DRAG)
        elif verb == "click":
            self.click(f"document.getElementById({json.dumps(target)})")
        elif verb == "mark":
            self.click(f"document.querySelectorAll('#marks a')[{int(target) - 1}]")
        elif verb == "open":
            self.open(target)
        elif verb == "reload":
            self.load("Page.reload")
        elif verb == "hash":
            self.evaluate(f"location.hash = {json.dumps(target)}; {SETTLE}")
        else:
            self.call("Input.dispatchKeyEvent", type="rawKeyDown", key=verb.removeprefix("Shift+"),
                      modifiers=8 if verb.startswith("Shift+") else 0)

    def canvases(self):
        return [self.call("Page.captureScreenshot", clip=dict(box, scale=1))["data"]
                for box in json.loads(self.evaluate(CANVASES))]

    def darken(self):
        before = self.canvases()
        self.call("Emulation.setEmulatedMedia", features=[
            {"name": "forced-colors", "value": "active"},
            {"name": "prefers-color-scheme", "value": "dark"}])
        self.evaluate(SETTLE)
        page = self.evaluate("getComputedStyle(document.body).backgroundColor")
        return f"{'the same' if self.canvases() == before else 'other'} pictures on {page}"

    def act(self, action):
        verb, _, target = action.partition(":")
        if verb in (questions := {"address": ADDRESS, "look": LOOK, "overview": OVERVIEW}):
            return self.evaluate(questions[verb])
        if verb == "dark":
            return self.darken()
        if verb == "watch":
            return self.evaluate(f"({WATCH})({int(target)})")
        if verb == "text":
            return self.evaluate(f"document.getElementById({json.dumps(target)}).textContent")
        if verb == "walk":
            return self.evaluate("({})({}, {})".format(WALK, *map(int, target.split("-"))))
        if verb == "window":
            width, height = map(int, target.split("x"))
            self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                      deviceScaleFactor=1, mobile=False)
            return self.evaluate(SETTLE + ".then(() => `${innerWidth} by ${innerHeight}`)")
        if verb == "shot":
            Path(target).write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
            return target
        before = self.evaluate(BOARD)
        self.step(verb, target)
        return self.evaluate(WORDS) + (" (same board)" if self.evaluate(BOARD) == before else "")

    def close(self):
        self.browser.stdin.close()
        self.browser.wait()


def use(tab, actions):
    for action in actions:
        print(tab.act(action))
    requests = {each["request"]["url"] for each in tab.seen("Network.requestWillBeSent")}
    if requests != tab.pages or tab.seen("Runtime.exceptionThrown"):
        sys.exit(f"requests: {requests}\nerrors: {tab.seen('Runtime.exceptionThrown')}")


def main():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        tab = Tab(profile)
        try:
            use(tab, [f"open:{sys.argv[1]}", *sys.argv[2:]])
        finally:
            tab.close()


if __name__ == "__main__":
    main()
