#include "sheet/stage_preview.h"

#include "sim/actor.h"
#include "sim/view.h"

enum { TICK_LIMIT = 10 * 60 * TICKS_PER_SECOND, WARM_UP_TICKS = 300 };

static bool start_match(StagePreview *preview, const Content *content, const Level *stage, Error *error)
{
    preview->frame = (Frame){.role = ROLE_HERO, .fraction = 1};
    preview->ticks = 0;
    OfflineMatchOptions options = {.room = {.setup.stage = stage, .seed = 1, .understudy = true},
                                   .hero = SKILL_EXPERT,
                                   .understudy = SKILL_AVERAGE};
    return offline_match_open(&preview->match, content, preview->nav_cache, &options, error);
}

bool stage_preview_play_to(StagePreview *preview, int32_t ticks)
{
    Frame *frame = &preview->frame;
    for (; preview->ticks < ticks; preview->ticks++) {
        if (preview->ticks == TICK_LIMIT || !offline_match_step(&preview->match))
            return false;
        Rules rules = offline_room_rules(preview->match.room);
        if (frame->rules.level && frame->rules.level != rules.level)
            return false;
        frame->rules = rules;
        frame->tableau = *offline_room_tableau(preview->match.room);
        frame->event_count = 0;
        for (const Event *event;
             frame->event_count < FRAME_EVENT_CAP && (event = offline_match_next_event(&preview->match));)
            frame->events[frame->event_count++] = *event;
    }
    return true;
}

static uint8_t activity_score(const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    if (tableau->match.phase != PHASE_PLAY || tableau->tansy.state != TANSY_ON_STAGE ||
        tableau->tick < tableau->tansy.grace_until)
        return 0;
    int32_t score = 1 + (tableau->glove.body_id != 0) + (tableau->tansy.body.footing == FOOTING_AIR);
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor->id != 0 && actor->pose != POSE_GONE &&
            box_overlaps(view_open_box(tableau), actor_box(&frame->rules, actor)))
            score += 2 + (actor->pose != POSE_STAND && actor_pose_ticks(tableau, actor) > 8);
    return (uint8_t)score;
}

static void find_busiest_ticks(StagePreview *preview, int32_t *ticks, int count)
{
    uint8_t scores[TICK_LIMIT + 1] = {0};
    while (stage_preview_play_to(preview, preview->ticks + 1))
        scores[preview->ticks] = activity_score(&preview->frame);
    for (int part = 0; part < count; part++) {
        ticks[part] = max_i32(preview->ticks * part / count, 1);
        for (int32_t tick = ticks[part]; tick < preview->ticks * (part + 1) / count; tick++)
            if (scores[tick] > scores[ticks[part]])
                ticks[part] = tick;
    }
}

bool stage_preview_open(StagePreview *preview, Canvas *canvas, const Content *content, const Level *stage,
                        int32_t *busiest_ticks, int count, Error *error)
{
    *preview =
        (StagePreview){.nav_cache = nav_cache_create(), .ui = {.canvas = canvas, .input = &preview->input}};
    input_open(&preview->input);
    if (!preview->nav_cache)
        return error_set(error, "no memory for the bots");
    preview->ui.stage_renderer = stage_renderer_create(canvas, error);
    if (!preview->ui.stage_renderer || !ui_load_art(&preview->ui, error) ||
        !start_match(preview, content, stage, error))
        return false;
    find_busiest_ticks(preview, busiest_ticks, count);
    offline_match_close(&preview->match, &(Error){0});
    return start_match(preview, content, stage, error);
}

void stage_preview_close(StagePreview *preview)
{
    offline_match_close(&preview->match, &(Error){0});
    ui_unload_art(&preview->ui);
    stage_renderer_destroy(preview->ui.stage_renderer);
    input_close(&preview->input);
    nav_cache_destroy(preview->nav_cache);
}

bool stage_preview_draw(StagePreview *preview, Error *error)
{
    UiContext *ui = &preview->ui;
    HudState state = {.frame = &preview->frame,
                      .roster = &(Roster){.taken = {true, true}},
                      .net_stats = &(NetStats){0},
                      .players = {0, NO_PLAYER},
                      .invite_address = ""};
    ui->seconds = (double)preview->ticks / TICKS_PER_SECOND;
    hud_update(&preview->hud, ui, &state);
    canvas_begin(ui->canvas);
    if (!stage_renderer_draw(ui->stage_renderer, state.frame, ui->seconds, error))
        return false;
    if (preview->boxes)
        stage_renderer_draw_hit_boxes(ui->stage_renderer, state.frame);
    hud_draw(&preview->hud, ui, &state);
    return true;
}

bool stage_preview_draw_up_to(StagePreview *preview, int32_t tick, Error *error)
{
    for (int32_t next = max_i32(tick - WARM_UP_TICKS, preview->ticks + 1); next <= tick; next++) {
        if (!stage_preview_play_to(preview, next))
            return error_set(error, "the stage is over after %d seconds", preview->ticks / TICKS_PER_SECOND);
        if (!stage_preview_draw(preview, error))
            return false;
    }
    return true;
}
