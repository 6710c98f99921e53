"""Runs in the guest, beside BlueZ's btvirt, whose virtual controllers hear each other.

radio.py adapter: gives the kernel one of them, on a serial line as a Pi's own is. Debian has no hci_vhci.
radio.py pad NAME: is a classic gamepad on another. It obeys each line of its input: "sleep", "call" the host
that it is bonded to, or a number, which is where to put the stick.
"""

import fcntl
import os
import select
import socket
import struct
import sys

COMMAND, DATA, EVENT = 1, 2, 4
SIGNALS, SDP, HID_CONTROL, HID_INTERRUPT = 1, 1, 0x11, 0x13
INQUIRY, CANCEL_INQUIRY, INQUIRY_CANCELLED = map(bytes.fromhex, ("01010405", "01020400", "040e0401020400"))
# A gamepad with X and Y of a byte each, and sixteen buttons.
REPORT_DESCRIPTOR = bytes.fromhex("05010905a101 093009311500 26ff00750895028102 0509190129102501750195108102 c0")


def controller():
    link = socket.socket(socket.AF_UNIX)
    link.connect("/tmp/bt-server-bredr")
    return link


def packet(descriptor):
    """One whole HCI packet, since btvirt cannot take a part of one."""
    def take(count):
        data = b""
        while len(data) < count:
            data += os.read(descriptor, count - len(data)) or sys.exit()
        return data

    kind = take(1)
    head = take({COMMAND: 3, DATA: 4, EVENT: 2}[kind[0]])
    return kind + head + take(int.from_bytes(head[2:], "little") if kind[0] == DATA else head[-1])


def adapter():
    set_discipline, hci, set_protocol, h4 = 0x5423, 15, 0x400455C8, 0
    link, (wire, line) = controller().detach(), os.openpty()
    fcntl.ioctl(line, set_discipline, struct.pack("i", hci))
    fcntl.ioctl(line, set_protocol, h4)
    while True:
        for ready in select.select([link, wire], [], [])[0]:
            data, to = packet(ready), wire if ready == link else link
            # btvirt can crash when a search is cancelled or runs out, so each ends by itself, at its first answer.
            if data.startswith(INQUIRY):
                data = data[:-2] + b"\0\1"
            elif data == CANCEL_INQUIRY:
                data, to = INQUIRY_CANCELLED, wire
            os.write(to, data)


def sequence(*items):
    return b"\x35" + bytes([len(b"".join(items))]) + b"".join(items)


def number(value, kind=0x09):
    return struct.pack(">BH", kind, value)


def hid_record():
    l2cap, hidp, hid = (number(uuid, 0x19) for uuid in (0x0100, 0x0011, 0x1124))
    descriptor = b"\x08\x22\x25" + bytes([len(REPORT_DESCRIPTOR)]) + REPORT_DESCRIPTOR
    return sequence(number(0), b"\x0a\0\1\0\0", number(1), sequence(hid),
                    number(4), sequence(sequence(l2cap, number(HID_CONTROL)), sequence(hidp)),
                    number(0x205), b"\x28\1", number(0x206), sequence(sequence(descriptor)))


class Gamepad:
    def __init__(self, name):
        self.link = controller()
        self.calling = False
        self.host = self.key = self.handle = None
        self.channels = {}  # The host's end of each. Ours is 0x40 more than its service's number.
        self.command(0x0C01, b"\xff" * 8)  # every event
        self.command(0x0C56, b"\1")  # simple pairing
        self.command(0x0C13, name.ljust(248, b"\0"))  # has a name
        self.command(0x0C52, (bytes([0, len(name) + 1, 9]) + name).ljust(241, b"\0"))  # and says it when sought
        self.command(0x0C24, b"\x08\x25\0")  # a gamepad's class
        self.command(0x0C1A, b"\3")  # can be found

    def command(self, opcode, data):
        self.link.sendall(struct.pack("<BHB", COMMAND, opcode, len(data)) + data)

    def send(self, channel, data):
        self.link.sendall(struct.pack("<BHHHH", DATA, self.handle | 0x2000, len(data) + 4, len(data), channel) + data)

    def signal(self, code, ident, *words):
        self.send(SIGNALS, struct.pack(f"<BBH{len(words)}H", code, ident, 2 * len(words), *words))

    def obey(self, order):
        if order == "sleep":
            self.command(0x0406, struct.pack("<HB", self.handle, 0x15))
        elif order == "call":
            self.calling = True
            self.command(0x0405, self.host + bytes(7))
        else:
            self.send(self.channels[HID_INTERRUPT], bytes([0xA1, int(order), 128, 0, 0]))

    def on_event(self, code, data):
        peer = data[:6]
        if code == 0x04:  # called
            self.command(0x0409, peer + b"\1")
        elif code == 0x03 and data[0] == 0:  # connected
            self.handle = int.from_bytes(data[1:3], "little")
            if self.calling:
                self.command(0x0411, data[1:3])
        elif code == 0x17:  # asked for its key
            self.command(*((0x040B, peer + self.key) if self.calling else (0x040C, peer)))
        elif code == 0x31:  # asked what it has: no display and no keys
            self.command(0x042B, peer + b"\3\0\0")
        elif code == 0x33:  # asked to confirm
            self.command(0x042C, peer)
        elif code == 0x18:  # given a key
            self.host, self.key = peer, data[6:22]
        elif code == 0x06 and self.calling:  # authenticated
            self.command(0x0413, data[1:3] + b"\1")
        elif code == 0x08 and self.calling:  # encrypted
            self.signal(2, 1, HID_CONTROL, 0x40 + HID_CONTROL)
        elif code == 0x05:  # cut off
            self.calling = False

    def on_signal(self, code, ident, words):
        if code == 2:  # open a channel
            self.channels[words[0]] = words[1]
            self.signal(3, ident, 0x40 + words[0], words[1], 0, 0)
            self.signal(4, ident, words[1], 0)
        elif code == 3 and words[2] == 0:  # ours is open
            self.channels[words[1] - 0x40] = words[0]
            self.signal(4, 2, words[0], 0)
        elif code == 3 and words[2] == 3:  # refused, since the kernel is still weighing the key
            self.signal(2, 1, HID_CONTROL, 0x40 + HID_CONTROL)
        elif code == 4:  # configure it
            self.signal(5, ident, self.channels[words[0] - 0x40], 0, 0)
            if self.calling and words[0] == 0x40 + HID_CONTROL:
                self.signal(2, 3, HID_INTERRUPT, 0x40 + HID_INTERRUPT)
        elif code == 6:  # close it
            self.signal(7, ident, *words)
        elif code == 10:  # asked for its extras, of which it has none
            self.signal(11, ident, words[0], 1)

    def on_search(self, request):
        found = sequence(hid_record() if number(0x0100, 0x19) in request or number(0x1124, 0x19) in request else b"")
        head = b"\7" + request[1:3] + struct.pack(">HH", len(found) + 3, len(found))
        self.send(self.channels[SDP], head + found + b"\0")

    def run(self):
        orders = open(0, "rb", buffering=0)
        while True:
            if orders in select.select([self.link, orders], [], [])[0]:
                self.obey(orders.readline().decode().strip() or sys.exit())
                continue
            heard = packet(self.link.fileno())
            if heard[0] == EVENT:
                self.on_event(heard[1], heard[3:])
            elif heard[7] == SIGNALS:
                self.on_signal(heard[9], heard[10], memoryview(heard[13:len(heard) - 1 | 1]).cast("H"))
            elif heard[7] == 0x40 + SDP:
                self.on_search(heard[9:])


if sys.argv[1] == "adapter":
    adapter()
else:
    Gamepad(os.fsencode(sys.argv[2])).run()
