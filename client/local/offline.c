#include "local/offline.h"

#include "base/words.h"
#include "game/performance.h"
#include "game/verify.h"

#include <stdlib.h>

struct Offline {
    Performance performance;
    bool understudy;
};

Offline *offline_open(const Content *content, const OfflineOptions *options, Error *error)
{
    Offline *offline = calloc(1, sizeof *offline);
    if (!offline) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    offline->understudy = options->understudy;
    Performance *performance = &offline->performance;
    if (!performance_open(performance, content, &options->opening, options->seed)) {
        error_set(error, TR("the saved show does not fit its stage"));
    } else if (!options->record_path ||
               performance_record(performance, content, options->record_path, error)) {
        offline_step(offline, (Intent){0}, (Intent){0}); // the players arrive
        return offline;
    }
    free(offline);
    return NULL;
}

bool offline_close(Offline *offline, Error *error)
{
    bool written = !offline || performance_close(&offline->performance, error);
    free(offline);
    return written;
}

const Tableau *offline_tableau(const Offline *offline)
{
    return performance_tableau(&offline->performance);
}

const StageState *offline_stage(const Offline *offline)
{
    return &offline->performance.show.stage;
}

Rules offline_rules(const Offline *offline)
{
    return show_rules(&offline->performance.show);
}

void offline_step(Offline *offline, Intent first, Intent second)
{
    ShowInput input = {{first, second}, {true, offline->understudy}, false};
    if (performance_step(&offline->performance, &input))
        performance_turn_page(&offline->performance, NULL);
}

json_t *offline_report(const Offline *offline)
{
    return verify_report(&offline->performance.show);
}
