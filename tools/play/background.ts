// The process in which `npm start` builds the .hex files. It ends with its parent.
import { constants, setPriority } from "node:os";
import { buildDownloads } from "./downloads.ts";
import { pageGames } from "./games.ts";

// The compilers must not make the game stutter.
setPriority(constants.priority.PRIORITY_LOW);
process.on("disconnect", () => process.exit());
await buildDownloads(process.argv[2], pageGames());
console.log("All are built. The page is still being served.");
process.disconnect();
