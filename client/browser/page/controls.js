// Shares the keyboard between the game and the browser, and handles the clipboard and full screen.
import {element, gameIsShown} from './overlay.js';
import {WORDS} from './words.js';

/** @typedef {import('./game.js').Game} Game */

const BUTTON_SHOWN_MS = 2500;
// Reloading, the address bar and zoom. The browser keeps those for its tabs and windows whatever a page does.
const BROWSER_SHORTCUTS = ['r', 'l', '+', '-', '=', '0'];

/**
 * page_copy. The Clipboard API needs HTTPS.
 * @param {string} text
 */
export function copy(text) {
    /** @param {ClipboardEvent} event */
    const fill = event => {
        if (event.clipboardData)
            event.clipboardData.setData('text/plain', text);
        event.preventDefault();
    };
    document.addEventListener('copy', fill);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    return copied;
}

function toggleFullscreen() {
    if (document.fullscreenElement)
        document.exitFullscreen();
    else if (document.fullscreenEnabled)
        document.documentElement.requestFullscreen();
}

/**
 * @param {Game} game
 * @param {KeyboardEvent} event
 */
function isForBrowser(game, event) {
    const key = event.key.toLowerCase();
    // AltGr, which types letters, is Ctrl and Alt on Windows.
    const command = (event.ctrlKey && !event.altKey) || event.metaKey;
    const pastes = (command && key === 'v') || (event.shiftKey && key === 'insert');
    return !gameIsShown() || ['f5', 'f11', 'f12'].includes(key) || (command && BROWSER_SHORTCUTS.includes(key)) ||
        (pastes && game.ccall('browser_is_typing', 'boolean'));
}

/**
 * SDL takes the keypad, the < key of European keyboards and anything with Ctrl for commands, and cancels their text.
 * @param {Game} game
 * @param {KeyboardEvent} event
 */
function wouldLoseText(game, event) {
    const mistaken = /^(Numpad|IntlBackslash)/.test(event.code) || (event.ctrlKey && event.altKey);
    return event.type === 'keydown' && event.key.length === 1 && mistaken && game.ccall('browser_is_typing', 'boolean');
}

/**
 * SDL takes every key that reaches it, and prevents what the browser would have done.
 * @param {Game} game
 * @param {KeyboardEvent} event
 */
function routeKey(game, event) {
    if (event.altKey && event.key === 'Enter') {
        event.stopImmediatePropagation();
        if (event.type === 'keydown' && !event.repeat)
            toggleFullscreen();
    } else if (isForBrowser(game, event) || wouldLoseText(game, event)) {
        event.stopImmediatePropagation();
    }
}

// It shows while the pointer moves.
function addFullscreenButton() {
    const button = element('fullscreen');
    let timer = 0;
    button.textContent = WORDS.fullscreen;
    button.addEventListener('click', () => {
        toggleFullscreen();
        element('canvas').focus();
    });
    addEventListener('pointermove', () => {
        button.hidden = !document.fullscreenEnabled;
        clearTimeout(timer);
        timer = setTimeout(() => { button.hidden = true; }, BUTTON_SHOWN_MS);
    });
}

// SDL reads the pixel ratio only on a resize, and moving to another display need not cause one.
function followPixelRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
        dispatchEvent(new UIEvent('resize'));
        followPixelRatio();
    }, {once: true});
}

/** @param {Game} game */
export function addControls(game) {
    addEventListener('keydown', event => routeKey(game, event), {capture: true});
    addEventListener('keypress', event => routeKey(game, event), {capture: true});
    document.addEventListener('paste', event => {
        const text = event.clipboardData ? event.clipboardData.getData('text/plain') : '';
        // The string goes on the game's stack, and no field holds as much as this.
        game.ccall('browser_paste', null, ['string'], [text.slice(0, 4096)]);
    });
    // The right button means Back.
    element('canvas').addEventListener('contextmenu', event => event.preventDefault());
    addFullscreenButton();
    followPixelRatio();
}
