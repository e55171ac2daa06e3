#include "draw/actors/attack_paths.h"

#include "sim/behaviour.h"

#define POINT_SPACING 12.0F
enum { HORIZON_TICKS = 480, NO_PATH = -1 };

// One actor of the copy, while it is followed.
typedef struct {
    bool followed;
    int32_t owner;
    int path;
    int32_t deck; // the owner's: paths ride with it
    Point deck_was;
} Trace;

typedef struct {
    const Rules *rules;
    Tableau tableau;
    Trace traces[ACTOR_CAP];
    AttackPaths *forecast;
} Rollout;

static bool is_worth_following(const Rules *rules, const Actor *actor)
{
    const BehaviourCode *behaviour = actor_behaviour(rules, actor);
    if (!actor_active(actor))
        return false;
    if (actor->pose == POSE_WARN)
        return behaviour->is_projectile || actor_type(rules, actor)->card > 0;
    if (actor->body.footing != FOOTING_AIR)
        return false;
    // Level flight at the type's own speed ends on no floor.
    if (behaviour->is_projectile)
        return actor->body.speed.y != 0 || actor_type(rules, actor)->speed == 0;
    return actor->pose == POSE_ATTACK && actor_type(rules, actor)->card > 0 && !behaviour->flies;
}

static Point deck_place(const Rollout *rollout, int32_t deck)
{
    return deck == NO_THING ? (Point){0, 0} : box_feet(thing_box(rollout->rules, &rollout->tableau, deck));
}

static Vec less_drift(const Rollout *rollout, const Trace *trace, Point at)
{
    return vec_of_point(point_minus(at, point_minus(deck_place(rollout, trace->deck), trace->deck_was)));
}

// NULL once there is no room for another.
static AttackPath *record(Rollout *rollout, Trace *trace, const Actor *actor)
{
    AttackPaths *forecast = rollout->forecast;
    Vec at = less_drift(rollout, trace, box_centre(actor_box(rollout->rules, actor)));
    if (trace->path == NO_PATH) {
        if (forecast->count == ATTACK_PATH_CAP)
            return NULL;
        trace->path = forecast->count++;
        forecast->paths[trace->path] =
            (AttackPath){.owner = trace->owner, .type = actor->type, .point_count = 1, .points = {at}};
    }
    AttackPath *path = &forecast->paths[trace->path];
    if (path->point_count < ATTACK_POINT_CAP &&
        vec_length(vec_sub(at, path->points[path->point_count - 1])) >= POINT_SPACING)
        path->points[path->point_count++] = at;
    return path;
}

// A missile stops a little way into the floor, so `floor` is given as well.
static bool has_landed(const Level *level, const Actor *before, const Actor *after, Point *floor)
{
    *floor = after->body.at;
    if (before->body.footing != FOOTING_AIR || before->body.speed.y <= 0)
        return false;
    if (after->body.footing != FOOTING_AIR)
        return true;
    int32_t column = tile_of(floor->x);
    int32_t row = tile_of(floor->y);
    floor->y = row * TILE;
    return !actor_active(after) && tile_blocks(level_tile(level, column, row)) &&
           !tile_blocks(level_tile(level, column, row - 1));
}

static bool is_held_up(const Rules *rules, const Actor *before, const Actor *after)
{
    return before->body.footing == FOOTING_AIR && after->body.footing == FOOTING_AIR &&
           after->body.speed.y <= 0 && after->body.speed.y == before->body.speed.y &&
           actor_type(rules, after)->card > 0 && !actor_behaviour(rules, after)->flies;
}

static void follow_what_was_sent(Rollout *rollout, Trace sender)
{
    sender.path = NO_PATH;
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        Actor *actor = &rollout->tableau.actors[slot];
        if (actor->id == 0 || rollout->traces[slot].followed)
            continue;
        if (actor_behaviour(rollout->rules, actor)->is_projectile)
            rollout->traces[slot] = sender;
        else
            *actor = (Actor){0};
    }
}

static void step_actor(Rollout *rollout, int slot)
{
    const Rules *rules = rollout->rules;
    Tableau *tableau = &rollout->tableau;
    Trace *trace = &rollout->traces[slot];
    Actor *actor = &tableau->actors[slot];
    Actor before = *actor;
    int32_t last_id = tableau->last_actor_id;
    actor_step(rules, tableau, actor, (Intent){0});
    if (tableau->last_actor_id != last_id)
        follow_what_was_sent(rollout, *trace);
    if (actor->pose == POSE_WARN) {
        rollout->forecast->hangs[slot] |= is_held_up(rules, &before, actor);
        return;
    }
    AttackPath *path = record(rollout, trace, &before) ? record(rollout, trace, actor) : NULL;
    Point floor;
    bool landed = has_landed(rules->level, &before, actor, &floor);
    bool is_missile = actor_behaviour(rules, actor)->is_projectile;
    if (path && (landed || actor->body.footing == FOOTING_AIR || actor->body.speed.x != 0)) {
        path->lands = landed;
        path->landing = less_drift(rollout, trace, floor);
    }
    if (path && (is_missile ? actor_active(actor) && !landed : actor->pose == POSE_ATTACK))
        return;
    *actor = (Actor){0};
    trace->followed = false;
}

// An attack reaches as far as its front does, and not only its middle.
static void extend_to_front(AttackPath *path, const ActorType *type)
{
    Vec last = path->points[path->point_count - 1];
    Vec step = vec_sub(last, path->points[path->point_count - 2]);
    float reach = fixed_to_float(type->width) / 2 + POINT_SPACING;
    if (!path->lands && type->card > 0 && path->point_count < ATTACK_POINT_CAP)
        path->points[path->point_count++] = vec_add(last, vec_scaled(step, reach / vec_length(step)));
}

static void drop_paths_that_go_nowhere(AttackPaths *forecast)
{
    int kept = 0;
    for (int path = 0; path < forecast->count; path++)
        if (forecast->paths[path].point_count > 1)
            forecast->paths[kept++] = forecast->paths[path];
    forecast->count = kept;
}

void attack_paths_trace(AttackPaths *forecast, const Frame *frame)
{
    forecast->count = 0;
    Rollout rollout = {.rules = &frame->rules, .tableau = frame->tableau, .forecast = forecast};
    bool following = false;
    for (int slot = 0; slot < ACTOR_CAP; slot++) {
        Actor *actor = &rollout.tableau.actors[slot];
        forecast->hangs[slot] = false;
        if (!is_worth_following(&frame->rules, actor)) {
            *actor = (Actor){0};
            continue;
        }
        actor->flags &= ~ACTOR_HOLDING;
        rollout.traces[slot] =
            (Trace){true, slot, NO_PATH, actor->body.deck, deck_place(&rollout, actor->body.deck)};
        following = true;
    }
    for (int tick = 0; tick < HORIZON_TICKS && following; tick++) {
        machinery_step(&frame->rules, &rollout.tableau);
        following = false;
        for (int slot = 0; slot < ACTOR_CAP; slot++) {
            following |= rollout.traces[slot].followed;
            if (rollout.traces[slot].followed)
                step_actor(&rollout, slot);
        }
    }
    drop_paths_that_go_nowhere(forecast);
    for (AttackPath *path = forecast->paths; path < forecast->paths + forecast->count; path++)
        extend_to_front(path, &frame->rules.cast->types[path->type]);
}
