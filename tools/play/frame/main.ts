// Runs in the frame, after MakeCode's two scripts. It plugs an OLED, a gamepad and a buzzer into their board.
import { HEIGHT, Panel, WIDTH } from "../../panel/panel.ts";
import { attachPanel } from "../../simulator/i2c.ts";
import type { Builds, Store, ToFrame, ToPage } from "../protocol.ts";
import { Fingers, type PolledPxsim } from "./fingers.ts";
import { holdTimersWhileHidden, onceAtPause } from "./timers.ts";

interface BrowserPxsim extends PolledPxsim {
    Embed: { run(message: object): void; stop(): void };
    shouldShowMute: () => boolean;
    visuals: { themes: { accent: string }[] };
}

declare const pxsim: BrowserPxsim;
declare const BUILDS: Builds;

const BOARD_COLOUR = "#ff5c9d";

const panel = new Panel();
const fingers = new Fingers(pxsim);
let game = "";
let store: Store = {};

function tell(message: ToPage): void {
    // A page that was opened as a file has no origin to name.
    parent.postMessage(message, "*");
}

function sendPicture(): void {
    const pixels = new Uint8Array(WIDTH * HEIGHT);
    for (let at = 0; at < pixels.length; at++) pixels[at] = Number(panel.isLit(at % WIDTH, at / WIDTH));
    tell({ kind: "picture", pixels });
}

// A picture, or a saved record, is many writes with no pause between them.
const notePictureChange = onceAtPause(sendPicture);
const noteStoreChange = onceAtPause(() => {
    tell({ kind: "stored", game, store });
});

function tellTone(hertz = 0): void {
    tell({ kind: "tone", hertz });
}

function powerOn(): void {
    const { code, builtinParts } = BUILDS.programs[game];
    tellTone();
    panel.powerOn();
    notePictureChange();
    pxsim.Embed.run({
        type: "run",
        code,
        builtinParts,
        boardDefinition: BUILDS.boardDefinition,
        parts: [],
        fnArgs: {},
        storedState: store
    });
    pxsim.runtime.errorHandler = (error) => {
        pxsim.Embed.stop();
        tellTone();
        tell({ kind: "failed", reason: error.message });
    };
    fingers.attach();
    tell({ kind: "running" });
}

holdTimersWhileHidden();
for (const theme of pxsim.visuals.themes) theme.accent = BOARD_COLOUR;
attachPanel(pxsim, panel, notePictureChange);

// Browsers let only the page that was touched make a sound, so the page plays the tones.
pxsim.AudioContextManager.tone = tellTone;
pxsim.AudioContextManager.stop = pxsim.AudioContextManager.stopAll = tellTone;
pxsim.shouldShowMute = () => false;

// Nothing else that the simulator says has a listener, the editor's display-shield messages included.
pxsim.Runtime.postMessage = ({ type, command }) => {
    if (type === "ready") tell({ kind: "ready" });
    else if (command === "setstate") noteStoreChange();
    else if (command === "restart") setTimeout(powerOn);
};

addEventListener("message", ({ source, data }: MessageEvent<ToFrame>) => {
    if (source !== parent) return;
    if (data.kind === "control") {
        fingers.set(data.control, data.isDown);
    } else {
        ({ game, store } = data);
        powerOn();
    }
});
