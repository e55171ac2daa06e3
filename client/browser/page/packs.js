// Downloads the files that pack.py made, and unpacks them where the game looks for its own.
import {SOUNDS} from './downloads.js';

/** @typedef {import('./game.js').Files} Files */
/** @typedef {import('./downloads.js').Download} Download */

export const SHARE = '/share';
const RETRY_MS = 10000;

/**
 * They are stored gzipped, so that they are as small on a host that does not compress.
 * @param {Download} file
 * @param {(bytes: number) => void} onBytes
 */
export async function download(file, onBytes = () => {}) {
    const response = await fetch(file.url);
    if (!response.ok || !response.body)
        throw new Error(`${file.url}: ${response.status}`);
    const counter = new TransformStream({
        transform(chunk, output) {
            onBytes(chunk.length);
            output.enqueue(chunk);
        },
    });
    const unzipped = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
    return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

/**
 * @param {Files} files
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(files, path, bytes) {
    files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    files.writeFile(path, bytes);
}

/**
 * A pack is a line of JSON that lists names and sizes, and then those files' bytes.
 * @param {Files} files
 * @param {Uint8Array} pack
 */
export function unpack(files, pack) {
    let offset = pack.indexOf('\n'.charCodeAt(0)) + 1;
    /** @type {[string, number][]} */
    const entries = JSON.parse(new TextDecoder().decode(pack.subarray(0, offset)));
    for (const [name, size] of entries) {
        writeFile(files, `${SHARE}/${name}`, pack.subarray(offset, offset + size));
        offset += size;
    }
}

/** @type {Set<Download>} */
const requested = new Set();
/** @type {Set<Download>} */
const arrived = new Set();

/**
 * page_has_file. The game asks again in each frame, which is also how a failed download is tried again.
 * @param {Files} files
 * @param {string} name
 * @param {() => void} onFailure
 */
export function hasFile(files, name, onFailure) {
    const pack = SOUNDS.find(sound => name.startsWith(sound.prefix));
    if (pack && !requested.has(pack)) {
        requested.add(pack);
        download(pack).then(bytes => {
            unpack(files, bytes);
            arrived.add(pack);
        }, () => {
            setTimeout(() => requested.delete(pack), RETRY_MS);
            onFailure();
        });
    }
    return !pack || arrived.has(pack);
}
