// What is printed on the player's keys. Only Chrome tells a page that, and only over HTTPS. Elsewhere the layout is
// guessed from the browser's language, and corrected by the keys that are pressed.

// KeyboardEvent.code, by SDL's scancode, for the keys that layouts rename. The digits keep their names.
const CODES = new Map([
    ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter, index) => [4 + index, `Key${letter}`]),
    [45, 'Minus'], [46, 'Equal'], [47, 'BracketLeft'], [48, 'BracketRight'], [49, 'Backslash'], [51, 'Semicolon'],
    [52, 'Quote'], [53, 'Backquote'], [54, 'Comma'], [55, 'Period'], [56, 'Slash'], [100, 'IntlBackslash'],
].map(([scancode, code]) => [Number(scancode), String(code)]));
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock'];

/** @typedef {Record<string, string>} Layout the keys whose letters differ between the three below */

/** @type {Layout} */
const QWERTY = {KeyQ: 'q', KeyW: 'w', KeyA: 'a', KeyZ: 'z', KeyY: 'y', KeyM: 'm', Semicolon: ';'};
const AZERTY = {...QWERTY, KeyQ: 'a', KeyW: 'z', KeyA: 'q', KeyZ: 'w', KeyM: ',', Semicolon: 'm'};
const QWERTZ = {...QWERTY, KeyZ: 'y', KeyY: 'z', Semicolon: 'ö'};

/** @type {Map<string, string>} by code; '' for a dead key */
const known = new Map();
let guessed = usualIn(navigator.language);
let afterDeadKey = false;

/** @param {string} language */
function usualIn(language) {
    if (/^(de|fr-CH|fr-LU)\b/.test(language))
        return QWERTZ;
    return /^(fr(?!-CA)|nl-BE)\b/.test(language) ? AZERTY : QWERTY;
}

/**
 * @param {string} code
 * @param {string} character
 */
function learn(code, character) {
    // The player has switched layouts, so what the other keys said is out of date.
    if (known.has(code) && known.get(code) !== character)
        known.clear();
    guessed = [guessed, QWERTY, AZERTY, QWERTZ].find(layout => layout[code] === character) || guessed;
    known.set(code, character);
}

/** @param {KeyboardEvent} event */
function learnFromKey(event) {
    const isDead = event.key === 'Dead';
    if (!isDead && event.key.length !== 1)
        return;
    // After a dead key, a letter comes with its accent.
    if (!afterDeadKey && !MODIFIERS.some(key => event.getModifierState(key)))
        learn(event.code, isDead ? '' : event.key);
    afterDeadKey = isDead;
}

export function followLayout() {
    addEventListener('keydown', learnFromKey, {capture: true});
    // It is refused inside another site's frame.
    if (navigator.keyboard)
        navigator.keyboard.getLayoutMap().then(map => map.forEach((key, code) => learn(code, key)), () => {});
}

/**
 * page_key_symbol
 * @param {number} scancode
 * @param {number} usual
 */
export function keySymbol(scancode, usual) {
    const code = CODES.get(scancode) || '';
    const character = known.has(code) ? known.get(code) : guessed[code];
    return code && character !== undefined ? character.codePointAt(0) || 0 : usual;
}
