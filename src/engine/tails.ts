// A tail is a row of sprites of kind Tail, left behind in the places where its head has been.
namespace pixelPlay.tails {
    const MAX_LENGTH = 128;

    export class Tail {
        head: Sprite;
        length: number;
        /** Oldest first. */
        segments: Sprite[];
        // Where the next segment goes, once the head is clear of it.
        x: number;
        y: number;

        constructor(head: Sprite) {
            this.head = head;
            this.length = 0;
            this.segments = [];
            this.x = head.x.cell;
            this.y = head.y.cell;
        }
    }

    //% whenUsed
    const all = start();

    export function setLength(head: Sprite, length: number): void {
        dropHeadless();
        const headExtras = extras.of(head);
        if (headExtras.tail === undefined) all.push((headExtras.tail = new Tail(head)));
        const tail = headExtras.tail;
        tail.length = numbers.within(0, MAX_LENGTH, length);
        trim(tail, tail.length);
    }

    function start(): Tail[] {
        events.on(events.UPDATE, dropHeadless);
        events.on(events.MOVED, () => {
            dropHeadless();
            for (let i = 0; i < all.length; i++) follow(all[i]);
        });
        return [];
    }

    function dropHeadless(): void {
        for (let i = all.length - 1; i >= 0; i--) {
            if (all[i].head.kind === sprites.REMOVED) trim(all.removeAt(i), 0);
        }
    }

    function follow(tail: Tail): void {
        const x = tail.head.x;
        const y = tail.head.y;
        if (Math.abs(x.cell - tail.x) < x.size) if (Math.abs(y.cell - tail.y) < y.size) return;
        if (tail.length > 0) {
            trim(tail, tail.length - 1);
            const segment = sprites.create(Kind.Tail, tail.x, tail.y, x.size, y.size);
            if (segment) tail.segments.push(segment);
        }
        tail.x = x.cell;
        tail.y = y.cell;
    }

    function trim(tail: Tail, length: number): void {
        while (tail.segments.length > length) sprites.remove(tail.segments.removeAt(0));
    }
}
