#include "sim/temperament.h"

#include "sim/decks.h"
#include "sim/pathfinding.h"
#include "sim/set_piece.h"
#include "sim/view.h"

enum { ECHO_TICKS = 120, NOTICE_DISTANCE = PX(720), LEVEL_WITH = PX(110), EYE_HEIGHT = PX(50) };
enum {
    CLAQUE_GROUP_DISTANCE = PX(360),
    CLAQUE_CHARGE_DISTANCE = PX(480),
    CLAQUE_RETREAT_DISTANCE = PX(260),
    CLAQUE_BEAT_TICKS = 36
};
enum { CLAQUE_ALLIES = 2, TRESPASS_MARGIN = 3 * TILE, LOOK_AHEAD = PX(4), ARRIVED = PX(8) };
enum { QUEUE_GAP = PX(64), QUEUE_PATIENCE_TICKS = 45, GLANCE_BEHIND = PX(200) };
enum { CROWDING_GAP = PX(36) };

// Where its feet may go.
static Box patrol_area(const Thinker *self)
{
    if (!actor_owns_spawn_point(self->rules, self->actor))
        return self->rules->level->rooms[self->tableau->room].box;
    Box spawn = thing_box(self->rules, self->tableau, self->actor->thing);
    Fixed half = min_i32(actor_type(self->rules, self->actor)->width, spawn.right - spawn.left) / 2;
    return box_grown(spawn, -half, 0);
}

static Point tansy_feet(const Thinker *self)
{
    return self->tableau->tansy.body.at;
}

static Intent stroll(int32_t way)
{
    Intent intent = intent_toward(way);
    intent.held |= BUTTON_STROLL;
    return intent;
}

static Intent keep_post(const Thinker *self, Point post)
{
    const Actor *actor = self->actor;
    if (abs_i32(post.x - actor->body.at.x) > TILE / 2)
        return path_toward(self, post);
    int32_t to_tansy = sign_i32(tansy_feet(self).x - actor->body.at.x);
    bool crept_up_on = to_tansy == -actor->facing && point_distance(tansy_feet(self), post) < GLANCE_BEHIND;
    return stroll(crept_up_on ? to_tansy : 0);
}

static Intent patrol(const Thinker *self)
{
    const Actor *actor = self->actor;
    Box area = patrol_area(self);
    Fixed x = actor->body.at.x;
    if (area.right - area.left < TILE)
        return keep_post(self, box_feet(area));
    if (x < area.left - TILE || x > area.right + TILE)
        return path_toward(self, box_feet(area));
    if (actor->body.footing == FOOTING_AIR)
        return stroll(sign_i32(actor->body.speed.x));
    int32_t way = actor->facing;
    for (int tries = 0; tries < 2; tries++, way = -way)
        if ((way < 0 ? x > area.left : x < area.right) && path_is_clear(self, way, LOOK_AHEAD))
            return stroll(way);
    return stroll(0);
}

static bool is_ally(const Thinker *self, const Actor *other)
{
    return other != self->actor && actor_active(other) && actor_type(self->rules, other)->playable;
}

// The nearest to Tansy moves first. One kept waiting too long hops over.
static Intent in_turn(const Thinker *self, Intent intent)
{
    const Body *body = &self->actor->body;
    int32_t way = intent_direction(intent);
    if (way == 0 || body->footing == FOOTING_AIR)
        return intent;
    Fixed own_distance = point_distance(body->at, tansy_feet(self));
    for (const Actor *other = self->tableau->actors; other < self->tableau->actors + ACTOR_CAP; other++) {
        Fixed ahead = way * (other->body.at.x - body->at.x);
        if (ahead <= 0 || ahead >= QUEUE_GAP || other->body.at.y != body->at.y || !is_ally(self, other) ||
            point_distance(other->body.at, tansy_feet(self)) >= own_distance)
            continue;
        if (++self->mind->blocked_ticks < QUEUE_PATIENCE_TICKS || !path_is_clear(self, way, 3 * TILE))
            return (Intent){0};
        intent.pressed |= BUTTON_JUMP;
        break;
    }
    self->mind->blocked_ticks = 0;
    return intent;
}

static Intent chase(const Thinker *self, Point goal)
{
    if (point_distance(goal, self->actor->body.at) > NOTICE_DISTANCE)
        return patrol(self);
    return in_turn(self, path_toward(self, goal));
}

static Point on_deck(const Thinker *self, Point place, int32_t deck)
{
    return point_plus(place, thing_offset(self->rules, self->tableau, deck));
}

static Intent echo(const Thinker *self)
{
    int32_t stride =
        self->tableau->tick / TRAIL_STRIDE_TICKS + TRAIL_LENGTH - ECHO_TICKS / TRAIL_STRIDE_TICKS;
    int32_t at = stride % TRAIL_LENGTH;
    return chase(self, on_deck(self, self->server->trail[at], self->server->trail_decks[at]));
}

static Intent ham(const Thinker *self)
{
    const ServerState *server = self->server;
    if (server->applauded_at.y == 0) // nothing yet, since she spawned
        return patrol(self);
    return chase(self, on_deck(self, server->applauded_at, server->applauded_deck));
}

static Intent stickler(const Thinker *self)
{
    Box area = patrol_area(self);
    Point tansy = tansy_feet(self);
    Fixed x = self->actor->body.at.x;
    if (x < area.left - TILE || x > area.right + TILE)
        return path_toward(self, box_feet(area));
    bool trespass = box_contains(box_grown(area, TRESPASS_MARGIN, TRESPASS_MARGIN), tansy);
    Fixed goal = trespass ? clamp_i32(tansy.x, area.left, area.right) : box_centre(area).x;
    int32_t way = abs_i32(goal - x) > ARRIVED ? sign_i32(goal - x) : 0;
    if (way == 0 && self->actor->facing == -sign_i32(tansy.x - x) && abs_i32(tansy.x - x) > TILE / 2)
        return stroll(-self->actor->facing);
    return intent_toward(way != 0 && path_is_clear(self, way, LOOK_AHEAD) ? way : 0);
}

static bool claque_is_charging(const Thinker *self)
{
    return self->mind->charge_at != 0 && self->tableau->tick >= self->mind->charge_at;
}

static void claque_schedule_charge(const Thinker *self)
{
    const Actor *actors = self->tableau->actors;
    uint32_t group = 0;
    int32_t count = 0;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++)
        if (is_ally(self, &actors[slot]) &&
            point_distance(actors[slot].body.at, self->actor->body.at) < CLAQUE_GROUP_DISTANCE) {
            group |= 1U << slot;
            count++;
        }
    if (count < CLAQUE_ALLIES)
        return;
    // The beat after next, which leaves a whole one for the warning.
    self->mind->charge_at = (self->tableau->tick / CLAQUE_BEAT_TICKS + 2) * CLAQUE_BEAT_TICKS;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++)
        if ((group >> slot & 1U) && self->server->minds[slot].charge_at == 0)
            self->server->minds[slot].charge_at = self->mind->charge_at;
}

static Intent claque(const Thinker *self)
{
    Point feet = self->actor->body.at;
    Fixed distance = point_distance(tansy_feet(self), feet);
    if (claque_is_charging(self))
        return chase(self, tansy_feet(self));
    if (self->mind->charge_at == 0 && distance < CLAQUE_CHARGE_DISTANCE)
        claque_schedule_charge(self);
    // They hop together on the beat before, which is her warning.
    if (self->mind->charge_at != 0)
        return (Intent){
            .pressed = self->tableau->tick == self->mind->charge_at - CLAQUE_BEAT_TICKS ? BUTTON_JUMP : 0};
    int32_t away = feet.x < tansy_feet(self).x ? -1 : 1;
    return stroll(distance < CLAQUE_RETREAT_DISTANCE && path_is_clear(self, away, LOOK_AHEAD) ? away : 0);
}

// Of two that wait on one spot, the later comer gives way.
static bool is_crowding(const Thinker *self)
{
    const Actor *actors = self->tableau->actors;
    for (const Actor *other = actors; other < actors + ACTOR_CAP; other++)
        if (other->id < self->actor->id && is_ally(self, other) &&
            other->body.at.y == self->actor->body.at.y &&
            abs_i32(other->body.at.x - self->actor->body.at.x) < CROWDING_GAP)
            return true;
    return false;
}

// It comes within range of her and waits there, facing her, rather than walking into her unannounced.
static Intent hunter(const Thinker *self)
{
    const Actor *actor = self->actor;
    Point tansy = tansy_feet(self);
    int32_t way = actor_direction_to_tansy(self->tableau, actor);
    // Decks and trapdoors are no tiles, so the drop is measured only while she is in the air.
    bool airborne = self->tableau->tansy.body.footing == FOOTING_AIR;
    Point under_her = {tansy.x, tansy.y + (airborne ? level_drop_below(self->rules->level, tansy) : 0)};
    bool level = min_i32(abs_i32(tansy.y - actor->body.at.y), abs_i32(under_her.y - actor->body.at.y)) < TILE;
    Point eye = {actor->body.at.x, actor->body.at.y - EYE_HEIGHT};
    bool in_range = abs_i32(tansy.x - actor->body.at.x) <
                    actor_type(self->rules, actor)->range * HUNTING_RANGE_PERCENT / 100;
    if (level && in_range && actor->body.footing != FOOTING_AIR &&
        level_sight_clear(self->rules->level, eye, (Point){tansy.x, eye.y})) {
        if (is_crowding(self) && path_is_clear(self, -way, LOOK_AHEAD))
            return stroll(-way);
        return stroll(actor->facing == way ? 0 : way);
    }
    return fight_is_on(self->tableau) ? in_turn(self, path_toward(self, under_her)) : chase(self, under_her);
}

static bool waits_its_turn(const Thinker *self)
{
    const Actor *actors = self->tableau->actors;
    for (const Actor *other = actors;
         other < actors + ACTOR_CAP && actor_is_in_cast(self->rules, self->actor); other++)
        if (is_ally(self, other) && !(other->flags & ACTOR_CUED) &&
            (other->pose == POSE_WARN || other->pose == POSE_ATTACK))
            return true;
    return false;
}

bool temperament_is_ready(const Thinker *self)
{
    const Actor *actor = self->actor;
    // A walker cannot attack in mid-hop, and would only stop steering if it tried.
    bool hopping = actor->body.footing == FOOTING_AIR && !actor_behaviour(self->rules, actor)->flies;
    return actor->pose == POSE_STAND && !hopping && self->tableau->tick >= actor->ready_at &&
           self->tableau->tansy.state == TANSY_ON_STAGE &&
           (self->mind->temperament != TEMPERAMENT_CLAQUE || claque_is_charging(self)) &&
           actor_is_in_view(self->rules, self->tableau, actor) && !waits_its_turn(self);
}

bool temperament_hunter_is_ready(const Thinker *self)
{
    return self->mind->temperament == TEMPERAMENT_HUNTER && temperament_is_ready(self);
}

Intent temperament_steer(const Thinker *self)
{
    if (self->actor->pose != POSE_STAND)
        return (Intent){0};
    switch (self->mind->temperament) {
    case TEMPERAMENT_ECHO:
        return echo(self);
    case TEMPERAMENT_HAM:
        return ham(self);
    case TEMPERAMENT_STICKLER:
        return stickler(self);
    case TEMPERAMENT_CLAQUE:
        return claque(self);
    case TEMPERAMENT_HUNTER:
        return hunter(self);
    case TEMPERAMENT_BOARDER:
        return path_toward(self, box_feet(thing_box(self->rules, self->tableau, self->mind->crank)));
    default:
        return patrol(self);
    }
}

int32_t temperament_sees_tansy(const Thinker *self, bool turns)
{
    const Actor *actor = self->actor;
    Point feet = actor->body.at;
    Point tansy = tansy_feet(self);
    int32_t way = actor_direction_to_tansy(self->tableau, actor);
    if ((!turns && way != actor->facing) || abs_i32(tansy.y - feet.y) > LEVEL_WITH ||
        abs_i32(tansy.x - feet.x) > actor_type(self->rules, actor)->range || !temperament_is_ready(self))
        return 0;
    Point eye = {feet.x, feet.y - EYE_HEIGHT};
    return level_sight_clear(self->rules->level, eye, (Point){tansy.x, tansy.y - EYE_HEIGHT}) ? way : 0;
}

bool temperament_would_stray(const Thinker *self, Fixed length)
{
    Box area = patrol_area(self);
    Fixed end = self->actor->body.at.x + length;
    return self->mind->temperament == TEMPERAMENT_STICKLER &&
           (length < 0 ? end < area.left : end > area.right);
}

Intent temperament_rein_in(const Thinker *self, Fixed stopping_distance)
{
    int32_t facing = self->actor->facing;
    bool safe = path_is_clear(self, facing, stopping_distance) &&
                !temperament_would_stray(self, facing * stopping_distance);
    return intent_toward(safe ? 0 : -facing);
}

void temperament_watch_tansy(const Rules *rules, const Tableau *tableau, ServerState *server, bool reset)
{
    const Body *body = &tableau->tansy.body;
    Point place = point_minus(body->at, thing_offset(rules, tableau, body->deck));
    int32_t first = reset ? 0 : tableau->tick / TRAIL_STRIDE_TICKS % TRAIL_LENGTH;
    for (int32_t at = first; at < (reset ? TRAIL_LENGTH : first + 1); at++) {
        server->trail[at] = place;
        server->trail_decks[at] = body->deck;
    }
    if (reset || tableau->run.applause > server->applause_noted) {
        server->applauded_at = reset ? (Point){0, 0} : place;
        server->applauded_deck = body->deck;
    }
    server->applause_noted = tableau->run.applause;
}
