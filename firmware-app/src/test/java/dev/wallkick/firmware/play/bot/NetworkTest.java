package dev.wallkick.firmware.play.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class NetworkTest {
    private static Plan position(int... rowsFromTheFloor) {
        Plan plan = new Plan(Features.WIDTH);
        plan.board.load(new Playfield(Features.WIDTH, rowsFromTheFloor));
        plan.bag = Plan.FULL_BAG;
        return plan;
    }

    @Test
    void thePackedSumsAreThoseOfThePlainNetwork() {
        Random random = new Random(1);
        PlainNetwork plain = new PlainNetwork(new PlainNetwork(random, 40).packed);
        Network packed = new Network(20, plain.packed);
        for (int trial = 0; trial < 500; trial++) {
            Plan plan = position(random.ints(random.nextInt(24), 1, 1023).toArray());
            plan.spare = Piece.of(random.nextInt(Piece.COUNT));
            plan.bag = 1 + random.nextInt(Plan.FULL_BAG);
            plan.clears = random.nextInt(8);

            assertThat(packed.promise(plan)).isEqualTo((int) plain.promise(plan));
        }
    }

    @Test
    void theShippedWeightsPreferAWellToTheSameCellsWithHoles() {
        Network network = new Network(20);

        assertThat(network.promise(position(511, 511, 511, 511)))
                .isGreaterThan(network.promise(position(511, 1021, 959, 1015)) + Network.ROW);
    }

    @Test
    @Tag("slow")
    void selfPlayTeachesARandomNetworkToSendRows() {
        Trainer trainer = new Trainer(new PlainNetwork(new Random(0), 8));
        double before = trainer.train(50, 0);
        trainer.train(600, 0.1);

        assertThat(before).isLessThan(0.05);
        assertThat(trainer.train(50, 0)).isGreaterThan(0.1);
    }
}
