#include "sheet/shoot.h"

enum { RUN_UP_TICKS = 300 };

bool shoot_open(Shoot *shoot, Canvas *canvas, const Content *content, const Level *stage, int32_t *ticks,
                int count, Error *error)
{
    *shoot = (Shoot){.charts = chart_cache_create(), .kit = {.canvas = canvas, .input = &shoot->input}};
    input_open(&shoot->input);
    if (!shoot->charts)
        return error_set(error, "no memory for the bots");
    shoot->kit.theatre = theatre_create(canvas, error);
    if (!shoot->kit.theatre || !kit_unpack(&shoot->kit, error) ||
        !preview_open(&shoot->preview, content, shoot->charts, stage, error))
        return false;
    preview_find_busiest(&shoot->preview, ticks, count);
    preview_close(&shoot->preview);
    return preview_open(&shoot->preview, content, shoot->charts, stage, error);
}

void shoot_close(Shoot *shoot)
{
    preview_close(&shoot->preview);
    kit_pack_away(&shoot->kit);
    theatre_destroy(shoot->kit.theatre);
    input_close(&shoot->input);
    chart_cache_destroy(shoot->charts);
}

bool shoot_draw(Shoot *shoot, Error *error)
{
    Kit *kit = &shoot->kit;
    Moment moment = {.frame = &shoot->preview.frame,
                     .company = &(Company){.taken = {true, true}},
                     .line = &(LineFigures){0},
                     .players = {0, NO_PLAYER},
                     .invitation = ""};
    kit->seconds = (double)shoot->preview.ticks / TICKS_PER_SECOND;
    hud_follow(&shoot->hud, kit, &moment);
    canvas_begin(kit->canvas);
    if (!theatre_draw(kit->theatre, moment.frame, kit->seconds, error))
        return false;
    if (shoot->boxes)
        theatre_draw_boxes(kit->theatre, moment.frame);
    hud_draw(&shoot->hud, kit, &moment);
    return true;
}

bool shoot_run_up(Shoot *shoot, int32_t tick, Error *error)
{
    Preview *preview = &shoot->preview;
    for (int32_t next = max_i32(tick - RUN_UP_TICKS, preview->ticks + 1); next <= tick; next++) {
        if (!preview_play_to(preview, next))
            return error_set(error, "the stage is over after %d seconds", preview->ticks / TICKS_PER_SECOND);
        if (!shoot_draw(shoot, error))
            return false;
    }
    return true;
}
