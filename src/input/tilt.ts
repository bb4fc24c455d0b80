// The accelerometer as a stick.
namespace pixelPlay.tilt {
    /** 1 once the program has asked for it. */
    //% whenUsed
    export let isOn = events.on(events.TICK, read);

    function read(): void {
        if (isOn === 0) return;
        lean(Dimension.X, Key.Right);
        lean(Dimension.Y, Key.Down);
    }

    // Three quarters of the reading makes a key go down at about 15 degrees.
    function lean(dimension: Dimension, highKey: Key): void {
        const milliG = input.acceleration(dimension);
        pad.lean(milliG - (milliG >> 2), highKey);
    }
}
