import { compressForEditor } from "./embed.ts";
import { KIT_NAME, readKit } from "./project.ts";

export const IMPORT_FILE_NAME = `${KIT_NAME}.mkcd`;

/** The kit as one file for the editor's Extensions, Import File. */
export function kitImportFile(): Buffer {
    const meta = { cloudId: "pxt/microbit", editor: "tsprj", name: KIT_NAME };
    return compressForEditor(JSON.stringify({ meta, source: JSON.stringify(readKit()) }));
}
