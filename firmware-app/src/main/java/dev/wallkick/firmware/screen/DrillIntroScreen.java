package dev.wallkick.firmware.screen;

/** Names a drill and gives its hint. Any key starts it, as does waiting. */
final class DrillIntroScreen extends Screen {
    private final Lesson lesson;
    private final Card card;

    DrillIntroScreen(Stage stage, Lesson lesson) {
        super(stage, "drill-intro");
        this.lesson = lesson;
        card = lesson.card();
    }

    @Override
    void key(int seat, Key key) {
        if (lesson.selection.includes(seat)) {
            Starts.attempt(stage, lesson);
        }
    }

    @Override
    void tick() {
        if (age() >= card.readingTicks(stage.page)) {
            Starts.attempt(stage, lesson);
        }
    }

    @Override
    void draw(Page page) {
        card.draw(page, "DRILL", age());
    }
}
