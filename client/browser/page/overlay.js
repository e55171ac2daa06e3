// What the page itself shows: the progress bar, a message in place of the game, and notes under it.
// Every string goes in as text, never as markup.
import {LANGUAGE, WORDS} from './words.js';

/** @typedef {{label: string, act: () => void}} Choice */

/** @param {string} id */
export function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Choice} choice */
function button(choice) {
    const made = document.createElement('button');
    made.textContent = choice.label;
    made.addEventListener('click', choice.act);
    return made;
}

/**
 * @param {string} message
 * @param {Choice[]} choices none while it is loading
 */
export function showMessage(message, choices) {
    document.documentElement.lang = LANGUAGE;
    element('licences').textContent = WORDS.licences;
    element('message').textContent = message;
    element('choices').replaceChildren(...choices.map(button));
    element('progress').hidden = choices.length > 0;
    element('no-script').hidden = true;
    element('curtain').hidden = false;
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
    /** @type {HTMLProgressElement} */ (element('progress')).value = share;
}

export function showGame() {
    element('curtain').hidden = true;
    element('canvas').focus();
}

export function gameIsShown() {
    return element('curtain').hidden;
}

// The game makes room for the notes. SDL measures its canvas only on a resize.
new ResizeObserver(() => {
    document.documentElement.style.setProperty('--notes-height', `${element('notes').offsetHeight}px`);
    dispatchEvent(new UIEvent('resize'));
}).observe(element('notes'));

/** @type {Set<string>} */
const notesShown = new Set();

/**
 * Each message is shown at most once.
 * @param {string} message
 * @param {Choice[]} choices besides closing it
 */
export function showNote(message, choices = []) {
    if (notesShown.has(message))
        return;
    notesShown.add(message);
    const note = document.createElement('p');
    note.append(message, ...[...choices, {label: WORDS.close, act: () => note.remove()}].map(button));
    element('notes').append(note);
}
