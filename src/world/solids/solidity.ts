// Which kinds are solid, and which of those can be pushed.
namespace pixelPlay.solidity {
    const USUALLY_SOLID = kinds.WALL | kinds.CRATE;

    export function solidKinds(): number {
        return withUsual(settings.Slot.Solid, USUALLY_SOLID);
    }

    export function pushableKinds(): number {
        return withUsual(settings.Slot.Pushable, kinds.CRATE);
    }

    /** The kinds that are solid, and cannot be pushed. */
    export function fixedKinds(): number {
        const pushable = pushableKinds();
        return solidKinds() - pushable;
    }

    export function isSolid(sprite: Sprite): boolean {
        const kind = sprite.kind;
        return kinds.countIn(solidKinds(), kind) === 0 ? false : true;
    }

    export function choose(kind: Kind, solidity: Solidity): void {
        const bit = 1 << kind;
        change(settings.Slot.Chosen, bit, bit);
        change(settings.Slot.Solid, bit, solidity === Solidity.Open ? 0 : bit);
        change(settings.Slot.Pushable, bit, solidity === Solidity.Pushable ? bit : 0);
        tracks.noteChange();
    }

    /** In a map, walls are solid and crates are pushable, unless a block has said otherwise. */
    function withUsual(slot: settings.Slot, usual: number): number {
        const set = settings.get(slot) as number;
        if (tiles.columns === 0) return set;
        return (((settings.get(settings.Slot.Chosen) as number) & usual) ^ usual) | set;
    }

    function change(slot: settings.Slot, cleared: number, added: number): void {
        settings.set(slot, (((settings.get(slot) as number) | cleared) ^ cleared) | added);
    }
}
