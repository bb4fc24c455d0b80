// A small copy, on the LEDs, of a game on a finer grid.
namespace pixelPlay.ledScaled {
    export function stamp(): void {
        const left = ledOf(screen.boxX, screen.width);
        const top = ledOf(screen.boxY, screen.height);
        screen.setBox(
            left,
            top,
            ledOf(screen.boxX + screen.boxWidth - 1, screen.width) - left + 1,
            ledOf(screen.boxY + screen.boxHeight - 1, screen.height) - top + 1
        );
        ledView.stamp();
    }

    function ledOf(cell: number, cells: number): number {
        return cell < 0 ? -1 : Math.idiv(cell * 5, cells);
    }
}
