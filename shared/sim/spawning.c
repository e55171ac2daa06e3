#include "sim/spawning.h"

#include "sim/behaviour.h"
#include "sim/boss_entrance.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/view.h"

enum { WAKE_EVERY_TICKS = 8, SLEEP_SLACK = PX(160), STRAY_LIMIT = PX(700) };
enum { DART_DISTANCE = PX(340), DART_HAND_Y = PX(600), BOUQUET_DISTANCE = PX(260), BOUQUET_HAND_Y = PX(680) };

Box spawning_active_area(const Rules *rules, const Tableau *tableau)
{
    Fixed margin = rules->tuning->stage.wake_margin;
    return box_grown(view_box(tableau), margin, margin);
}

Actor *spawning_spawn_at(const Rules *rules, Tableau *tableau, ServerState *server, int32_t index,
                         int32_t type)
{
    const Thing *thing = &rules->level->things[index];
    const ActorType *spawned = &rules->cast->types[type];
    Box box = thing_box(rules, tableau, index);
    Point feet = box_feet(box);
    // A flier may be cast in a walker's slot, where there is no room below the middle.
    bool flies = behaviour_of(spawned)->flies;
    bool meets_walls = flies ? spawned->playable : spawned->card > 0;
    Point aloft = {feet.x, box_centre(box).y + spawned->height / 2};
    if (flies &&
        !(meets_walls && level_blocks(rules->level, box_standing(aloft, spawned->width, spawned->height))))
        feet = aloft;
    if (meets_walls && level_blocks(rules->level, box_standing(feet, spawned->width, spawned->height)))
        return NULL;
    Actor *actor = actor_spawn(rules, tableau, type, feet, thing->facing);
    if (!actor)
        return NULL;
    actor->thing = index;
    run_meet(&tableau->run, type);
    actor->body.deck = thing->carrier;
    // Its deck will carry it later in this tick, so it starts where the deck was.
    actor->body.at = point_minus(feet, thing_motion(rules, tableau, thing->carrier));
    if (level_blocks(rules->level, actor_box(rules, actor)))
        actor->body.at = feet;
    // A post that suits the stage's own puppet may be useless to one that is cast in its place.
    bool leaves_post =
        thing->wave != 0 && type != thing->actor_type && thing->temperament == TEMPERAMENT_STICKLER;
    server->minds[actor - tableau->actors] =
        (Mind){.temperament = leaves_post ? TEMPERAMENT_HUNTER : thing->temperament,
               .crank = thing->link,
               .ledge = NO_LEDGE,
               .goal_ledge = NO_LEDGE,
               .link = NO_LEDGE_LINK};
    return actor;
}

void spawning_begin_entrance(Tableau *tableau, Actor *actor)
{
    actor->pose = POSE_ENTER;
    if (box_contains(view_box(tableau), actor->body.at))
        tableau_emit(tableau, EVENT_ENTERED, actor->body.at, actor->type, 0);
}

static void wake(const Rules *rules, Tableau *tableau, ServerState *server, int32_t index, bool after_cut)
{
    Point feet = box_feet(thing_box(rules, tableau, index));
    int32_t type = rules->level->things[index].actor_type;
    bool near = rules->cast->types[type].boss || box_contains(spawning_active_area(rules, tableau), feet);
    if (thing_spent(tableau, index) || !near || actors_spawned_by(tableau, index) > 0)
        return;
    bool met_before = run_has_met(&tableau->run, type);
    Actor *puppet = spawning_spawn_at(rules, tableau, server, index, type);
    if (!puppet)
        return;
    puppet->card = max_i32(puppet->card - server->damage[index], 1);
    puppet->attacks = server->attacks[index];
    if (rules->cast->types[type].boss)
        boss_entrance_begin(tableau, puppet, &server->minds[puppet - tableau->actors], met_before);
    if (!after_cut && box_overlaps(actor_box(rules, puppet), view_box(tableau)))
        spawning_begin_entrance(tableau, puppet);
}

static void put_to_sleep(const Rules *rules, Tableau *tableau, ServerState *server, Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    if (actor_active(actor) && actor_owns_spawn_point(rules, actor) && !actor_is_in_cast(rules, actor)) {
        server->damage[actor->thing] = (uint8_t)(type->card - actor->card);
        server->attacks[actor->thing] = (uint8_t)actor->attacks;
    }
    if (behaviour_of(type)->despawn)
        behaviour_of(type)->despawn(tableau, actor);
    *actor = (Actor){0};
}

// A puppet must not walk in, or shoot, through the curtains.
static bool is_shut_out(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    const ActorType *type = actor_type(rules, actor);
    if (!fight_is_on(tableau) || type->card == 0 || type->boss || actor_is_in_cast(rules, actor))
        return false;
    Box box = rules->level->things[tableau->fight.piece].box;
    return !box_overlaps(box_grown(box, 0, 3 * TILE), actor_box(rules, actor));
}

// One whose spawn point is still near stays awake longer, or it would be seen to jump back there.
static bool far_from_view(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    Box awake = box_grown(spawning_active_area(rules, tableau), SLEEP_SLACK, SLEEP_SLACK);
    if (actor_type(rules, actor)->boss || actor_is_in_cast(rules, actor) ||
        box_contains(awake, actor->body.at))
        return false;
    return !actor_owns_spawn_point(rules, actor) ||
           !box_contains(awake, box_feet(thing_box(rules, tableau, actor->thing))) ||
           !box_contains(box_grown(awake, STRAY_LIMIT, STRAY_LIMIT), actor->body.at);
}

// After a cut, puppets in view are simply there, and make no entrance.
static void wake_near_view(const Rules *rules, Tableau *tableau, ServerState *server, bool after_cut)
{
    ThingList around = level_things_around(rules->level, box_centre(view_box(tableau)));
    for (int32_t at = 0; at < around.count; at++) {
        int32_t index = around.things[at];
        const Thing *thing = &rules->level->things[index];
        if (thing->room != tableau->room || thing->wave != 0 || !thing_enabled(rules, tableau, index))
            continue;
        if (thing->kind == THING_PUPPET)
            wake(rules, tableau, server, index, after_cut);
        else if (machine_of(thing->kind)->near_view)
            machine_of(thing->kind)->near_view(rules, tableau, server, index);
    }
}

static void release(const Rules *rules, Tableau *tableau, ServerState *server, const Trigger *trigger)
{
    const MachineCode *machine = machine_at(rules->level, trigger->thing);
    Actor *released = machine->release ? machine->release(rules, tableau, server, trigger->thing) : NULL;
    if (released && trigger->cued)
        released->flags |= ACTOR_CUED;
}

// Sleep comes before release, so that a snapshot shows each puppet sent: saves count them from those.
void spawning_step(const Rules *rules, Tableau *tableau, ServerState *server)
{
    bool checking = tableau->tick % WAKE_EVERY_TICKS == 0;
    for (Actor *actor = tableau->actors; checking && actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor->id != 0 && (far_from_view(rules, tableau, actor) || is_shut_out(rules, tableau, actor)))
            put_to_sleep(rules, tableau, server, actor);
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        if (trigger->thing != NO_THING &&
            tableau->tick - trigger->since == rules->tuning->machinery.warn_ticks)
            release(rules, tableau, server, trigger);
    if (checking && !fight_is_on(tableau))
        wake_near_view(rules, tableau, server, false);
}

void spawning_remove_all(const Rules *rules, Tableau *tableau, ServerState *server)
{
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor->id != 0)
            put_to_sleep(rules, tableau, server, actor);
    for (int32_t slot = 0; slot < TRIGGER_CAP; slot++)
        tableau->triggers[slot] = (Trigger){0};
    for (int32_t door = 0; door < SPAWNER_CAP; door++)
        server->spawner_ready_at[door] = 0;
    tableau->stall_since = 0;
    tableau->stall_until = 0;
}

void spawning_populate(const Rules *rules, Tableau *tableau, ServerState *server)
{
    wake_near_view(rules, tableau, server, true);
}

// From a seat ahead of her, or behind her if there is none.
static Actor *throw_from_seat(const Rules *rules, Tableau *tableau, int32_t type, Fixed distance,
                              Fixed hand_y)
{
    const Tansy *tansy = &tableau->tansy;
    Box open = view_open_box(tableau);
    int32_t side = tansy->facing;
    Box bounds = set_piece_bounds(rules, tableau);
    Fixed ahead = tansy->body.at.x + side * distance;
    if (ahead < max_i32(open.left, bounds.left) || ahead >= min_i32(open.right, bounds.right))
        side = -side;
    Point hand = {tansy->body.at.x + side * distance, tableau->view.y + hand_y};
    Actor *thrown = actor_spawn(rules, tableau, type, hand, -side);
    if (thrown)
        thrown->body.deck = thing_ferry(rules->level, tansy->body.deck);
    return thrown;
}

void spawning_throw_from_audience(const Rules *rules, Tableau *tableau, ServerState *server)
{
    const HouseTuning *tuning = &rules->tuning->house;
    if (tableau->tansy.state != TANSY_ON_STAGE)
        return;
    if (tableau->run.jeers < tuning->dart_jeers) {
        server->dart_at = tableau->tick + TICKS_PER_SECOND;
    } else if (tableau->tick >= server->dart_at) {
        server->dart_at = tableau->tick + actor_scaled_ticks(rules, tableau, tuning->dart_ticks);
        Actor *dart = throw_from_seat(rules, tableau, rules->cast->dart, DART_DISTANCE, DART_HAND_Y);
        if (dart)
            actor_warn(rules, tableau, dart, AIM_HIGH);
    }
    if (tableau->run.applause - server->applause_at_bouquet >= tuning->applause_per_bouquet) {
        server->applause_at_bouquet = tableau->run.applause;
        Actor *bouquet =
            throw_from_seat(rules, tableau, rules->cast->bouquet, BOUQUET_DISTANCE, BOUQUET_HAND_Y);
        if (bouquet)
            tableau_emit(tableau, EVENT_BOUQUET_THROWN, bouquet->body.at, 0, 0);
    }
}

static ActorTypeSet bit_or_none(int32_t type)
{
    return type == NO_ACTOR_TYPE ? 0 : actor_type_bit(type);
}

ActorTypeSet spawning_possible_types(const Rules *rules)
{
    const Cast *cast = rules->cast;
    ActorTypeSet types =
        actor_type_bit(cast->dart) | actor_type_bit(cast->bouquet) | actor_type_bit(cast->key);
    for (const Thing *thing = rules->level->things; thing < rules->level->things + rules->level->thing_count;
         thing++) {
        const MachineCode *machine = machine_of(thing->kind);
        types |= thing_spawn_types(thing);
        types |= bit_or_none(thing->kind == THING_PUPPET ? thing->actor_type : NO_ACTOR_TYPE);
        types |= bit_or_none(machine->released_type ? machine->released_type(cast) : NO_ACTOR_TYPE);
    }
    for (int32_t type = 0; type < cast->count && rules->level->set_piece_count > 0; type++)
        types |= cast->types[type].cost > 0 ? actor_type_bit(type) : 0;
    for (ActorTypeSet before = 0; before != types;) {
        before = types;
        for (int32_t type = 0; type < cast->count; type++)
            types |= types & actor_type_bit(type)
                         ? bit_or_none(cast->types[type].sends) | bit_or_none(cast->types[type].second_sends)
                         : 0;
    }
    return types;
}
