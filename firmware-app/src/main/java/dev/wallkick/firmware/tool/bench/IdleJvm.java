package dev.wallkick.firmware.tool.bench;

import java.io.IOException;

/** The least that a Java program can be, as a yardstick for memory. It says that it is up and waits to be closed. */
final class IdleJvm {
    private IdleJvm() {}

    public static void main(String[] args) throws IOException {
        System.out.println();
        System.in.read();
    }
}
