"""After SIGKILL or a watchdog kill the panel is dark and the buzzer silent, and systemd plans a restart."""

from cabinet import add_to_config, picture, start_service, unit
from machine import say, wait_for


def start(pi, settings=""):
    """The restart is put off, so that there is time to look at the panel."""
    start_service(pi, "--mode endless", f"RestartSec=900\nTimeoutStopSec=600\n{settings}")


def freeze_on_a_note(pi):
    process = unit(pi, "MainPID")

    def frozen_while_buzzing():
        pi.sh(f"kill -STOP {process}; while grep -qs '^State:.[RSD]' /proc/{process}/task/*/status; do :; done")
        if pi.pwm_is_on() and picture(pi):
            return True
        pi.sh(f"kill -CONT {process}")
        wait_for("a note", pi.pwm_is_on, 0.02)

    wait_for("a note", pi.pwm_is_on, 0.02)
    wait_for("a frozen note", frozen_while_buzzing, 0)
    return process


def assert_dark_and_silent(pi, result):
    wait_for("a restart to be due", lambda: unit(pi, "SubState") == "auto-restart", 3)
    assert (unit(pi, "Result"), picture(pi), pi.pwm_is_on()) == (result, set(), False)
    assert pi.pwm_is_on(channel=1), "another program's channel was turned off"
    say(f"dark and silent after a {result}")


def run(pi):
    add_to_config(pi, "[sound]\nbuzzer = 12")
    pi.sh("(cd /sys/class/pwm/pwmchip0 && echo 1 >export && echo 1000000 >pwm1/period && echo 1 >pwm1/enable)")
    start(pi)
    pi.sh(f"kill -KILL {freeze_on_a_note(pi)}")
    assert_dark_and_silent(pi, "signal")

    start(pi, "WatchdogSec=45")
    fed = unit(pi, "WatchdogTimestampMonotonic")
    wait_for("the watchdog to be fed", lambda: unit(pi, "WatchdogTimestampMonotonic") != fed, 1)
    freeze_on_a_note(pi)
    assert_dark_and_silent(pi, "watchdog")
