import { HEIGHT, WIDTH } from "../../panel/panel.ts";

const INK = [190, 236, 255];

/** Gives a function that shows a picture. Unlit pixels are transparent, so that the lit ones can glow. */
export function oledPainter(canvas: HTMLCanvasElement): (pixels: Uint8Array) => void {
    const context = canvas.getContext("2d");
    const image = new ImageData(WIDTH, HEIGHT);
    for (let at = 0; at < image.data.length; at += 4) image.data.set(INK, at);
    return (pixels) => {
        pixels.forEach((isLit, at) => (image.data[at * 4 + 3] = isLit * 255));
        context?.putImageData(image, 0, 0);
    };
}
