// Copies the host's LEDs and tone to the guest. Each fits one packet, so repeating it is all that a loss needs.
// Reading the LEDs themselves takes in scrolling scores, and whatever core's blocks show.
namespace pixelPlay.ledCopy {
    const SIDE = 5;
    /** The host ends each note. This is only for one whose end never arrives. */
    const LONGEST_NOTE_MS = 1000;

    //% whenUsed
    const leds = packets.create();
    //% whenUsed
    const tone = packets.create();

    /** Reads the LEDs and the tone, and tells whether they have changed. */
    export function record(): boolean {
        let hasChanged = false;
        let at = 0;
        if (sound.hertz !== packets.word(tone, 0)) hasChanged = true;
        packets.setWord(tone, 0, sound.hertz);
        for (let y = 0; y < SIDE; y++) {
            for (let x = 0; x < SIDE; x++) {
                const level = led.pointBrightness(x, y);
                if (level !== leds[at]) hasChanged = true;
                leds[at++] = level;
            }
        }
        return hasChanged;
    }

    export function send(): void {
        packets.send(leds, packets.Type.Leds);
        packets.send(tone, packets.Type.Sound);
    }

    export function show(levels: Buffer): void {
        let at = 0;
        for (let y = 0; y < SIDE; y++) {
            for (let x = 0; x < SIDE; x++) led.plotBrightness(x, y, levels[at++]);
        }
    }

    export function play(packet: Buffer): void {
        const hertz = packets.word(packet, 0) & 0x3fff;
        if (hertz !== sound.hertz) sound.play(hertz, LONGEST_NOTE_MS, 0);
    }
}
