#include "sim/spawning.h"

#include "sim/actor.h"
#include "sim/machinery.h"
#include "sim/view.h"

enum { ROLL_CALL_TICKS = 8, SLEEP_SLACK = PX(160), STRAY_LIMIT = PX(700) };

static Box waking_box(const Rules *rules, const Tableau *tableau)
{
    Fixed margin = rules->tuning->stage.wake_margin;
    return box_grown(view_box(tableau), margin, margin);
}

static Actor *send_on(const Rules *rules, Tableau *tableau, ServerState *server, int32_t index, int32_t part)
{
    const Thing *thing = &rules->level->things[index];
    const ActorType *measures = &rules->cast->types[part];
    Box box = thing_box(rules, tableau, index);
    Point feet = box_feet(box);
    if (measures->behaviour == BEHAVIOUR_MOTH)
        feet.y = box_centre(box).y + measures->height / 2;
    else if (measures->card > 0 &&
             level_blocks(rules->level, box_standing(feet, measures->width, measures->height)))
        return NULL;
    Actor *actor = actor_spawn(rules, tableau, part, feet, thing->facing);
    if (!actor)
        return NULL;
    actor->thing = index;
    actor->body.deck = thing->carrier;
    // Its deck will carry it later in this tick, so it starts where the deck was.
    actor->body.at = point_minus(feet, thing_motion(rules, tableau, thing->carrier));
    if (level_blocks(rules->level, actor_box(rules, actor)))
        actor->body.at = feet;
    server->minds[actor - tableau->actors] = (Mind){.temperament = thing->temperament,
                                                    .crank = thing->link,
                                                    .ledge = NO_LEDGE,
                                                    .goal_ledge = NO_LEDGE,
                                                    .link = NO_LEDGE_LINK};
    return actor;
}

static void make_entrance(Tableau *tableau, Actor *actor)
{
    actor->pose = POSE_ENTER;
    if (box_contains(view_box(tableau), actor->body.at))
        tableau_emit(tableau, EVENT_ENTERED, actor->body.at, actor->type, 0);
}

static void wake(const Rules *rules, Tableau *tableau, ServerState *server, int32_t index, bool curtain_down)
{
    Point feet = box_feet(thing_box(rules, tableau, index));
    int32_t part = rules->level->things[index].actor_type;
    bool near = rules->cast->types[part].boss || box_contains(waking_box(rules, tableau), feet);
    if (thing_spent(tableau, index) || !near || actors_spawned_by(tableau, index) > 0)
        return;
    Actor *puppet = send_on(rules, tableau, server, index, part);
    if (!puppet)
        return;
    puppet->card = max_i32(puppet->card - server->damage[index], 1);
    puppet->attacks = server->attacks[index];
    if (!curtain_down && box_overlaps(actor_box(rules, puppet), view_box(tableau)))
        make_entrance(tableau, puppet);
}

static void put_to_sleep(const Rules *rules, Tableau *tableau, ServerState *server, Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    if (actor_active(actor) && actor_owns_spawn_point(rules, actor)) {
        server->damage[actor->thing] = (uint8_t)(type->card - actor->card);
        server->attacks[actor->thing] = (uint8_t)actor->attacks;
    }
    if (type->behaviour == BEHAVIOUR_METRONOME)
        tableau->beat = (Beat){0};
    *actor = (Actor){0};
}

// One whose mark is still near stays awake longer, or it would be seen to jump back there.
static bool far_from_view(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    Box awake = box_grown(waking_box(rules, tableau), SLEEP_SLACK, SLEEP_SLACK);
    if (actor_type(rules, actor)->boss || box_contains(awake, actor->body.at))
        return false;
    return !actor_owns_spawn_point(rules, actor) ||
           !box_contains(awake, box_feet(thing_box(rules, tableau, actor->thing))) ||
           !box_contains(box_grown(awake, STRAY_LIMIT, STRAY_LIMIT), actor->body.at);
}

static Actor *send_through(const Rules *rules, Tableau *tableau, ServerState *server, int32_t index,
                           int32_t part)
{
    const Thing *door = &rules->level->things[index];
    Actor *puppet = send_on(rules, tableau, server, index, part);
    if (!puppet)
        return NULL;
    puppet->facing = actor_direction_to_tansy(tableau, puppet);
    if (server->spawner_paid[door->slot] >= door->paying)
        puppet->flags |= ACTOR_NO_APPLAUSE;
    else
        server->spawner_paid[door->slot]++;
    make_entrance(tableau, puppet);
    return puppet;
}

static bool door_is_placed_to_send(const Rules *rules, const Tableau *tableau, int32_t index)
{
    const Thing *door = &rules->level->things[index];
    Box box = thing_box(rules, tableau, index);
    int32_t ferry = thing_ferry(rules->level, index);
    if ((ferry != NO_THING && !ferry_under_way(rules, tableau, ferry)) ||
        !box_contains(waking_box(rules, tableau), box_feet(box)))
        return false;
    Box view = view_box(tableau);
    return door->flown ? box.left > view.left && box.right < view.right : !box_overlaps(box, view);
}

static int32_t pick_part(Random *random, int32_t sends)
{
    int32_t parts[ACTOR_TYPE_CAP];
    int32_t count = 0;
    for (int32_t part = 0; part < ACTOR_TYPE_CAP; part++)
        if (sends >> part & 1)
            parts[count++] = part;
    return parts[random_below(random, count)];
}

static void work_door(const Rules *rules, Tableau *tableau, ServerState *server, int32_t index)
{
    const Thing *door = &rules->level->things[index];
    int32_t *ready_at = &server->spawner_ready_at[door->slot];
    if (door->period_ticks == 0 || door->sends == 0 || !door_is_placed_to_send(rules, tableau, index))
        return;
    if (*ready_at == 0)
        *ready_at = tableau->tick + door->phase_ticks;
    if (tableau->tick < *ready_at ||
        actors_spawned_by(tableau, index) >= door->cap + tableau->run.second_house)
        return;
    *ready_at = tableau->tick + actor_scaled_ticks(rules, tableau, door->period_ticks);
    send_through(rules, tableau, server, index, pick_part(&server->random, door->sends));
}

// With the curtain down, puppets in view are simply there, and need make no entrance.
static void call_roll(const Rules *rules, Tableau *tableau, ServerState *server, bool curtain_down)
{
    ThingList around = level_things_around(rules->level, box_centre(view_box(tableau)));
    for (int32_t at = 0; at < around.count; at++) {
        int32_t index = around.things[at];
        const Thing *thing = &rules->level->things[index];
        if ((thing->kind != THING_PUPPET && thing->kind != THING_WING_DOOR) || thing->room != tableau->room ||
            !thing_enabled(rules, tableau, index))
            continue;
        if (thing->kind == THING_PUPPET)
            wake(rules, tableau, server, index, curtain_down);
        else if (tableau->tansy.state == TANSY_ON_STAGE)
            work_door(rules, tableau, server, index);
    }
}

static void answer_pull(const Rules *rules, Tableau *tableau, ServerState *server, const Trigger *trigger)
{
    int32_t kind = rules->level->things[trigger->thing].kind;
    Actor *sent = NULL;
    if (kind == THING_SANDBAG)
        sent = send_on(rules, tableau, server, trigger->thing, rules->cast->sandbag);
    else if (kind == THING_WING_DOOR)
        sent = send_through(rules, tableau, server, trigger->thing, rules->cast->called);
    if (sent && trigger->cued)
        sent->flags |= ACTOR_CUED;
}

void spawning_step(const Rules *rules, Tableau *tableau, ServerState *server)
{
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        if (trigger->thing != NO_THING &&
            tableau->tick - trigger->since == rules->tuning->machinery.warn_ticks)
            answer_pull(rules, tableau, server, trigger);
    if (tableau->tick % ROLL_CALL_TICKS != 0)
        return;
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor->id != 0 && far_from_view(rules, tableau, actor))
            put_to_sleep(rules, tableau, server, actor);
    call_roll(rules, tableau, server, false);
}

void spawning_remove_all(const Rules *rules, Tableau *tableau, ServerState *server)
{
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor->id != 0)
            put_to_sleep(rules, tableau, server, actor);
    for (int32_t pull = 0; pull < TRIGGER_CAP; pull++)
        tableau->triggers[pull] = (Trigger){0};
    for (int32_t door = 0; door < SPAWNER_CAP; door++)
        server->spawner_ready_at[door] = 0;
    tableau->stall_since = 0;
    tableau->stall_until = 0;
}

void spawning_populate(const Rules *rules, Tableau *tableau, ServerState *server)
{
    call_roll(rules, tableau, server, true);
}
