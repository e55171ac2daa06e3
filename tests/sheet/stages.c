// Pictures of the stages in play.
#include "base/paths.h"
#include "sheet/sheet.h"
#include "sheet/stage_preview.h"

enum { PLACES = 3, REEL_STEP_TICKS = 3 };

static bool save_picture_at(const Sheet *sheet, StagePreview *preview, int32_t tick, const char *name,
                            Error *error)
{
    preview->boxes = sheet->boxes;
    return stage_preview_draw_up_to(preview, tick, error) && sheet_save(sheet, name, error);
}

bool sheet_stages(const Sheet *sheet, Error *error)
{
    const Playlist *show = &sheet->content->playlist;
    bool done = true;
    for (int32_t act = 0; done && act < show->act_count; act++) {
        StagePreview preview;
        int32_t ticks[PLACES] = {0};
        done = stage_preview_open(&preview, sheet->canvas, sheet->content, show->acts[act], ticks, PLACES,
                                  error);
        for (int place = 0; done && place < PLACES; place++)
            done = save_picture_at(sheet, &preview, ticks[place],
                                   path_format("stage-%s-%d", show->acts[act]->name, place + 1).text, error);
        stage_preview_close(&preview);
    }
    return done;
}

bool sheet_reel(const Sheet *sheet, const char *stage, double from_seconds, double seconds, Error *error)
{
    const Level *level = content_find_or_load(sheet->content, stage, error);
    if (!level)
        return false;
    const double longest = 3600;
    int32_t length = (int32_t)(fmin(seconds, longest) * TICKS_PER_SECOND);
    StagePreview preview;
    int32_t busiest = 0;
    bool done = stage_preview_open(&preview, sheet->canvas, sheet->content, level, &busiest, 1, error);
    int32_t first = max_i32(from_seconds < 0 ? busiest - length / 2
                                             : (int32_t)(fmin(from_seconds, longest) * TICKS_PER_SECOND),
                            1);
    for (int32_t frame = 0; done && frame * REEL_STEP_TICKS < length; frame++)
        done = save_picture_at(sheet, &preview, first + frame * REEL_STEP_TICKS,
                               path_format("reel-%04d", frame + 1).text, error);
    stage_preview_close(&preview);
    return done;
}
