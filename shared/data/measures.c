#include "data/measures.h"

#include <string.h>

int32_t measure_read(const Fields *fields, const char *key, Unit unit, int32_t low, int32_t high)
{
    if (unit == UNIT_COUNT)
        return fields_int(fields, key, low, high);
    double value = fields_number(fields, key, low, high) * FIXED_ONE;
    if (unit != UNIT_PIXELS)
        value /= unit == UNIT_SPEED ? TICKS_PER_SECOND : TICKS_PER_SECOND * TICKS_PER_SECOND;
    return (int32_t)(value < 0 ? value - 0.5 : value + 0.5);
}

int32_t measure_read_or_zero(const Fields *fields, const char *key, Unit unit, int32_t low, int32_t high)
{
    return fields_has(fields, key) ? measure_read(fields, key, unit, low, high) : 0;
}

void measures_read(const Fields *fields, const Measure *measures, int count, bool zero_if_absent, void *into)
{
    for (const Measure *measure = measures; measure < measures + count; measure++) {
        int32_t value = 0;
        if (!zero_if_absent || measure->low > 0 || fields_has(fields, measure->key))
            value = measure_read(fields, measure->key, measure->unit, measure->low, measure->high);
        memcpy((char *)into + measure->offset, &value, sizeof value);
    }
}
