// Properties as the property panel shows and changes them: with derived defaults filled in, and with the
// properties that depend on a changed one kept consistent. "No object" stands for the map itself.
#pragma once

#include "editor/model/objects.h"

// Whether the property is set, or could have an effect as the stage stands.
bool inspector_is_relevant(Draft *draft, MapObject object, PropertyId id);
// The value in effect, whether set or default.
int32_t inspector_number(Draft *draft, MapObject object, PropertyId id);
const char *inspector_text(Draft *draft, MapObject object, PropertyId id);

void inspector_set_number(Draft *draft, MapObject object, PropertyId id, int32_t number);
void inspector_set_text(Draft *draft, MapObject object, PropertyId id, const char *text);
// Restores the default.
void inspector_reset(Draft *draft, MapObject object, PropertyId id);
// Goes to the next value if `direction` is 1, and the previous if -1. Free text does not change.
void inspector_step(Draft *draft, MapObject object, PropertyId id, int32_t direction);
