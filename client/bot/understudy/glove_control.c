#include "bot/understudy/glove_control.h"

#include "sim/actor.h"
#include "sim/machinery.h"
#include "sim/view.h"

enum { ARRIVAL_TOLERANCE = PX(14), TAP_EVERY_TICKS = 10, SAFE_DROP_TILES = 6 };

static bool is_allowed(GloveTarget reach)
{
    return reach.refusal == REFUSAL_NONE || reach.refusal == REFUSAL_NO_CUES;
}

bool glove_control_can_take(const Rules *rules, const Tableau *tableau, int32_t slot)
{
    const Actor *actor = &tableau->actors[slot];
    return actor_active(actor) && actor_type(rules, actor)->playable &&
           box_overlaps(actor_box(rules, actor), view_open_box(tableau)) &&
           is_allowed(glove_check_body(rules, tableau, slot));
}

bool glove_control_can_cue(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    return machine_at(rules->level, thing)->effect != TRIGGER_IGNORED &&
           box_contains(view_box(tableau), glove_handle(rules, tableau, thing)) &&
           thing_enabled(rules, tableau, thing);
}

int32_t glove_control_nearest_body(const Rules *rules, const Tableau *tableau, Point point)
{
    int32_t nearest = NO_ACTOR;
    Fixed least = INT32_MAX;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        Fixed distance = point_distance(tableau->actors[slot].body.at, point);
        if (distance < least && glove_control_can_take(rules, tableau, slot)) {
            least = distance;
            nearest = slot;
        }
    }
    return nearest;
}

static uint16_t key_toward(Fixed offset, Button less, Button more)
{
    return abs_i32(offset) <= ARRIVAL_TOLERANCE ? 0 : offset < 0 ? (uint16_t)less : (uint16_t)more;
}

Intent glove_control_fly_to(const Rules *rules, const Tableau *tableau, Point goal)
{
    Point at = glove_position(tableau);
    Point speed = tableau->glove.speed;
    Fixed twice_deceleration = 2 * rules->tuning->glove.acceleration;
    Point offset = {goal.x - at.x - speed.x * abs_i32(speed.x) / twice_deceleration,
                    goal.y - at.y - speed.y * abs_i32(speed.y) / twice_deceleration};
    return (Intent){.held = key_toward(offset.x, BUTTON_LEFT, BUTTON_RIGHT) |
                            key_toward(offset.y, BUTTON_JUMP, BUTTON_DUCK)};
}

// Presses are spaced out, because online the answer to one takes a round trip.
static uint16_t tap_if(const Tableau *tableau, GloveTarget reach, int32_t target, Button button)
{
    bool due = tableau->tick % TAP_EVERY_TICKS == 0;
    return due && reach.target == target && reach.refusal == REFUSAL_NONE ? (uint16_t)button : 0;
}

Intent glove_control_take_body(const Rules *rules, const Tableau *tableau, int32_t slot)
{
    Intent intent =
        glove_control_fly_to(rules, tableau, box_centre(actor_box(rules, &tableau->actors[slot])));
    intent.pressed = tap_if(tableau, glove_nearest_body(rules, tableau), slot, BUTTON_CONTEXT);
    return intent;
}

Intent glove_control_cue_machine(const Rules *rules, const Tableau *tableau, int32_t thing, bool cue_now)
{
    Intent intent = glove_control_fly_to(rules, tableau, glove_handle(rules, tableau, thing));
    if (cue_now)
        intent.pressed = tap_if(tableau, glove_nearest_machine(rules, tableau), thing, BUTTON_CUE);
    return intent;
}

bool glove_control_has_floor_at(const Rules *rules, const Tableau *tableau, const Actor *body, Fixed x)
{
    Box deck = thing_box(rules, tableau, body->body.deck);
    if (body->body.deck != NO_THING && x > deck.left && x < deck.right)
        return true;
    for (int32_t down = 0; down <= SAFE_DROP_TILES; down++) {
        Tile tile = level_tile(rules->level, tile_of(x), tile_of(body->body.at.y) + down);
        if (tile_supports(tile) || tile == TILE_DROP)
            return tile != TILE_DROP;
    }
    return false;
}

Intent glove_control_walk_to(const Rules *rules, const Tableau *tableau, const Actor *body, Fixed x,
                             bool careful)
{
    Intent intent = {.held = key_toward(x - body->body.at.x, BUTTON_LEFT, BUTTON_RIGHT)};
    int32_t direction = intent_direction(intent);
    Box box = actor_box(rules, body);
    if (careful && body->body.footing != FOOTING_AIR &&
        !glove_control_has_floor_at(rules, tableau, body, body->body.at.x + direction * TILE))
        return (Intent){0};
    if (level_blocks(rules->level, box_moved(box, (Point){direction * TILE / 2, 0})) ||
        body->body.speed.y < 0)
        intent.held |= BUTTON_JUMP;
    return intent;
}
