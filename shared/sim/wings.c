#include "sim/wings.h"

#include "sim/actor.h"
#include "sim/machinery.h"
#include "sim/view.h"

enum { ROLL_CALL_TICKS = 8, SLEEP_SLACK = PX(160), STRAY_LIMIT = PX(700) };

static Box waking_box(const Rules *rules, const Tableau *tableau)
{
    Fixed margin = rules->tuning->stage.wake_margin;
    return box_grown(view_box(tableau), margin, margin);
}

static Actor *send_on(const Rules *rules, Tableau *tableau, Backstage *backstage, int32_t index, int32_t part)
{
    const Thing *thing = &rules->level->things[index];
    const Part *measures = &rules->cast->parts[part];
    Box box = thing_box(rules, tableau, index);
    Point feet = box_feet(box);
    if (measures->behaviour == BEHAVIOUR_MOTH)
        feet.y = box_centre(box).y + measures->height / 2;
    else if (measures->card > 0 &&
             level_blocks(rules->level, box_standing(feet, measures->width, measures->height)))
        return NULL;
    Actor *actor = actor_send_on(rules, tableau, part, feet, thing->facing);
    if (!actor)
        return NULL;
    actor->thing = index;
    actor->body.deck = thing->carrier;
    // Its deck will carry it later in this tick, so it starts where the deck was.
    actor->body.at = point_minus(feet, thing_motion(rules, tableau, thing->carrier));
    if (level_blocks(rules->level, actor_box(rules, actor)))
        actor->body.at = feet;
    backstage->minds[actor - tableau->actors] = (Mind){.temperament = thing->temperament,
                                                       .crank = thing->link,
                                                       .ledge = NO_LEDGE,
                                                       .goal_ledge = NO_LEDGE,
                                                       .step = NO_STEP};
    return actor;
}

static void make_entrance(Tableau *tableau, Actor *actor)
{
    actor->pose = POSE_ENTER;
    if (box_contains(view_box(tableau), actor->body.at))
        tableau_emit(tableau, EVENT_ENTERED, actor->body.at, actor->part, 0);
}

static void wake(const Rules *rules, Tableau *tableau, Backstage *backstage, int32_t index, bool curtain_down)
{
    Point feet = box_feet(thing_box(rules, tableau, index));
    int32_t part = rules->level->things[index].part;
    bool near = rules->cast->parts[part].boss || box_contains(waking_box(rules, tableau), feet);
    if (thing_spent(tableau, index) || !near || actors_sent_by(tableau, index) > 0)
        return;
    Actor *puppet = send_on(rules, tableau, backstage, index, part);
    if (!puppet)
        return;
    puppet->card = max_i32(puppet->card - backstage->wounds[index], 1);
    puppet->attacks = backstage->attacks[index];
    if (!curtain_down && box_overlaps(actor_box(rules, puppet), view_box(tableau)))
        make_entrance(tableau, puppet);
}

static void put_to_sleep(const Rules *rules, Tableau *tableau, Backstage *backstage, Actor *actor)
{
    const Part *part = actor_part(rules, actor);
    if (actor_standing(actor) && actor_owns_mark(rules, actor)) {
        backstage->wounds[actor->thing] = (uint8_t)(part->card - actor->card);
        backstage->attacks[actor->thing] = (uint8_t)actor->attacks;
    }
    if (part->behaviour == BEHAVIOUR_METRONOME)
        tableau->beat = (Beat){0};
    *actor = (Actor){0};
}

// One whose mark is still near stays awake longer, or it would be seen to jump back there.
static bool far_from_view(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    Box awake = box_grown(waking_box(rules, tableau), SLEEP_SLACK, SLEEP_SLACK);
    if (actor_part(rules, actor)->boss || box_contains(awake, actor->body.at))
        return false;
    return !actor_owns_mark(rules, actor) ||
           !box_contains(awake, box_feet(thing_box(rules, tableau, actor->thing))) ||
           !box_contains(box_grown(awake, STRAY_LIMIT, STRAY_LIMIT), actor->body.at);
}

static Actor *send_through(const Rules *rules, Tableau *tableau, Backstage *backstage, int32_t index,
                           int32_t part)
{
    const Thing *door = &rules->level->things[index];
    Actor *puppet = send_on(rules, tableau, backstage, index, part);
    if (!puppet)
        return NULL;
    puppet->facing = actor_way_to_tansy(tableau, puppet);
    if (backstage->wing_sent[door->gear] >= door->paying)
        puppet->flags |= ACTOR_UNPAID;
    else
        backstage->wing_sent[door->gear]++;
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
    int32_t parts[PART_CAP];
    int32_t count = 0;
    for (int32_t part = 0; part < PART_CAP; part++)
        if (sends >> part & 1)
            parts[count++] = part;
    return parts[random_below(random, count)];
}

static void work_door(const Rules *rules, Tableau *tableau, Backstage *backstage, int32_t index)
{
    const Thing *door = &rules->level->things[index];
    int32_t *ready_at = &backstage->wing_ready_at[door->gear];
    if (door->period_ticks == 0 || door->sends == 0 || !door_is_placed_to_send(rules, tableau, index))
        return;
    if (*ready_at == 0)
        *ready_at = tableau->tick + door->phase_ticks;
    if (tableau->tick < *ready_at || actors_sent_by(tableau, index) >= door->cap + tableau->run.second_house)
        return;
    *ready_at = tableau->tick + actor_paced_ticks(rules, tableau, door->period_ticks);
    send_through(rules, tableau, backstage, index, pick_part(&backstage->random, door->sends));
}

// With the curtain down, puppets in view are simply there, and need make no entrance.
static void call_roll(const Rules *rules, Tableau *tableau, Backstage *backstage, bool curtain_down)
{
    ThingList around = level_things_around(rules->level, box_centre(view_box(tableau)));
    for (int32_t at = 0; at < around.count; at++) {
        int32_t index = around.things[at];
        const Thing *thing = &rules->level->things[index];
        if ((thing->kind != THING_PUPPET && thing->kind != THING_WING_DOOR) || thing->room != tableau->room ||
            !thing_billed(rules, tableau, index))
            continue;
        if (thing->kind == THING_PUPPET)
            wake(rules, tableau, backstage, index, curtain_down);
        else if (tableau->tansy.state == TANSY_ON_STAGE)
            work_door(rules, tableau, backstage, index);
    }
}

static void answer_pull(const Rules *rules, Tableau *tableau, Backstage *backstage, const Pull *pull)
{
    int32_t kind = rules->level->things[pull->thing].kind;
    Actor *sent = NULL;
    if (kind == THING_SANDBAG)
        sent = send_on(rules, tableau, backstage, pull->thing, rules->cast->sandbag);
    else if (kind == THING_WING_DOOR)
        sent = send_through(rules, tableau, backstage, pull->thing, rules->cast->called);
    if (sent && pull->cued)
        sent->flags |= ACTOR_CUED;
}

void wings_step(const Rules *rules, Tableau *tableau, Backstage *backstage)
{
    for (const Pull *pull = tableau->pulls; pull < tableau->pulls + PULL_CAP; pull++)
        if (pull->thing != NO_THING && tableau->tick - pull->since == rules->tuning->machinery.warn_ticks)
            answer_pull(rules, tableau, backstage, pull);
    if (tableau->tick % ROLL_CALL_TICKS != 0)
        return;
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor->id != 0 && far_from_view(rules, tableau, actor))
            put_to_sleep(rules, tableau, backstage, actor);
    call_roll(rules, tableau, backstage, false);
}

void wings_clear(const Rules *rules, Tableau *tableau, Backstage *backstage)
{
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor->id != 0)
            put_to_sleep(rules, tableau, backstage, actor);
    for (int32_t pull = 0; pull < PULL_CAP; pull++)
        tableau->pulls[pull] = (Pull){0};
    for (int32_t door = 0; door < WING_CAP; door++)
        backstage->wing_ready_at[door] = 0;
    tableau->stall_since = 0;
    tableau->stall_until = 0;
}

void wings_set(const Rules *rules, Tableau *tableau, Backstage *backstage)
{
    call_roll(rules, tableau, backstage, true);
}
