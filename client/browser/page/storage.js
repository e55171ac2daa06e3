// Keeps the player's files in IndexedDB. The game reads and writes a copy in memory, and changes are carried across
// file by file. Emscripten's IDBFS mirrors the whole folder instead, so one tab would undo what another had saved.
import {writeFile} from './packs.js';

/** @typedef {import('./game.js').Files} Files */
/** @typedef {{path: string, modified: number, bytes: Uint8Array}} StoredFile */

export const HOME = '/home/player';
const DATABASE = 'paper-matinee';
const DATABASE_VERSION = 1;
const TABLE = 'files';

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

export async function openDatabase() {
    const request = indexedDB.open(DATABASE, DATABASE_VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE, {keyPath: 'path'});
    return resultOf(request);
}

/**
 * @param {Files} files
 * @param {string} folder
 * @returns {string[]}
 */
function filesUnder(files, folder) {
    return files.readdir(folder).filter(name => name !== '.' && name !== '..').map(name => `${folder}/${name}`)
        .flatMap(path => files.isDir(files.stat(path).mode) ? filesUnder(files, path) : [path]);
}

export class Home {
    /**
     * @param {Files} files
     * @param {IDBDatabase} database
     */
    constructor(files, database) {
        this.files = files;
        this.database = database;
        /** @type {Map<string, string>} each file's stamp, when it last matched the database */
        this.stamps = new Map();
        this.writes = 0;
    }

    /** @param {string} path */
    stamp(path) {
        const status = this.files.stat(path);
        return `${status.mtime.getTime()} ${status.size}`;
    }

    changes() {
        const present = new Set(filesUnder(this.files, HOME));
        return {
            written: [...present].filter(path => this.stamps.get(path) !== this.stamp(path)),
            removed: [...this.stamps.keys()].filter(path => !present.has(path)),
        };
    }

    // In one transaction, so that a tab which is closed halfway leaves the files as they were.
    async save() {
        const {written, removed} = this.changes();
        if (written.length + removed.length === 0)
            return;
        this.writes++;
        const transaction = this.database.transaction(TABLE, 'readwrite');
        for (const path of written) {
            const modified = this.files.stat(path).mtime.getTime();
            transaction.objectStore(TABLE).put({path, modified, bytes: this.files.readFile(path)});
            this.stamps.set(path, this.stamp(path));
        }
        for (const path of removed) {
            transaction.objectStore(TABLE).delete(path);
            this.stamps.delete(path);
        }
        transaction.commit();
        await new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => {
                [...written, ...removed].forEach(path => this.stamps.set(path, 'not stored'));
                reject(transaction.error);
            };
        });
    }

    // Takes in what is stored, which another tab may have changed, but for files that this one has changed since.
    async load() {
        const writes = this.writes;
        /** @type {StoredFile[]} */
        const stored = await resultOf(this.database.transaction(TABLE).objectStore(TABLE).getAll());
        if (writes !== this.writes)
            return;
        const {written, removed} = this.changes();
        const own = new Set([...written, ...removed]);
        for (const {path, modified, bytes} of stored) {
            if (own.has(path) || this.stamps.get(path) === `${modified} ${bytes.length}`)
                continue;
            writeFile(this.files, path, bytes);
            this.files.utime(path, modified, modified);
            this.stamps.set(path, this.stamp(path));
        }
        const kept = new Set(stored.map(file => file.path));
        for (const path of [...this.stamps.keys()].filter(path => !kept.has(path) && !own.has(path))) {
            this.files.unlink(path);
            this.stamps.delete(path);
        }
    }
}
