// The translated text that the editor shows for the names in a stage's file.
#pragma once

#include "editor/model/palette.h"
#include "screens/ui/ui_text.h"

// Of a puppet, a set, a piece of music or dressing, or one of a property's choices. A name with no label of
// its own is capitalised: "tin-drum" is shown as "Tin drum", or as the translation of that.
UiText name_label(const char *name);
UiText object_label(MapObject object);
UiText brush_label(const Brush *brush);
const char *brush_help(const Brush *brush);
