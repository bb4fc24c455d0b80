import type { Store, ToFrame, ToPage } from "../protocol.ts";
import { byId, setText } from "./elements.ts";

/** A frame that has loaded says so at once, unless one of its scripts is missing. */
const ANSWER_MS = 2000;
const LOADING_MS = 30_000;
const NOT_LOADED = "The simulator could not be loaded.";

function report(text: string, hasFailed = false): void {
    setText("status", text);
    byId("retry", HTMLElement).hidden = !hasFailed;
}

/** The frame in which a game runs, and the notice that says why it does not. */
export class SimulatorFrame {
    private frame = byId("simulator", HTMLIFrameElement);
    private opening: ToFrame | undefined;
    private isReady = false;
    private watchdog: number | undefined;

    /** @param hear gets every message of the present frame */
    constructor(hear: (message: ToPage) => void) {
        addEventListener("message", ({ source, data }: MessageEvent<ToPage>) => {
            if (source !== this.frame.contentWindow) return;
            this.follow(data);
            hear(data);
        });
    }

    /** Each run gets a fresh simulator: a used one counts earlier games' scores against its 16 KB store. */
    start(game: string, store: Store): void {
        this.opening = { kind: "start", game, store };
        this.isReady = false;
        report("Starting the simulator…");
        this.giveUpAfter(LOADING_MS);
        const frame = this.frame.cloneNode() as HTMLIFrameElement;
        frame.src = "simulator/index.html";
        frame.addEventListener("load", () => {
            if (!this.isReady) this.giveUpAfter(ANSWER_MS);
        });
        this.frame.replaceWith(frame);
        this.frame = frame;
    }

    tell(message: ToFrame): void {
        // A frame that was opened as a file has no origin to name.
        if (this.isReady) this.frame.contentWindow?.postMessage(message, "*");
    }

    private follow(message: ToPage): void {
        if (message.kind === "ready" && this.opening) {
            this.isReady = true;
            this.giveUpAfter(LOADING_MS);
            this.tell(this.opening);
        } else if (message.kind === "running" || message.kind === "failed") {
            clearTimeout(this.watchdog);
            if (message.kind === "failed") report(`The game stopped: ${message.reason}`, true);
            else report("");
        }
    }

    private giveUpAfter(ms: number): void {
        clearTimeout(this.watchdog);
        this.watchdog = window.setTimeout(report, ms, NOT_LOADED, true);
    }
}
