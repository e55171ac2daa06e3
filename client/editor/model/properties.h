// The Tiled properties of a map or of one of its objects, either of which is an `owner`.
#pragma once

#include "editor/model/draft.h"

// NULL if it is not given.
json_t *property_value(const json_t *owner, PropertyId id);
// These give the default if it is not. A flag is 0 or 1, and no text is "".
int32_t property_number(const json_t *owner, PropertyId id);
const char *property_string(const json_t *owner, PropertyId id);
bool property_is(const json_t *owner, PropertyId id, const char *text);

// The number, brought within its range, since a file may hold any.
int32_t property_in_range(const json_t *owner, PropertyId id);

// A number is kept within its range. It also serves for a flag or a link.
void property_set_number(Draft *draft, json_t *owner, PropertyId id, int32_t number);
void property_set_text(Draft *draft, json_t *owner, PropertyId id, const char *text);
void property_clear(Draft *draft, json_t *owner, PropertyId id);

// Whether an entry of a "properties" list is a link, be it one that the game knows or not.
bool property_entry_links(const json_t *entry);
