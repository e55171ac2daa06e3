#include "sim/pathfinding.h"

#include "sim/body_collision.h"
#include "sim/decks.h"
#include "sim/set_piece.h"

enum { SEARCH_LEDGES = 48, ARRIVED = PX(6), BRINK = PX(64), HOP_HEIGHT = PX(140), LOOK_AHEAD = PX(2) };

bool path_is_clear(const Thinker *self, int32_t direction, Fixed distance)
{
    const ActorType *type = actor_type(self->rules, self->actor);
    Point feet = self->actor->body.at;
    Point toes = {feet.x + direction * (type->width / 2 + distance), feet.y};
    Box room = set_piece_bounds(self->rules, self->tableau);
    return toes.x > room.left && toes.x < room.right && body_floor_at(self->rules, self->tableau, toes) &&
           !level_blocks(self->rules->level, box_standing(toes, 2, type->height));
}

// The first link of a shortest path, by breadth-first search over the nearest few ledges.
static int32_t first_link(const Level *level, int32_t from, int32_t goal)
{
    struct {
        int32_t ledge, first_link;
    } reached[SEARCH_LEDGES] = {{from, NO_LEDGE_LINK}};
    int32_t count = 1;
    for (int32_t next = 0; next < count; next++) {
        const Ledge *ledge = &level->ledges[reached[next].ledge];
        for (int32_t link = ledge->first_link; link < ledge->first_link + ledge->link_count; link++) {
            int32_t to = level->ledge_links[link].ledge;
            int32_t first = next == 0 ? link : reached[next].first_link;
            if (to == goal)
                return first;
            int32_t seen = 0;
            while (seen < count && reached[seen].ledge != to)
                seen++;
            if (seen == count && count < SEARCH_LEDGES) {
                reached[count].ledge = to;
                reached[count++].first_link = first;
            }
        }
    }
    return NO_LEDGE_LINK;
}

// The one that holds up a body whose middle is past the brink, or else `otherwise`.
static int32_t ledge_under_heels(const Thinker *self, int32_t otherwise)
{
    const Level *level = self->rules->level;
    Point feet = self->actor->body.at;
    for (int32_t way = -1; way <= 1; way += 2) {
        Point heel = {feet.x + way * actor_type(self->rules, self->actor)->width / 2, feet.y};
        int32_t ledge = level_ledge_under(level, heel);
        if (ledge != NO_LEDGE && level->ledges[ledge].y == feet.y)
            return ledge;
    }
    return otherwise;
}

static void find_path(const Thinker *self, Point goal)
{
    const Level *level = self->rules->level;
    const Body *body = &self->actor->body;
    Mind *mind = self->mind;
    int32_t ledge = body->footing == FOOTING_DECK ? NO_LEDGE : level_ledge_under(level, body->at);
    // With its middle already past the brink, it keeps to the link that it has begun.
    bool overhanging =
        body->footing != FOOTING_DECK && (ledge == NO_LEDGE || level->ledges[ledge].y != body->at.y);
    if (overhanging && mind->link != NO_LEDGE_LINK && level->ledges[mind->ledge].y == body->at.y)
        return;
    ledge = overhanging ? ledge_under_heels(self, ledge) : ledge;
    int32_t goal_ledge = level_ledge_under(level, goal);
    if (ledge == mind->ledge && goal_ledge == mind->goal_ledge)
        return;
    bool apart = ledge != NO_LEDGE && goal_ledge != NO_LEDGE && ledge != goal_ledge;
    mind->ledge = ledge;
    mind->goal_ledge = goal_ledge;
    mind->link = apart ? first_link(level, ledge, goal_ledge) : NO_LEDGE_LINK;
}

static int32_t way_to(Fixed from, Fixed to)
{
    return abs_i32(to - from) <= ARRIVED ? 0 : sign_i32(to - from);
}

static Intent follow_link(const Thinker *self, const LedgeLink *link)
{
    Fixed x = self->actor->body.at.x;
    Fixed short_by = abs_i32(link->from_x - x);
    if (link->kind == LEDGE_WALK_OFF && short_by < BRINK)
        return intent_toward(sign_i32(link->to_x - link->from_x));
    int32_t way = way_to(x, link->from_x);
    if (way != 0)
        return intent_toward(short_by < BRINK || path_is_clear(self, way, LOOK_AHEAD) ? way : 0);
    Intent intent = intent_toward(way_to(x, link->to_x));
    intent.pressed = BUTTON_JUMP;
    intent.held |= link->kind == LEDGE_DROP_THROUGH ? BUTTON_DUCK : 0;
    return intent;
}

// The end of its deck from which it would drop onto the goal's own ledge, or 0. The nearer to the goal comes
// first.
static int32_t way_off_deck(const Thinker *self, Point goal)
{
    const Level *level = self->rules->level;
    Box deck = thing_box(self->rules, self->tableau, self->actor->body.deck);
    Box room = set_piece_bounds(self->rules, self->tableau);
    Fixed width = actor_type(self->rules, self->actor)->width;
    int32_t goal_ledge = level_ledge_under(level, goal);
    int32_t way = goal.x < box_centre(deck).x ? -1 : 1;
    for (int tries = 0; tries < 2 && goal_ledge != NO_LEDGE; tries++, way = -way) {
        Point off = {way < 0 ? deck.left - width : deck.right + width, deck.top};
        off.y += level_drop_below(level, off);
        if (off.x > room.left && off.x < room.right && level_ledge_under(level, off) == goal_ledge)
            return way;
    }
    return 0;
}

// Decks are not in the graph of ledges, so on one it heads straight for the goal.
static Intent go_straight(const Thinker *self, Point goal)
{
    const Body *body = &self->actor->body;
    int32_t way = way_to(body->at.x, goal.x);
    bool upper_deck = body->footing == FOOTING_DECK && body_can_drop(self->rules, body) &&
                      self->rules->level->things[body->deck].carrier != NO_THING;
    if (upper_deck && goal.y > body->at.y + TILE)
        return (Intent){.held = BUTTON_DUCK, .pressed = BUTTON_JUMP};
    bool comes_down =
        fight_is_on(self->tableau) && body->footing == FOOTING_DECK && goal.y > body->at.y + TILE;
    int32_t way_off = comes_down ? way_off_deck(self, goal) : 0;
    if (way_off != 0)
        return intent_toward(way_off);
    if (way == 0 && goal.y < body->at.y - TILE && goal.y > body->at.y - HOP_HEIGHT)
        return (Intent){.pressed = BUTTON_JUMP};
    return intent_toward(way != 0 && path_is_clear(self, way, LOOK_AHEAD) ? way : 0);
}

Intent path_toward(const Thinker *self, Point goal)
{
    const Body *body = &self->actor->body;
    if (body->footing != FOOTING_AIR)
        find_path(self, goal);
    const LedgeLink *link =
        self->mind->link == NO_LEDGE_LINK ? NULL : &self->rules->level->ledge_links[self->mind->link];
    if (body->footing == FOOTING_AIR)
        return intent_toward(link ? way_to(body->at.x, link->to_x) : sign_i32(body->speed.x));
    return link ? follow_link(self, link) : go_straight(self, goal);
}
