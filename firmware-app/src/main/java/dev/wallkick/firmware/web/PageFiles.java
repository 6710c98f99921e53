package dev.wallkick.firmware.web;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The files of a page, read once from the jar. Only those that are listed can be served. */
final class PageFiles {
    static final String SCOREBOARD = """
            page.html page.css dom.js
            live.js board.js board.css television.css tournament.js tournament.css

            tables.js tables.css cards.js visitor.js visitor.css replay.js
            """;

    private final Map<String, byte[]> files = new HashMap<>();

    PageFiles(String names) throws IOException {
        for (String name : names.strip().split("\\s+", -1)) {
            try (InputStream file = Objects.requireNonNull(PageFiles.class.getResourceAsStream(name), name)) {
                files.put("/" + name, file.readAllBytes());
            }
        }
    }

    byte @Nullable [] at(String path) {
        return files.get(path);
    }

    static String typeOf(String path) {
        return "text/" + (path.endsWith(".js") ? "javascript" : path.endsWith(".css") ? "css" : "html")
                + "; charset=utf-8";
    }
}
