// Lamps behind a sheet, and the shadows that they throw on it. machines/lamp.c and machines/shadow.c have the
// code.
#pragma once

#include "sim/tableau.h"

typedef enum {
    SILHOUETTE_COMB,
    SILHOUETTE_KEY,
    SILHOUETTE_SCISSORS,
    SILHOUETTE_SPOON,
    SILHOUETTE_TEACUP,
    SILHOUETTE_RABBIT,
    SILHOUETTE_BIRD,
    SILHOUETTE_COUNT
} Silhouette;

// How much of the way to the sheet it comes as it travels, in percent.
int32_t lamp_approach_percent(const Thing *lamp);
// Whether a trigger makes it travel. A trigger blows any other lamp out for a moment.
bool lamp_travels_when_triggered(const Thing *lamp);
bool lamp_is_lit(const Rules *rules, const Tableau *tableau, int32_t lamp);

// NO_THING for one that has none, and for a thing that is no shadow.
int32_t shadow_lamp(const Thing *shadow);
Silhouette shadow_silhouette(const Thing *shadow);
