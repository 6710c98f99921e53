"""The service runs as its own user in its sandbox, answers GPIO and a pad, sounds the buzzer and stops dark."""

from cabinet import EV_ABS, RIGHT, Pad, add_to_config, assert_moves, assert_switch_moves, picture, start_service, unit
from machine import say, wait_for

PAD = "/dev/input/by-id/test-pad-event-joystick"


def run(pi):
    pad = Pad(pi)
    pi.sh(f"udevadm wait {PAD}")
    add_to_config(pi, f'[usb]\ndevice = "{PAD}"\n[sound]\nbuzzer = 12')
    start_service(pi)
    process = "/proc/" + unit(pi, "MainPID")
    pi.sh(f"test $(stat -c %U {process}) = wallkick && grep -q 'NoNewPrivs:.1' {process}/status"
          f" && grep -q ' / ext4 ro' {process}/mounts")
    say("ready, as its own user and in its sandbox")

    assert pi.transfer()[:2] == (3_200_000, 0), pi.transfer()[:2]
    assert_switch_moves(pi, RIGHT, +1)
    # 100 is left only on the pad's own scale of 0 to 1023, which has to be asked of the kernel.
    assert_moves(pi, -1, lambda: pad.send(EV_ABS, 0, 100), lambda: pad.send(EV_ABS, 0, 511))
    wait_for("the tune", pi.pwm_is_on)
    say("GPIO and the pad move the piece, and the buzzer plays")

    pi.sh("systemctl stop wallkick")
    assert (unit(pi, "Result"), picture(pi), pi.pwm_is_on()) == ("success", set(), False)
    say("dark and silent after a stop")
