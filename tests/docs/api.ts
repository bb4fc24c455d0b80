import { kitApi } from "../../tools/build/convert.ts";

export const api = await kitApi();

/** The functions that have a block. */
export const blocks = Object.values(api.symbols).filter(({ attributes }) => attributes.blockId);

/** The members of the enums that blocks take. */
export const enumMembers = Object.values(api.symbols).filter(({ namespace }) =>
    blocks.some(({ parameters }) => parameters.some(({ type, isEnum }) => isEnum && type === namespace))
);

/** The choices of dropdowns that are not enums, such as the properties. */
export const fixedChoices = Object.values(api.symbols).filter(({ attributes }) => attributes.fixedInstance);

/** The row of the toolbox that a block is under, inside its category. "" is the category's own. */
export function subcategoryOf({ attributes }: pxtc.SymbolInfo): string {
    return attributes.subcategory ?? "";
}
