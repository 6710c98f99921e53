"""A service that starts before the SPI and PWM drivers waits for them, and blames nothing."""

from cabinet import CONFIG, add_to_config, journal, override_unit, unit, wait_for_service
from machine import say, wait_for

RULE = """ACTION=="change", KERNEL=="null", RUN+="/bin/sh /run/slow-driver"
"""
SLOW_DRIVER = """
for driver in spi-bcm2835 pwm-bcm2835; do read -r go <"/run/$driver"; modprobe $driver; done
"""


def run(pi):
    add_to_config(pi, "[sound]\nbuzzer = 12")
    override_unit(pi, f"ExecStart=\nExecStart=/usr/bin/wallkick run --config {CONFIG} --mode endless")
    # udev is kept at work on one event, which loads each driver when it is told to.
    pi.write("/etc/udev/rules.d/99-slow.rules", RULE)
    pi.write("/run/slow-driver", SLOW_DRIVER)
    pi.sh("rmmod spi-bcm2835 pwm-bcm2835 && mkfifo /run/spi-bcm2835 /run/pwm-bcm2835 && udevadm settle")
    pi.sh("echo event_timeout=900 >>/etc/udev/udev.conf; systemctl restart systemd-udevd")
    pi.sh("udevadm trigger /dev/null && systemctl start --no-block wallkick")

    # The state folder is locked just before the display is opened.
    wait_for("the service to reach its display", lambda: pi.sh("ls -A /var/lib/wallkick"), 2)
    pi.sh("sleep 10; echo >/run/spi-bcm2835")
    wait_for_service(pi)
    say("plays once SPI has come")
    pi.sh("sleep 5; echo >/run/pwm-bcm2835")
    wait_for("the tune", pi.pwm_is_on)
    log = journal(pi)
    assert unit(pi, "NRestarts") == "0" and "SPI is off" not in log and "PWM" not in log, log
    say("sounds once PWM has come")
