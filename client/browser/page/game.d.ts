// The script that Emscripten makes, as far as the page uses it.

// What imports.js calls. shared/base/page.h says what each does.
export interface Page {
    hasFile(name: string): boolean;
    lock(folder: string): boolean;
    unlock(folder: string): void;
    sockets: import('./sockets.js').Sockets;
    keySymbol(scancode: number, usual: number): number;
    copy(text: string): boolean;
    showLink(link: string): void;
    fail(message: string): void;
}

export interface Files {
    analyzePath(path: string): {exists: boolean};
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array;
    stat(path: string): {mode: number, size: number, mtime: Date};
    unlink(path: string): void;
    utime(path: string, accessed: number, modified: number): void;
    writeFile(path: string, bytes: Uint8Array): void;
}

export interface Game {
    ENV: Record<string, string>;
    FS: Files;
    SDL2?: {audioContext?: AudioContext};
    ccall(name: string, result: 'boolean' | null, types?: string[], values?: (string | boolean)[]): boolean;
}

export default function createGame(options: {
    canvas: HTMLElement,
    page: Page,
    wasmBinary: Uint8Array,
    preRun: (game: Game) => void,
}): Promise<Game>;

declare global {
    class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
        constructor(format: 'gzip');
    }
    interface Navigator {
        keyboard?: {getLayoutMap(): Promise<ReadonlyMap<string, string>>};
    }
    interface Window {
        paperMatinee: {status(): Promise<object>};
    }
}
