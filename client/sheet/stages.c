// Pictures of the stages in play.
#include "base/paths.h"
#include "draw/theatre.h"
#include "sheet/sheet.h"
#include "sheet/tryout.h"

// Scraps, swings and the house need a run-up before a picture is taken.
enum { PLACES = 3, RUN_UP_TICKS = 100, REEL_STEP_TICKS = 3 };

typedef struct {
    const Sheet *sheet;
    Atlas *atlas;
    Theatre *theatre;
    Tryout tryout;
} Shoot;

// Finds the `count` busiest moments, and then starts the stage again.
static bool shoot_open(Shoot *shoot, const Sheet *sheet, const Level *stage, int32_t *ticks, int count,
                       Error *error)
{
    *shoot = (Shoot){.sheet = sheet, .atlas = atlas_create()};
    if (!shoot->atlas)
        return error_set(error, "no memory for the bots");
    shoot->theatre = theatre_create(sheet->canvas, error);
    if (!shoot->theatre || !tryout_open(&shoot->tryout, sheet->content, shoot->atlas, stage, error))
        return false;
    tryout_find_busiest(&shoot->tryout, ticks, count);
    tryout_close(&shoot->tryout);
    return tryout_open(&shoot->tryout, sheet->content, shoot->atlas, stage, error);
}

static void shoot_close(Shoot *shoot)
{
    tryout_close(&shoot->tryout);
    theatre_destroy(shoot->theatre);
    atlas_destroy(shoot->atlas);
}

static bool shoot_at(Shoot *shoot, int32_t tick, const char *name, Error *error)
{
    Tryout *tryout = &shoot->tryout;
    for (int32_t next = max_i32(tick - RUN_UP_TICKS, tryout->ticks + 1); next <= tick; next++) {
        if (!tryout_play_to(tryout, next))
            return error_set(error, "the stage is over after %d seconds", tryout->ticks / TICKS_PER_SECOND);
        canvas_begin(shoot->sheet->canvas);
        if (!theatre_draw(shoot->theatre, &tryout->frame, (double)next / TICKS_PER_SECOND, error))
            return false;
        if (shoot->sheet->boxes)
            theatre_draw_boxes(shoot->theatre, &tryout->frame);
    }
    return sheet_save(shoot->sheet, name, error);
}

bool sheet_stages(const Sheet *sheet, Error *error)
{
    const Programme *show = &sheet->content->show;
    bool done = true;
    for (int32_t act = 0; done && act < show->act_count; act++) {
        Shoot shoot;
        int32_t ticks[PLACES] = {0};
        done = shoot_open(&shoot, sheet, show->acts[act], ticks, PLACES, error);
        for (int place = 0; done && place < PLACES; place++)
            done = shoot_at(&shoot, ticks[place],
                            path_format("stage-%s-%d", show->acts[act]->name, place + 1).text, error);
        shoot_close(&shoot);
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
    Shoot shoot;
    int32_t busiest = 0;
    bool done = shoot_open(&shoot, sheet, level, &busiest, 1, error);
    int32_t first = max_i32(from_seconds < 0 ? busiest - length / 2
                                             : (int32_t)(fmin(from_seconds, longest) * TICKS_PER_SECOND),
                            1);
    for (int32_t frame = 0; done && frame * REEL_STEP_TICKS < length; frame++)
        done = shoot_at(&shoot, first + frame * REEL_STEP_TICKS, path_format("reel-%04d", frame + 1).text,
                        error);
    shoot_close(&shoot);
    return done;
}
