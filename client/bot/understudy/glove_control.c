#include "bot/understudy/glove_control.h"

#include "sim/actor.h"
#include "sim/decks.h"
#include "sim/view.h"

enum { SAFE_DROP_TILES = 6 };

bool glove_control_can_take(const Rules *rules, const Tableau *tableau, int32_t slot)
{
    Refusal refusal = glove_check_body(rules, tableau, slot).refusal;
    return refusal == REFUSAL_NONE || refusal == REFUSAL_NO_CUES;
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
    Intent intent = {.held = glove_key_toward(x - body->body.at.x, BUTTON_LEFT, BUTTON_RIGHT)};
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
