import { fences, readPage } from "../docs/pages.ts";

/** The whole game, as the hint of a tutorial's last step shows it. */
export function finishedProgram(name: string): string {
    return fences(readPage(`docs/tutorials/${name}.md`), "blocks").at(-1) as string;
}
