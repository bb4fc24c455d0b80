import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

// Static TypeScript compiles these, then runs them differently from JavaScript.
const DEVICE_TRAPS = [
    { selector: "RestElement", message: "A rest parameter is a type error at run time." },
    { selector: "ObjectPattern AssignmentPattern", message: "A default in a pattern is ignored." },
    { selector: "ArrayPattern AssignmentPattern", message: "A default in a pattern is ignored." },
    { selector: "ForStatement :function", message: "Closures made in a for loop all share one counter." }
];

export default defineConfig(
    globalIgnores(["**/built/", "**/pxt_modules/"]),
    js.configs.recommended,
    {
        files: ["**/*.ts"],
        extends: [tseslint.configs.strictTypeChecked],
        languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
        rules: {
            "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
            "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }]
        }
    },
    {
        files: ["main.ts", "test.ts", "src/**/*.ts", "games/**/*.ts"],
        rules: {
            "no-restricted-syntax": ["error", ...DEVICE_TRAPS],
            "@typescript-eslint/no-namespace": "off",
            // It flags a namespace that only other files use; tsc finds unused locals.
            "@typescript-eslint/no-unused-vars": "off",
            // Neither sees that another file assigns to a namespace's `export let`.
            "prefer-const": "off",
            "no-unassigned-vars": "off",
            // Enums index tables and are stored in buffers, so they mix with plain numbers.
            "@typescript-eslint/no-unsafe-enum-assignment": "off",
            "@typescript-eslint/no-unsafe-enum-comparison": "off",
            // `flag === false` is a third of the size of `!flag` on the board.
            "@typescript-eslint/no-unnecessary-boolean-literal-compare": "off",
            // Blocks pass empty variables, whatever the types say.
            "@typescript-eslint/no-unnecessary-condition": "off",
            // `"" + n` is how MakeCode turns a number into text.
            "@typescript-eslint/restrict-plus-operands": ["error", { allowNumberAndString: true }]
        }
    },
    {
        files: ["**/*.d.ts"],
        rules: { "@typescript-eslint/triple-slash-reference": "off" }
    },
    {
        // Tests need no type annotations, so values of unknown type are allowed in them.
        files: ["tests/**/*.ts"],
        rules: {
            "@typescript-eslint/explicit-function-return-type": "off",
            "@typescript-eslint/no-unsafe-argument": "off",
            "@typescript-eslint/no-unsafe-assignment": "off",
            "@typescript-eslint/no-unsafe-call": "off",
            "@typescript-eslint/no-unsafe-member-access": "off",
            "@typescript-eslint/no-unsafe-return": "off",
            "@typescript-eslint/restrict-plus-operands": "off",
            "@typescript-eslint/restrict-template-expressions": "off",
            "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
            "@typescript-eslint/no-floating-promises": [
                "error",
                {
                    allowForKnownSafeCalls: [
                        { from: "package", package: "node:test", name: ["test", "describe", "it", "suite"] }
                    ]
                }
            ]
        }
    }
);
