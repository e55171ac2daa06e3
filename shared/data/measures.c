#include "data/measures.h"

#include <string.h>

int32_t measure_convert(double written, Unit unit)
{
    double value = unit == UNIT_COUNT ? written : written * FIXED_ONE;
    if (unit == UNIT_SPEED || unit == UNIT_ACCELERATION)
        value /= unit == UNIT_SPEED ? TICKS_PER_SECOND : TICKS_PER_SECOND * TICKS_PER_SECOND;
    return (int32_t)(value < 0 ? value - 0.5 : value + 0.5);
}

int32_t measure_read(const Fields *fields, const char *key, Unit unit, int32_t low, int32_t high)
{
    if (unit == UNIT_COUNT)
        return fields_int(fields, key, low, high);
    return measure_convert(fields_number(fields, key, low, high), unit);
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
