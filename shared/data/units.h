// Numbers that people write in pixels and seconds, read into the sim's units by table.
#pragma once

#include "base/json_document.h"
#include "base/numbers.h"

typedef enum {
    UNIT_COUNT, // a whole number: ticks, points, card
    UNIT_PIXELS,
    UNIT_SPEED,       // pixels a second
    UNIT_ACCELERATION // pixels a second, each second
} Unit;

typedef struct {
    const char *key;
    size_t offset; // of an int32_t
    Unit unit;
    int32_t low, high;     // as written
    int32_t default_value; // the same; one below `low` makes the field required
} NumberField;

// No body may cross a whole tile in a tick.
enum { SPEED_LIMIT = 1800, TICKS_LIMIT = 216000 };

// From the units that people write.
int32_t unit_convert(double written, Unit unit);
int32_t number_field_read(const Fields *fields, const char *key, Unit unit, int32_t low, int32_t high);
// A field that is left out gets its default.
void number_fields_read(const Fields *fields, const NumberField *table, int count, void *into);
