/** The element of index.html with this id. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
    const element = document.getElementById(id);
    if (!(element instanceof kind)) throw new Error(`The page has no ${kind.name} called "${id}"`);
    return element;
}

export function setText(id: string, text: string): void {
    byId(id, HTMLElement).textContent = text;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]>,
    ...children: Node[]
): HTMLElementTagNameMap[Tag] {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

/** Fills a description list. */
export function setPairs(id: string, pairs: [string, string][]): void {
    const items = pairs.map(([term, text]) =>
        create("div", {}, create("dt", { textContent: term }), create("dd", { textContent: text }))
    );
    byId(id, HTMLDListElement).replaceChildren(...items);
}
