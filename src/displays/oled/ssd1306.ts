// The I2C protocol of the SSD1306 and the SH1106, which one set of commands serves.
namespace pixelOled.ssd1306 {
    export const NOT_CONNECTED = 0;
    /** In `columnOffset`: 2 on an SH1106, whose memory is 132 columns wide, and otherwise 0. */
    export const BY_CHIP = -1;

    export const SET_CONTRAST = 0x81;
    export const SHOW_NORMAL = 0xa6;
    export const DISPLAY_ON = 0xaf;
    export const NO_OPERATION = 0xe3;
    const SET_PAGE = 0xb0;
    const SET_COLUMN_HIGH = 0x10;
    // Control bytes.
    const COMMANDS = 0x00;
    const DATA = 0x40;
    const ONE_DATA_BYTE = 0xc0;
    const STATUS_BUSY_AND_OFF = 0xc0;
    const STATUS_OFF = 0x40;
    // Places in the packet's header.
    const PAGE_AT = 1;
    const AFTER_PAGE = 2;
    const COLUMN_LOW_AT = 3;
    const COLUMN_HIGH_AT = 5;
    const CONTROL_AT = 6;

    /** The address of the connected panel. Any transfer that fails disconnects it. */
    export let address = NOT_CONNECTED;
    // What the program has set by hand.
    export let fixedAddress = Address.Detect;
    export let fixedChip = Chip.Detect;
    export let columnOffset = BY_CHIP;
    /** Sends the program's own settings after the standard ones. */
    export let customise: (() => void) | undefined;

    /** Three commands that set the page and the column, and then the bytes to put there. */
    //% whenUsed
    export const packet = control.createBuffer(pixelPlay.board.HEADER_BYTES + 128);
    //% whenUsed
    const message = control.createBuffer(3);
    let firstColumn = 0;

    /** Looks for a panel and sets it up, dark. Returns false if there is none. */
    export function connect(): boolean {
        setUpAt(Address.First);
        if (address === NOT_CONNECTED) setUpAt(Address.Second);
        if (address === NOT_CONNECTED) return false;
        packet.write(0, hex`80 b0 80 00 80 10 40`);
        firstColumn = 0;
        if (isSh1106()) {
            clearMargins();
            firstColumn = 2;
        }
        if (columnOffset !== BY_CHIP) firstColumn = columnOffset;
        if (customise) customise();
        return true;
    }

    /** Sends two command bytes. */
    export function command(first: number, second: number): void {
        message[0] = COMMANDS;
        message[1] = first;
        message[2] = second;
        send(message, 0, 3);
    }

    /** Disconnects a panel that has been unplugged, or that a dip in power has switched off. */
    export function check(): void {
        message[0] = COMMANDS;
        send(message, 0, 1);
        if (address === NOT_CONNECTED) return;
        // A panel that cannot be read leaves the 0 that is there.
        pixelPlay.board.transfer(message, 0, 0, address);
        if ((message[0] & STATUS_BUSY_AND_OFF) === STATUS_OFF) address = NOT_CONNECTED;
    }

    /**
     * Sends the first `length` bytes of the packet's body.
     * @param page 0 to 7, or -1 for the page of the transfer before
     */
    export function sendRun(page: number, column: number, length: number): void {
        const memoryColumn = column + firstColumn;
        const first = page < 0 ? AFTER_PAGE : 0;
        packet[PAGE_AT] = SET_PAGE + page;
        packet[COLUMN_LOW_AT] = memoryColumn & 15;
        packet[COLUMN_HIGH_AT] = (memoryColumn >> 4) + SET_COLUMN_HIGH;
        send(packet, first, pixelPlay.board.HEADER_BYTES + length - first);
    }

    function send(buffer: Buffer, first: number, count: number): void {
        if (address === NOT_CONNECTED) return;
        if (pixelPlay.board.transfer(buffer, first, count, address) === 0) address = NOT_CONNECTED;
    }

    function setUpAt(candidate: Address): void {
        if (fixedAddress !== Address.Detect) if (fixedAddress !== candidate) return;
        address = candidate;
        // These also serve as the argument of any command that a pulled cable cut short.
        command(NO_OPERATION, NO_OPERATION);
        if (address === NOT_CONNECTED) return;
        // Off; clock; 64 rows; no offset; start line; charge pump; page addressing; orientation; row wiring;
        // contrast; pre-charge; row voltage; no scrolling; show the memory; not inverted.
        // V2 cannot send from flash, so this is a copy.
        const setUp = hex`00 ae d580 a83f d300 40 8d14 2002 a1c8 da12 81cf d9f1 db40 2e a4 a6`.slice(0);
        send(setUp, 0, setUp.length);
    }

    /** Only an SH1106 reads its memory back over I2C. The status byte differs too much between batches. */
    function isSh1106(): boolean {
        if (fixedChip !== Chip.Detect) return fixedChip === Chip.Sh1106;
        return echoes(0x55) ? echoes(0xaa) : false;
    }

    function echoes(pattern: number): boolean {
        packet[pixelPlay.board.HEADER_BYTES] = pattern;
        sendRun(0, 0, 1);
        packet[CONTROL_AT] = ONE_DATA_BYTE;
        sendRun(0, 0, 0);
        packet[CONTROL_AT] = DATA;
        if (address === NOT_CONNECTED) return false;
        // The first byte read is a dummy.
        return pins.i2cReadBuffer(address, 2)[1] === pattern;
    }

    /** An SH1106 has four columns more than the picture, and some panels show them. */
    function clearMargins(): void {
        packet.fill(0, pixelPlay.board.HEADER_BYTES, 4);
        for (let page = 0; page < 8; page++) {
            sendRun(page, 0, 4);
            sendRun(page, 128, 4);
        }
    }
}
