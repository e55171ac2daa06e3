#include "sim/double.h"

#include "data/units.h"
#include "sim/body_collision.h"
#include "sim/tansy.h"

enum { FLAGS, TIMERS, HOOK_SPEED }; // in Actor.state

// A number that is packed into a word of Actor.state.
typedef struct {
    int word, shift, bits;
} Field;

static const Field RISING = {FLAGS, 0, 1}, GLIDING = {FLAGS, 1, 1}, FLUNG = {FLAGS, 2, 1},
                   TIRED = {FLAGS, 3, 1}, RING = {FLAGS, 4, 11}, LAST_RING = {FLAGS, 15, 11},
                   HOOK_TICKS = {TIMERS, 0, 8}, EARLY_JUMP = {TIMERS, 8, 6}, LATE_JUMP = {TIMERS, 14, 6};
_Static_assert(THING_CAP <= 1 << 11, "a ring fits its field");

static int32_t get(const Actor *actor, Field field)
{
    return (int32_t)((uint32_t)actor->state[field.word] >> field.shift & ((1U << field.bits) - 1));
}

static void put(Actor *actor, Field field, int32_t value)
{
    int32_t most = (1 << field.bits) - 1;
    actor->state[field.word] = (actor->state[field.word] & ~(most << field.shift)) | clamp_i32(value, 0, most)
                                                                                         << field.shift;
}

static int32_t ring_or_none(const Level *level, int32_t thing)
{
    return thing < level->thing_count && level->things[thing].kind == THING_RING ? thing : NO_THING;
}

static Tansy as_tansy(const Rules *rules, const Tableau *tableau, const Actor *actor)
{
    int32_t last_tick = tableau->tick - 1;
    return (Tansy){.body = actor->body,
                   .facing = actor->facing,
                   .rising = get(actor, RISING),
                   .gliding = get(actor, GLIDING),
                   .jump_buffer_until = last_tick + get(actor, EARLY_JUMP),
                   .coyote_until = last_tick + get(actor, LATE_JUMP),
                   .hook = {.ring = ring_or_none(rules->level, get(actor, RING)),
                            .last_ring = ring_or_none(rules->level, get(actor, LAST_RING)),
                            .since = last_tick - get(actor, HOOK_TICKS),
                            .speed = clamp_i32(actor->state[HOOK_SPEED], -TOP_SPEED, TOP_SPEED),
                            .heading = actor->facing,
                            .flung = get(actor, FLUNG),
                            .tired = get(actor, TIRED)}};
}

static void take_back(const Tableau *tableau, const Tansy *moved, Actor *actor)
{
    actor->body = moved->body;
    actor->facing = moved->facing;
    put(actor, RISING, moved->rising);
    put(actor, GLIDING, moved->gliding);
    put(actor, EARLY_JUMP, moved->jump_buffer_until - tableau->tick);
    put(actor, LATE_JUMP, moved->coyote_until - tableau->tick);
    put(actor, RING, moved->hook.ring);
    put(actor, LAST_RING, moved->hook.last_ring);
    put(actor, HOOK_TICKS, tableau->tick - moved->hook.since);
    put(actor, FLUNG, moved->hook.flung);
    put(actor, TIRED, moved->hook.tired);
    actor->state[HOOK_SPEED] = moved->hook.speed;
}

// It stands in for her for one call. Her tricks are not its own, and its events would be taken for hers.
bool double_move(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent)
{
    Tansy her = tableau->tansy;
    Events events = tableau->events;
    int32_t tricks = tableau->run.tricks;
    tableau->tansy = as_tansy(rules, tableau, actor);
    tableau->run.tricks = 0;
    tansy_move(rules, tableau, intent);
    Tansy moved = tableau->tansy;
    tableau->tansy = her;
    tableau->events = events;
    tableau->run.tricks = tricks;

    if (actor->body.footing != FOOTING_AIR && moved.body.speed.y < 0)
        tableau_emit(tableau, EVENT_HOP, actor->body.at, actor->type, 0);
    take_back(tableau, &moved, actor);
    return moved.state == TANSY_ON_STAGE;
}

void double_let_go(Actor *actor)
{
    actor->state[FLAGS] = 0;
    put(actor, TIRED, true);
}

void double_regain_grip(Actor *actor)
{
    put(actor, TIRED, false);
}

bool double_is_gliding(const Actor *actor)
{
    return get(actor, GLIDING);
}

bool double_is_hooked(const Actor *actor)
{
    return get(actor, RING) != NO_THING;
}

bool double_holds_jump(const Actor *actor)
{
    return get(actor, RISING) || double_is_gliding(actor) || double_is_hooked(actor);
}

int32_t double_ring(const Level *level, const Actor *actor)
{
    return ring_or_none(level, get(actor, RING));
}

int32_t double_hooked_ticks(const Actor *actor)
{
    return get(actor, HOOK_TICKS);
}
