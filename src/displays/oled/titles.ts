// The rhythm of a title screen: its prompt flashes, and it takes turns with the table of high scores.
namespace pixelOled.titles {
    // A flash lasts 512 ms, and a turn is eight of them.
    const FLASH_SHIFT = 9;
    const TURN_FLASHES = 8;
    export const TURN_MS = TURN_FLASHES << FLASH_SHIFT;

    export function flashesIn(ms: number): number {
        return ms >> FLASH_SHIFT;
    }

    /** Paints the table if it is its turn and it has a score. Otherwise it returns false. */
    export function paintsTable(flashes: number, prompt: string): boolean {
        if ((flashes & TURN_FLASHES) === 0) return false;
        if (pixelPlay.table.scoreAt(0) === 0) return false;
        scorePages.paintTable((flashes & 2) === 0 ? "HIGH SCORES" : prompt);
        return true;
    }
}
