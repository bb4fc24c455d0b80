import { toMarkdown, type Table } from "./table.ts";

/** Replaces the table under each `<!-- bench: id -->` line of a page, and leaves the rest as it is. */
export async function withTables(page: string, tables: Table[]): Promise<string> {
    for (const table of tables) {
        const marker = `<!-- bench: ${table.id} -->`;
        const place = new RegExp(`^${marker}\\r?\\n(\\r?\\n(\\|.*\\r?\\n)+)?`, "m");
        if (!place.test(page)) throw new Error(`The page has no line "${marker}".`);
        const markdown = await toMarkdown(table);
        page = page.replace(place, () => `${marker}\n\n${markdown}`);
    }
    return page;
}
