"""The doctor asks the kernel which pins its drivers hold, whatever config.txt seems to say."""

from cabinet import CONFIG
from machine import say

# The card's SPI driver holds GPIO 9. To the doctor, an overlay that it has never heard of has asked for that.
CABINET = '[display]\ntype = "ddp"\nwidth = 16\nheight = 16\nhost = "127.0.0.1"\n[gpio]\nleft = {}\n'


def pins_verdict(pi, pin):
    pi.write(CONFIG, CABINET.format(pin))
    report = pi.sh("wallkick doctor", check=False)
    say(verdict := next(line for line in report.splitlines() if line[6:].startswith("pins")))
    return verdict


def run(pi):
    pi.write("/boot/firmware/config.txt", "dtoverlay=some-hat\n")
    assert "dtoverlay=some-hat may take pins" in pins_verdict(pi, 9)

    pi.sh("mount -t debugfs debugfs /sys/kernel/debug")  # as Raspberry Pi OS does at boot
    assert "the kernel has given it to 3f204000.spi" in pins_verdict(pi, 9)
    assert "the kernel has given none" in pins_verdict(pi, 5)
