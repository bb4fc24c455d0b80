// Answers for the kit as MakeCode's GitHub proxy answers for a repository, from the files as they are now.
import { Router } from "express";
import { KIT_FOLDER } from "../build/paths.ts";
import { KIT_NAME, readKit, type Files } from "../build/project.ts";
import { withPackageAddress } from "../publish/address.ts";
import { KIT_SLUG } from "./address.ts";
import { titleOf } from "./tutorials.ts";

// The editor keeps a copy of every other version for good, and would not see a change to the kit.
const VERSION = "master";

function withKitAddress(files: Files): Files {
    return Object.fromEntries(
        Object.entries(files).map(([path, text]) => [
            path,
            path.endsWith(".md") ? withPackageAddress(text, KIT_SLUG) : text
        ])
    );
}

/** The editor names a tutorial's project, and so its .hex, after the pxt.json that comes with the page. */
function namedAfter(page: string, files: Files): Files {
    const config = JSON.parse(files["pxt.json"]) as object;
    return { "pxt.json": JSON.stringify({ ...config, name: titleOf(files[page]) }), [page]: files[page] };
}

export function repositoryApi(): Router {
    const api = Router();
    const summary = (): object => {
        const { description } = JSON.parse(readKit()["pxt.json"]) as { description: string };
        return { name: KIT_NAME, description, defaultBranch: VERSION };
    };
    api.get(`/gh/${KIT_SLUG}`, (_, response) => response.json(summary()));
    api.get(`/gh/${KIT_SLUG}/refs`, (_, response) => response.json({ refs: { HEAD: VERSION } }));
    api.get(`/gh/${KIT_SLUG}/icon`, (_, response) => {
        response.sendFile("icon.png", { root: KIT_FOLDER });
    });
    api.get(`/gh/${KIT_SLUG}/:version/text`, (_, response) => response.json(withKitAddress(readKit())));
    api.get(`/ghtutorial/${KIT_SLUG}/*page`, (request, response, next) => {
        const filename = `${request.params.page.join("/")}.md`;
        const files = withKitAddress(readKit());
        if (filename in files) {
            const repo = { repo: KIT_SLUG, files: namedAfter(filename, files) };
            response.json({ markdown: { filename, repo }, dependencies: [] });
        } else next();
    });
    // Whatever is searched for, the kit is the only extension here.
    api.get("/ghsearch/*target", (_, response) => {
        const [login] = KIT_SLUG.split("/");
        response.json({ items: [{ ...summary(), full_name: KIT_SLUG, owner: { login } }] });
    });
    return api;
}
