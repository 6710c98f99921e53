"""The installed service plays its tune through ALSA, on a card that comes late, runs dry and goes away."""

from cabinet import add_to_config, assert_switch_moves, journal, start_service, unit
from machine import say, wait_for

STREAM = "/proc/asound/Loopback/pcm0p/sub0"
DRIVER = "/sys/bus/platform/drivers/snd_aloop"


def peak(pi):
    """The loudest sample in a second of what comes back out of the loopback card."""
    return int(pi.sh("arecord -q -D hw:Loopback,1 -f S16_LE -c 2 -r 48000 -d 1 -t raw 2>/dev/null"
                     " | python3 -c 'import sys; print(max(memoryview(sys.stdin.buffer.read()).cast(\"h\"), default=0))'"))


def reported(pi, figure):
    command = f"sed -n 's/^{figure} //p' /run/wallkick/underruns 2>/dev/null"
    return int(wait_for(figure, lambda: pi.sh(command, check=False), 1))


def wait_for_music(pi):
    wait_for("the card to be opened", lambda: "rate" in pi.sh(f"cat {STREAM}/hw_params", check=False), 1)
    wait_for("the tune", lambda: 1000 < peak(pi) < 32000, 1)


def run(pi):
    add_to_config(pi, '[sound]\noutput = "plughw:CARD=Loopback"')
    start_service(pi)
    process = unit(pi, "MainPID")
    wait_for("the warning", lambda: '"plughw:CARD=Loopback" is silent' in journal(pi), 2)

    pi.sh("modprobe snd-aloop")
    wait_for_music(pi)
    say("the tune plays once the card is there")

    # The emulator may have starved the card already.
    before = reported(pi, "underruns")
    pi.sh(f"for i in 1 2 3; do kill -STOP {process}; sleep 0.5; kill -CONT {process}; sleep 1; done")
    wait_for("the count", lambda: reported(pi, "underruns") > before and reported(pi, "buffer_ms") > 20, 1)
    wait_for("the longer buffer",
             lambda: f"buffer_size: {48 * reported(pi, 'buffer_ms')}" in pi.sh(f"cat {STREAM}/hw_params"), 1)
    say(f"after {reported(pi, 'underruns')} underruns the buffer is {reported(pi, 'buffer_ms')} ms")

    pi.sh(f"echo snd_aloop.0 >{DRIVER}/unbind")
    assert_switch_moves(pi)
    pi.sh(f"echo snd_aloop.0 >{DRIVER}/bind")
    wait_for_music(pi)
    assert unit(pi, "MainPID") == process and "ALSA lib" not in journal(pi)
    say("the game went on without the card, and the tune came back with it")
