"""A loopback HTTP server with byte ranges and gzip, which can be told to misbehave."""

import gzip
import mimetypes
import threading
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class FileServer(ThreadingHTTPServer):
    """Serves `files`, bytes by name.

    `faults[name]` lists what goes wrong with that name's next requests: a status code, "cut",
    "garble", "hang_up", "stall", "page" or "ignore_range"; or a status code with headers, for an
    empty answer. `requests` records (name, first byte).
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.faults = defaultdict(list)
        self.requests = []
        self.compresses = False

    def offsets(self, name):
        return [offset for requested, offset in self.requests if requested == name]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.lstrip("/")
        offset = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        self.server.requests.append((name, offset))
        faults = self.server.faults[name]
        fault = faults.pop(0) if faults else None
        body = self.server.files.get(name)
        if fault == "stall":
            self.rfile.read(1)  # Returns when the client gives up.
        elif fault == "hang_up":
            self.close_connection = True
        elif isinstance(fault, tuple):
            self.send_empty(*fault)
        elif isinstance(fault, int) or body is None:
            self.send_error(fault or 404)
        elif offset >= len(body) > 0:
            self.send_error(416)
        else:
            self.send_file(body, 0 if fault == "ignore_range" else offset, fault)

    def send_empty(self, status, headers):
        self.send_response(status)
        for header, value in (headers | {"Content-Length": "0"}).items():
            self.send_header(header, value)
        self.end_headers()

    def send_file(self, whole, offset, fault):
        body = {"garble": whole[::-1], "page": b"<html>Sign in</html>"}.get(fault, whole)[offset:]
        self.send_response(206 if offset else 200)
        if kind := mimetypes.guess_type(self.path)[0]:
            self.send_header("Content-Type", kind)
        if offset:
            self.send_header("Content-Range", f"bytes {offset}-{len(whole) - 1}/{len(whole)}")
        if self.server.compresses and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzip.compress(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if fault == "cut" else body)

    def log_message(self, *arguments):
        pass


@contextmanager
def running_file_server():
    with FileServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
