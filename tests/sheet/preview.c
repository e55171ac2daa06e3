#include "sheet/preview.h"

#include "sim/actor.h"
#include "sim/view.h"

enum { TICK_LIMIT = 10 * 60 * TICKS_PER_SECOND };

bool preview_open(Preview *preview, const Content *content, NavCache *nav_cache, const Level *stage,
                  Error *error)
{
    *preview = (Preview){.frame = {.role = ROLE_HERO, .fraction = 1}};
    OfflineMatchOptions options = {.room = {.setup.stage = stage, .seed = 1, .understudy = true},
                                   .hero = SKILL_EXPERT,
                                   .understudy = SKILL_AVERAGE};
    return offline_match_open(&preview->match, content, nav_cache, &options, error);
}

void preview_close(Preview *preview)
{
    offline_match_close(&preview->match, &(Error){0});
}

bool preview_play_to(Preview *preview, int32_t ticks)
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

static uint8_t bustle_of(const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    if (tableau->match.phase != PHASE_PLAY || tableau->tansy.state != TANSY_ON_STAGE ||
        tableau->tick < tableau->tansy.grace_until)
        return 0;
    int32_t bustle = 1 + (tableau->glove.body_id != 0) + (tableau->tansy.body.footing == FOOTING_AIR);
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor->id != 0 && actor->pose != POSE_GONE &&
            box_overlaps(view_open_box(tableau), actor_box(&frame->rules, actor)))
            bustle += 2 + (actor->pose != POSE_STAND && actor_pose_ticks(tableau, actor) > 8);
    return (uint8_t)bustle;
}

void preview_find_busiest(Preview *preview, int32_t *ticks, int count)
{
    uint8_t bustles[TICK_LIMIT + 1] = {0};
    while (preview_play_to(preview, preview->ticks + 1))
        bustles[preview->ticks] = bustle_of(&preview->frame);
    for (int part = 0; part < count; part++) {
        ticks[part] = max_i32(preview->ticks * part / count, 1);
        for (int32_t tick = ticks[part]; tick < preview->ticks * (part + 1) / count; tick++)
            if (bustles[tick] > bustles[ticks[part]])
                ticks[part] = tick;
    }
}
