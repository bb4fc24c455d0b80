// Plays the Cave Run tutorial on the LEDs with A and B alone: it runs right, and jumps whatever is in its way.
import { FRAME_MS, steer, tap, type Machine, type Script } from "../machine.ts";
import { cellsWhere } from "../sight.ts";

const PLAYER_LEVEL = 255;
const COIN_LEVEL = 0x40;

export function* ledRunner(machine: Machine): Script {
    for (;;) {
        steer(machine, 1);
        yield FRAME_MS;
        const leds = machine.leds();
        const me = cellsWhere(leds, (level) => level === PLAYER_LEVEL).at(0);
        const ahead = me && leds[me.y].at(me.x + 1);
        if (ahead && ahead !== COIN_LEVEL) yield* tap(machine, "A");
    }
}
