"""Reads the QR code off a cabinet's LEDs. They make no mistakes, so there is none to correct."""
import contextlib
import struct

from cabinet import DDP_HEADER

SIDE = 32
SIZE = 25  # Version 2, which has one block of data and one alignment square.
MASKS = [lambda x, y: (x + y) % 2, lambda x, y: y % 2, lambda x, y: x % 3, lambda x, y: (x + y) % 3,
         lambda x, y: (x // 3 + y // 2) % 2, lambda x, y: x * y % 2 + x * y % 3,
         lambda x, y: (x * y % 2 + x * y % 3) % 2, lambda x, y: ((x + y) % 2 + x * y % 3) % 2]
LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:"
# For each mode: the bits of its count, its alphabet, and the bits that hold a group of 1, 2 or 3 characters.
MODES = {1: (10, LETTERS[:10], (4, 7, 10)), 2: (9, LETTERS, (6, 11)), 4: (8, [chr(byte) for byte in range(256)], (8,))}


def link_on(cabinet):
    """Waits for a SIDE by SIDE panel to show a link to the pad."""
    pixels = bytearray(SIDE * SIDE * 3)

    def look():
        with contextlib.suppress(BlockingIOError):
            while True:
                packet = cabinet.leds.recv(65536)
                offset, length = struct.unpack(">IH", packet[4:DDP_HEADER])
                pixels[offset:offset + length] = packet[DDP_HEADER:]
                if offset + length == len(pixels) and "/pad#" in (text := read(pixels)):
                    return text

    cabinet.last_frame()
    return cabinet.wait_for("a QR code", look)


def read(pixels):
    rows = ["".join(".#"[not any(pixels[at * 3:at * 3 + 3])] for at in range(y * SIDE, (y + 1) * SIDE)) for y in range(SIDE)]
    for top in range(SIDE - SIZE):
        left = rows[top].find(".#######.") + 1
        square = [row[left:left + SIZE] for row in rows[top:top + SIZE]]
        if left and square[0].endswith(".#######") and square[-1].startswith("#######.") and square[2].startswith("#.###.#."):
            return text_of("".join(bits_of(square)))
    return ""


def bits_of(square):
    mask = MASKS[int(square[8][2:5].translate(str.maketrans(".#", "01")), 2) ^ 0b101]
    for turn, right in enumerate([*range(SIZE - 1, 6, -2), 5, 3, 1]):
        for y in range(SIZE) if turn % 2 else reversed(range(SIZE)):
            for x in right, right - 1:
                fixed = y == 6 or (y < 9 and not 9 <= x < 17) or (x < 9 and y >= 17) or (16 <= x <= 20 and 16 <= y <= 20)
                if not fixed:
                    yield "01"[(square[y][x] == "#") != (mask(x, y) == 0)]


def text_of(bits):
    stream = iter(bits)
    take = lambda count: int("".join(next(stream) for _ in range(count)), 2)
    text = ""
    while mode := MODES.get(take(4)):
        count_bits, alphabet, group_bits = mode
        for left in range(take(count_bits), 0, -len(group_bits)):
            group = min(left, len(group_bits))
            value = take(group_bits[group - 1])
            text += "".join(alphabet[value // len(alphabet) ** place % len(alphabet)] for place in reversed(range(group)))
    return text
