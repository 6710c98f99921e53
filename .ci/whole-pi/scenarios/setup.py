"""From a stock config.txt, the wizard changes the boot files, reboots once and ends with a playing cabinet."""

import re
import shlex

from cabinet import CONFIG, HARD_DROP, LEFT, RIGHT, ROTATE, assert_switch_moves, colours, picture, piece, tap, unit
from machine import say, wait_for

BOOT = "/boot/firmware"
STOCK_CONFIG = """dtparam=audio=on
#dtparam=spi=on
camera_auto_detect=1
dtoverlay=vc4-kms-v3d
arm_64bit=1

[cm4]
otg_mode=1

[cm5]
dtoverlay=dwc2,dr_mode=host
"""
# None of these is on the pin that the package's own config gives it.
SWITCHES = {"left": RIGHT, "right": LEFT, "soft_drop": ROTATE, "rotate_cw": HARD_DROP}


class Wizard:
    """Each answer waits for its question."""

    def __init__(self, pi):
        self.pi = pi
        self.heard = 0
        pi.sh("mkfifo /run/answers; wallkick setup </run/answers >/run/wizard 2>&1 & exec {answers}>/run/answers")

    def said(self):
        return self.pi.sh("cat /run/wizard")

    def expect(self, words):
        def asked():
            ended = not self.pi.sh("jobs -r")
            said = self.said()
            found = re.compile(words).search(said, self.heard)
            assert found or not ended, f"the wizard ended before {words}:\n{said}"
            return found

        self.heard = wait_for(words, asked, 1).end()

    def answer(self, question, answer):
        self.expect(question)
        self.pi.sh(f"echo {shlex.quote(answer() if callable(answer) else answer)} >&$answers")


def run(pi):
    pi.write(f"{BOOT}/config.txt", STOCK_CONFIG)
    pi.write(f"{BOOT}/cmdline.txt", "console=tty1 rootwait\n")
    pi.sh("rmmod spi-bcm2835 pwm-bcm2835 && test ! -e /dev/spidev0.0")
    before_the_reboot(pi, Wizard(pi))
    pi.boot()
    assert unit(pi, "ActiveState") == "inactive", "the game started on the package's own config"
    after_the_reboot(pi, Wizard(pi))

    wait_for("a game", lambda: tap(pi, SWITCHES["rotate_cw"]) or wait_a_little_for_a_piece(pi))
    assert_switch_moves(pi, SWITCHES["left"], -1)
    pi.sh(f"systemctl is-enabled wallkick && test ! -e {CONFIG}.unfinished")
    say("the cabinet plays, on the pins that the wizard heard")


def wait_a_little_for_a_piece(pi):
    pi.sh("sleep 8")
    return piece(pi)


def before_the_reboot(pi, wizard):
    wizard.answer("What type is the panel", "ws2812")
    wizard.answer("Is there a second display", "no")
    wizard.answer("Which GPIO has a passive buzzer", "none")
    wizard.answer("Which sound card has a speaker", "none")
    wizard.answer(r"\+ dtparam=spi=on(.|\n)*Make these changes", "yes")
    wizard.expect("Reboot now")
    kept = pi.sh(f"cat {BOOT}/config.txt.*")
    assert kept == STOCK_CONFIG.strip(), kept
    pi.shell.write(b"echo yes >&$answers\n")
    pi.shell.flush()
    assert pi.wait_until_down() == "Restarting system"
    say("the wizard changed the boot files, kept a copy and rebooted")


def after_the_reboot(pi, wizard):
    def colour():
        return "/".join(set().union(*colours(pi).values()))

    def lit():
        return sorted(picture(pi))

    wizard.answer("Carry on with the ws2812 panel", "yes")
    wizard.answer(r"What colour are the lit LEDs\?", colour)
    wizard.answer("What colour are the lit LEDs now", colour)
    wizard.answer("several tiles", "")
    wizard.answer("How many LEDs across and down", "10x20")
    wizard.answer("In which corner", lambda: "top-left" if lit() == [(0, 0)] else "none")
    wizard.answer("one row or one column", lambda: "row" if lit() == [(0, 0), (1, 0)] else "column")
    wizard.answer("At which end of its row", lambda: "left" if lit() == [(0, 1)] else "right")
    wizard.answer("Is that what you see", lambda: "yes" if colours(pi)[1, 0] == {"red"} else "no")
    wizard.answer("How many amps", "4")
    wizard.answer("Where are player 1's buttons", "gpio")
    wizard.answer("What does a pressed switch", "ground")
    for button in "left right soft_drop hard_drop rotate_cw rotate_ccw hold start coin service rotate_half".split():
        if button in SWITCHES:
            wizard.expect(f"  {button}.*:")
            pi.switch(SWITCHES[button], True)
            wizard.expect(f"GPIO {SWITCHES[button]} ")
            pi.switch(SWITCHES[button], False)
        else:
            wizard.answer(f"  {button}.*:", "")
    wizard.answer("Where are player 2's buttons", "none")
    wizard.answer("Type a code", "")
    wizard.expect("Nothing to mend(.|\n)*The game is running, and starts at every boot")
    say("after the one reboot, the doctor is content and the service runs")
