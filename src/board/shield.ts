// The colour panel under the editor's simulator. None of this is in a board's program.
//
// It speaks the protocol of the simulator panel of microbit-apps/display-shield, which the editor opens for
// any program that broadcasts on its channel. Without that panel, nothing answers and nothing else is affected.
namespace pixelPlay.shield {
    export const WIDTH = 160;
    export const HEIGHT = 120;

    /** The panel's keys. */
    export const enum Control {
        Left,
        Right,
        Up,
        Down,
        A,
        B,
        Menu
    }

    const CHANNEL = "microbit-apps/display-shield";
    const IMAGE_HEAD = '{"type":"show-image","data":"';
    const WIPE_MARK = '"isWipe"';
    const BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const PALETTE_BYTES = 48;
    const FRAME_MS = 16;
    const HANDSHAKE_MS = 200;

    let isEnabled = true;
    let isOurs = true;
    let isAnswered = false;
    let isStale = true;
    let paint: (() => void) | undefined;
    let onKey: ((control: Control, isDown: boolean) => void) | undefined;
    /** The whole message, with the picture in base 64. */
    let image: Buffer;
    let colours: Buffer | undefined;
    let isPaletteSent = false;

    wipe();

    /**
     * Opens the panel for a display, in place of any before it. The picture starts as colour 0, a dark margin.
     * @param painter brings the picture up to date, after `noteChange` and at most 60 times a second
     */
    //% shim=TD_NOOP
    export function show(painter: () => void): void {
        if (!paint) {
            control.inBackground(run);
            crowd.countOwn(1);
        }
        control.simmessages.onReceived(CHANNEL, receive);
        paint = painter;
        image = blankImage('"}');
        isStale = true;
    }

    //% shim=TD_NOOP
    export function noteChange(): void {
        isStale = true;
    }

    /** For a painter: the red, green and blue bytes of up to 15 colours, numbered from 1. */
    //% shim=TD_NOOP
    export function setColours(redGreenBlue: Buffer): void {
        if (colours && colours.equals(redGreenBlue)) return;
        colours = redGreenBlue.slice(0);
        isPaletteSent = false;
    }

    /** For a painter: fills a box that is wholly on the panel. */
    //% shim=TD_NOOP
    export function fill(left: number, top: number, width: number, height: number, colour: number): void {
        for (let y = top; y < top + height; y++)
            for (let x = left; x < left + width; x++) setPixel(y * WIDTH + x, colour);
    }

    /** The program's own switch. While it is off, the panel is not opened and gets no picture. */
    //% shim=TD_NOOP
    export function enable(on: boolean): void {
        isEnabled = on;
    }

    /** Two simulators share one panel. The one that gives it up draws nothing on it, and ignores its keys. */
    //% shim=TD_NOOP
    export function claim(ours: boolean): void {
        isOurs = ours;
        isPaletteSent = false;
        isStale = true;
    }

    /** Sets the one listener for the panel's keys. It does not open the panel. */
    //% shim=TD_NOOP
    export function listen(listener: (control: Control, isDown: boolean) => void): void {
        if (!onKey) control.simmessages.onReceived(CHANNEL, receive);
        onKey = listener;
    }

    /** The editor leaves the panel open after a program that used it. What is not broadcast reaches it only then. */
    //% shim=TD_NOOP
    function wipe(): void {
        control.simmessages.send(CHANNEL, blankImage('",' + WIPE_MARK + ":true}"), true);
    }

    //% shim=TD_NOOP
    function send(message: Buffer): void {
        control.simmessages.send(CHANNEL, message, false);
    }

    function receive(message: Buffer): void {
        const text = message.toString();
        const says = (word: string): boolean => text.indexOf(word) >= 0;
        if (says('"display-on"')) {
            isAnswered = isStale = true;
            isPaletteSent = false;
        }
        // A second simulator has started.
        if (says(WIPE_MARK)) isStale = true;
        const isDown = isOurs && says('"button-down"');
        if (!onKey || !(isDown || says('"button-up"'))) return;
        const control = ['"left"', '"right"', '"up"', '"down"', '"a"', '"b"', '"menu"']
            .map(says)
            .indexOf(true);
        if (control >= 0) onKey(control, isDown);
    }

    function run(): void {
        for (let waitedMs = HANDSHAKE_MS; ; waitedMs += FRAME_MS) {
            if (isEnabled && isOurs) {
                if (isAnswered) {
                    if (isStale) sendPicture();
                } else if (waitedMs >= HANDSHAKE_MS) {
                    // Messages sent while the panel loads are lost, so ask until it answers.
                    send(control.createBufferFromUTF8('{"type":"initialize","runId":1}'));
                    waitedMs = 0;
                }
            }
            basic.pause(FRAME_MS);
        }
    }

    function sendPicture(): void {
        isStale = false;
        if (paint) paint();
        if (!isPaletteSent) {
            const palette = control.createBuffer(PALETTE_BYTES);
            palette.write(0, hex`20242c`.concat(colours as Buffer));
            send(control.createBufferFromUTF8('{"type":"set-palette","data":"' + palette.toBase64() + '"}'));
            isPaletteSent = true;
        }
        send(image);
    }

    /** Colour 0 is all "A". */
    function blankImage(tail: string): Buffer {
        const length = IMAGE_HEAD.length + (WIDTH * HEIGHT * 4) / 3;
        const message = control.createBuffer(length + tail.length);
        message.fill(BASE_64.charCodeAt(0));
        message.write(0, control.createBufferFromUTF8(IMAGE_HEAD));
        message.write(length, control.createBufferFromUTF8(tail));
        return message;
    }

    /** Three pixels make four characters. With colours below 16, no character depends on two pixels. */
    function setPixel(pixel: number, colour: number): void {
        const place = pixel % 3;
        const first = IMAGE_HEAD.length + Math.idiv(pixel, 3) * 4;
        if (place === 0) image[first] = BASE_64.charCodeAt(colour >> 2);
        image[first + 1 + place] = BASE_64.charCodeAt((colour << (4 - 2 * place)) & 63);
    }
}
