// The languages that the game speaks, and which of them it is speaking.
#pragma once

#include "base/error.h"

typedef struct {
    const char *code; // its catalogue is assets/locale/CODE.po
    const char *name; // in that language, as the settings show it
    // Which of a counted string's forms to use, as its catalogue's Plural-Forms says.
    int (*plural_form)(unsigned long count);
} Language;

enum { LANGUAGE_COUNT = 3 };
// English is the first.
extern const Language LANGUAGES[LANGUAGE_COUNT];

// From a code or a locale's name, such as "fr", "fr-CA" or "de_AT@euro". NULL if it is not offered.
const Language *language_find(const char *code);
// The first that is offered of those in $LANGUAGE and then the locale for messages, installed or not; or
// else English. LC_ALL=C means English, as scripts expect.
const Language *language_of_system(void);

// Makes TR give this language. Call it from the main thread; others may be translating meanwhile.
// If the catalogue cannot be read, the words are English.
bool language_select(const Language *language, Error *error);
// The one last asked for.
const Language *language_current(void);
