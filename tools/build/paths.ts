import { join } from "node:path";

/** The folder that holds the kit's pxt.json: a checkout, or the installed package. */
export const KIT_FOLDER = join(import.meta.dirname, "..", "..");

/** An installed package may be read-only, so its command moves the cache with this variable. */
export const CACHE_FOLDER = process.env.PIXEL_PLAY_CACHE ?? join(KIT_FOLDER, "built", "cache");
