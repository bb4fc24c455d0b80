// What a player of either ball game does: judges where the ball is going, and gets the paddle there.

export interface Point {
    x: number;
    y: number;
}

const LARGEST_BALL_PIXELS = 4;
const MOST_SIGHTINGS = 14;
// Further than a ball goes between two looks: it has been served afresh.
const JUMP_PIXELS = 12;

/** Keeps the ball's places since it last turned. */
export class Flight {
    private sightings: Point[] = [];

    see(ball: Point): void {
        const last = this.sightings.at(-1);
        if (last) {
            const first = this.sightings[0];
            const hasTurned = (["x", "y"] as const).some(
                (axis) => (ball[axis] - last[axis]) * (last[axis] - first[axis]) < 0
            );
            if (Math.hypot(ball.x - last.x, ball.y - last.y) > JUMP_PIXELS) this.sightings = [];
            else if (hasTurned) this.sightings = [last];
        }
        this.sightings = [...this.sightings, ball].slice(-MOST_SIGHTINGS);
    }

    /** The way that the ball is going, once it has been seen often enough to tell. */
    get heading(): Point | undefined {
        if (this.sightings.length < 4) return undefined;
        const [first, last] = [this.sightings[0], this.sightings[this.sightings.length - 1]];
        return { x: last.x - first.x, y: last.y - first.y };
    }
}

/** Where a straight path ends up when it is reflected between two walls. */
export function reflect(place: number, least: number, most: number): number {
    const span = most - least;
    const folded = Math.abs(place - least) % (2 * span);
    return least + Math.min(folded, 2 * span - folded);
}

/** Works a paddle that has inertia, by letting go early. */
export class Hand {
    private places: number[] = [];

    /** -1, 0 or 1. */
    wayTo(target: number, paddle: number): number {
        this.places = [...this.places, paddle].slice(-3);
        const speed = (paddle - this.places[0]) / 2;
        const gap = target - (paddle + speed * (2 + Math.abs(speed)));
        return Math.abs(gap) < 1 ? 0 : Math.sign(gap);
    }
}

/** The first run of lit pixels in a line that is too long to be the ball. */
export function findPaddle(isLit: (at: number) => boolean, from: number, end: number): Run | undefined {
    for (let at = from, length = 0; at <= end; at++) {
        if (at < end && isLit(at)) length++;
        else if (length > LARGEST_BALL_PIXELS) return { middle: at - length / 2, length };
        else length = 0;
    }
    return undefined;
}

export interface Run {
    middle: number;
    length: number;
}
