"""The real server and bot shake hands with dissononce, a Noise implementation that shares no code with ours.
Everything here follows docs/protocol.md, and takes the version and the worked example from it.

usage: noise_test.py BIN_DIR [unittest's arguments]"""

import copy
import hashlib
import hmac
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import enet  # type: ignore[import]
from dissononce.dh.x25519.private import PrivateKey  # type: ignore[import]
from dissononce.exceptions.decrypt import DecryptFailedException  # type: ignore[import]
from dissononce.extras.dh.dangerous.dh_nogen import NoGenDH  # type: ignore[import]
from dissononce.extras.meta.protocol.factory import NoiseProtocolFactory  # type: ignore[import]

BIN = Path(sys.argv[1])
SOURCE = Path(__file__).resolve().parents[2]
MANUAL = (SOURCE / "docs/protocol.md").read_text(encoding="utf-8")
RELEASED = SOURCE / "tests/compatibility/first-release/profile"
PATIENCE_SECONDS = 60

NOISE = NoiseProtocolFactory().get_noise_protocol("Noise_NX_25519_ChaChaPoly_BLAKE2b")
PADDING = bytes(62)
PASSWORD = "Sésame, ouvre-toi"
JOIN, LIST_REQUEST = 0, 4
DISCONNECT, LISTING, ANSWER = 0, 5, 7
VERSION_MISMATCH, MALFORMED, WRONG_PASSWORD = 1, 12, 17


def pack(*fields: tuple[int, int]) -> bytes:
    """Each field is a value and its number of bits."""
    number = used = 0
    for value, bits in fields:
        number |= value << used
        used += bits
    return number.to_bytes((used + 7) // 8, "little")


class Bits:
    def __init__(self, message: bytes) -> None:
        self.rest = int.from_bytes(message, "little")

    def take(self, bits: int) -> int:
        self.rest, value = divmod(self.rest, 1 << bits)
        return value

    def text(self) -> str:
        return bytes(iter(lambda: self.take(8), 0)).decode()


def hello_header(version: int) -> bytes:
    return pack((JOIN, 3), (version, 16))


def disconnect(version: int, cause: int) -> bytes:
    return pack((DISCONNECT, 3), (version, 16), (cause, 8))


def list_request(proof: bytes | None) -> bytes:
    if proof is None:
        return pack((LIST_REQUEST, 3), (0, 1))
    return pack((LIST_REQUEST, 3), (1, 1), (int.from_bytes(proof, "little"), 128))


def fingerprint(public_key: bytes) -> str:
    return hashlib.blake2b(public_key, digest_size=16).digest().hex("-", 2)


class Session:
    """One end of the handshake: a server's if it has a long-term key, and otherwise a client's."""

    def __init__(self, version: int, long_term: Any = None, dh: Any = None) -> None:
        self.header = hello_header(version)
        self.state = NOISE.create_handshakestate(dh=dh)
        self.state.initialize(NOISE.pattern, long_term is None, b"Paper Matinee" + self.header, s=long_term)

    def hello(self) -> bytes:
        message = bytearray(self.header)
        self.state.write_message(PADDING, message)
        return bytes(message)

    def answer(self, hello: bytes) -> bytes:
        padding, message = bytearray(), bytearray([ANSWER])
        self.state.read_message(hello[3:], padding)
        assert (hello[:3], padding) == (self.header, PADDING), hello
        self.receiving, self.sending = self.state.write_message(b"", message)
        return bytes(message)

    def accept(self, answer: bytes) -> None:
        assert (answer[0], len(answer)) == (ANSWER, 97), answer
        self.sending, self.receiving = self.state.read_message(answer[1:], bytearray())

    def handshake_hash(self) -> bytes:
        return bytes(self.state.symmetricstate.get_handshake_hash())

    def proof(self, password: str) -> bytes:
        return hmac.digest(self.handshake_hash(), password.encode(), "blake2b")[:16]

    def encrypt(self, nonce: int, message: bytes) -> bytes:
        self.sending.set_nonce(nonce)
        return pack((nonce % 65536, 16)) + bytes(self.sending.encrypt_with_ad(b"", message))

    def decrypt(self, nonce: int, packet: bytes) -> bytes:
        assert packet[:2] == pack((nonce % 65536, 16)), packet
        self.receiving.set_nonce(nonce)
        return bytes(self.receiving.decrypt_with_ad(b"", packet[2:]))


class Connection:
    """An ENet socket on loopback, with one peer."""

    def __init__(self) -> None:
        self.host = enet.Host(enet.Address(b"127.0.0.1", 0), 1, 1, 0, 0)

    def next_event(self, kind: int) -> Any:
        event = self.host.service(PATIENCE_SECONDS * 1000)
        assert event.type == kind, f"ENet event {event.type}, not {kind}"
        return event

    def await_peer(self) -> None:
        self.peer = self.next_event(enet.EVENT_TYPE_CONNECT).peer

    def send(self, packet: bytes, flags: int = enet.PACKET_FLAG_RELIABLE) -> None:
        self.peer.send(0, enet.Packet(packet, flags))
        self.host.flush()

    def receive(self) -> bytes:
        return bytes(self.next_event(enet.EVENT_TYPE_RECEIVE).packet.data)


def documented(pattern: str, text: str = MANUAL) -> str:
    found = re.search(pattern, text, re.MULTILINE)
    assert found, f"nothing matches {pattern}"
    return found[1]


def example(name: str) -> bytes:
    return bytes.fromhex(documented(rf"^{name} +((?:[0-9a-f]+\n *)+?)(?<=\n)(?! )"))


VERSION = int(documented(r"The protocol's version is (\d+)"))


class NoiseTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.password_file = self.folder / "password"
        self.password_file.write_text(PASSWORD + "\n", encoding="utf-8")

    def start(self, program: str, *flags: str | Path) -> "subprocess.Popen[str]":
        process = self.enterContext(subprocess.Popen(
            [BIN / program, "--password-file", self.password_file, *flags],
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True))
        self.addCleanup(process.terminate)
        return process

    def start_server(self) -> None:
        key_file = shutil.copy(RELEASED / "server-key.json", self.folder)
        server = self.start("matinee-server", "--bind", "127.0.0.1", "--port", "0", "--key-file", key_file)
        line = next(line for line in server.stdout or [] if line.startswith("listening on "))
        self.port = int(line.rpartition(":")[2])

    def connect(self) -> Connection:
        connection = Connection()
        connection.host.connect(enet.Address(b"127.0.0.1", self.port), 1)
        connection.await_peer()
        return connection

    def shake_hands(self) -> tuple[Connection, Session]:
        connection, session = self.connect(), Session(VERSION)
        hello = session.hello()
        connection.send(hello)
        answer = connection.receive()
        self.assertLessEqual(len(answer), len(hello))
        session.accept(answer)
        return connection, session

    def read_listing(self, message: bytes) -> tuple[bool, list[str]]:
        """Whether the list is withheld, and the stages, of a server with a password and no room."""
        bits = Bits(message)
        kind, wants_password, _, withheld, _, room_total, has_room = map(bits.take, (3, 1, 1, 1, 1, 16, 1))
        self.assertEqual((kind, wants_password, room_total, has_room), (LISTING, 1, 0, 0))
        stages = [bits.text() for _ in iter(lambda: bits.take(1), 0)]
        self.assertEqual(bits.rest, 1, "only the flag of the last packet is left")
        return bool(withheld), stages

    def test_a_server_proves_the_key_that_the_first_release_pinned_and_lists_its_stages(self) -> None:
        self.start_server()
        connection, session = self.shake_hands()
        pin = next((RELEASED / "known-servers").iterdir()).read_text()
        self.assertEqual(fingerprint(session.state.rs.data), documented(r'"key": "(.*)"', pin))
        connection.send(session.encrypt(1, list_request(session.proof(PASSWORD))))
        withheld, stages = self.read_listing(session.decrypt(1, connection.receive()))
        self.assertFalse(withheld)
        self.assertIn("orchard", stages)
        self.assertEqual(Bits(session.decrypt(3, connection.receive())).take(3), DISCONNECT)

    def test_an_unreliable_packet_has_an_even_nonce_and_may_follow_a_loss(self) -> None:
        self.start_server()
        connection, session = self.shake_hands()
        # The wrong kind of delivery for it, but the only message that draws a reply from outside a room.
        connection.send(session.encrypt(2 * 12345, list_request(None)), enet.PACKET_FLAG_UNSEQUENCED)
        self.assertEqual(self.read_listing(session.decrypt(1, connection.receive())), (True, []))

    def test_a_proof_needs_the_password_and_this_connections_hash(self) -> None:
        self.start_server()
        first, second = self.shake_hands(), self.shake_hands()
        for (connection, session), proof in ((first, first[1].proof("a guess")), (second, first[1].proof(PASSWORD))):
            connection.send(session.encrypt(1, list_request(proof)))
            self.assertEqual(session.decrypt(1, connection.receive()), disconnect(VERSION, WRONG_PASSWORD))

    def test_another_version_is_told_the_servers_and_cannot_be_passed_off_as_it(self) -> None:
        self.start_server()
        session = Session(VERSION + 1)
        hello = session.hello()
        connection = self.connect()
        connection.send(hello)
        self.assertEqual(connection.receive(), disconnect(VERSION, VERSION_MISMATCH))
        connection = self.connect()
        connection.send(hello_header(VERSION) + hello[3:])
        with self.assertRaises(DecryptFailedException):
            session.accept(connection.receive())

    def test_a_hello_without_its_padding_is_refused(self) -> None:
        self.start_server()
        connection = self.connect()
        connection.send(Session(VERSION).hello()[:-len(PADDING)])
        self.assertEqual(connection.receive(), disconnect(VERSION, MALFORMED))

    def test_a_bot_proves_the_password_and_reads_an_encrypted_refusal(self) -> None:
        connection = Connection()
        key = NOISE.dh.generate_keypair()
        bot = self.start("matinee-bot", "--join", f"127.0.0.1:{connection.host.address.port}",
                         "--accept-key", fingerprint(key.public.data))
        connection.await_peer()
        session = Session(VERSION, long_term=key)
        connection.send(session.answer(connection.receive()))
        join = Bits(session.decrypt(1, connection.receive()))
        self.assertEqual((join.take(3), join.take(1)), (JOIN, 1))
        self.assertEqual(pack((join.take(128), 128)), session.proof(PASSWORD))
        connection.send(session.encrypt(1, disconnect(VERSION, WRONG_PASSWORD)))
        self.assertIn("the password is wrong", bot.communicate(timeout=PATIENCE_SECONDS)[0])

    def test_a_bot_refuses_a_server_whose_key_has_low_order(self) -> None:
        connection = Connection()
        bot = self.start("matinee-bot", "--join", f"127.0.0.1:{connection.host.address.port}")
        connection.await_peer()
        # Every exchange with this key gives zeros, so an answer for it needs no secret and is otherwise right.
        weak = SimpleNamespace(public=NOISE.dh.create_public(bytes(32)))
        dh = copy.copy(NOISE.dh)
        dh.dh = lambda own, other: bytes(32) if own is weak else NOISE.dh.dh(own, other)
        connection.send(Session(VERSION, weak, dh).answer(connection.receive()))
        self.assertIn("packets were altered", bot.communicate(timeout=PATIENCE_SECONDS)[0])

    def test_the_manuals_worked_example_is_right(self) -> None:
        version = int(documented(r"This example is for version (\d+)"))
        key = NOISE.dh.generate_keypair(PrivateKey(bytes([3] * 32)))
        client = Session(version, None, NoGenDH(NOISE.dh, PrivateKey(bytes([1] * 32))))
        server = Session(version, key, NoGenDH(NOISE.dh, PrivateKey(bytes([2] * 32))))
        self.assertEqual(client.hello(), example("hello") + PADDING)
        self.assertEqual(server.answer(example("hello") + PADDING), example("answer"))
        client.accept(example("answer"))
        self.assertEqual(fingerprint(client.state.rs.data), documented(r"^fingerprint +(\S+)"))
        self.assertEqual(client.handshake_hash(), example("h"))
        self.assertEqual(client.proof("open sesame"), example("proof"))
        self.assertEqual(list_request(example("proof")), example("ListRequest"))
        self.assertEqual(client.encrypt(1, example("ListRequest")), example("encrypted"))


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
