// A tail is a row of sprites of kind Tail, left behind in the places where its head has been.
namespace pixelPlay.tails {
    const MAX_LENGTH = 127;

    /** The sprites that have been given a tail. */
    //% whenUsed
    const heads = start();

    export function setLength(head: Sprite, length: number): void {
        if (heads.indexOf(head) < 0) heads.push(head);
        const more = extras.of(head);
        if (more.tailLength === 0) mark(head, more);
        more.tailLength = numbers.within(0, MAX_LENGTH, length);
        followAll();
    }

    function start(): Sprite[] {
        events.on(events.MOVED, followAll);
        return [];
    }

    function followAll(): void {
        for (let index = heads.length - 1; index >= 0; index--) {
            const head = heads[index];
            const more = extras.of(head);
            if (head.kind === sprites.REMOVED) {
                more.tailLength = 0;
                heads.removeAt(index);
            }
            follow(head, more);
        }
    }

    function follow(head: Sprite, more: extras.Extras): void {
        const x = more.tailX;
        const y = more.tailY;
        const width = head.x.size;
        const height = head.y.size;
        const segments = more.segments;
        // The segment that is due, once the head is clear of the marked place.
        let due = 1;
        if (Math.abs(head.x.cell - x) < width) if (Math.abs(head.y.cell - y) < height) due = 0;
        const kept = more.tailLength - due;
        while (segments.length > Math.max(kept, 0)) sprites.remove(segments.removeAt(0));
        if (due === 0) return;
        mark(head, more);
        if (kept < 0) return;
        const segment = sprites.create(Kind.Tail, x, y, width, height);
        if (segment) segments.push(segment);
    }

    function mark(head: Sprite, more: extras.Extras): void {
        more.tailX = head.x.cell;
        more.tailY = head.y.cell;
    }
}
