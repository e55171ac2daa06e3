"""The web port of a real server: its files, its WebSocket, its limits, and proxies.

usage: web_test.py BIN_DIR [unittest's arguments]"""

import asyncio
import contextlib
import gzip
import os
import re
import socket
import subprocess
import sys
import unittest
from pathlib import Path

from websockets.client import connect
from websockets.exceptions import ConnectionClosed

from harness import Child, Word, home, until
from web_harness import (BIG, BINARY, HANDSHAKE, PING, SCRIPT, TEXT, WebServer, await_close, await_frame, fetch, frame,
                         has_ended, make_site, request)

sys.path.insert(0, str(Path(__file__).parents[1] / "net"))
from noise_test import LISTING, VERSION, Bits, Session, fingerprint, list_request  # noqa: E402

BIN = Path(sys.argv[1])
CAUSES = re.findall(r"^ +DISCONNECT_(\w+),", (Path(__file__).parents[2] / "shared/net/messages.h").read_text(), re.M)


def cause(name: str) -> str:
    return str(CAUSES.index(name))


def ask_for_rooms(stream: socket.socket) -> str:
    """The reason that the server then closes with."""
    session = Session(VERSION)
    stream.sendall(frame(BINARY, session.hello()))
    session.accept(await_frame(stream, BINARY))
    stream.sendall(frame(BINARY, session.encrypt(1, list_request(None))))
    return await_close(stream)[1]


class WebTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = self.enterContext(home())
        make_site(self.folder)

    def start(self, *flags: Word) -> None:
        self.server = WebServer(BIN, self.folder, *flags)
        self.addCleanup(lambda: self.assertEqual(self.server.stop(), 0, self.server.lines))

    def connect(self, source: str = "127.0.0.1") -> socket.socket:
        return self.enterContext(self.server.connect(source))

    def open_socket(self, source: str = "127.0.0.1", forwarded_for: str | None = None) -> socket.socket:
        stream = self.connect(source)
        forwarded = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
        self.assertEqual(request(stream, "/ws", HANDSHAKE | forwarded), 101)
        return stream

    def await_metric(self, name: str, value: int) -> None:
        until(lambda: self.server.metric(name) == value, lambda: f"{name} reach {value}")

    def run_server(self, *flags: Word) -> "subprocess.CompletedProcess[str]":
        return subprocess.run([BIN / "matinee-server", "--bind", "127.0.0.1", "--quit-after", "0", *flags],
                              capture_output=True, text=True)

    def test_files_come_with_their_types_caching_and_security_headers(self) -> None:
        self.start()
        status, headers, body = fetch(self.server.port, "/?fbclid=1")
        self.assertEqual((status, body), (200, b"<title>Test</title>"))
        self.assertEqual((headers["Content-Type"], headers["Cache-Control"]), ("text/html; charset=utf-8", "no-cache"))
        self.assertIn("default-src 'self'", headers["Content-Security-Policy"])
        self.assertEqual(headers["X-Content-Type-Options"], "nosniff")
        self.assertEqual(fetch(self.server.port, "/", {"If-None-Match": "W/" + headers["ETag"]})[::2], (304, b""))
        self.assertEqual(fetch(self.server.port, "/", {"If-None-Match": '"0"'})[0], 200)
        self.assertEqual(fetch(self.server.port, "/game.1a2b3c4d.wasm")[1]["Content-Type"], "application/wasm")
        _, headers, body = fetch(self.server.port, "/music/big.bin", method="HEAD")
        self.assertEqual((headers["Content-Length"], body), (str(len(BIG)), b""))
        self.assertEqual(fetch(self.server.port, "/music/big.bin")[2], BIG)

    def test_a_file_is_compressed_only_for_those_who_can_read_that(self) -> None:
        self.start()
        _, zipped, body = fetch(self.server.port, "/game.1a2b3c4d.js", {"Accept-Encoding": "br, GZIP;q=0.5"})
        self.assertEqual((zipped["Content-Encoding"], gzip.decompress(body)), ("gzip", SCRIPT))
        self.assertEqual(zipped["Content-Type"], "text/javascript; charset=utf-8")
        self.assertEqual(zipped["Vary"], "Accept-Encoding")
        self.assertIn("immutable", zipped["Cache-Control"])
        for encodings in "identity", "gzip;q=0.0", "x-gzipped":
            _, plain, body = fetch(self.server.port, "/game.1a2b3c4d.js", {"Accept-Encoding": encodings})
            self.assertEqual((plain["Content-Encoding"], body), (None, SCRIPT))
            self.assertNotEqual(plain["ETag"], zipped["ETag"])

    def test_no_path_leads_outside_the_table(self) -> None:
        self.start()
        (self.folder / "web/later.txt").write_text("secret")
        for path in ("/../secret.txt", "/%2e%2e/secret.txt", "/music/../../secret.txt", "/..\\secret.txt", "/link.txt",
                     "/.hidden", "/later.txt", "/music", "/music/", "//index.html", "/index.html%00", "index.html",
                     f"/{self.folder}/secret.txt", "/metrics", "/\xff", "/" + "a" * 4000):
            self.assertEqual(request(self.connect(), path), 404, path)

    def test_only_small_requests_without_a_body_are_taken(self) -> None:
        self.start()
        self.assertEqual(fetch(self.server.port, "/", method="POST")[0], 405)
        self.assertEqual(request(self.connect(), "/", {"Content-Length": "1000000000"}), 400)
        self.assertEqual(request(self.connect(), "/", {"Transfer-Encoding": "chunked"}), 400)
        self.assertEqual(request(self.connect(), "/", {"Cookie": "a=" + "b" * 4000}), 200)
        self.assertEqual(request(self.connect(), "/", {"X-Long": "b" * 17000}), 431)

    def test_a_websocket_client_shakes_hands_and_lists_the_rooms(self) -> None:
        async def visit() -> None:
            async with connect(f"ws://127.0.0.1:{self.server.port}/ws") as link:
                async def receive() -> bytes:
                    message = await link.recv()
                    assert isinstance(message, bytes)
                    return message

                session = Session(VERSION)
                hello = session.hello()
                await link.send([hello[:10], hello[10:]])  # in fragments
                session.accept(await receive())
                key = fingerprint(session.state.rs.data)
                self.assertEqual(self.server.link, f"http://127.0.0.1:{self.server.port}/#key={key}")
                await (await link.ping())
                await link.send(session.encrypt(1, list_request(None)))
                self.assertEqual(Bits(session.decrypt(1, await receive())).take(3), LISTING)
                with self.assertRaises(ConnectionClosed):
                    while True:
                        await receive()
                self.assertEqual((link.close_code, link.close_reason), (1000, cause("LEFT")))

        self.start()
        asyncio.run(visit())

    def test_an_upgrade_must_be_well_formed_and_from_the_servers_own_page(self) -> None:
        self.start("--public-url", "https://example.org/matinee")
        self.assertRegex(self.server.link, rf"^https://example.org/matinee/#udp={self.server.port}&key=")
        self.assertEqual(request(self.connect(), "/ws"), 426)
        for change, status in (({"Sec-WebSocket-Version": "8"}, 426), ({"Sec-WebSocket-Key": "c2hvcnQ="}, 400),
                               ({"Origin": "https://other.test"}, 403), ({"Origin": "null"}, 403),
                               ({"Origin": "http://game.test:81"}, 403), ({"Origin": "http://game.test"}, 101),
                               ({"Origin": "https://example.org"}, 101), ({"Connection": "keep-alive, Upgrade"}, 101)):
            self.assertEqual(request(self.connect(), "/ws", HANDSHAKE | change), status, change)
        self.assertEqual(request(self.connect(), "/matinee/ws", HANDSHAKE), 101)
        self.assertEqual(request(self.connect(), "/matinee/"), 200)

    def test_a_bad_frame_or_a_flood_closes_the_socket(self) -> None:
        self.start()
        piece = frame(0, bytes(600), last=False)
        cases = ((frame(TEXT, b"hello"), 1003), (frame(BINARY), 1003), (frame(BINARY, bytes(1161)), 1009),
                 (frame(BINARY, bytes(600), last=False) + piece, 1009), (b"\x82\xff\x7f" + b"\xff" * 20, 1009),
                 (b"\x82\x01a", 1002), (frame(3), 1002), (frame(PING) * 100, 1008),
                 (frame(BINARY, last=False) + frame(0, last=False) * 20000, 1008))
        for sent, status in cases:
            stream = self.open_socket()
            stream.sendall(sent)
            self.assertEqual(await_close(stream)[0], status, sent[:12])
        self.await_metric("web_misbehaved_sockets_total", len(cases))
        self.await_metric("web_sockets", 0)

    def test_idle_trickling_and_silent_clients_are_dropped(self) -> None:
        self.start()
        idle, kept_alive, trickling, silent = self.connect(), self.connect(), self.connect(), self.open_socket()
        self.assertEqual(request(kept_alive, "/"), 200)
        trickling.sendall(b"GET / HTTP/1.1\r\nX-Slow: ")

        def trickle() -> bool:
            with contextlib.suppress(ConnectionError):
                trickling.sendall(b"a")
            return has_ended(trickling)

        self.assertFalse(any(map(has_ended, (idle, kept_alive, trickling, silent))))
        until(trickle, lambda: "the slow request end")
        self.await_metric("web_connections", 0)
        until(lambda: all(map(has_ended, (idle, kept_alive, silent))), lambda: "the others end")
        self.assertEqual(self.server.metric("web_unresponsive_sockets_total"), 1)

    def test_one_origin_cannot_take_all_connections(self) -> None:
        self.start("--max-per-address", "4")
        crowd = [self.connect("127.0.0.2") for _ in range(40)]
        self.await_metric("web_dropped_connections_total", 8)
        self.assertEqual(sum(map(has_ended, crowd)), 8)
        download = self.connect("127.0.0.3")
        self.assertEqual(request(download, "/music/big.bin"), 200)
        for index in range(300):
            self.connect(f"127.0.1.{index % 10 + 1}")
        self.await_metric("web_dropped_connections_total", 8 + 33 + 300 - 256)
        self.assertEqual(self.server.metric("web_connections"), 256)
        self.assertEqual(request(self.connect("127.0.0.4"), "/"), 200)
        self.assertEqual(len(download.makefile("rb").read(len(BIG))), len(BIG))

    def test_websockets_have_the_limits_of_an_address(self) -> None:
        self.start("--max-per-address", "2")
        first = [self.open_socket("127.0.0.2") for _ in range(2)]
        self.await_metric("web_sockets", len(first))
        self.assertEqual(await_close(self.open_socket("127.0.0.2")), (1000, cause("ADDRESS_FULL")))
        self.assertIn(429, (request(self.connect("127.0.0.2"), "/ws", HANDSHAKE) for _ in range(100)))
        self.open_socket("127.0.0.3")

    def test_a_reload_raises_the_limit_on_websockets(self) -> None:
        config = self.folder / "server.ini"
        config.write_text("max-per-address = 1\n")
        self.start("--config", config)
        config.write_text("max-per-address = 16\n")
        self.server.do("reload")
        self.await_metric("reloads_total", 1)
        for _ in range(16):
            self.open_socket("127.0.0.2")

    def assert_seen_as(self, stream: socket.socket, address: str) -> None:
        earlier = sum("was not let in" in line for line in self.server.lines)
        stream.close()
        self.assertRegex(self.server.says("was not let in", earlier + 1), f"from {re.escape(address)}$")

    def test_only_a_named_proxy_is_believed(self) -> None:
        self.start("--trusted-proxy", "127.0.0.2, 10.0.0.1")
        self.assert_seen_as(self.open_socket("127.0.0.3", "192.0.2.7"), "127.0.0.3")
        self.assertEqual(self.server.metric("web_ignored_forwards_total"), 1)
        for header, address in (("192.0.2.7", "192.0.2.7"), ("198.51.100.1, 192.0.2.7", "192.0.2.7"),
                                ("forged, 192.0.2.7:4711, 10.0.0.1", "192.0.2.7"), ("[2001:db8::7]:1", "2001:db8::7"),
                                ("198.51.100.1\r\nx-forwarded-for: 192.0.2.7", "192.0.2.7"), (None, "127.0.0.2")):
            self.assert_seen_as(self.open_socket("127.0.0.2", header), address)
        self.assertEqual(request(self.connect("127.0.0.2"), "/ws", HANDSHAKE | {"X-Forwarded-For": "unknown"}), 400)

    def test_bans_and_limits_follow_the_forwarded_origin(self) -> None:
        self.start("--trusted-proxy", "127.0.0.1", "--max-per-address", "1")
        self.server.do("ban 2001:db8:1::1")
        self.server.do("ban 127.0.0.3")
        self.assertEqual(ask_for_rooms(self.open_socket(forwarded_for="2001:db8:1::2")), cause("BANNED"))
        self.assertEqual(ask_for_rooms(self.open_socket("127.0.0.3", "192.0.2.7")), cause("BANNED"))
        self.assertEqual(ask_for_rooms(self.open_socket(forwarded_for="192.0.2.7")), cause("LEFT"))
        self.open_socket(forwarded_for="2001:db8:2::1")
        self.open_socket(forwarded_for="2001:db8:3::1")
        self.await_metric("web_sockets", 2)
        self.assertEqual(await_close(self.open_socket(forwarded_for="2001:db8:2::2")), (1000, cause("ADDRESS_FULL")))

    def test_stopping_tells_browsers_and_does_not_wait_for_a_download(self) -> None:
        self.start()
        stream = self.open_socket()
        self.await_metric("web_sockets", 1)
        self.assertEqual(request(self.connect(), "/music/big.bin"), 200)
        self.assertEqual(self.server.stop(), 0)
        self.assertEqual(await_close(stream), (1000, cause("CLOSING")))

    def test_a_bot_joins_by_the_printed_link_and_checks_its_key(self) -> None:
        self.start()
        bot: list[Word] = [BIN / "matinee-bot", "--join"]
        wrong = subprocess.run([*bot, self.server.link[:-39] + "0" * 32], capture_output=True, text=True)
        self.assertEqual(wrong.returncode, 1)
        self.assertIn("not the one in the link", wrong.stderr)
        self.assertEqual(subprocess.run([*bot, self.server.link[:-3]], capture_output=True).returncode, 2)
        self.enterContext(Child(*bot, self.server.link + "&room=caf%C3%A9&as=audience"))
        self.server.says('room "café" to watch')

    def test_what_stops_the_start_is_named(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as taken:
            port = taken.getsockname()[1]
            self.assertIn(f"cannot listen on TCP port {port}", self.run_server("--web", "--port", str(port)).stderr)
        for flag, value in ("--public-url", "example.org"), ("--trusted-proxy", "proxy.test"):
            self.assertIn(f'{flag}: "{value}" is not', self.run_server("--web", flag, value).stderr)
        os.environ["PAPER_MATINEE_WEB"] = str(self.folder)
        missing = self.run_server("--web", "--port", "0")
        self.assertEqual(missing.returncode, 1)
        self.assertIn("./run web build", missing.stderr)

    def test_the_config_file_switches_it_on_or_off(self) -> None:
        config = self.folder / "server.ini"
        for value, printed in ("Yes ; at last", "web = yes\n"), ("off", "web = no\n"), ("perhaps", "is not yes or no"):
            config.write_text(f"web = {value}\n")
            result = self.run_server("--config", config, "--print-config")
            self.assertIn(printed, result.stdout + result.stderr)


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
