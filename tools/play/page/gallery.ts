import type { Listing } from "../protocol.ts";
import { byId, create, setPairs, setText } from "./elements.ts";

/** Lists the games. Each is a link to `#name`, so that a game has an address and Back works. */
export function fillGallery(games: Listing[]): void {
    const cards = games.map(({ name, title, ledsOnly, fitsV1 }) =>
        create(
            "a",
            { href: `#${name}`, className: "card" },
            create("img", { src: `thumbnails/${name}.svg`, alt: "", width: 128, height: 64 }),
            create("strong", { textContent: title }),
            create("small", { textContent: (ledsOnly ? "LEDs" : "OLED") + (fitsV1 ? "" : ", V2") })
        )
    );
    byId("gallery", HTMLElement).append(...cards);
}

export function presentGame({ name, title, summary, help, needsDirections, keepsNoScores }: Listing): void {
    for (const card of byId("gallery", HTMLElement).querySelectorAll("a"))
        card.ariaCurrent = card.hash === `#${name}` ? "true" : null;
    document.title = `${title} · Pixel Play`;
    setText("title", title);
    setText("summary", summary);
    byId("stage", HTMLElement).classList.toggle("needs-directions", needsDirections === true);
    setPairs("help", help);
    byId("forget", HTMLElement).hidden = keepsNoScores === true;
    setText("forget-note", "");
}
