// Loads the game, and runs its frames.
import {addControls, copy} from './controls.js';
import {CONTENT, PROGRAM} from './downloads.js';
import createGame from './game.js';
import {followLayout, keySymbol} from './layout.js';
import {lock, publishLocks, releaseLocks, unlock} from './locks.js';
import {element, showGame, showMessage, showNote, showProgress} from './overlay.js';
import {SHARE, download, hasFile, unpack} from './packs.js';
import {Sockets, serverHasSocket} from './sockets.js';
import {HOME, Home, openDatabase} from './storage.js';
import {LANGUAGE, WORDS} from './words.js';

/** @typedef {import('./game.js').Game} Game */

const STATUS_FILE = '/tmp/status.json'; // as in main.c
const SAVE_EVERY_MS = 500;
const HIDDEN_FRAME_MS = 250;
const RELOAD = {label: WORDS.reload, act: () => location.reload()};
const MAIN_MENU = {label: WORDS.mainMenu, act: () => location.assign(location.pathname)};

/** @type {Game} */
let game;
let running = false;
let lastFrameAt = 0;
let keepFiles = () => {};

// ---- Failures

/** @param {string} message */
function stop(message, choices = [RELOAD]) {
    running = false;
    updateAudio();
    showMessage(message, choices);
}

// The page names its script by a hash of the whole game, so any change on the server shows there.
async function isOutOfDate() {
    const script = /** @type {HTMLScriptElement} */ (document.querySelector('script')).src.split('/').pop() || '';
    const page = await fetch(location.pathname, {cache: 'reload'}).then(reply => reply.text(), () => '');
    return page.includes('id="playbill"') && !page.includes(script);
}

async function noteIfOutOfDate() {
    if (await isOutOfDate())
        showNote(WORDS.outOfDate, [RELOAD]);
}

// ---- Frames

function frame() {
    if (!running)
        return;
    lastFrameAt = performance.now();
    try {
        running = game.ccall('browser_frame', 'boolean', ['boolean'], [document.hidden]);
    } catch (error) {
        console.error(error);
        stop(WORDS.crashed);
    }
}

function animate() {
    frame();
    if (running)
        requestAnimationFrame(animate);
}

// A hidden tab gets no animation frames, and its timers may wait for a minute. Messages still arrive, so they run
// the few frames that keep the player's seat.
function frameIfHidden() {
    if (document.hidden && performance.now() - lastFrameAt >= HIDDEN_FRAME_MS) {
        frame();
        keepFiles();
    }
}

function updateAudio() {
    const audio = game && game.SDL2 && game.SDL2.audioContext;
    if (audio && running && !document.hidden)
        audio.resume();
    else if (audio)
        audio.suspend();
}

// For scripts and tests: what --status writes, as of the next frame. Empty while the game is not running.
async function status() {
    if (!running)
        return {};
    if (game.FS.analyzePath(STATUS_FILE).exists)
        game.FS.unlink(STATUS_FILE);
    while (running && !game.FS.analyzePath(STATUS_FILE).exists)
        await new Promise(resolve => setTimeout(resolve, 10));
    return running ? JSON.parse(new TextDecoder().decode(game.FS.readFile(STATUS_FILE))) : {};
}

// ---- Starting

function hasWebGl() {
    const context = document.createElement('canvas').getContext('webgl');
    const extension = context && context.getExtension('WEBGL_lose_context');
    if (extension)
        extension.loseContext();
    return context !== null;
}

/** @param {string} link */
function showLink(link) {
    history.replaceState(null, '', location.pathname + location.search + link.replace(/^[^#]*/, ''));
}

/** @param {Uint8Array} wasmBinary */
function create(wasmBinary) {
    const canvas = element('canvas');
    const webGl = hasWebGl();
    if (!webGl) {
        canvas.classList.add('slow');
        showNote(WORDS.noWebGl);
    }
    canvas.addEventListener('webglcontextlost', () => stop(WORDS.graphicsLost));
    const environment = {HOME, LANGUAGE, PAPER_MATINEE_SHARE: SHARE, PAPER_MATINEE_GPU: webGl ? '1' : '0'};
    return createGame({
        canvas,
        wasmBinary,
        preRun: made => Object.assign(made.ENV, environment),
        page: {
            hasFile: name => hasFile(game.FS, name, noteIfOutOfDate),
            sockets: new Sockets(frameIfHidden, noteIfOutOfDate),
            fail: message => stop(message, location.hash ? [MAIN_MENU] : [RELOAD]),
            lock, unlock, copy, showLink, keySymbol,
        },
    });
}

async function downloadGame() {
    let received = 0;
    /** @param {number} bytes */
    const count = bytes => showProgress((received += bytes) / (PROGRAM.size + CONTENT.size));
    const [created, content] = await Promise.all([download(PROGRAM, count).then(create), download(CONTENT, count)]);
    unpack(created.FS, content);
    created.FS.mkdirTree(HOME);
    return created;
}

async function openHome() {
    const home = new Home(game.FS, await openDatabase());
    const warn = () => showNote(WORDS.noStorage);
    await home.load();
    keepFiles = () => { home.save().then(publishLocks).catch(warn); };
    setInterval(keepFiles, SAVE_EVERY_MS);
    addEventListener('focus', () => home.load().catch(warn));
    document.addEventListener('visibilitychange', keepFiles);
    addEventListener('pagehide', () => {
        keepFiles();
        releaseLocks();
    });
}

/** @returns {Promise<boolean>} */
async function onlyWatches() {
    if (!matchMedia('(hover: none) and (pointer: coarse)').matches)
        return false;
    return new Promise(resolve => showMessage(WORDS.needsKeys, [
        {label: WORDS.watch, act: () => resolve(true)},
        {label: WORDS.play, act: () => resolve(false)},
    ]));
}

async function start() {
    showMessage(WORDS.loading, []);
    if (!('WebAssembly' in window && 'DecompressionStream' in window))
        return stop(WORDS.tooOld);
    const served = serverHasSocket();
    try {
        game = await downloadGame();
    } catch (error) {
        console.error(error);
        return stop(await isOutOfDate() ? WORDS.outOfDate : WORDS.downloadFailed);
    }
    await openHome().catch(() => showNote(WORDS.noStorage));
    const values = [location.origin + location.pathname + location.hash, await served, await onlyWatches()];
    followLayout();
    addControls(game);
    running = game.ccall('browser_start', 'boolean', ['string', 'boolean', 'boolean'], values);
    if (!running)
        return;
    document.addEventListener('visibilitychange', updateAudio);
    setInterval(frameIfHidden, HIDDEN_FRAME_MS);
    showGame();
    animate();
    noteIfOutOfDate();
}

window.paperMatinee = {status};
// Another link has been opened in this tab.
addEventListener('hashchange', RELOAD.act);
// The Back button has brought back a page that had let go of its files and its seat.
addEventListener('pageshow', event => event.persisted && location.reload());
start().catch(error => {
    console.error(error);
    stop(WORDS.crashed);
});
