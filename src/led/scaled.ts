// A small copy, on the LEDs, of a game on a finer grid.
namespace pixelPlay.ledScaled {
    export function box(x: number, y: number, width: number, height: number, brightness: number): void {
        const left = ledOf(x, screen.width);
        const top = ledOf(y, screen.height);
        const right = ledOf(x + width - 1, screen.width);
        ledView.box(left, top, right - left + 1, ledOf(y + height - 1, screen.height) - top + 1, brightness);
    }

    function ledOf(cell: number, cells: number): number {
        return cell < 0 ? -1 : Math.idiv(cell * 5, cells);
    }
}
