import { HEIGHT, WIDTH } from "../../panel/panel.ts";
import type { Picture } from "../protocol.ts";

const INK = [190, 236, 255];

/** Gives a function that shows a picture. Unlit pixels are transparent, so that the lit ones can glow. */
export function oledPainter(canvas: HTMLCanvasElement): (picture: Picture) => void {
    const context = canvas.getContext("2d");
    const image = new ImageData(WIDTH, HEIGHT);
    for (let at = 0; at < image.data.length; at += 4) image.data.set(INK, at);
    return (picture) => {
        const pixels = picture.join("");
        for (let at = 0; at < WIDTH * HEIGHT; at++) image.data[at * 4 + 3] = pixels[at] === "#" ? 255 : 0;
        context?.putImageData(image, 0, 0);
    };
}
