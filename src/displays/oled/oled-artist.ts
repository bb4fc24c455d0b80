// The OLED's way of showing what `artist` asks for, and of sharing its picture with a second board.
namespace pixelOled {
    export class OledArtist implements pixelPlay.artist.Artist, pixelPlay.raster.Display {
        share(): void {
            display.share();
        }

        isSeen(): boolean {
            display.lookAfterPanel();
            return display.isConnected();
        }

        showTitle(title: string, subtitle: string, ms: number): void {
            canvas.drawOn(display.pixels);
            // What "on start" has drawn is the title's picture.
            if (sketch.paint) sketch.paint();
            else canvas.clear();
            pages.paintTitle(title, subtitle, titles.flashesIn(ms));
            display.show();
        }

        showsTableTurn(ms: number, isAlone: boolean): boolean {
            startBlank();
            const flashes = titles.flashesIn(isAlone ? ms | titles.TURN_MS : ms);
            if (titles.paintsTable(flashes, pages.PROMPT) === false) return false;
            if (display.height < canvas.HEIGHT) scorePages.raiseNewPlace();
            display.show();
            return true;
        }

        showInitials(): void {
            startBlank();
            if (display.height === canvas.HEIGHT) scorePages.paintInitials();
            else scorePages.paintSmallInitials();
            display.show();
        }

        showBanner(headline: string): void {
            const y = (display.height >> 1) - 8;
            startBlank();
            paint.box(0, y - 5, canvas.WIDTH, 1);
            paint.headline(headline, y);
            paint.box(0, y + 18, canvas.WIDTH, 1);
            display.show();
        }

        showMessage(text: string, start: number): number {
            canvas.drawOn(display.pixels);
            const next = pages.paintMessage(text, start);
            display.show();
            return next;
        }

        paintLook(): void {
            figures.paint();
        }

        paintTiles(): void {
            landscape.paint();
        }
    }

    function startBlank(): void {
        canvas.drawOn(display.pixels);
        canvas.clear();
    }
}
