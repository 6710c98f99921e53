"""device = "auto" takes pads as they come, twins keep a side each, and a keyboard that is named reaches no console."""

import time

from cabinet import CONFIG, EV_ABS, EV_KEY, Pad, add_to_config, assert_moves, start_service, unit
from machine import say, wait_for

BUTTON_1, START = 0x120, 0x129
LEFT_SOCKET, RIGHT_SOCKET = "usb-3f980000.usb-1.2/input0", "usb-3f980000.usb-1.3/input0"


def run(pi):
    pi.monitor("device_add", driver="usb-kbd", id="keyboard")
    keyboard = wait_for("the keyboard", lambda: pi.sh("ls /dev/input/by-id/*-kbd 2>/dev/null", check=False), 1)
    pi.sh("chvt 1; chvt 2; chvt 3; chvt 4")
    add_to_config(pi, f'[usb]\ndevice = "auto"\n[usb2]\ndevice = "{keyboard}"')
    start_service(pi)
    pad_comes_and_goes(pi)
    keyboard_is_grabbed(pi)
    pi.sh(f"sed -i 's|{keyboard}|auto|' {CONFIG}")
    twins_take_a_side_each(pi)


def connect(pi):
    """As a Bluetooth pad does: with an address for its port, and no link to it. Returns once it is being read."""
    pad = Pad(pi, "wireless pad", "b8:27:eb:00:00:01")
    wait_for("a reader", lambda: event_nodes_open(pi) == 2, 0.5)
    assert "joystick" not in pi.sh("ls /dev/input/by-id")
    return pad


def event_nodes_open(pi):
    return pi.sh(f"ls -l /proc/{unit(pi, 'MainPID')}/fd", check=False).count("/dev/input/event")


def tap(pad, button):
    pad.send(EV_KEY, button, 1)
    pad.send(EV_KEY, button, 0)


def pad_comes_and_goes(pi):
    pad = connect(pi)
    time.sleep(1)
    assert_moves(pi, -1, lambda: pad.send(EV_ABS, 0, 100), lambda: pad.send(EV_ABS, 0, 511))
    say("a pad with no link, connected after the start, plays")

    pad.unplug()
    wait_for("the pad to be let go", lambda: event_nodes_open(pi) == 1, 0.5)
    pad = connect(pi)
    # Had the game not paused, this would pause it, and the piece would never move.
    tap(pad, START)
    time.sleep(5)
    assert_moves(pi, +1, lambda: pad.send(EV_ABS, 0, 900), lambda: pad.send(EV_ABS, 0, 511))
    pad.unplug()
    say("losing it pauses the game, and it resumes it")


def alt_with_left(pi):
    for key, down in (("alt", True), ("left", True), ("left", False), ("alt", False)):
        event = {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": key}}}
        pi.monitor("input-send-event", events=[event])
        time.sleep(0.1)


def keyboard_is_grabbed(pi):
    alt_with_left(pi)
    time.sleep(2)
    assert pi.sh("fgconsole") == "4"
    pi.sh("systemctl stop wallkick")
    alt_with_left(pi)
    wait_for("the same keys to change console now", lambda: pi.sh("fgconsole") == "3", 0.5)
    say("Alt with Left changes no console while the service has the keyboard")


def twins_take_a_side_each(pi):
    # The right one is met first and presses first, and is player 2 all the same.
    right = Pad(pi, "twin", RIGHT_SOCKET)
    wait_for("the first twin", lambda: "twin" in pi.sh("cat /proc/bus/input/devices"))
    left = Pad(pi, "twin", LEFT_SOCKET)
    wait_for("the second twin", lambda: pi.sh("cat /proc/bus/input/devices").count('"twin"') == 2)
    doctor = pi.sh("wallkick doctor --live 600 >/tmp/doctor 2>&1 & echo $!").split()[-1]
    wait_for("both readers", lambda: pi.sh(f"ls -l /proc/{doctor}/fd", check=False).count("/dev/input/event") == 2, 1)

    def presses():
        return [line.strip() for line in pi.sh("cat /tmp/doctor").splitlines() if line.endswith(" down")]

    for count, pad in enumerate((right, left), 1):
        tap(pad, BUTTON_1)
        wait_for("a press", lambda: len(presses()) == count, 0.5)
    assert presses() == ["player 2 rotate_cw down", "rotate_cw down"], presses()
    alt_with_left(pi)
    wait_for("auto to leave the keyboard to the console", lambda: pi.sh("fgconsole") == "2", 0.5)
    say("twins take a side each, and the keyboard is left alone")
