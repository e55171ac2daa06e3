// Words for the names that files use, translated. A name that is new to the game is shown as it is.
#pragma once

#include "editor/model/palette.h"
#include "screens/ui/widgets.h"

// Of a set, a piece of music or dressing, or one of a property's choices.
UiText name_in_words(const char *name);
UiText type_label(const ObjectType *type);
UiText piece_label(MapObject piece);
UiText brush_label(const Brush *brush);
const char *brush_help(const Brush *brush);
