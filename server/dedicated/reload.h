// Reading the operator's files again. Whatever is broken is named, and keeps its old value.
#pragma once

#include "dedicated/live_settings.h"

typedef struct Reload Reload;

// NULL if out of memory. The settings must not change until it is destroyed.
Reload *reload_create(LiveSettings *settings);
// A JobStep: reads one file, and changes nothing.
bool reload_step(void *argument);
// After the last step: puts what was read into the settings and the host's stages, and logs it. Returns the
// answer, which the caller owns. live_settings_apply must follow before the host is served.
json_t *reload_finish(Reload *reload, OfferedStages *offered, FILE *log, bool *stages_changed);
// Takes NULL.
void reload_destroy(Reload *reload);
