#include "local/offline.h"

#include "base/words.h"
#include "game/recorded_show.h"
#include "game/verify.h"

#include <stdlib.h>

struct Offline {
    RecordedShow recorded;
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
    RecordedShow *recorded = &offline->recorded;
    if (!recorded_show_open(recorded, content, &options->opening, options->seed)) {
        error_set(error, TR("the saved show does not fit its stage"));
    } else if (!options->record_path ||
               recorded_show_record(recorded, content, options->record_path, error)) {
        offline_step(offline, (Intent){0}, (Intent){0}); // the players arrive
        return offline;
    }
    free(offline);
    return NULL;
}

bool offline_close(Offline *offline, Error *error)
{
    bool written = !offline || recorded_show_close(&offline->recorded, error);
    free(offline);
    return written;
}

const Tableau *offline_tableau(const Offline *offline)
{
    return recorded_show_tableau(&offline->recorded);
}

const StageState *offline_stage(const Offline *offline)
{
    return &offline->recorded.show.stage;
}

Rules offline_rules(const Offline *offline)
{
    return show_rules(&offline->recorded.show);
}

void offline_step(Offline *offline, Intent first, Intent second)
{
    ShowInput input = {{first, second}, {true, offline->understudy}, false};
    if (recorded_show_step(&offline->recorded, &input))
        recorded_show_turn_page(&offline->recorded, NULL);
}

json_t *offline_report(const Offline *offline)
{
    return verify_report(&offline->recorded.show);
}
