"""A 64x64 HUB75 panel on Adafruit's bonnet, as qemu's own log of register writes shows it."""

import contextlib
import itertools
import re
import struct
import zlib

from machine import GPIO_CLEAR, GPIO_LEVELS, GPIO_SELECT_0, GPIO_SET, wait_for

SIDE, PLANES = 64, 8
OUTPUT_ENABLE, CLOCK, LATCH = 4, 17, 21
ADDRESS = (22, 26, 27, 20, 24)
UPPER, LOWER = (5, 13, 6), (12, 16, 23)
WRITE = re.compile(rb"addr (\w+) value (\w+) size 4 name 'bcm2835_gpio'")


def is_high(word, pin):
    return bool(word >> pin & 1)


def drives_output_enable(functions):
    return functions >> 3 * OUTPUT_ENABLE & 7 == 1


def is_dark(pi):
    """Output enable must be driven high: an input would float."""
    return drives_output_enable(pi.register(GPIO_SELECT_0)) and is_high(pi.register(GPIO_LEVELS), OUTPUT_ENABLE)


@contextlib.contextmanager
def logging_writes(pi):
    """Gives the log's file. It grows by megabytes a second while the panel is lit."""
    log = pi.folder / "writes.log"
    log.unlink(missing_ok=True)
    pi.monitor("human-monitor-command", **{"command-line": f"logfile {log.name}"})
    pi.monitor("trace-event-set-state", name="memory_region_ops_write", enable=True)
    try:
        yield log
    finally:
        pi.monitor("trace-event-set-state", name="memory_region_ops_write", enable=False)


def follow(log):
    """Yields the address and value of each write to the GPIO block, and waits for more."""
    with open(log, "rb") as file:
        rest = b""
        while True:
            lines, _, rest = (rest + wait_for("a register write", lambda: file.read(1 << 20))).rpartition(b"\n")
            for address, value in WRITE.findall(lines):
                yield int(address, 16), int(value, 16)


def after(pins, address, value):
    return {GPIO_SET: pins | value, GPIO_CLEAR: pins & ~value}.get(address, pins)


def is_high_when_first_driven(pins, writes):
    for address, value in writes:
        pins = after(pins, address, value)
        if address == GPIO_SELECT_0 and drives_output_enable(value):
            return is_high(pins, OUTPUT_ENABLE)


def pulses(pins, writes):
    """Yields the row and the latched columns each time that output enable ends a pulse. The pins start as given."""
    shifted, latched = [], None
    for address, value in writes:
        before, pins = pins, after(pins, address, value)
        moved = before ^ pins
        if not moved:
            continue
        if not is_high(before & pins, OUTPUT_ENABLE):
            assert not any(is_high(moved, pin) for pin in (LATCH, *ADDRESS)), "the latch or address moved while lit"
        if is_high(moved & pins, CLOCK):
            assert not any(is_high(moved, pin) for pin in UPPER + LOWER), "data moved with the clock"
            shifted.append(pins)
        if is_high(moved & before, LATCH):
            assert len(shifted) == SIDE, f"{len(shifted)} columns were latched"
            shifted, latched = [], shifted
        if is_high(moved & pins, OUTPUT_ENABLE):
            yield sum(is_high(pins, pin) << bit for bit, pin in enumerate(ADDRESS)), latched


def next_picture(lit):
    """One refresh, as each LED's duty from 0 to 255. The log has no true times, so a row's pulses count 1, 2, 4..."""
    duties = bytearray(SIDE * SIDE * 3)
    for row, plane in itertools.product(range(SIDE // 2), range(PLANES)):
        addressed, columns = next(lit)
        assert addressed == row, f"row {addressed} was lit in the turn of row {row}"
        for y, lines in (row, UPPER), (row + SIDE // 2, LOWER):
            for (x, pins), (colour, line) in itertools.product(enumerate(columns), enumerate(lines)):
                duties[3 * (y * SIDE + x) + colour] |= is_high(pins, line) << plane
    return duties


def png(rgb):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = b"".join(b"\0" + rgb[3 * SIDE * y:3 * SIDE * (y + 1)] for y in range(SIDE))
    header = struct.pack(">IIBBBBB", SIDE, SIDE, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND")
