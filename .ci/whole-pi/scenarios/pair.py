"""wallkick pair bonds a pad through the real BlueZ. The pad plays, and comes back by itself after it has slept."""

from pathlib import Path

from cabinet import add_to_config, assert_moves, start_service
from machine import say, wait_for

NAME = r"Pad\e[2J\nBonded: yes"
ADDRESS = "00:AA:01:00:00:42"
RECORD = f"/var/lib/bluetooth/*/{ADDRESS}/info"


def pair(pi):
    """Says yes once it is asked. Returns all that was said, and then the exit code."""
    pi.sh("mkfifo /run/yes; (wallkick pair; echo exit $?) </run/yes >/run/said 2>&1 &"
          " exec {yes}>/run/yes")
    wait_for("a question", lambda: pi.sh("grep -E '^(Is it|exit)' /run/said", check=False), 1)
    pi.sh("(echo yes >&$yes); exec {yes}>&-")
    return wait_for("the end", lambda: "exit " in (said := pi.sh("cat /run/said")) and said, 1)


def order(pi, words):
    pi.sh(f"echo {words} >&$radio")


def is_connected(pi):
    return ADDRESS.lower() in pi.sh("grep Uniq /proc/bus/input/devices", check=False)


def run(pi):
    pi.upload(Path(__file__).parent.parent / "radio.py", "/tmp/radio.py")
    pi.sh("modprobe -a hci_uart uhid; btvirt -s >/dev/null & systemctl start bluetooth")
    pi.sh("until test -S /tmp/bt-server-bredr; do sleep 0.2; done")
    # The first controller that btvirt gives out has that address.
    pi.sh(f"exec {{radio}}> >(exec python3 /tmp/radio.py pad $'{NAME}')")
    wait_for("the pad's controller", lambda: pi.sh("ss -xH src /tmp/bt-server-bredr"), 0.5)
    pi.sh("nice -n -20 python3 /tmp/radio.py adapter &")
    wait_for("the adapter", lambda: "hci0" in pi.sh("busctl --list tree org.bluez"), 0.5)

    said = pair(pi)
    assert rf'Is it "Pad\u001B[2J\u000ABonded: yes", {ADDRESS}?' in said and said.endswith("exit 0"), said
    record = pi.sh(f"cat {RECORD}")
    assert "[LinkKey]" in record and "Trusted=true" in record and is_connected(pi), record
    say("bonded, trusted and connected")

    order(pi, "sleep")
    wait_for("the pad to go", lambda: not is_connected(pi), 0.5)
    order(pi, "call")
    wait_for("the pad to come back", lambda: is_connected(pi), 0.5)
    say("it connects by itself, with no agent there")
    order(pi, 128)
    add_to_config(pi, '[usb]\ndevice = "auto"')
    start_service(pi)
    assert_moves(pi, -1, lambda: order(pi, 0), lambda: order(pi, 128))
    say("and it plays")
