// Words for the names that files use, translated. A name that is new to the game is shown as it is.
#pragma once

#include "editor/model/palette.h"
#include "screens/kit/print.h"

// Of a set, a piece of music or dressing, or one of a property's choices.
Phrase name_in_words(const char *name);
Phrase type_label(const ObjectType *type);
Phrase piece_label(Piece piece);
Phrase brush_label(const Brush *brush);
const char *brush_help(const Brush *brush);
