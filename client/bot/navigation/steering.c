#include "bot/navigation/steering.h"

#include "bot/navigation/paper_tearing.h"
#include "bot/navigation/spring_climb.h"
#include "bot/navigation/swinging.h"
#include "sim/keys.h"
#include "sim/machinery.h"

enum {
    ARRIVAL_TOLERANCE = PX(6),
    HOP_TICKS = 5,

    MAX_WALK_TICKS = 48,
    UPDRAUGHT_TOLERANCE = PX(30),

    // She lets go of a ring between these two, as swinging_outward_percent measures them.
    EARLY_RELEASE_PERCENT = 35,
    LATE_RELEASE_PERCENT = 70,
    FULL_SWING_PERCENT = 90,
};

// Releases the key early enough to stop on the target.
static int32_t direction_to(const Rules *rules, const Body *body, Fixed across)
{
    const TansyTuning *tansy = &rules->tuning->tansy;
    Fixed deceleration = body->footing == FOOTING_AIR ? tansy->air_acceleration : tansy->ground_acceleration;
    Fixed stopping_distance = body->speed.x * abs_i32(body->speed.x) / (2 * deceleration);
    return abs_i32(across - stopping_distance) <= ARRIVAL_TOLERANCE ? 0
                                                                    : sign_i32(across - stopping_distance);
}

static bool must_duck(const Rules *rules, const Body *body, int32_t direction)
{
    const TansyTuning *tansy = &rules->tuning->tansy;
    int32_t column = tile_of(body->at.x + direction * (tansy->width / 2 + tansy->run_speed));
    return tile_blocks(level_tile(rules->level, column, tile_of(body->at.y - tansy->height))) &&
           !tile_blocks(level_tile(rules->level, column, tile_of(body->at.y - 1)));
}

static bool holds_jump(const Steering *steering, const Body *body, bool glides)
{
    bool climbing = steering->ticks == 0 || body->speed.y < 0;
    switch (steering->move.kind) {
    case MOVE_HOP:
        return steering->ticks < HOP_TICKS;
    case MOVE_JUMP:
        return climbing;
    case MOVE_GLIDE:
    case MOVE_VAULT:
    case MOVE_PLUNGE:
        return climbing || glides;
    case MOVE_DRIFT:
        return steering->was_airborne && glides;
    case MOVE_DROP:
        return steering->ticks == 0;
    default:
        return false;
    }
}

static Intent swing_toward(const NavMove *move, const NavGraph *graph, const Rules *rules,
                           const Tableau *tableau)
{
    const Tansy *tansy = &tableau->tansy;
    const NavPlatform *target = &graph->platforms[move->platform];
    if (move->kind <= MOVE_DUCK || target->thing == tansy->hook.ring)
        return (Intent){.held = BUTTON_JUMP};
    Point goal = nav_slot_position(graph, rules, tableau, move->platform, move->slot);
    Fixed across = goal.x - ring_pivot(rules, tableau, tansy->hook.ring).x;
    int32_t way = across < 0 ? -1 : 1;
    int32_t outward = swinging_outward_percent(rules, tableau, way);
    bool below = goal.y > tansy->body.at.y && abs_i32(across) < 4 * TILE;
    goal.y -= target->is_ring ? 0 : TILE;
    bool enough = move->kind != MOVE_GLIDE && outward >= EARLY_RELEASE_PERCENT &&
                  swinging_fling_reaches(rules, tableau, goal);
    bool utmost = outward >= LATE_RELEASE_PERCENT && hook_swing_percent(rules, tableau) >= FULL_SWING_PERCENT;
    if (below && outward < EARLY_RELEASE_PERCENT && outward >= 0)
        return (Intent){.held = BUTTON_DUCK};
    return (Intent){.held = (uint16_t)(swinging_pump_key(tansy, way) | (enough || utmost ? 0 : BUTTON_JUMP))};
}

// Whether she is coming down on a spring that needs her parasol. At the top of its throw she has arrived.
static bool must_plunge(const NavMove *move, const NavGraph *graph, const Rules *rules,
                        const Tableau *tableau)
{
    int32_t thing = graph->platforms[move->platform].thing;
    const Body *body = &tableau->tansy.body;
    if (!machine_at(rules->level, thing)->spring_needs_bounce || body->footing != FOOTING_AIR ||
        body->speed.y < 0)
        return false;
    Box spring = thing_box(rules, tableau, thing);
    return body->at.x > spring.left - TILE / 2 && body->at.x < spring.right + TILE / 2 &&
           body->at.y < spring.bottom &&
           body->at.y >= nav_slot_position(graph, rules, tableau, move->platform, 0).y;
}

static Intent with_plunge(const Tansy *tansy, Intent intent)
{
    intent.held = (uint16_t)((intent.held & ~BUTTON_JUMP) | BUTTON_DUCK);
    intent.pressed |= tansy->swing == SWING_PLUNGE ? 0 : BUTTON_ATTACK;
    return intent;
}

void steering_pretend_attacks(const Rules *rules, Tableau *tableau, Intent steering)
{
    Tansy *tansy = &tableau->tansy;
    if (steering.pressed & BUTTON_ATTACK) {
        tansy->swing = SWING_PLUNGE;
        tansy->swing_since = tableau->tick;
    } else if (tansy->swing == SWING_PLUNGE && !(steering.held & BUTTON_DUCK) &&
               tableau->tick - tansy->swing_since >= rules->tuning->parasol.blow_ticks) {
        tansy->swing = SWING_NONE;
    }
    paper_pretend_tearing(rules, tableau, steering);
}

// The nearest spring or paper under her feet, or NO_THING.
static int32_t thing_to_plunge_on(const Rules *rules, const Tableau *tableau)
{
    Point feet = tableau->tansy.body.at;
    int32_t nearest = NO_THING;
    Fixed highest = INT32_MAX;
    ThingList close = level_things_close(rules->level, feet);
    for (const int32_t *index = close.things; index < close.things + close.count; index++) {
        const MachineCode *machine = machine_at(rules->level, *index);
        if (!machine->is_spring && (machine->floor != FLOOR_PAPER || thing_spent(tableau, *index)))
            continue;
        Box box = box_grown(thing_box(rules, tableau, *index), TILE / 2, 0);
        if (feet.x >= box.left && feet.x <= box.right && box.top >= feet.y && box.top < highest) {
            highest = box.top;
            nearest = *index;
        }
    }
    return nearest;
}

// False once the drum has thrown her, or she is through the paper.
static bool is_plunge_to_come(Steering *steering, const Rules *rules, const Tableau *tableau)
{
    const Body *body = &tableau->tansy.body;
    if (steering->move.kind == MOVE_PLUNGE && steering->ticks == 0)
        steering->plunges_on = thing_to_plunge_on(rules, tableau);
    if (steering->plunges_on == NO_THING)
        return false;
    Box box = thing_box(rules, tableau, steering->plunges_on);
    bool thrown = machine_at(rules->level, steering->plunges_on)->is_spring && steering->ticks > 0 &&
                  body->speed.y < 0 && body->at.y > box.top - 2 * TILE;
    if (thrown || body->at.y > box.top + TILE / 2)
        steering->plunges_on = NO_THING;
    return steering->plunges_on != NO_THING;
}

// The nearest place to `x` that is clear of the thing's ends, where the floor beside it would hold her up.
static Fixed well_within(const Rules *rules, const Tableau *tableau, int32_t thing, Fixed x)
{
    Box box = box_grown(thing_box(rules, tableau, thing), -TILE * 3 / 4, 0);
    return box.left < box.right ? clamp_i32(x, box.left, box.right) : box_centre(box).x;
}

static Point goal_of(const NavMove *move, const NavGraph *graph, const Rules *rules, const Tableau *tableau)
{
    Point goal = nav_slot_position(graph, rules, tableau, move->platform, move->slot);
    const NavPlatform *platform = &graph->platforms[move->platform];
    if (move->kind != MOVE_WAIT || move->slot < 0 || move->slot >= platform->slot_count)
        return goal;
    int32_t trapdoor = graph->nodes[platform->first_node + move->slot].trapdoor;
    return (Point){trapdoor == NO_THING ? goal.x : well_within(rules, tableau, trapdoor, goal.x), goal.y};
}

static Intent plunge_on(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    const Body *body = &tableau->tansy.body;
    int32_t direction =
        direction_to(rules, body, well_within(rules, tableau, thing, body->at.x) - body->at.x);
    Intent intent = intent_toward(direction);
    if (body->footing != FOOTING_AIR)
        return (Intent){.held = intent.held | BUTTON_JUMP, .pressed = BUTTON_JUMP};
    return body->speed.y < 0 ? intent : with_plunge(&tableau->tansy, intent);
}

static Intent climb_springs(const Rules *rules, const Tableau *tableau)
{
    const Actor *spring = spring_climb_next(rules, tableau);
    const Body *body = &tableau->tansy.body;
    int32_t direction = direction_to(rules, body, spring->body.at.x - body->at.x);
    Intent intent = spring_climb_keys(rules, tableau, spring);
    intent.held |= key_across(direction);
    return intent;
}

Intent steering_step(Steering *steering, const NavGraph *graph, const Rules *rules, const Tableau *tableau)
{
    const Body *body = &tableau->tansy.body;
    MoveKind kind = steering->move.kind;
    bool grounded = body->footing != FOOTING_AIR;
    bool starting = steering->ticks == 0 && (grounded || tableau->tick < tableau->tansy.coyote_until);
    steering->was_airborne |= !grounded;
    if (steering->ticks == 0)
        steering->first_ring = tableau->tansy.hook.ring;
    if (tansy_is_hooked(&tableau->tansy)) {
        steering->ticks++;
        return swing_toward(&steering->move, graph, rules, tableau);
    }

    if (is_plunge_to_come(steering, rules, tableau)) {
        steering->ticks++;
        return plunge_on(rules, tableau, steering->plunges_on);
    }

    const Actor *top = steering->by_springs ? spring_climb_top(rules, tableau) : NULL;
    steering->by_springs = top && !spring_climb_has_bounced(rules, tableau, top);
    if (steering->by_springs) {
        steering->ticks++;
        return climb_springs(rules, tableau);
    }

    Point goal = goal_of(&steering->move, graph, rules, tableau);
    if (body->at.y < steering->via.y)
        steering->via = (Point){0, 0};
    bool soars = steering->via.y != 0;
    int32_t direction = direction_to(rules, body, (soars ? steering->via.x : goal.x) - body->at.x);
    if (kind == MOVE_DUCK || (kind == MOVE_VAULT && body->at.y > goal.y + TILE && body->speed.y <= 0))
        direction = 0;

    Intent intent = intent_toward(direction);
    bool glides = soars || graph->platforms[steering->move.platform].is_updraught ||
                  graph->platforms[steering->move.platform].is_ring ||
                  abs_i32(goal.x - body->at.x) > TILE / 2;
    if (holds_jump(steering, body, glides)) {
        intent.held |= BUTTON_JUMP;
        intent.pressed |= starting ? BUTTON_JUMP : 0;
    }
    if (kind == MOVE_DUCK || (kind == MOVE_DROP && starting) ||
        (kind == MOVE_WALK && grounded && must_duck(rules, body, direction)))
        intent.held |= BUTTON_DUCK;
    if (must_plunge(&steering->move, graph, rules, tableau))
        intent = with_plunge(&tableau->tansy, intent);
    if (kind == MOVE_USE && starting)
        intent.pressed |= BUTTON_CONTEXT;
    steering->ticks++;
    return intent;
}

int32_t steering_end_node(const Steering *steering, const NavGraph *graph, const Rules *rules,
                          const Tableau *tableau)
{
    const Body *body = &tableau->tansy.body;
    const NavMove *move = &steering->move;
    if (tansy_is_hooked(&tableau->tansy)) {
        int32_t ring = tableau->tansy.hook.ring;
        bool stays = move->kind <= MOVE_DUCK || graph->platforms[move->platform].thing == ring;
        bool over = ring != steering->first_ring || (stays && steering->ticks >= STEERING_WAIT_TICKS);
        return over && steering->ticks > 0 ? nav_node_of_body(graph, rules, tableau, body) : NO_NODE;
    }
    if (body->footing == FOOTING_AIR) {
        if (!graph->platforms[move->platform].is_updraught || !tableau->tansy.gliding)
            return NO_NODE;
        Point top = nav_slot_position(graph, rules, tableau, move->platform, 0);
        bool arrived = abs_i32(top.x - body->at.x) < UPDRAUGHT_TOLERANCE && body->at.y < top.y;
        return arrived ? nav_node_of_slot(graph, rules, tableau, move->platform, 0) : NO_NODE;
    }
    int32_t node = nav_node_of_body(graph, rules, tableau, body);
    if (node == NO_NODE || steering->was_airborne)
        return node;
    if (steering->by_springs)
        return NO_NODE;
    if (move->kind != MOVE_WALK && move->kind != MOVE_DRIFT)
        return steering->ticks >= STEERING_WAIT_TICKS ? node : NO_NODE;
    bool arrived = graph->nodes[node].platform == move->platform && graph->nodes[node].slot == move->slot;
    return (arrived && steering->ticks > 0) || steering->ticks >= MAX_WALK_TICKS ? node : NO_NODE;
}

NavMove nav_move_wait(const NavGraph *graph, int32_t node)
{
    return (NavMove){MOVE_WAIT, graph->nodes[node].platform, graph->nodes[node].slot};
}

NavMove nav_move_toward(const NavGraph *graph, const Rules *rules, const Tableau *tableau, MoveKind kind,
                        int32_t platform, Fixed x)
{
    int32_t slot_count = graph->platforms[platform].slot_count;
    int32_t margin = slot_count > 2;
    int32_t slot = nav_nearest_slot(graph, rules, tableau, platform, x);
    return (NavMove){kind, platform, clamp_i32(slot, margin, slot_count - 1 - margin)};
}

bool nav_in_jump_range(const Rules *rules, Point from, Box target)
{
    const TansyTuning *tansy = &rules->tuning->tansy;
    int32_t rise_ticks = tansy->jump_speed / rules->tuning->stage.gravity;
    Fixed fall = target.bottom - (from.y - rise_ticks * tansy->jump_speed / 2 - TILE / 2);
    Fixed across = max_i32(target.left - from.x, from.x - target.right);
    return fall >= 0 && across / tansy->run_speed <= rise_ticks + fall / tansy->glide_fall_speed;
}
