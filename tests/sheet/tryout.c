#include "sheet/tryout.h"

#include "sim/actor.h"
#include "sim/view.h"

enum { TICK_LIMIT = 10 * 60 * TICKS_PER_SECOND };

bool tryout_open(Tryout *tryout, const Content *content, Atlas *atlas, const Level *stage, Error *error)
{
    *tryout = (Tryout){.frame = {.role = ROLE_HERO, .fraction = 1}};
    DuetOptions options = {.room = {.opening.stage = stage, .seed = 1, .understudy = true},
                           .hero = SKILL_EXPERT,
                           .understudy = SKILL_AVERAGE};
    return duet_open(&tryout->duet, content, atlas, &options, error);
}

void tryout_close(Tryout *tryout)
{
    duet_close(&tryout->duet, &(Error){0});
}

bool tryout_play_to(Tryout *tryout, int32_t ticks)
{
    Frame *frame = &tryout->frame;
    for (; tryout->ticks < ticks; tryout->ticks++) {
        if (tryout->ticks == TICK_LIMIT || !duet_step(&tryout->duet))
            return false;
        Rules rules = offline_rules(tryout->duet.room);
        if (frame->rules.level && frame->rules.level != rules.level)
            return false;
        frame->rules = rules;
        frame->tableau = *offline_tableau(tryout->duet.room);
        frame->event_count = 0;
        for (const Event *event;
             frame->event_count < FRAME_EVENT_CAP && (event = duet_next_event(&tryout->duet));)
            frame->events[frame->event_count++] = *event;
    }
    return true;
}

static uint8_t bustle_of(const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    if (tableau->bill.phase != PHASE_PLAY || tableau->tansy.state != TANSY_ON_STAGE ||
        tableau->tick < tableau->tansy.grace_until)
        return 0;
    int32_t bustle = 1 + (tableau->glove.body_id != 0) + (tableau->tansy.body.footing == FOOTING_AIR);
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor->id != 0 && actor->pose != POSE_GONE &&
            box_overlaps(view_open_box(tableau), actor_box(&frame->rules, actor)))
            bustle += 2 + (actor->pose != POSE_STAND && actor_pose_ticks(tableau, actor) > 8);
    return (uint8_t)bustle;
}

void tryout_find_busiest(Tryout *tryout, int32_t *ticks, int count)
{
    uint8_t bustles[TICK_LIMIT + 1] = {0};
    while (tryout_play_to(tryout, tryout->ticks + 1))
        bustles[tryout->ticks] = bustle_of(&tryout->frame);
    for (int part = 0; part < count; part++) {
        ticks[part] = max_i32(tryout->ticks * part / count, 1);
        for (int32_t tick = ticks[part]; tick < tryout->ticks * (part + 1) / count; tick++)
            if (bustles[tick] > bustles[ticks[part]])
                ticks[part] = tick;
    }
}
