// It crosses its area once in each bar of a boss's music, or else in its own `attack_ticks`. Nothing hurts
// it.
#include "sim/beat.h"
#include "sim/swing.h"

enum { STEPS_PER_BEAT = 64, STEPS_PER_BAR = BEATS_PER_BAR * STEPS_PER_BEAT };

enum { FOLLOWS_BEAT }; // in Actor.state

static void pendulum_act(const Rules *rules, Tableau *tableau, Actor *pendulum, Intent intent)
{
    (void)intent;
    const Beat *beat = &tableau->beat;
    Point from = pendulum->body.at;
    bool placed = pendulum->state[FOLLOWS_BEAT] || actor_pose_ticks(tableau, pendulum) > 1;
    if (beat->section != SECTION_SILENT) {
        // It is at the end of its swing on each downbeat.
        int32_t into_beat = clamp_i32(tableau->tick - beat->since, 0, beat->length_ticks);
        int32_t steps = beat->count % (2 * BEATS_PER_BAR) * STEPS_PER_BEAT +
                        scale_i32(STEPS_PER_BEAT, into_beat, beat->length_ticks);
        pendulum->body.at =
            swing_place(rules, tableau, pendulum, steps + STEPS_PER_BAR / 2, 2 * STEPS_PER_BAR);
        pendulum->state[FOLLOWS_BEAT] = true;
    } else if (!pendulum->state[FOLLOWS_BEAT]) {
        int32_t ticks = max_i32(actor_type(rules, pendulum)->attack_ticks, TICKS_PER_SECOND);
        pendulum->body.at =
            swing_place(rules, tableau, pendulum, actor_pose_ticks(tableau, pendulum) + ticks / 2, 2 * ticks);
    }
    pendulum->pose = POSE_STAND;
    pendulum->body.speed = placed ? point_minus(pendulum->body.at, from) : (Point){0, 0};
}

static Reply pendulum_receive(Tableau *tableau, Actor *pendulum, Blow blow)
{
    (void)tableau;
    (void)pendulum;
    return blow.kind == BLOW_COLLISION ? REPLY_MISSED : REPLY_PARRIED;
}

const BehaviourCode PENDULUM_BEHAVIOUR = {
    .act = pendulum_act,
    .receive = pendulum_receive,
    .weak_side = WEAK_NOWHERE,
    .armoured_poses = ~0U,
    .text = {.title = TR_LATER("Pendulum")},
    .placing = {.help = TR_LATER("Swings across its rectangle, once in each bar. Nothing hurts it."),
                .area_width = 640,
                .floats = true},
};
