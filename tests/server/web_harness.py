"""A real server with --web, on a small made-up site, and clients for it."""

import gzip
import http.client
import os
import socket
import struct
import subprocess
from pathlib import Path

from harness import PATIENCE_SECONDS, Child, Word

SCRIPT = b"console.log('play');\n" * 100
BIG = os.urandom(1 << 20) * 24
HANDSHAKE = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "13",
             "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ=="}
TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10


def make_site(folder: Path) -> None:
    site = folder / "web"
    (site / "music").mkdir(parents=True)
    (site / "index.html").write_text("<title>Test</title>")
    (site / "game.1a2b3c4d.js").write_bytes(SCRIPT)
    (site / "game.1a2b3c4d.js.gz").write_bytes(gzip.compress(SCRIPT))
    (site / "game.1a2b3c4d.wasm").write_bytes(b"\0asm")
    (site / "music/big.bin").write_bytes(BIG)
    (site / ".hidden").write_text("secret")
    (folder / "secret.txt").write_text("secret")
    (site / "link.txt").symlink_to(folder / "secret.txt")
    os.environ["PAPER_MATINEE_WEB"] = str(site)


class WebServer(Child):
    def __init__(self, programs: Path, folder: Path, *flags: Word, bind: str = "127.0.0.1") -> None:
        self.program, self.control = programs / "matinee-server", folder / "control"
        super().__init__(self.program, "--web", "--bind", bind, "--port", "0", "--metrics", "127.0.0.1:0",
                         "--control", self.control, "--ban-file", folder / "bans.txt", *flags)
        self.port = int(self.says("listening on ").rpartition(":")[2])
        self.metrics_port = int(self.says("metrics on ").rpartition(":")[2].partition("/")[0])
        self.says("link: ")
        self.link = next(line for line in self.lines if line.startswith("link: ")).removeprefix("link: ")

    def __enter__(self) -> "WebServer":
        return self

    def metric(self, name: str) -> int:
        page = fetch(self.metrics_port, "/metrics")[2].decode()
        return int(next(line for line in page.splitlines() if line.startswith(f"matinee_{name} ")).split()[1])

    def do(self, command: str) -> None:
        subprocess.run([self.program, "--control", self.control, "--do", command], check=True, capture_output=True)

    def connect(self, source: str = "127.0.0.1") -> socket.socket:
        host = "::1" if ":" in source else "127.0.0.1"
        return socket.create_connection((host, self.port), PATIENCE_SECONDS, (source, 0))


def fetch(port: int, path: str, headers: dict[str, str] | None = None,
          method: str = "GET") -> tuple[int, http.client.HTTPMessage, bytes]:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
    connection.request(method, path, headers=headers or {})
    response = connection.getresponse()
    result = response.status, response.headers, response.read()
    connection.close()
    return result


def request(stream: socket.socket, path: str, headers: dict[str, str] | None = None) -> int:
    """Sends the path as it is, and reads the response's head and no more."""
    lines = "".join(f"{name}: {value}\r\n" for name, value in {"Host": "game.test", **(headers or {})}.items())
    stream.sendall(f"GET {path} HTTP/1.1\r\n{lines}\r\n".encode("latin-1"))
    head = b""
    while not head.endswith(b"\r\n\r\n"):
        head += read_exactly(stream, 1)
    return int(head.split()[1])


def read_exactly(stream: socket.socket, size: int) -> bytes:
    data = b""
    while len(data) < size:
        piece = stream.recv(size - len(data))
        if not piece:
            raise ConnectionResetError("the server closed the connection")
        data += piece
    return data


def has_ended(stream: socket.socket) -> bool:
    """Reads and drops whatever has come, and does not wait."""
    stream.setblocking(False)
    try:
        while stream.recv(1 << 16):
            pass
    except BlockingIOError:
        return False
    except ConnectionResetError:
        pass
    finally:
        stream.settimeout(PATIENCE_SECONDS)
    return True


def frame(opcode: int, payload: bytes = b"", last: bool = True) -> bytes:
    """A client's, with a mask of zeros."""
    size = struct.pack("!B", 128 + len(payload)) if len(payload) < 126 else struct.pack("!BH", 254, len(payload))
    return bytes([last << 7 | opcode]) + size + bytes(4) + payload


def await_frame(stream: socket.socket, opcode: int) -> bytes:
    """Skips all others, and so answers no ping."""
    while True:
        first, size = read_exactly(stream, 2)
        payload = read_exactly(stream, size if size < 126 else int.from_bytes(read_exactly(stream, 2), "big"))
        if first & 15 == opcode:
            return payload


def await_close(stream: socket.socket) -> tuple[int, str]:
    payload = await_frame(stream, CLOSE)
    return int.from_bytes(payload[:2], "big"), payload[2:].decode()


class Nginx(Child):
    """Real nginx with deploy/nginx.conf, on port 443 of every address: for a network namespace alone."""

    def __init__(self, folder: Path, name: str, port: int) -> None:
        """`name` is an IP address, which the certificate is made for. `port` is the game server's."""
        self.certificate, key = folder / "certificate.pem", folder / "key.pem"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test", "-addext",
                        f"subjectAltName=IP:{name}", "-keyout", key, "-out", self.certificate],
                       check=True, capture_output=True)
        example = (Path(__file__).parents[2] / "deploy/nginx.conf").read_text()
        for old, new in (("/etc/letsencrypt/live/example.org/fullchain.pem", self.certificate),
                         ("/etc/letsencrypt/live/example.org/privkey.pem", key), ("example.org", name), (7490, port)):
            example = example.replace(str(old), str(new))
        temporary = "".join(f"{kind}_temp_path {folder}/{kind};"
                            for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; user root; pid {folder}/nginx.pid; error_log stderr notice;"
            f"events {{}} http {{ access_log off; {temporary}\n{example} }}")
        super().__init__("nginx", "-e", "stderr", "-c", folder / "nginx.conf")
        self.says("getrlimit")

    def __enter__(self) -> "Nginx":
        return self
