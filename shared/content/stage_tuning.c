// A stage's own tuning: a preset, and then any numbers that it gives itself.
#include "content/stage_build.h"

#include "base/translation.h"

#include <stdlib.h>
#include <string.h>

static const int32_t PRESETS[PRESET_COUNT][PROPERTY_COUNT] = {
    [PRESET_TISSUE] = {[PROPERTY_GRAVITY] = 1400,
                       [PROPERTY_FALL_SPEED] = 540,
                       [PROPERTY_JUMP_SPEED] = 870,
                       [PROPERTY_GLIDE_FALL_SPEED] = 80,
                       [PROPERTY_BOUNCE_SPEED] = 810},
    [PRESET_PLYWOOD] =
        {[PROPERTY_GRAVITY] = 3400, [PROPERTY_FALL_SPEED] = 1200, [PROPERTY_GLIDE_FALL_SPEED] = 200},
    [PRESET_WAXED] = {[PROPERTY_GROUND_ACCELERATION] = 600, [PROPERTY_RUN_SPEED] = 345},
    [PRESET_BRISK] = {[PROPERTY_RUN_SPEED] = 405,
                      [PROPERTY_GROUND_ACCELERATION] = 3600,
                      [PROPERTY_AIR_ACCELERATION] = 2640,
                      [PROPERTY_REFILL_TICKS] = 210},
};

int32_t catalogue_tuned(const char *preset, PropertyId id)
{
    for (int at = 0; at < PRESET_COUNT; at++)
        if (PRESETS[at][id] != 0 && strcmp(property_info(PROPERTY_TUNING)->choices[at], preset) == 0)
            return PRESETS[at][id];
    return property_info(id)->default_number;
}

void build_tuning(StageBuilder *builder, const json_t *document)
{
    const int32_t *preset = PRESETS[property_of_version_2(builder, document, PROPERTY_TUNING, PRESET_HOUSE)];
    bool tuned = false;
    for (PropertyId id = PROPERTY_FIRST_OF_TUNING; id < PROPERTY_COUNT; id++) {
        builder->tuned[id] = property_of_version_2(builder, document, id, preset[id]);
        tuned |= builder->tuned[id] != 0;
    }
    if (!tuned || !builder->cast->tuning)
        return;
    Tuning *tuning = builder->level->tuning = malloc(sizeof *tuning);
    if (!tuning) {
        build_refuse(builder, TR("out of memory"));
        return;
    }
    *tuning = *builder->cast->tuning;
    for (PropertyId id = PROPERTY_FIRST_OF_TUNING; id < PROPERTY_COUNT; id++)
        if (builder->tuned[id])
            tuning_set(tuning, property_info(id)->name, builder->tuned[id]);
}
