"""The HUB75 unit starts a server with the config's flags and keeps it to loopback, and the doctor watches over it.

The server is a stand-in. Every address here is the guest's own, and the guest has no network.
"""

from cabinet import CONFIG
from machine import say, wait_for

UNIT = "wallkick-hub75"
HEARD = "/run/wallkick-hub75/heard"
NOT_LOOPBACK = "192.0.2.1"
CABINET = """[display]
type = "hub75"
width = 128
height = 64
host = "127.0.0.1"
board = "adafruit-hat"
[hub75]
panel_width = 64
panel_height = 32
chain = 4
mapper = "U-mapper;Rotate:180"
slowdown = 2
"""
FLAGS = ("--led-gpio-mapping=adafruit-hat --led-cols=64 --led-rows=32 --led-chain=4 --led-parallel=1"
         " --led-pixel-mapper=U-mapper;Rotate:180 --led-slowdown-gpio=2")
STAND_IN = f"""#!/usr/bin/python3
import socket, sys
with socket.socket(type=socket.SOCK_DGRAM) as server, open("{HEARD}", "w", 1) as heard:
    server.bind(("", 1337))
    print(*sys.argv[1:], file=heard)
    while True:
        print(*server.recv(65535)[:9].decode("latin-1").split(), file=heard)
"""


def heard(pi):
    return pi.sh(f"uniq {HEARD} 2>/dev/null", check=False).splitlines()


def send(pi, word, address):
    pi.sh(f"echo {word} >/dev/udp/{address}/1337")


def run(pi):
    pi.write("/boot/firmware/config.txt", "")
    pi.write(CONFIG, CABINET)
    report = pi.sh("wallkick doctor", check=False)
    assert "Nothing listens" in report and f"systemctl restart {UNIT}" in report, report

    pi.write("/usr/local/bin/ft-server", STAND_IN)
    pi.sh(f"chmod +x /usr/local/bin/ft-server && systemctl is-enabled {UNIT} && systemctl start {UNIT}")
    assert wait_for("the server", lambda: heard(pi)) == [FLAGS], heard(pi)
    say("the server has the config's flags")

    pi.sh(f"ip address add {NOT_LOOPBACK}/32 dev lo")
    send(pi, "stranger", NOT_LOOPBACK)
    send(pi, "local", "127.0.0.1")
    wait_for("a datagram on loopback", lambda: "local" in heard(pi))
    assert "stranger" not in heard(pi)

    pi.sh("systemctl start wallkick")
    wait_for("a frame", lambda: "P6 128 64" in heard(pi), 1)
    pi.sh("systemctl stop wallkick")
    report = pi.sh("wallkick doctor")
    assert "a server listens" in report, report

    # Without the unit's filter the same datagram arrives, so it was the filter that kept it out.
    pi.sh(f"systemctl set-property --runtime {UNIT} IPAddressDeny=")
    send(pi, "stranger", NOT_LOOPBACK)
    wait_for("the unfiltered datagram", lambda: "stranger" in heard(pi))
    say("it hears the game, and only on loopback")
