// The page's own words. The game's are in assets/locale.

const ENGLISH = {
    loading: 'Loading the game…',
    licences: 'Licences',
    fullscreen: 'Full screen',
    reload: 'Reload',
    close: 'Close',
    mainMenu: 'Main menu',
    tooOld: 'This browser is too old for the game, or has WebAssembly turned off. Try a recent Firefox or Chrome.',
    downloadFailed: 'The game could not be downloaded. Check your connection, and reload the page.',
    outOfDate: 'This page is out of date: the server has another version of the game. Reload the page to get it.',
    noWebGl: 'WebGL is off, so the picture is small and may be slow. Turn on graphics acceleration in the browser.',
    graphicsLost: 'The browser has reset its graphics. Reload the page to go on.',
    crashed: 'The game has stopped because of an error. Reload the page to go on.',
    noStorage: 'The browser is not storing this site’s data, so your progress will be lost when you close the tab.',
    needsKeys: 'Playing needs a keyboard or a gamepad: there are no touch controls. You can watch without them.',
    watch: 'Watch',
    play: 'I have one',
};

/** @typedef {typeof ENGLISH} Words */

/** @type {Words} */
const FRENCH = {
    loading: 'Chargement du jeu…',
    licences: 'Licences',
    fullscreen: 'Plein écran',
    reload: 'Actualiser',
    close: 'Fermer',
    mainMenu: 'Menu principal',
    tooOld: 'Ce navigateur est trop ancien pour le jeu, ou WebAssembly y est désactivé. ' +
        'Essayez un Firefox ou un Chrome récent.',
    downloadFailed: 'Le jeu n’a pas pu être téléchargé. Vérifiez votre connexion, puis actualisez la page.',
    outOfDate: 'Cette page est périmée\u00a0: le serveur a une autre version du jeu. ' +
        'Actualisez la page pour l’obtenir.',
    noWebGl: 'WebGL est désactivé\u00a0: l’image est petite et peut être lente. ' +
        'Activez l’accélération graphique du navigateur.',
    graphicsLost: 'Le navigateur a réinitialisé son affichage. Actualisez la page pour continuer.',
    crashed: 'Le jeu s’est arrêté à cause d’une erreur. Actualisez la page pour continuer.',
    noStorage: 'Le navigateur ne conserve pas les données de ce site\u00a0: ' +
        'votre progression sera perdue à la fermeture de l’onglet.',
    needsKeys: 'Pour jouer, il faut un clavier ou une manette\u00a0: il n’y a pas de commandes tactiles. ' +
        'Vous pouvez regarder sans.',
    watch: 'Regarder',
    play: 'J’en ai',
};

/** @type {Words} */
const GERMAN = {
    loading: 'Das Spiel wird geladen …',
    licences: 'Lizenzen',
    fullscreen: 'Vollbild',
    reload: 'Neu laden',
    close: 'Schließen',
    mainMenu: 'Hauptmenü',
    tooOld: 'Dieser Browser ist zu alt für das Spiel, oder WebAssembly ist ausgeschaltet. ' +
        'Versuche es mit einem aktuellen Firefox oder Chrome.',
    downloadFailed: 'Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.',
    outOfDate: 'Diese Seite ist veraltet: Der Server hat eine andere Version des Spiels. Lade die Seite neu.',
    noWebGl: 'WebGL ist aus, daher ist das Bild klein und vielleicht langsam. ' +
        'Schalte die Grafikbeschleunigung im Browser ein.',
    graphicsLost: 'Der Browser hat seine Grafik zurückgesetzt. Lade die Seite neu, um weiterzuspielen.',
    crashed: 'Das Spiel wurde wegen eines Fehlers beendet. Lade die Seite neu, um weiterzuspielen.',
    noStorage: 'Der Browser speichert die Daten dieser Seite nicht. ' +
        'Dein Fortschritt geht verloren, wenn du den Tab schließt.',
    needsKeys: 'Zum Spielen brauchst du eine Tastatur oder ein Gamepad: Es gibt keine Touch-Steuerung. ' +
        'Zuschauen kannst du auch ohne.',
    watch: 'Zuschauen',
    play: 'Habe ich',
};

const TRANSLATIONS = new Map([['en', ENGLISH], ['fr', FRENCH], ['de', GERMAN]]);

export const LANGUAGE = navigator.languages.map(tag => tag.split('-')[0]).find(code => TRANSLATIONS.has(code)) || 'en';
export const WORDS = TRANSLATIONS.get(LANGUAGE) || ENGLISH;
