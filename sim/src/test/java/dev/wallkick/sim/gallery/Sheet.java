package dev.wallkick.sim.gallery;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.Map;

/** Pictures side by side on one base line, each with a caption. */
final class Sheet {
    private static final int GAP = 20;
    private static final int CAPTION_HEIGHT = 38;
    private static final Color PAPER = new Color(0x161922);
    private static final Color INK = new Color(0xC8CEDC);

    private final Map<String, BufferedImage> pictures = new LinkedHashMap<>();

    void add(String caption, BufferedImage picture) {
        pictures.put(caption, picture);
    }

    BufferedImage image() {
        int width = pictures.values().stream()
                        .mapToInt(picture -> picture.getWidth() + GAP)
                        .sum()
                + GAP;
        int base = pictures.values().stream()
                        .mapToInt(BufferedImage::getHeight)
                        .max()
                        .orElseThrow()
                + GAP;
        BufferedImage sheet = new BufferedImage(width, base + CAPTION_HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = sheet.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setBackground(PAPER);
        graphics.clearRect(0, 0, width, sheet.getHeight());
        graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
        graphics.setColor(INK);
        int left = GAP;
        for (Map.Entry<String, BufferedImage> entry : pictures.entrySet()) {
            BufferedImage picture = entry.getValue();
            graphics.drawImage(picture, left, base - picture.getHeight(), null);
            int spare = picture.getWidth() - graphics.getFontMetrics().stringWidth(entry.getKey());
            graphics.drawString(entry.getKey(), left + spare / 2, base + CAPTION_HEIGHT * 3 / 5);
            left += picture.getWidth() + GAP;
        }
        graphics.dispose();
        return sheet;
    }
}
