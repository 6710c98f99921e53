"""Root's commands work beside the running service, and SWITCH OFF in its menu saves and powers the Pi down."""

import time

from cabinet import LEFT, RIGHT, ROTATE, SERVICE, add_to_config, picture, start_service, tap
from machine import say, wait_for

STATE = "/var/lib/wallkick"
POWER_SIGN = ["..#..", "#.#.#", "#.#.#", "#...#", ".###."]


def shows_power_sign(pi):
    lit = picture(pi)
    top = min((y for _, y in lit), default=0)
    return ["".join("#" if (x, y) in lit else "." for x in range(2, 7)) for y in range(top, top + 5)] == POWER_SIGN


def hold(pi, pin):
    """Long enough for a busy emulator to notice."""
    for closed in (True, False):
        pi.switch(pin, closed)
        time.sleep(1)


def run(pi):
    add_to_config(pi, '[operator]\nservice_code = "left left left left"')
    start_service(pi, "")
    pi.sh("wallkick unlock && wallkick scores begin-event && wallkick backup /tmp/b.zip && wallkick restore /tmp/b.zip")
    assert pi.sh(f"find {STATE} ! -user wallkick") == "", "root has kept a file for itself"
    assert pi.sh("setpriv --reuid wallkick systemctl poweroff; echo $?").split()[-1] != "0"
    pi.sh("systemctl restart wallkick && test $(systemctl is-system-running) != stopping")
    say("root's edits stay the service's; neither its user nor an ordinary stop can power off")

    wait_for("the title", lambda: picture(pi))
    hold(pi, SERVICE)
    wait_for("SWITCH OFF", lambda: shows_power_sign(pi) or tap(pi, LEFT) or time.sleep(1))
    for pin in (ROTATE, RIGHT, ROTATE):
        hold(pi, pin)
    words = pi.wait_until_down()
    # The card leaves out the watchdog driver, which is also the one that cuts a Pi 3's power.
    assert words.startswith("Power off not available"), words
    say(f"the kernel's last words: {words}")
