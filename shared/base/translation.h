// Marks for every string that a player reads, so that xgettext finds it. All are English until
// language_select (base/language.h) is called, which only the game does.
#pragma once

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
