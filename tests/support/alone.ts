// Programs that are compiled together can link an optional part for one another. So each part also has a program
// of its own, with the least that needs it.
import { test } from "node:test";
import { startSimulator, type Simulator } from "../../tools/simulator/simulator.ts";

/** The source sits inside the pixelPlay namespace. The check begins after 100 ms. */
export function alone(name: string, source: string, check: (game: Simulator) => void | Promise<void>): void {
    test(`alone, ${name}`, async () => {
        const game = await startSimulator(`namespace pixelPlay {\n${source}\n}`);
        await game.advance(100);
        await check(game);
    });
}
