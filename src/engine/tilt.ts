// The accelerometer as a stick.
namespace pixelPlay.tilt {
    // Any id that is not a pin's.
    const SOURCE_ID = 0;

    let across = 0;
    let down = 0;

    export function connect(): void {
        pad.connect(SOURCE_ID, read);
    }

    // Three quarters of the reading makes a key go down at about 13 degrees.
    function lean(dimension: Dimension, before: number, lowKey: number, highKey: number): number {
        const milliG = input.acceleration(dimension);
        return pad.lean(milliG - (milliG >> 2), before, lowKey, highKey);
    }

    function read(): number {
        across = lean(Dimension.X, across, keys.LEFT, keys.RIGHT);
        down = lean(Dimension.Y, down, keys.UP, keys.DOWN);
        return across | down;
    }
}
