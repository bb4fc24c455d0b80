// A list to choose from.
namespace pixelPlay.games.menu {
    const ITEM_HEIGHT = 9;

    export let choice: number;
    let items: string[];
    let onChosen: () => void;

    /** @param paintScreen calls `paintItems`, among the rest */
    export function show(names: string[], first: number, paintScreen: () => void, chosen: () => void): void {
        items = names;
        choice = first;
        onChosen = chosen;
        stage.show(press, paintScreen);
    }

    export function paintItems(left: number, top: number, width: number): void {
        for (let item = 0; item < items.length; item++, top += ITEM_HEIGHT) {
            paint.text(items[item], left + 3, top + 1);
            if (item === choice) pixelOled.canvas.fill(left, top, width, ITEM_HEIGHT, pixelOled.Ink.Flip);
        }
        paint.line("A/B: CHOOSE", 47);
        paint.prompt();
    }

    /** -1 for A, up or left, and 1 for B, down or right. Some gamepads have buttons for left and right only. */
    export function way(mask: number): number {
        const upOrDown = keys.way(mask, Axis.UpDown);
        return upOrDown === 0 ? keys.way(mask, Axis.LeftRight) : upOrDown;
    }

    /** Moves a choice round a ring. On a ring, the two halves of A+B undo each other before they fire. */
    export function turn(from: number, by: number, choices: number): number {
        if (by === 0) return from;
        sound.play(523, 30, 0);
        stage.repaint();
        return (from + by + choices) % choices;
    }

    /** Tells whether fire is among the presses, and beeps if it is. */
    export function confirms(presses: number): boolean {
        if ((presses & keys.FIRE) === 0) return false;
        sound.play(1046, 60, 0);
        return true;
    }

    function press(presses: number): void {
        choice = turn(choice, way(presses), items.length);
        if (confirms(presses)) onChosen();
    }
}
