// Translated text: the markers that xgettext finds, the choice of language, and the catalogue reader.
// All text is English until language_select is called, which only the game does.
#pragma once

#include "base/files.h"

#include <stdint.h>

// Translates now. Any thread may, and the result lasts as long as the program and `text` do.
#define TR(text) translation_get(text)
// Only marks, for tables; pass the entry to TR when it is shown.
#define TR_LATER(text) (text)
// Translates now, in the form that suits `count`.
#define TR_COUNTED(one, many, count) translation_get_plural(one, many, (unsigned long)(count))
// For an English word that means something else elsewhere in the game. `sense` is gettext's context.
#define TR_LATER_AS(sense, text) (sense "\4" text)
#define TR_AS(sense, text) translation_get(sense "\4" text)

const char *translation_get(const char *text) __attribute__((format_arg(1)));
const char *translation_get_plural(const char *one, const char *many, unsigned long count)
    __attribute__((format_arg(1), format_arg(2)));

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
// If the catalogue cannot be read, the text is English.
bool language_select(const Language *language, Error *error);
// The one last asked for.
const Language *language_current(void);

// A gettext catalogue, as msgfmt compiles it. It is read here because libintl translates nothing unless a
// locale is installed, and changes language only through the environment, which is unsafe beside threads.
// All zeros is an empty one.
typedef struct {
    Blob file;
    uint32_t count;
    uint32_t originals, translations; // where their tables are in the file
} MoCatalogue;

// On failure it is left empty.
bool mo_catalogue_open(MoCatalogue *catalogue, const char *path, Error *error);
void mo_catalogue_close(MoCatalogue *catalogue);
// `form` is 0 but for counted strings. NULL if there is no translation.
const char *mo_catalogue_find(const MoCatalogue *catalogue, const char *original, int form);
