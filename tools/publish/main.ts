import { BuildError } from "../build/errors.ts";
import { readSlug, writeAddress } from "./address.ts";

try {
    const addresses = process.argv.slice(2);
    if (addresses.length !== 1) throw new BuildError("Give one address.");
    const slug = readSlug(addresses[0]);
    const changed = await writeAddress(slug);
    console.log(`Wrote ${slug} into ${changed.length} pages.`);
} catch (error) {
    if (!(error instanceof BuildError)) throw error;
    console.error(`${error.message}\nUsage: npm run address -- https://github.com/OWNER/REPO`);
    process.exitCode = 1;
}
