// What imports.js finds around it in Emscripten's linker and in the game's script.
type Import = (first: number, second: number, third: number) => number | boolean | void;

declare function mergeInto(library: object, imports: Record<string, Import | string[]>): void;
declare function UTF8ToString(pointer: number): string;
declare const LibraryManager: {library: object};
declare const HEAPU8: Uint8Array;
declare const Module: {page: import('./page/game.js').Page};
