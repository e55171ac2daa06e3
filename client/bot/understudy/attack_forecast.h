// What an attack would do, for the Understudy bot. It runs the sim's own code on a copy, so it knows no foe
// by name.
#pragma once

#include "sim/intent.h"
#include "sim/tableau.h"

enum { PATH_TICKS = 112, NO_IMPACT = INT32_MAX };

// Where Tansy is expected to be, from now on.
typedef struct {
    Body bodies[PATH_TICKS];
    bool ducking;
} TansyPath;

// From `perceived`, which is a reaction time old, and `lead_ticks` ahead of now. She keeps her keys for
// `run_ticks` after now, or until she reaches a foe, and then stands.
void tansy_path_predict(TansyPath *path, const Rules *rules, const Tableau *perceived, const Tableau *now,
                        int32_t lead_ticks, int32_t run_ticks);

// Whether it is warning from the air, and will drop on whatever is under it.
bool attack_hangs(const Rules *rules, const Actor *body);

// The ticks from the end of its warning until it touches her, or NO_IMPACT. A body that is already warning
// carries on with that attack, and any other begins `aim`; neither is held.
int32_t attack_forecast(const Rules *rules, const Tableau *now, int32_t slot, Aim aim, const TansyPath *path);
