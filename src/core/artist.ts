// What only a display of pixels can show. A method is in a program only if both the OLED and its caller are.
namespace pixelPlay.artist {
    /** Each of the `show` methods paints a whole picture, and sends it. */
    export interface Artist {
        /** False while there is no panel. */
        isSeen(): boolean;
        /** @param ms how long it has been up */
        showTitle(title: string, subtitle: string, ms: number): void;
        /** In a title's place, if it is its turn or it has no title to share with. Otherwise it returns false. */
        showsTableTurn(ms: number, isAlone: boolean): boolean;
        showInitials(): void;
        showBanner(headline: string): void;
        /** Shows one page of a text over the field, and returns where the next begins. */
        showMessage(text: string, start: number): number;
        // These two take no arguments, since each number of them costs a program 200 bytes.
        /** Paints `costumes.worn` in the box that `screen` holds. */
        paintLook(): void;
        /** Paints the map's tiles, unless the grid is 5x5. */
        paintTiles(): void;
    }

    /** It is unset unless the game is on an OLED. */
    export let current: Artist | undefined;

    export function use(newArtist: Artist | undefined): void {
        current = newArtist;
    }
}
