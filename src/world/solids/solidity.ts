// Which kinds are solid, and which of those can be pushed.
namespace pixelPlay.solidity {
    export function solidKinds(): number {
        return settings.get(settings.Slot.Solid) as number;
    }

    export function pushableKinds(): number {
        return settings.get(settings.Slot.Pushable) as number;
    }

    export function choose(kind: Kind, solidity: Solidity): void {
        const bit = 1 << kind;
        change(settings.Slot.Chosen, bit, bit);
        change(settings.Slot.Solid, bit, solidity === Solidity.Open ? 0 : bit);
        change(settings.Slot.Pushable, bit, solidity === Solidity.Pushable ? bit : 0);
        tracks.noteChange();
    }

    /** In a map, walls are solid and crates are pushable, unless a block has said otherwise. */
    export function suggestUsual(): void {
        const free = (settings.get(settings.Slot.Chosen) as number) ^ kinds.ALL;
        change(settings.Slot.Solid, 0, (kinds.WALL | kinds.CRATE) & free);
        change(settings.Slot.Pushable, 0, kinds.CRATE & free);
    }

    function change(slot: settings.Slot, cleared: number, added: number): void {
        settings.set(slot, (((settings.get(slot) as number) | cleared) ^ cleared) | added);
    }
}
