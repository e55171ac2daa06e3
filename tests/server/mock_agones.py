"""A stand-in for the Agones SDK's sidecar on loopback, after Agones's "REST Game Server Client API" page.

It has the lifecycle calls and /gameserver, and counts anything that the page does not describe as a fault.
"""

import json
import threading
from datetime import datetime, timezone
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

METHODS = {"/ready": "POST", "/health": "POST", "/allocate": "POST", "/shutdown": "POST", "/gameserver": "GET"}


class MockSidecar(HTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.state = "Scheduled"
        self.annotations: dict[str, str] = {}
        self.calls: list[str] = []
        self.faults: list[str] = []
        self.unavailable: dict[str, int] = {}  # how many more calls of a path get 503
        self.without_effect: dict[str, int] = {}  # how many get 200 and change nothing, which Agones allows itself
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def allocate(self) -> None:
        """Also what a GameServerAllocation does, from outside the pod."""
        self.annotations["agones.dev/last-allocated"] = datetime.now(timezone.utc).isoformat()
        self.state = "Allocated"

    def apply(self, path: str) -> dict[str, Any]:
        if path == "/gameserver":
            meta = {"name": "mock", "namespace": "default", "annotations": dict(self.annotations), "labels": {}}
            ports = [{"name": "game", "port": 7490}]
            return {"object_meta": meta, "status": {"state": self.state, "address": "127.0.0.1", "ports": ports}}
        if self.state == "Shutdown" or take_one(self.without_effect, path):
            return {}
        if path == "/allocate":
            self.allocate()
        elif path != "/health":
            self.state = path[1:].capitalize()
        return {}


def take_one(counts: dict[str, int], path: str) -> bool:
    if counts.get(path, 0) == 0:
        return False
    counts[path] -= 1
    return True


class Handler(BaseHTTPRequestHandler):
    server: MockSidecar

    def refusal(self) -> int:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path not in METHODS:
            return 404
        if self.command != METHODS[self.path]:
            return 405
        if self.command == "GET":
            return 400 if body else 0
        if self.headers.get("Content-Type") != "application/json":
            return 415
        return 0 if body == b"{}" else 400

    def answer(self) -> None:
        status = self.refusal()
        if status:
            self.server.faults.append(f"{status} for {self.command} {self.path}")
        elif take_one(self.server.unavailable, self.path):
            status = 503
        body = json.dumps({"code": status} if status else self.server.apply(self.path)).encode()
        if not status:
            self.server.calls.append(self.path)
        self.send_response(status or 200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = do_HEAD = answer

    def log_message(self, format: str, *args: object) -> None:
        pass
