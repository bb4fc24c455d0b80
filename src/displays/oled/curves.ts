// Lines and circles. Only the part that is on the screen takes time, and no pixel is drawn twice.
namespace pixelOled.curves {
    /** The square of this is still a small whole number. */
    export const MAX_RADIUS = 30000;

    export function line(x0: number, y0: number, x1: number, y1: number, ink: Ink): void {
        if (Math.abs(x1 - x0) >= Math.abs(y1 - y0)) trace(x0, y0, x1, y1, false, ink);
        else trace(y0, x0, y1, x1, true, ink);
    }

    /** Steps along the line's longer direction, and draws each straight piece as one box. */
    function trace(
        along0: number,
        across0: number,
        along1: number,
        across1: number,
        isSteep: boolean,
        ink: Ink
    ): void {
        if (along1 < along0) {
            trace(along1, across1, along0, across0, isSteep, ink);
            return;
        }
        const length = along1 - along0;
        const rise = Math.abs(across1 - across0);
        const way = across1 < across0 ? -1 : 1;
        const last = Math.min(along1, isSteep ? canvas.HEIGHT - 1 : canvas.WIDTH - 1);
        let start = along0;
        let across = across0;
        // Each pixel is the one nearest to the true line. The error runs from 0 to `length`.
        let error = length >> 1;
        if (along0 < 0) {
            if (last < 0) return;
            const skipped = error - along0 * rise;
            error = skipped % length;
            across += (way * (skipped - error)) / length;
            start = 0;
        }
        for (let along = rise === 0 ? last : start; along <= last; along++) {
            error += rise;
            if (error < length) if (along < last) continue;
            if (isSteep) canvas.fill(across, start, 1, along + 1 - start, ink);
            else canvas.fill(start, across, along + 1 - start, 1, ink);
            error -= length;
            across += way;
            start = along + 1;
        }
    }

    /** Covers the pixels within half a pixel of the radius. An outline is the edge of that disc. */
    export function circle(x: number, y: number, radius: number, isFilled: boolean, ink: Ink): void {
        const limit = radius * radius + radius;
        // The distances from the centre at which a column is on the screen, on one side or the other.
        const nearest = Math.max(0, Math.max(-x, x - (canvas.WIDTH - 1)));
        const furthest = Math.min(radius, Math.max(x, canvas.WIDTH - 1 - x));
        if (nearest > furthest) return;
        let reach = halfHeight(limit, nearest, radius);
        for (let distance = nearest; distance <= furthest; distance++) {
            const nextReach = halfHeight(limit, distance + 1, reach);
            const hole = isFilled ? -1 : Math.min(nextReach, reach - 1);
            column(x + distance, y, reach, hole, ink);
            if (distance > 0) column(x - distance, y, reach, hole, ink);
            reach = nextReach;
        }
    }

    /** A whole square root by Newton's method, from a guess that is not too low. It is -1 outside the circle. */
    function halfHeight(limit: number, distance: number, guess: number): number {
        const square = limit - Math.imul(distance, distance);
        if (square <= 0) return square < 0 ? -1 : 0;
        while (Math.imul(guess, guess) > square) guess = (guess + Math.idiv(square, guess)) >> 1;
        return guess;
    }

    /** The pixels within `reach` of y, except those within `hole` of it. */
    function column(x: number, y: number, reach: number, hole: number, ink: Ink): void {
        if (hole < 0) {
            canvas.fill(x, y - reach, 1, reach + reach + 1, ink);
        } else {
            canvas.fill(x, y - reach, 1, reach - hole, ink);
            canvas.fill(x, y + hole + 1, 1, reach - hole, ink);
        }
    }
}
