import { parseArgs } from "node:util";
import { KIT_URL } from "./address.ts";
import { serveEditor } from "./server.ts";

// The browser keeps projects by address, so the port stays the same from day to day.
const DEFAULT_PORT = "3232";

try {
    const { port } = parseArgs({ options: { port: { type: "string", default: DEFAULT_PORT } } }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65535)
        throw new Error(`The port is a number up to 65535, not "${port}".`);
    const { origin } = await serveEditor(Number(port));
    console.log(`The MakeCode editor is at ${origin}/ until you press Ctrl+C.`);
    console.log(`Pixel Play is under Extensions, and stands in for ${KIT_URL}.`);
} catch (error) {
    console.error(`${(error as Error).message}\nUsage: npm run editor [-- --port NUMBER]`);
    process.exitCode = 1;
}
