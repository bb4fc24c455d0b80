// The play page: chooses a game, and carries keys to the simulator's frame and pictures, tones and scores back.
import { HEIGHT, WIDTH } from "../../panel/panel.ts";
import type { Catalogue, ToFrame, ToPage } from "../protocol.ts";
import { Buzzer } from "./buzzer.ts";
import { Controls } from "./controls.ts";
import { offerDownloads } from "./downloads.ts";
import { byId, setText } from "./elements.ts";
import { fillGallery, presentGame } from "./gallery.ts";
import { watchGamepads } from "./gamepads.ts";
import { watchKeyboard } from "./keyboard.ts";
import { recallScores, rememberScores } from "./memory.ts";
import { oledPainter } from "./oled.ts";
import { watchTouch } from "./touch.ts";

declare const CATALOGUE: Catalogue;

const { games, gamepads } = CATALOGUE;
const stage = byId("stage", HTMLElement);
const frame = byId("simulator", HTMLIFrameElement);
const paintOled = oledPainter(byId("oled", HTMLCanvasElement));
const pointDownloadAt = offerDownloads(gamepads);
const buzzer = new Buzzer();
let game = games[0];
let isFrameReady = false;

const controls = new Controls((control, isDown) => {
    for (const button of stage.querySelectorAll(`[data-controls="${control}"]`))
        button.classList.toggle("down", isDown);
    tell({ kind: "control", control, isDown });
});

function tell(message: ToFrame): void {
    // A frame that was opened as a file has no origin to name.
    if (isFrameReady) frame.contentWindow?.postMessage(message, "*");
}

/** Each run gets a fresh simulator: a used one counts earlier games' scores against its 16 KB store. */
function start(): void {
    isFrameReady = false;
    setText("status", "Starting the simulator…");
    paintOled(new Uint8Array(WIDTH * HEIGHT));
    buzzer.play(0);
    frame.contentWindow?.location.replace("simulator/index.html");
}

function runGame(): void {
    controls.releaseAll();
    isFrameReady = true;
    tell({ kind: "start", game: game.name, store: recallScores(game.name) });
}

function followAddress(): void {
    game = games.find(({ name }) => `#${name}` === location.hash) ?? games[0];
    presentGame(game);
    pointDownloadAt(game);
    start();
}

function hear(message: ToPage): void {
    if (message.kind === "ready") runGame();
    else if (message.kind === "stored") rememberScores(message.game, message.store);
    else if (!isFrameReady) return;
    else if (message.kind === "picture") paintOled(message.pixels);
    else if (message.kind === "tone") buzzer.play(message.hertz);
    else setText("status", message.kind === "failed" ? `The game stopped: ${message.reason}` : "");
}

function showMute(): void {
    byId("mute", HTMLElement).ariaPressed = String(buzzer.isMuted);
}

function toggleSound(): void {
    buzzer.toggleMute();
    showMute();
}

function forgetScores(): void {
    if (!confirm(`Forget this browser's scores for ${game.title}?`)) return;
    rememberScores(game.name, {});
    start();
}

/** Afterwards the keys go to the game again, so that the space bar fires. */
function onClick(id: string, action?: () => void): void {
    byId(id, HTMLElement).addEventListener("click", () => {
        action?.();
        stage.focus({ preventScroll: true });
    });
}

addEventListener("message", ({ source, data }: MessageEvent<ToPage>) => {
    if (source === frame.contentWindow) hear(data);
});
addEventListener("hashchange", followAddress);
onClick("gallery");
onClick("mute", toggleSound);
onClick("restart", start);
onClick("forget", forgetScores);
byId("to-downloads", HTMLElement).addEventListener("click", () => {
    byId("hardware", HTMLElement).scrollIntoView();
    byId("gamepad", HTMLElement).focus({ preventScroll: true });
});
watchKeyboard(controls, toggleSound);
watchTouch(controls, stage);
watchGamepads(controls);
fillGallery(games);
showMute();
followAddress();
