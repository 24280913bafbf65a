"""Opens a file in Lean's language server as an editor does, and prints the messages that it shows.

usage: editor.py FILE [OLD NEW]

With OLD and NEW, it replaces the one by the other while `advocate` is at work on a goal, and at the
end says how many of its processes are left. The folder must be a Lake project.
"""
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

SEVERITIES = {1: "error", 2: "warning", 3: "info"}


class Server:
    def __init__(self):
        self.process = subprocess.Popen(["lake", "env", "lean", "--server"], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.diagnostics = []

    def send(self, method, params, **more):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def ask(self, method, params):
        self.send(method, params, id=method)
        while True:
            length = int(self.process.stdout.readline().split()[1])
            self.process.stdout.readline()
            message = json.loads(self.process.stdout.read(length))
            if message.get("method") == "textDocument/publishDiagnostics":
                self.diagnostics = message["params"]["diagnostics"]
            if message.get("id") == method:
                return


def programs():
    """The processes that are answering a tactic in this folder."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if (b"\0--answer\0" in (process / "cmdline").read_bytes()
                    and os.readlink(process / "cwd") == os.getcwd()):
                found.append(process)
        except OSError:
            continue
    return found


def main(file, old=None, new=None):
    signal.alarm(600)
    text = Path(file).read_text()
    document = {"uri": Path(file).resolve().as_uri(), "version": 1}
    server = Server()
    server.ask("initialize", {"processId": os.getpid(), "capabilities": {}})
    server.send("initialized", {})
    server.send("textDocument/didOpen",
                {"textDocument": {**document, "languageId": "lean4", "text": text}})
    if old:
        while not any(old.split()[-1].encode() in (p / "cmdline").read_bytes() for p in programs()):
            time.sleep(0.2)
        document["version"] = 2
        changes = [{"text": text.replace(old, new)}]
        server.send("textDocument/didChange", {"textDocument": document, "contentChanges": changes})
    server.ask("textDocument/waitForDiagnostics", document)
    for shown in sorted(server.diagnostics, key=lambda shown: shown["range"]["start"]["line"]):
        line = shown["range"]["start"]["line"] + 1
        print(f"{line}: {SEVERITIES[shown['severity']]}: {shown['message']}")
    if old:
        for _ in range(100):
            time.sleep(0.1 if programs() else 0)
        print(f"{len(programs())} processes are left")
    server.ask("shutdown", None)
    server.send("exit", None)
    server.process.wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
