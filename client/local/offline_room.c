#include "local/offline_room.h"

#include "base/translation.h"
#include "game/recorded_show.h"
#include "game/replay_verify.h"

#include <stdlib.h>

struct OfflineRoom {
    RecordedShow recorded;
    bool understudy;
};

OfflineRoom *offline_room_open(const Content *content, const OfflineRoomOptions *options, Error *error)
{
    if (options->setup.duel && !content_duel_playlist(content, options->setup.stage, &(Playlist){0}, error))
        return NULL;
    OfflineRoom *offline = calloc(1, sizeof *offline);
    if (!offline) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    offline->understudy = options->understudy;
    RecordedShow *recorded = &offline->recorded;
    if (!recorded_show_open(recorded, content, &options->setup, options->seed)) {
        error_set(error, TR("the saved show does not fit its stage"));
    } else if (!options->record_path ||
               recorded_show_record(recorded, content, options->record_path, error)) {
        offline_room_step(offline, (Intent){0}, (Intent){0}); // the players arrive
        return offline;
    }
    free(offline);
    return NULL;
}

bool offline_room_close(OfflineRoom *offline, Error *error)
{
    bool written = !offline || recorded_show_close(&offline->recorded, error);
    free(offline);
    return written;
}

const Tableau *offline_room_tableau(const OfflineRoom *offline)
{
    return recorded_show_tableau(&offline->recorded);
}

const StageState *offline_room_stage(const OfflineRoom *offline)
{
    return &offline->recorded.show.stage;
}

Rules offline_room_rules(const OfflineRoom *offline)
{
    return show_rules(&offline->recorded.show);
}

void offline_room_step(OfflineRoom *offline, Intent first, Intent second)
{
    ShowInput input = {{first, second}, {true, offline->understudy}, false};
    if (recorded_show_step(&offline->recorded, &input))
        recorded_show_flush_page(&offline->recorded, NULL);
}

json_t *offline_room_report(const OfflineRoom *offline)
{
    return verify_report(&offline->recorded.show);
}
