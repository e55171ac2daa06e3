// Marks for every string that a player reads, so that xgettext finds it.
#pragma once

#include <libintl.h>

// Translates now.
#define TR(text) gettext(text)
// Only marks, for tables; pass the entry to TR when it is shown.
#define TR_LATER(text) (text)
// Translates now, in the form that suits `count`.
#define TR_COUNTED(one, many, count) ngettext(one, many, (unsigned long)(count))
