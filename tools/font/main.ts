import { writeFileSync } from "node:fs";
import { DEVICE_RESOURCE_FILE, DEVICE_SOURCE_FILE, deviceResource, deviceSource } from "./device-source.ts";
import { FontError, loadGlyphs } from "./glyphs.ts";

try {
    const glyphs = loadGlyphs();
    writeFileSync(DEVICE_SOURCE_FILE, deviceSource(glyphs));
    writeFileSync(DEVICE_RESOURCE_FILE, deviceResource(glyphs));
    console.log("Wrote font.ts and font.jres in src/displays/oled");
} catch (error) {
    if (!(error instanceof FontError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
}
