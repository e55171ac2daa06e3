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

void number_fields_read(const Fields *fields, const NumberField *measures, int count, bool zero_if_absent,
                        void *into)
{
    for (const NumberField *measure = measures; measure < measures + count; measure++) {
        int32_t value = 0;
        if (!zero_if_absent || measure->low > 0 || fields_has(fields, measure->key))
            value = number_field_read(fields, measure->key, measure->unit, measure->low, measure->high);
        memcpy((char *)into + measure->offset, &value, sizeof value);
    }
}
