import type { Board } from "../../tools/emulator/board.ts";
import type { FlashOperation } from "../../tools/emulator/peripherals/nvmc.ts";

/** Where each board keeps its scores, in two pages. */
export const PAGES = {
    1: { firstPage: 0x3ac00, pageBytes: 1024 },
    2: { firstPage: 0x6f000, pageBytes: 4096 }
};

/** The runtimes write other pages of their own at first boot. */
export function scoreOperations(board: Board): FlashOperation[] {
    const { firstPage, pageBytes } = PAGES[board.version];
    return board.flashLog.filter(
        ({ address }) => address >= firstPage && address < firstPage + 2 * pageBytes
    );
}
