// Folder locks between tabs, so that a second tab never takes the first one's seat by its ticket. The Web Locks API
// needs HTTPS, so a tab lists its locks in localStorage, and the list of a tab that has crashed lapses.

const PREFIX = 'paper-matinee-locks-';
const OWN_KEY = PREFIX + Math.random();
const LAPSE_MS = 5000;

/** @type {Set<string>} */
const held = new Set();

/** @returns {string[]} */
function foldersOfOtherTabs() {
    return Object.keys(localStorage).filter(key => key.startsWith(PREFIX) && key !== OWN_KEY).flatMap(key => {
        const {folders, at} = JSON.parse(localStorage[key]);
        if (Math.abs(Date.now() - at) < LAPSE_MS)
            return folders;
        localStorage.removeItem(key);
        return [];
    });
}

/** @param {string} folder */
export function lock(folder) {
    try {
        if (foldersOfOtherTabs().includes(folder))
            return false;
    } catch (refusal) {
        // The browser stores nothing for this site, so tabs share nothing.
    }
    held.add(folder);
    return true;
}

/** @param {string} folder */
export function unlock(folder) {
    held.delete(folder);
}

// Call it between frames, at least every few seconds. A lock that lasts for less than a frame is never listed.
export function publishLocks() {
    if (held.size > 0)
        localStorage.setItem(OWN_KEY, JSON.stringify({folders: [...held], at: Date.now()}));
    else
        localStorage.removeItem(OWN_KEY);
}

// Call it as the page closes, so that a reload need not wait for them to lapse.
export function releaseLocks() {
    held.clear();
    publishLocks();
}
