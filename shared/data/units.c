#include "data/units.h"

#include <string.h>

int32_t unit_convert(double written, Unit unit)
{
    double value = unit == UNIT_COUNT ? written : written * FIXED_ONE;
    if (unit == UNIT_SPEED || unit == UNIT_ACCELERATION)
        value /= unit == UNIT_SPEED ? TICKS_PER_SECOND : TICKS_PER_SECOND * TICKS_PER_SECOND;
    return (int32_t)(value < 0 ? value - 0.5 : value + 0.5);
}

int32_t number_field_read(const Fields *fields, const char *key, Unit unit, int32_t low, int32_t high)
{
    if (unit == UNIT_COUNT)
        return fields_int(fields, key, low, high);
    return unit_convert(fields_number(fields, key, low, high), unit);
}

void number_fields_read(const Fields *fields, const NumberField *table, int count, void *into)
{
    for (const NumberField *field = table; field < table + count; field++) {
        bool has_default = field->default_value >= field->low;
        int32_t value = has_default && !fields_has(fields, field->key)
                            ? unit_convert(field->default_value, field->unit)
                            : number_field_read(fields, field->key, field->unit, field->low, field->high);
        memcpy((char *)into + field->offset, &value, sizeof value);
    }
}
