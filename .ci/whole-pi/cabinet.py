"""What scenarios share: the service, and the game as a player sees it on the package's own 10x20 wall."""

import shlex
import time

from machine import wait_for

CONFIG = "/etc/wallkick/cabinet.toml"
LEFT, RIGHT, SOFT_DROP, HARD_DROP, ROTATE, START, SERVICE = 5, 6, 16, 26, 17, 23, 25
EV_KEY, EV_ABS = 1, 3


class Pad:
    """An encoder, by default, that is plugged in now. Only one named "test pad" gets a link in /dev/input/by-id."""

    def __init__(self, pi, name="test pad", phys="usb-3f980000.usb-1.2/input0", model=0x00790006, axes=2,
                 keys=range(0x120, 0x12c)):
        self.pi = pi
        description = " ".join(f"{number:x}" for number in (model, axes, *keys))
        # The pad must not inherit another's pipe, or that one could never be unplugged.
        self.descriptor = pi.sh(f"exec {{pad}}> >(for fd in {{10..30}}; do eval \"exec $fd>&-\"; done;"
                                f" exec pad {shlex.quote(name)} {shlex.quote(phys)} {description}); echo $pad")

    def send(self, kind, code, value):
        self.pi.sh(f"echo {kind} {code} {value} >&{self.descriptor}")

    def unplug(self):
        self.pi.sh(f"exec {self.descriptor}>&-")


def add_to_config(pi, text):
    pi.sh(f"printf '\\n%s\\n' {shlex.quote(text)} >>{CONFIG}")


def override_unit(pi, settings):
    """Adds lines to the unit's [Service], in place of any that an earlier call added."""
    pi.write("/etc/systemd/system/wallkick.service.d/scenario.conf", f"[Service]\n{settings}\n")
    pi.sh("systemctl daemon-reload")


def unit(pi, name, service="wallkick"):
    return pi.sh(f"systemctl show --value -p {name} {service}")


def journal(pi):
    return pi.sh("journalctl -b -u 'wallkick*' -o short-monotonic --no-pager")


def colours(pi, width=10, height=20):
    """Which of its three colours glow, for each lit (x, y) of a WS2812 panel that is wired in rows from the top left."""
    bits = pi.transfer()[2].strip(b"\0").hex()[:24 * width * height]
    assert len(bits) in (0, 24 * width * height) and set(bits) <= set("8e"), "not a frame"
    glowing = {}
    for byte in range(len(bits) // 8):
        if "e" in bits[8 * byte:8 * byte + 8]:
            led, colour = divmod(byte, 3)
            glowing.setdefault((led % width, led // width), set()).add(("green", "red", "blue")[colour])
    return glowing


def picture(pi):
    return set(colours(pi))


def piece(pi):
    """The cells of the falling piece: four, then a dark row, then its ghost. Hints take the top three rows."""
    lit = {(x, y) for x, y in picture(pi) if y >= 3}
    rows = {y for _, y in lit}
    bottom = min((y for y in rows if y + 1 not in rows), default=0)
    falling = {(x, y) for x, y in lit if y <= bottom}
    return falling if len(falling) == 4 and columns(falling) <= columns(lit - falling) else set()


def columns(cells):
    return {x for x, _ in cells}


def settled_columns(pi):
    """Waits for the piece to fall twice in the same columns, since a control that was just let go may still shift it."""
    places = []

    def settled():
        now = piece(pi)
        if now and now not in places[-1:]:
            places.append(now)
        return [columns(place) for place in places[-3:]] == [columns(now)] * 3 and columns(now)

    return wait_for("a piece that falls straight", settled)


def tap(pi, pin):
    for closed in (True, False):
        pi.switch(pin, closed)
        time.sleep(0.2)


def wait_for_service(pi):
    def ready():
        state = unit(pi, "SubState")
        assert state != "failed", "the service has failed"
        return state == "running"

    wait_for("READY=1", ready, 2)
    wait_for("a picture", lambda: picture(pi))


def start_service(pi, options="--mode marathon --seed 1", settings=""):
    """Starts it straight into a game, unless the options are empty."""
    if options:
        override_unit(pi, f"ExecStart=\nExecStart=/usr/bin/wallkick run --config {CONFIG} {options}\n{settings}")
    pi.sh("systemctl restart wallkick")
    wait_for_service(pi)


def assert_moves(pi, step, press, release):
    """Holds a control until the piece has moved, since the emulator is too slow to time one tap against auto-shift."""
    before = settled_columns(pi)
    press()
    after = wait_for("the piece to move", lambda: (now := columns(piece(pi))) != before and now, 0.02)
    release()
    assert (min(after) - min(before)) * step > 0, f"from {before} to {after}"


def assert_switch_moves(pi, pin=LEFT, step=-1):
    assert_moves(pi, step, lambda: pi.switch(pin, True), lambda: pi.switch(pin, False))
