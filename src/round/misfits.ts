// Tells the simulator's console of the blocks that a ready-made game cannot obey, whichever comes first.
namespace pixelPlay.misfits {
    let readyMade: string | undefined;
    let blocks: string[] | undefined;

    //% shim=TD_NOOP
    export function noteBlock(name: string): void {
        if (!blocks) blocks = [];
        if (blocks.indexOf(name) < 0) blocks.push(name);
        tell();
    }

    //% shim=TD_NOOP
    export function noteGame(name: string): void {
        readyMade = name;
        tell();
    }

    //% shim=TD_NOOP
    function tell(): void {
        if (!readyMade || !blocks) return;
        for (const block of blocks) board.warn(`${readyMade} is ready-made, so it cannot obey "${block}".`);
    }
}
