// The board and the OLED's panel, in the editor's simulator.
import type { Page } from "playwright-core";
import { HEIGHT, WIDTH } from "../../tools/panel/panel.ts";

export class Simulator {
    private readonly board;
    readonly panel;

    constructor(page: Page) {
        this.board = page.frameLocator('#simulators iframe[src*="simulator.html"] >> nth=0');
        this.panel = page.frameLocator('#simulators iframe[src*="display-shield"]');
    }

    /** Five rows, with "#" for each LED that is on. */
    async ledRows(): Promise<string[]> {
        const leds = await this.board
            .locator(".sim-led")
            .evaluateAll((all) => all.map((led) => (Number(led.style.opacity) > 0 ? "#" : ".")).join(""));
        return leds.match(/.{5}/g) ?? [];
    }

    /** The OLED if the program has opened its panel, and else the LEDs. */
    async screenRows(): Promise<string[]> {
        return (await this.panel.owner().count()) > 0 ? this.oledRows() : this.ledRows();
    }

    async press(button: "A" | "B") {
        await this.board.locator(`.sim-button-group[aria-label="${button}"]`).click();
    }

    /** The OLED as the panel draws it, with "#" for each lit pixel. */
    oledRows(): Promise<string[]> {
        return this.panel.locator("canvas").evaluate(
            (canvas: HTMLCanvasElement, [width, height]) => {
                const [left, top] = [(canvas.width - width) / 2, (canvas.height - height) / 2];
                const context = canvas.getContext("2d") as CanvasRenderingContext2D;
                return Array.from({ length: height }, (_, y) =>
                    [...context.getImageData(left, top + y, width, 1).data]
                        .filter((_, at) => at % 4 === 1)
                        .map((green) => (green > 127 ? "#" : "."))
                        .join("")
                );
            },
            [WIDTH, HEIGHT]
        );
    }
}
