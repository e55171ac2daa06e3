#include "sim/behaviours/minim.h"

#include "sim/beat.h"

enum { EASE_TICKS = 7, LINGER_BEATS = 2 };

enum { IS_SENT, GOAL_X, GOAL_Y }; // in Actor.state

void minim_send(const Rules *rules, Tableau *tableau, Point from, Point top)
{
    int32_t type = 0;
    while (type < rules->cast->count && rules->cast->types[type].behaviour != BEHAVIOUR_MINIM)
        type++;
    Actor *note = type < rules->cast->count ? actor_spawn(rules, tableau, type, from, 1) : NULL;
    if (!note)
        return;
    note->pose = POSE_ENTER;
    note->state[IS_SENT] = true;
    note->state[GOAL_X] = top.x;
    note->state[GOAL_Y] = top.y + actor_type(rules, note)->height;
    tableau_emit(tableau, EVENT_ENTERED, top, type, 0);
}

static void minim_act(const Rules *rules, Tableau *tableau, Actor *note, Intent intent)
{
    (void)rules;
    (void)intent;
    const Beat *beat = &tableau->beat;
    if (!note->state[IS_SENT])
        return;
    Point way = point_minus((Point){note->state[GOAL_X], note->state[GOAL_Y]}, note->body.at);
    note->body.speed = (Point){way.x / EASE_TICKS, way.y / EASE_TICKS};
    note->body.at = point_plus(note->body.at, note->body.speed);
    // It fades first, and bears her until it has gone.
    bool over = beat->section == SECTION_ANDANTE;
    if (beat->section == SECTION_SILENT || (over && beat_beats_played(beat) >= LINGER_BEATS)) {
        tableau_emit(tableau, EVENT_MISSILE_STOPPED, note->body.at, note->type, 0);
        note->flags |= ACTOR_USED;
        actor_set_pose(tableau, note, POSE_GONE);
    } else if (over && note->pose != POSE_RECOVER) {
        actor_set_pose(tableau, note, POSE_RECOVER);
    }
}

static Reply minim_receive(Tableau *tableau, Actor *note, Blow blow)
{
    (void)tableau;
    (void)note;
    return blow.kind == BLOW_PLUNGE ? REPLY_PARRIED : REPLY_MISSED;
}

const BehaviourCode MINIM_BEHAVIOUR = {
    .act = minim_act,
    .receive = minim_receive,
    .is_spring = true,
    .weak_side = WEAK_NOWHERE,
    .text = {.title = TR_LATER("Minim"), .answer = TR_LATER("White notes are harmless: bounce on them.")},
    .placing = {.help = TR_LATER("A note that hangs in the air, for Tansy to bounce on."), .floats = true},
};
