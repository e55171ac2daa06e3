"""A UPnP router for tests/long/lan-and-router, to be run only in a network namespace of that test's.

Usage: mock_router.py ADDRESS MOOD_FILE. It prints a JSON line for each thing that it is asked, and reads its mood
anew each time: {"outside": IP, "refuse": CODE, "taken": [PORT], "no_leases": true, "offline": true, "mute": true}.
"""

import json
import socket
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

SEARCH_GROUP = "239.255.255.250"
DEVICE = "urn:schemas-upnp-org:device:InternetGatewayDevice:1"
SERVICE = "urn:schemas-upnp-org:service:WANIPConnection:1"
DESCRIPTION = f"""<?xml version="1.0"?><root><device><deviceType>{DEVICE}</deviceType><serviceList>
<service><serviceType>urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1</serviceType>
<controlURL>/common</controlURL><SCPDURL>/common.xml</SCPDURL></service>
<service><serviceType>{SERVICE}</serviceType><controlURL>/control</controlURL><SCPDURL>/ip.xml</SCPDURL></service>
</serviceList></device></root>"""


def tell(**event: object) -> None:
    sys.stdout.write(json.dumps(event) + "\n")
    sys.stdout.flush()


def refusal(mood: dict[str, Any], asked: dict[str, str]) -> int:
    if int(asked["NewExternalPort"]) in mood.get("taken", []):
        return 718
    if mood.get("no_leases") and asked["NewLeaseDuration"] != "0":
        return 725
    return int(mood.get("refuse", 0))


class Control(BaseHTTPRequestHandler):
    def send_xml(self, status: int, text: str) -> None:
        self.send_response(status)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def do_GET(self) -> None:
        self.send_xml(200, DESCRIPTION)

    def do_POST(self) -> None:
        call = ElementTree.fromstring(self.rfile.read(int(self.headers["Content-Length"])))[0][0]
        action = call.tag.split("}")[1]
        asked = {argument.tag: argument.text or "" for argument in call}
        mood = json.loads(Path(sys.argv[2]).read_text())
        code = refusal(mood, asked) if action == "AddPortMapping" else 0
        if action == "GetSpecificPortMappingEntry" and int(asked["NewExternalPort"]) not in mood.get("taken", []):
            code = 714
        tell(action=action, code=code, **asked)
        if mood.get("mute"):
            threading.Event().wait()
        line = "Disconnected" if mood.get("offline") else "Connected"
        answers = {
            "GetSpecificPortMappingEntry": "<NewInternalClient>192.168.77.9</NewInternalClient>",
            "GetStatusInfo": f"<NewConnectionStatus>{line}</NewConnectionStatus><NewUptime>1</NewUptime>",
            "GetExternalIPAddress": f"<NewExternalIPAddress>{mood.get('outside', '')}</NewExternalIPAddress>",
        }
        body = f'<u:{action}Response xmlns:u="{SERVICE}">{answers.get(action, "")}</u:{action}Response>'
        if code:
            body = f"<s:Fault><detail><UPnPError><errorCode>{code}</errorCode></UPnPError></detail></s:Fault>"
        self.send_xml(500 if code else 200, f"<s:Envelope><s:Body>{body}</s:Body></s:Envelope>")

    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    address = sys.argv[1]
    control = ThreadingHTTPServer((address, 0), Control, bind_and_activate=False)
    # HTTPServer's own way to bind would look its name up.
    control.socket.bind((address, 0))
    control.server_activate()
    threading.Thread(target=control.serve_forever, daemon=True).start()
    location = f"http://{address}:{control.socket.getsockname()[1]}/root.xml"
    search = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    search.bind(("", 1900))
    membership = socket.inet_aton(SEARCH_GROUP) + socket.inet_aton(address)
    search.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)
    tell(action="ready")
    while True:
        _, sender = search.recvfrom(2048)
        tell(action="search")
        found = f"HTTP/1.1 200 OK\r\nST: {DEVICE}\r\nUSN: uuid:mock::{DEVICE}\r\nLOCATION: {location}\r\n\r\n"
        search.sendto(found.encode(), sender)


if __name__ == "__main__":
    main()
