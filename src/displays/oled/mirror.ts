// Shows the OLED in the editor's simulator. None of this is in a board's program.
//
// It speaks the protocol of the simulator panel of microbit-apps/display-shield, which the editor opens for
// any program that sends on its channel. Without that panel, nothing answers and nothing else is affected.
namespace pixelOled.mirror {
    const CHANNEL = "microbit-apps/display-shield";
    const IMAGE_HEAD = '{"type":"show-image","data":"';
    const PANEL_WIDTH = 160;
    const PANEL_HEIGHT = 120;
    const LEFT = 16;
    const TOP = 28;
    // Colour 0 is the dark margin, 1 an unlit pixel and 2 a lit one.
    const UNLIT = 1;
    const LIT = 2;
    const FRAME_MS = 16;
    const HANDSHAKE_MS = 200;

    let isEnabled = true;
    let isAnswered = false;
    let isStale = true;
    let isInverted = false;
    let isListening = false;

    //% shim=TD_NOOP
    export function start(): void {
        listen();
        control.inBackground(run);
    }

    /** Lets the panel's keys act as the gamepad's. */
    //% shim=TD_NOOP
    export function listen(): void {
        if (isListening) return;
        isListening = true;
        control.simmessages.onReceived(CHANNEL, receive);
    }

    //% shim=TD_NOOP
    export function noteChange(): void {
        isStale = true;
    }

    //% shim=TD_NOOP
    export function enable(on: boolean): void {
        isEnabled = on;
    }

    //% shim=TD_NOOP
    export function invert(on: boolean): void {
        isInverted = on;
        isStale = true;
    }

    //% shim=TD_NOOP
    function send(message: Buffer): void {
        control.simmessages.send(CHANNEL, message, false);
    }

    function sendText(json: string): void {
        send(control.createBufferFromUTF8(json));
    }

    function receive(message: Buffer): void {
        const text = message.toString();
        if (text.indexOf('"display-on"') >= 0) {
            const palette = hex`20242c 000000 d8f0ff`.concat(control.createBuffer(39));
            sendText('{"type":"set-palette","data":"' + palette.toBase64() + '"}');
            isAnswered = isStale = true;
        }
        const key = keyNamedIn(text);
        if (text.indexOf('"button-down"') >= 0) {
            pixelPlay.keys.heldOnPanel |= key;
            pixelPlay.keys.tappedOnPanel |= key;
        } else if (text.indexOf('"button-up"') >= 0) {
            pixelPlay.keys.heldOnPanel &= ~key;
        }
    }

    function keyNamedIn(text: string): number {
        const names = ['"left"', '"right"', '"up"', '"down"', '"a"', '"b"'];
        for (let key = 0; key < names.length; key++) {
            if (text.indexOf(names[key]) >= 0) return key < pixelPlay.Key.A ? 1 << key : pixelPlay.keys.FIRE;
        }
        return 0;
    }

    function run(): void {
        // Messages sent while the panel loads are lost, so ask until it answers.
        while (isAnswered === false) {
            if (isEnabled) sendText('{"type":"initialize","runId":1}');
            for (let ms = 0; ms < HANDSHAKE_MS && !isAnswered; ms += FRAME_MS) basic.pause(FRAME_MS);
        }
        const image = blankImage();
        const mirrored = control.createBuffer(pixelPlay.board.PICTURE_BYTES);
        for (let at = 0; at < pixelPlay.board.PICTURE_BYTES; at++) paintByte(image, at, 0);
        for (;;) {
            if (isStale && isEnabled) {
                isStale = false;
                paintChanges(image, mirrored);
                send(image);
            }
            basic.pause(FRAME_MS);
        }
    }

    /** The whole message, with its picture in base 64, where colour 0 is all "A". */
    function blankImage(): Buffer {
        const characters = control.createBuffer((PANEL_WIDTH * PANEL_HEIGHT * 4) / 3);
        characters.fill("A".charCodeAt(0));
        return control
            .createBufferFromUTF8(IMAGE_HEAD)
            .concat(characters)
            .concat(control.createBufferFromUTF8('"}'));
    }

    function paintChanges(image: Buffer, mirrored: Buffer): void {
        for (let at = 0; at < pixelPlay.board.PICTURE_BYTES; at++) {
            const byte = display.shown[at] ^ (isInverted ? 255 : 0);
            if (byte !== mirrored[at]) paintByte(image, at, byte);
            mirrored[at] = byte;
        }
    }

    /** With colours below 4, each pixel of a group of three decides one of its four characters alone. */
    function paintByte(image: Buffer, at: number, byte: number): void {
        for (let bit = 0; bit < 8; bit++) {
            const pixel = (TOP + (at >> 7) * 8 + bit) * PANEL_WIDTH + LEFT + (at & 127);
            const place = pixel % 3;
            const colour = (byte >> bit) & 1 ? LIT : UNLIT;
            const character = "AQgwAEIMABCD".charCodeAt(place * 4 + colour);
            image[IMAGE_HEAD.length + Math.idiv(pixel, 3) * 4 + 1 + place] = character;
        }
    }
}
