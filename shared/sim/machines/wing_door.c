// A spawner. It sends on a puppet once each period, and whenever the Understudy cues it.
#include "sim/machinery.h"

#include "sim/actor.h"
#include "sim/spawning.h"
#include "sim/view.h"

enum { MIN_CUED_CAP = 2 }; // the Understudy may have this many out, however low the door's own cap

static const char *reserve_slot(Level *level, int32_t index)
{
    if (level->spawner_count == SPAWNER_CAP)
        return TR_LATER("the stage has too many wing doors");
    level->things[index].slot = level->spawner_count++;
    return NULL;
}

static Fixed floor_length(const Level *level, const Thing *door)
{
    if (door->carrier != NO_THING)
        return level->things[door->carrier].box.right - level->things[door->carrier].box.left;
    Point feet = box_feet(door->box);
    int32_t row = tile_of(feet.y + level_drop_below(level, feet));
    int32_t tiles = -1; // the door's own tile is counted in both directions
    for (int32_t way = -1; way <= 1; way += 2)
        for (int32_t column = tile_of(feet.x); tile_supports(level_tile(level, column, row)) &&
                                               !tile_blocks(level_tile(level, column, row - 1));
             column += way)
            tiles++;
    return max_i32(tiles, 0) * TILE;
}

static const char *drop_types_that_need_more_floor(const Level *level, const Cast *cast, Thing *door)
{
    Fixed floor = floor_length(level, door);
    ActorTypeSet types = thing_spawn_types(door);
    for (int32_t type = 0; type < cast->count; type++)
        if (cast->types[type].needs_floor > floor)
            types &= ~actor_type_bit(type);
    thing_set_spawn_types(door, types);
    bool usable = types != 0 || door->period_ticks == 0;
    return usable ? NULL : TR_LATER("sends: the floor here is too short for any of these");
}

static Actor *spawn(const Rules *rules, Tableau *tableau, ServerState *server, int32_t index, int32_t type)
{
    const Thing *door = &rules->level->things[index];
    Actor *puppet = spawning_spawn_at(rules, tableau, server, index, type);
    if (!puppet)
        return NULL;
    puppet->facing = actor_direction_to_tansy(tableau, puppet);
    // While she is off stage, a cut is about to remove it.
    if (server->spawner_paid[door->slot] >= door->paying || tableau->tansy.state != TANSY_ON_STAGE)
        puppet->flags |= ACTOR_NO_APPLAUSE;
    else
        server->spawner_paid[door->slot]++;
    spawning_begin_entrance(tableau, puppet);
    return puppet;
}

// A door on the floor spawns only out of sight, and a flown one only when the view is under it.
static bool is_in_position(const Rules *rules, const Tableau *tableau, int32_t index)
{
    Box box = thing_box(rules, tableau, index);
    int32_t ferry = thing_ferry(rules->level, index);
    if ((ferry != NO_THING && !ferry_under_way(rules, tableau, ferry)) ||
        !box_contains(spawning_active_area(rules, tableau), box_feet(box)))
        return false;
    Box view = view_box(tableau);
    bool flown = rules->level->things[index].flown;
    return flown ? box.left > view.left && box.right < view.right : !box_overlaps(box, view);
}

static int32_t random_type(Random *random, ActorTypeSet among)
{
    int32_t types[ACTOR_TYPE_CAP];
    int32_t count = 0;
    for (int32_t type = 0; type < ACTOR_TYPE_CAP; type++)
        if (among & actor_type_bit(type))
            types[count++] = type;
    return types[random_below(random, count)];
}

static void spawn_when_due(const Rules *rules, Tableau *tableau, ServerState *server, int32_t index)
{
    const Thing *door = &rules->level->things[index];
    int32_t *ready_at = &server->spawner_ready_at[door->slot];
    if (tableau->tansy.state != TANSY_ON_STAGE || door->period_ticks == 0 || thing_spawn_types(door) == 0 ||
        !is_in_position(rules, tableau, index))
        return;
    if (*ready_at == 0)
        *ready_at = tableau->tick + door->phase_ticks;
    if (tableau->tick < *ready_at ||
        actors_spawned_by(tableau, index) >= door->cap + tableau->run.second_house)
        return;
    *ready_at = tableau->tick + actor_scaled_ticks(rules, tableau, door->period_ticks);
    spawn(rules, tableau, server, index, random_type(&server->random, thing_spawn_types(door)));
}

static int32_t cue_cost(const Tuning *tuning)
{
    return tuning->glove.call_cues;
}

static bool has_room(const Rules *rules, const Tableau *tableau, int32_t index)
{
    return actors_spawned_by(tableau, index) < max_i32(rules->level->things[index].cap, MIN_CUED_CAP);
}

static int32_t cued_type(const Cast *cast)
{
    return cast->called;
}

static Actor *spawn_for_cue(const Rules *rules, Tableau *tableau, ServerState *server, int32_t index)
{
    return spawn(rules, tableau, server, index, cued_type(rules->cast));
}

const MachineCode WING_DOOR_MACHINE = {
    .object = {.name = "wing-door",
               .label = TR_LATER("Wing door"),
               .help = TR_LATER("Spawns a puppet each period, or when the Understudy cues it."),
               .width = 80,
               .height = 140,
               .faces_left = true,
               STARTS_WITH({PROPERTY_SENDS, .text = "clacker"}),
               HAS_PROPERTIES(PROPERTY_SENDS, PROPERTY_PERIOD, PROPERTY_PHASE, PROPERTY_TEMPERAMENT,
                              PROPERTY_SPEED, PROPERTY_CRANK, PROPERTY_CAP, PROPERTY_PAYING, PROPERTY_FLOWN)},
    .reserve = reserve_slot,
    .prepare = drop_types_that_need_more_floor,
    .effect = TRIGGER_SPAWNS,
    .cue_cost = cue_cost,
    .accepts_cue = has_room,
    .near_view = spawn_when_due,
    .release = spawn_for_cue,
    .released_type = cued_type,
    .text = {.cue = TR_LATER("call a Corker"), .caption = TR_LATER("A call bell rings")},
    .sounds = {.warning = "call-bell"},
};
