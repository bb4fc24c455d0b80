// The way back from a game's title screen to the arcade's menu.
namespace pixelPlay.games.exit {
    export const KEYS = keys.A | keys.LEFT;

    /** It is unset outside the arcade. */
    export let toMenu: (() => void) | undefined;
    /** Only `open` sets it, so a game on its own carries none of the watching. */
    let watcher: () => void;
    /** The keys that have been down since none was. */
    let tapped: number;

    export function open(showMenu: () => void): void {
        toMenu = showMenu;
        watcher = leaveOnTap;
    }

    /** Call it at each step of a title screen. */
    export function watch(): void {
        if (toMenu) watcher();
    }

    /** It acts when the key comes up, since A may be the first half of A+B. */
    function leaveOnTap(): void {
        tapped = frames.steps === 1 ? keys.ALL : tapped | keys.held;
        if (keys.held !== 0) return;
        if (tapped !== 0) if ((tapped | KEYS) === KEYS) if (toMenu) toMenu();
        tapped = 0;
    }
}
