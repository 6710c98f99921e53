package dev.wallkick.firmware.store;

/** What one act of the owner's took from the tables, kept so that it can be undone. */
record Erasure(long id, Kind kind, Tables allTime, Event event) {
    enum Kind {
        SCORE('S', "score"),
        TABLE('T', "table"),
        RESET('R', "reset"),
        EVENT('E', "event");

        /** As it is saved. */
        final char code;

        final String word;

        Kind(char code, String word) {
            this.code = code;
            this.word = word;
        }
    }

    int size() {
        return allTime.games().size() + event.tables().games().size();
    }
}
