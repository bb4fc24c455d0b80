import type { Catalogue, Listing } from "../protocol.ts";
import { byId, setText } from "./elements.ts";
import { recall, remember } from "./memory.ts";

/** Fills the list of gamepads, and gives a function that points the download at a game. */
export function offerDownloads(gamepads: Catalogue["gamepads"]): (game: Listing) => void {
    const choice = byId("gamepad", HTMLSelectElement);
    const gameLink = byId("download", HTMLAnchorElement);
    const selfTestLink = byId("download-self-test", HTMLAnchorElement);
    let gameName = "";

    function updateLinks(): void {
        const { files, selfTest } = gamepads[choice.selectedIndex];
        gameLink.href = files[gameName];
        selfTestLink.href = selfTest;
        setText("download-note", "");
    }

    const known = recall("gamepad");
    for (const { name, label } of gamepads) choice.add(new Option(label, name, false, name === known));
    choice.addEventListener("change", () => {
        remember("gamepad", choice.value);
        updateLinks();
    });
    for (const link of [gameLink, selfTestLink]) {
        link.addEventListener("click", () => {
            const file = link.pathname.split("/").at(-1) ?? "";
            setText(
                "download-note",
                `Getting ${file}. It can take a few seconds to appear in your downloads.`
            );
        });
    }

    return ({ name, title, usesOled, fitsV1 }) => {
        gameName = name;
        const boards = fitsV1 ? "a micro:bit V1 or V2" : "a micro:bit V2";
        setText("download-name", title);
        setText(
            "needs",
            `${title} needs ${boards}${usesOled ? " and a 128×64 OLED" : ", and nothing else"}.`
        );
        updateLinks();
    };
}
