// What each kind of sprite is like until a block says otherwise.
namespace pixelPlay.kinds {
    /** A set of kinds is a mask with bit `1 << kind` for each. There is room for 16. */
    export const ALL = 0xffff;
    export const MISSILES = (1 << Kind.Shot) | (1 << Kind.Bomb);
    export const HARMFUL = (1 << Kind.Enemy) | (1 << Kind.Bomb) | (1 << Kind.Boss) | (1 << Kind.Danger);

    /** What lies about. Solids pass over it, and push everything else aside. */
    export const SCENERY =
        (1 << Kind.Food) | (1 << Kind.Tail) | (1 << Kind.Goal) | (1 << Kind.Danger) | (1 << Kind.Bonus);

    /** 1 if a kind is in a set, and otherwise 0. A removed sprite's kind is in none. */
    export function countIn(set: number, kind: Kind): number {
        return (set >> kind) & 1;
    }

    /** Any number as a kind. */
    export function of(kind: number): Kind {
        return numbers.within(Kind.Player, Kind.Friend, kind);
    }

    /** The eye sees a quarter of full brightness as about half. */
    export function brightness(kind: Kind): number {
        //         player enemy food shot ball wall tail goal danger bonus crate bomb boss friend
        return hex`ff     40    80   70   90   28   40   b0   58     a0    60    70   58   c0`[kind];
    }
}
