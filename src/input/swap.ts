// Exchanges directions of the gamepad, the sticks and the tilt with their opposites.
namespace pixelPlay.swap {
    const LEFT_AND_UP = keys.LEFT | keys.UP;

    /** The mask of the keys to exchange. */
    //% whenUsed
    export let directions = events.on(events.TICK, exchange);

    function exchange(): void {
        const moving = keys.sample & directions;
        keys.sample = (keys.sample ^ moving) | ((moving & LEFT_AND_UP) << 1) | ((moving >> 1) & LEFT_AND_UP);
    }
}
