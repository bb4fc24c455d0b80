import { writeFileSync } from "node:fs";
import { DEVICE_SOURCE_FILE, deviceSource } from "./device-source.ts";
import { FontError, loadGlyphs } from "./glyphs.ts";

try {
    writeFileSync(DEVICE_SOURCE_FILE, deviceSource(loadGlyphs()));
    console.log("Wrote src/displays/oled/font.ts");
} catch (error) {
    if (!(error instanceof FontError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
}
