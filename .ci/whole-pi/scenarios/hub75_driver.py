"""With no server installed, our own driver shows the title on the pins, has few rights, and is dark on every way out."""

import base64
import re
import time
import zlib
from pathlib import Path

import bonnet
from bonnet import OUTPUT_ENABLE, SIDE, follow, is_dark, logging_writes
from cabinet import CONFIG, unit
from machine import GPIO_LEVELS, say, wait_for

UNIT = "wallkick-hub75"
PICTURE = Path("firmware-app/target/hub75-title.png")
CABINET = """[display]
type = "hub75"
width = 64
height = 64
host = "127.0.0.1"
board = "adafruit-hat"
[hub75]
panel_width = 64
panel_height = 64
slowdown = 0
"""
# The restart is put off, since a new driver would darken the panel too.
PATIENCE = "[Service]\nRestartSec=900\nWatchdogSec={}\nTimeoutStartSec=900\nTimeoutStopSec=900\n"
HEADER = b"P6\n64 64\n255\n"
# A raw socket gets a copy of each datagram on the guest's loopback, after 28 bytes of IP and UDP headers.
TAP = """import socket
with socket.socket(type=socket.SOCK_RAW, proto=socket.IPPROTO_UDP) as tap, open("/run/frames", "wb", 0) as frames:
    tap.setsockopt(socket.SOL_SOCKET, 33, 1 << 25)  # SO_RCVBUFFORCE
    while True:
        frames.write(tap.recv(65535)[28:])
"""


def set_watchdog(pi, seconds):
    pi.sh(f"mkdir -p /etc/systemd/system/{UNIT}.service.d")
    pi.write(f"/etc/systemd/system/{UNIT}.service.d/patience.conf", PATIENCE.format(seconds))
    pi.sh("systemctl daemon-reload")


def start_driver(pi):
    pi.switch(OUTPUT_ENABLE, True)  # low, as at a real power-on
    with logging_writes(pi) as log:
        pi.sh(f"systemctl start --no-block {UNIT}")
        assert bonnet.is_high_when_first_driven(0, follow(log)), "output enable was low when it became an output"
    say("output enable was high before it became an output")
    pi.sh(f"systemctl start {UNIT}")


def assert_few_rights(pi):
    process = unit(pi, "MainPID", UNIT)
    user, gpio = pi.sh("id -u wallkick; getent group gpio | cut -d: -f3").split()
    status = {name: value.split() for name, value in re.findall(r"(\w+):(.*)", pi.sh(f"cat /proc/{process}/status"))}
    assert status["Uid"] == [user] * 4 and gpio in status["Groups"] and "0" not in status["Gid"] + status["Groups"], status
    assert not any(int(status[name][0], 16) for name in ("CapPrm", "CapEff", "CapAmb")), status
    assert status["NoNewPrivs"] == ["1"], status
    pi.sh(f"grep -q 'rw-s .* /dev/gpiomem$' /proc/{process}/maps && test -c /dev/gpiomem")
    real_time = pi.sh(f"ps -L -o cls=,comm= -p {process} | grep -v TS").split()
    assert real_time == ["FF", "refresh"], real_time
    say("runs as wallkick, with no capabilities and one real-time thread")


def duty(value):
    """CIE 1931, from 0 to 255."""
    lightness = value / 2.55
    return 255 * (lightness / 902.3 if lightness <= 8 else ((lightness + 16) / 116) ** 3)


def shows(duties, frame):
    return all(abs(lit - duty(value)) <= (value > 0) for lit, value in zip(duties, frame, strict=True))


def assert_shows_the_title(pi):
    """The title is the first thing that the game sends. It moves, so a torn refresh would match no frame."""
    pi.write("/run/tap.py", TAP)
    pi.sh("python3 /run/tap.py & tap=$!; until [ -e /run/frames ]; do sleep 0.1; done")
    pins = pi.register(GPIO_LEVELS)
    with logging_writes(pi) as log:
        pi.sh("systemctl start --no-block wallkick")
        lit = bonnet.pulses(pins, follow(log))
        pictures = [bonnet.next_picture(lit) for _ in range(3)]
    PICTURE.write_bytes(bonnet.png(bytes(round(255 * (each / 255) ** (1 / 2.2)) for each in pictures[0])))
    sent = pi.sh("kill $tap; wait $tap; gzip -1 </run/frames | base64 -w0", check=False).split()[-1]
    frames = zlib.decompress(base64.b64decode(sent), wbits=31).split(HEADER)[1:]
    for picture in pictures:
        assert any(shows(picture, frame) for frame in frames), f"{PICTURE} is none of the {len(frames)} frames sent"
        assert sum(map(bool, picture)) > SIDE * SIDE // 4, "too little is lit for the title"
    say(f"qemu's log shows the frames that the game sent: {PICTURE}")


def assert_doctor_has_figures(pi):
    """The emulator's are poor, so the doctor may warn of them."""
    report = pi.sh("wallkick doctor")
    figures = re.search(r"refresh +([1-9]\d* Hz)(?:.|\n)*overrun .*?([1-9]\d* microseconds)", report)
    assert figures and "lacks the real-time" not in report, report
    say(f"the doctor reports {figures[1]} and an overrun of {figures[2]}")


def assert_dark_without_frames(pi):
    def still():
        with logging_writes(pi) as log:
            time.sleep(1)
        return not bonnet.WRITE.search(log.read_bytes())

    game = unit(pi, "MainPID")
    wait_until_lit(pi)
    pi.sh(f"kill -STOP {game}; sleep 3")
    wait_for("the stores to end", still)
    assert is_dark(pi) and unit(pi, "SubState", UNIT) == "running"
    pi.sh(f"kill -CONT {game}")
    wait_until_lit(pi)
    say("dark and still while no frames come")


def wait_until_lit(pi):
    def lit():
        pi.sh(f"test -e /run/{UNIT}/figures")  # or the driver has ended
        return any(not is_dark(pi) for _ in range(50))

    wait_for("a lit row", lit)


def freeze_on_a_lit_row(pi):
    process = unit(pi, "MainPID", UNIT)

    def frozen_while_lit():
        wait_until_lit(pi)
        pi.sh(f"kill -STOP {process}; while grep -qs '^State:.[RSD]' /proc/{process}/task/*/status; do :; done")
        return not is_dark(pi) or pi.sh(f"kill -CONT {process}")

    wait_for("a frozen row", frozen_while_lit, 0)
    return process


def assert_dark_after(pi, result):
    wait_for("a restart to be due", lambda: unit(pi, "SubState", UNIT) == "auto-restart", 1)
    assert (unit(pi, "Result", UNIT), is_dark(pi)) == (result, True)
    say(f"dark after a {result}")


def run(pi):
    pi.write("/boot/firmware/config.txt", "")
    pi.write(CONFIG, CABINET)
    set_watchdog(pi, 900)
    start_driver(pi)
    assert_few_rights(pi)
    assert_shows_the_title(pi)
    assert_doctor_has_figures(pi)
    assert_dark_without_frames(pi)

    # As the plan on trial, it spares the second start a JVM.
    pi.sh(f"cp /run/{UNIT}/flags /run/{UNIT}.trial")
    pi.sh(f"kill -KILL {freeze_on_a_lit_row(pi)}")
    # The game would take the host's time from the JVMs that come next.
    game = unit(pi, "MainPID")
    pi.sh(f"kill -STOP {game}")
    assert_dark_after(pi, "signal")
    set_watchdog(pi, 15)
    pi.sh(f"systemctl restart {UNIT} && kill -CONT {game}")
    freeze_on_a_lit_row(pi)
    pi.sh(f"kill -STOP {game}")
    assert_dark_after(pi, "watchdog")
