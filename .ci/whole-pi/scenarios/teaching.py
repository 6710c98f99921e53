"""A pad whose D-pad is four buttons is taught on the panel and is remembered, and an arcade HAT's keys play."""

import time

from cabinet import EV_KEY, Pad, add_to_config, assert_moves, picture, start_service, unit, wait_for_service
from machine import say, wait_for

# A Wii Classic adapter's buttons.
Y, B, START, A, L, UP, DOWN, LEFT, RIGHT = (0x130 + number for number in (0, 1, 3, 4, 6, 12, 13, 14, 15))
# The top two rows of each question's picture, and the answer. The last two questions are the check.
ASK_LEFT, ASK_TURN = ("...#....", "..##...."), (".....#..", ".....##.")
TICK = (".......#", "......##")
QUESTIONS = [(ASK_LEFT, LEFT), (("....#...", "....##.."), RIGHT), (("...##...", "...##..."), DOWN),
             (("...##...", "..####.."), UP), (ASK_TURN, A), (("..#.....", ".##....."), B), (("###..###", "#......#"), L),
             ((".####...", "######.."), Y), ((".##.....", ".###...."), START), (ASK_TURN, A), (ASK_LEFT, LEFT)]
KEY_RIGHT = 106
PICADE_KEYS = (1, 23, 24, 28, 29, 42, 44, 45, 56, 57, 103, 105, KEY_RIGHT, 108, 116)


def run(pi):
    add_to_config(pi, '[usb]\ndevice = "auto"')
    pad = adapter(pi)
    start_service(pi, options="")
    wait_for_readers(pi, 1)
    tap(pad, Y)
    for rows, button in QUESTIONS:
        wait_for(f"the question {rows}", lambda: top_rows(pi) == rows, 0.05)
        tap(pad, button)
    wait_for("the title", lambda: top_rows(pi) not in (ASK_LEFT, TICK))
    plays(pi, pad)
    say("taught on the panel, its D-pad plays")

    pi.reboot()
    pad = adapter(pi)
    hat = Pad(pi, "gpio_keys", "gpio-keys/input0", 0x00010001, 0, PICADE_KEYS)
    wait_for_service(pi)
    wait_for_readers(pi, 2)
    plays(pi, pad)
    say("it still plays after a reboot")
    assert_key_moves(pi, hat, KEY_RIGHT, +1)
    say("a gpio_keys device plays under auto")


def adapter(pi):
    return Pad(pi, "raphnet Wii Classic", model=0x289b0080, keys=range(0x130, 0x140))


def wait_for_readers(pi, count):
    listing = f"ls -l /proc/{unit(pi, 'MainPID')}/fd"
    wait_for("the readers", lambda: pi.sh(listing, check=False).count("/dev/input/event") == count, 0.5)
    time.sleep(1)


def tap(pad, button):
    for value in (1, 0):
        pad.send(EV_KEY, button, value)
        time.sleep(0.15)


def top_rows(pi):
    lit = picture(pi)
    top = min((y for _, y in lit), default=0)
    return tuple("".join("#" if (x, y) in lit else "." for x in range(1, 9)) for y in (top, top + 1))


def plays(pi, pad):
    """Turning starts a game from the title, and does no harm in one."""
    for _ in range(2):
        time.sleep(1)
        tap(pad, A)
    assert_key_moves(pi, pad, LEFT, -1)


def assert_key_moves(pi, device, key, step):
    assert_moves(pi, step, lambda: device.send(EV_KEY, key, 1), lambda: device.send(EV_KEY, key, 0))
