// MakeCode's compiler is a set of plain scripts, so its types are global and cannot be imported.
/// <reference path="../../node_modules/pxt-core/built/pxtpy.d.ts" />
