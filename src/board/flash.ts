// The two flash pages that hold scores. The simulator keeps a copy of them in the project's own store.
namespace pixelPlay.flash {
    // The last two pages below the runtime's scratch page (V1) or the `settings` package's pages (V2).
    const V1_FIRST_PAGE = 0x3ac00;
    const V2_FIRST_PAGE = 0x6f000;
    const V1_PAGE_BYTES = 1024;
    const V2_PAGE_BYTES = 4096;
    const WRITE = 1;
    const ERASE = 2;

    //% whenUsed
    export const pageBytes = control.ramSize() === board.V2_RAM_BYTES ? V2_PAGE_BYTES : V1_PAGE_BYTES;
    //% whenUsed
    export const firstPage = pageBytes === V2_PAGE_BYTES ? V2_FIRST_PAGE : V1_FIRST_PAGE;

    /** False if the program reaches into the pages, or if Bluetooth is on, when writing would crash. */
    export function isUsable(): boolean {
        if (afterProgramPage() > firstPage) return false;
        return softDeviceState() === 0;
    }

    //% shim=pixelPlay_readHalfWord
    export function readHalfWord(address: number): number {
        return simulatedPages().getNumber(NumberFormat.UInt16LE, address - firstPage);
    }

    /** Writes an aligned word that has not been written since its page was erased. */
    export function writeWord(address: number, lowHalf: number, highHalf: number): void {
        programFlash(address, lowHalf, highHalf, WRITE);
    }

    /** Stops the processor for up to 22 ms on V1 and 90 ms on V2. */
    export function erasePage(address: number): void {
        programFlash(address, 0, 0, ERASE);
    }

    //% shim=pxt::afterProgramPage
    function afterProgramPage(): number {
        return 0;
    }

    //% shim=pixelPlay_softDeviceState
    function softDeviceState(): number {
        return 0;
    }

    //% shim=pixelPlay_programFlash
    function programFlash(address: number, lowHalf: number, highHalf: number, mode: number): void {
        const pages = simulatedPages();
        if (mode === ERASE) {
            pages.fill(0xff, address - firstPage, pageBytes);
        } else {
            pages.setNumber(NumberFormat.UInt16LE, address - firstPage, lowHalf);
            pages.setNumber(NumberFormat.UInt16LE, address - firstPage + 2, highHalf);
        }
        putInStore(STORE_KEY, pages);
    }

    const STORE_KEY = "pixel-play";
    let storedPages: Buffer | undefined;

    function simulatedPages(): Buffer {
        if (storedPages === undefined) loadPages();
        return storedPages as Buffer;
    }

    //% shim=TD_NOOP
    function loadPages(): void {
        storedPages = control.createBuffer(2 * pageBytes);
        storedPages.fill(0xff);
        const stored = getFromStore(STORE_KEY);
        if (stored) storedPages.write(0, stored);
    }

    // The simulator has the functions of `settings` even without that package, which would switch V1 off.
    // The "@nomask@" prefix keeps `pxt test` from looking for them in the boards' runtimes.
    //% shim=@nomask@settings::_set
    declare function putInStore(key: string, data: Buffer): number;

    //% shim=@nomask@settings::_get
    declare function getFromStore(key: string): Buffer | undefined;
}
