#include "sheet/shoot.h"

enum { RUN_UP_TICKS = 300 };

bool shoot_open(Shoot *shoot, Canvas *canvas, const Content *content, const Level *stage, int32_t *ticks,
                int count, Error *error)
{
    *shoot = (Shoot){.nav_cache = nav_cache_create(), .kit = {.canvas = canvas, .input = &shoot->input}};
    input_open(&shoot->input);
    if (!shoot->nav_cache)
        return error_set(error, "no memory for the bots");
    shoot->kit.theatre = stage_renderer_create(canvas, error);
    if (!shoot->kit.theatre || !ui_load_art(&shoot->kit, error) ||
        !preview_open(&shoot->preview, content, shoot->nav_cache, stage, error))
        return false;
    preview_find_busiest(&shoot->preview, ticks, count);
    preview_close(&shoot->preview);
    return preview_open(&shoot->preview, content, shoot->nav_cache, stage, error);
}

void shoot_close(Shoot *shoot)
{
    preview_close(&shoot->preview);
    ui_unload_art(&shoot->kit);
    stage_renderer_destroy(shoot->kit.theatre);
    input_close(&shoot->input);
    nav_cache_destroy(shoot->nav_cache);
}

bool shoot_draw(Shoot *shoot, Error *error)
{
    UiContext *ui = &shoot->kit;
    HudState state = {.frame = &shoot->preview.frame,
                      .roster = &(Roster){.taken = {true, true}},
                      .net_stats = &(NetStats){0},
                      .players = {0, NO_PLAYER},
                      .invite_address = ""};
    ui->seconds = (double)shoot->preview.ticks / TICKS_PER_SECOND;
    hud_update(&shoot->hud, ui, &state);
    canvas_begin(ui->canvas);
    if (!stage_renderer_draw(ui->theatre, state.frame, ui->seconds, error))
        return false;
    if (shoot->boxes)
        stage_renderer_draw_hit_boxes(ui->theatre, state.frame);
    hud_draw(&shoot->hud, ui, &state);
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
