#include "bot/understudy/casting_play.h"

#include "sim/casting.h"

#include <string.h>

// It gives up on a plan after this many keys.
enum { PRESS_LIMIT = 160, UPGRADE_TRIES = 40 };

typedef struct {
    const Rules *rules;
    const Tableau *tableau;
    int32_t *slots;
    int32_t count;
} Plan;

static bool is_puppet_slot(const Plan *plan, int32_t slot)
{
    return plan->rules->level->things[casting_thing(plan->rules, plan->tableau, slot)].kind == THING_PUPPET;
}

static int32_t cost_of(const Plan *plan)
{
    return casting_cost(plan->rules, plan->tableau->casting.piece, plan->slots);
}

static bool try_slot(const Plan *plan, int32_t slot, int32_t value)
{
    int32_t before = plan->slots[slot];
    plan->slots[slot] = value;
    if (cost_of(plan) > casting_budget(plan->rules, plan->tableau) ||
        thing_spent(plan->tableau, casting_thing(plan->rules, plan->tableau, slot)))
        plan->slots[slot] = before;
    return plan->slots[slot] == value;
}

static void plan_only(const Plan *plan, int32_t type)
{
    for (int32_t slot = 0; slot < plan->count; slot++)
        plan->slots[slot] = is_puppet_slot(plan, slot) ? SLOT_EMPTY : plan->slots[slot];
    for (int32_t slot = 0; slot < plan->count && is_puppet_slot(plan, slot); slot++)
        try_slot(plan, slot, type + 1);
}

static int32_t worth_of(const Plan *plan, int32_t value)
{
    return value == SLOT_EMPTY ? 0 : plan->rules->cast->types[value - 1].cost;
}

// Spends the purse on more puppets first, then on stronger ones, and what is left on machines.
static void plan_upgrades(const Plan *plan, Random *random)
{
    for (int32_t tries = 0; tries < 2 * UPGRADE_TRIES; tries++) {
        int32_t slot = random_below(random, plan->count);
        int32_t type = NO_ACTOR_TYPE;
        for (int32_t offered = 0, other = 0; other < plan->rules->cast->count; other++)
            if (casting_offers(plan->rules, plan->tableau, other) && random_below(random, ++offered) == 0)
                type = other;
        if (is_puppet_slot(plan, slot) && (plan->slots[slot] == SLOT_EMPTY || tries >= UPGRADE_TRIES) &&
            worth_of(plan, type + 1) > worth_of(plan, plan->slots[slot]))
            try_slot(plan, slot, type + 1);
    }
    for (int32_t slot = 0; slot < plan->count; slot++)
        if (!is_puppet_slot(plan, slot))
            try_slot(plan, slot, 1);
}

bool casting_play_has_work(CastingPlay *play, Reflexes *reflexes, const Habit *habit, const Rules *rules,
                           const Tableau *tableau)
{
    const Casting *casting = &tableau->casting;
    if (casting->piece == NO_THING)
        return false;
    int32_t budget = casting_budget(rules, tableau);
    if (play->epoch != tableau->match.epoch || play->piece != casting->piece || play->budget != budget) {
        *play = (CastingPlay){.epoch = tableau->match.epoch, .piece = casting->piece, .budget = budget};
        memcpy(play->slots, casting->slots, sizeof play->slots);
        Plan plan = {rules, tableau, play->slots, level_set_piece(rules->level, casting->piece)->slot_count};
        if (habit->cast != 0)
            plan_only(&plan, __builtin_ctzll(habit->cast));
        else
            plan_upgrades(&plan, &reflexes->random);
    }
    return play->presses < PRESS_LIMIT && memcmp(play->slots, casting->slots, sizeof play->slots) != 0;
}

// Whether the purse allows the planned choice in that slot yet.
static bool can_change(const CastingPlay *play, const Rules *rules, const Tableau *tableau, int32_t slot)
{
    Casting changed = tableau->casting;
    changed.slots[slot] = play->slots[slot];
    return play->slots[slot] != tableau->casting.slots[slot] &&
           casting_cost(rules, changed.piece, changed.slots) <= play->budget;
}

static uint16_t next_key(const CastingPlay *play, const Rules *rules, const Tableau *tableau)
{
    const Casting *casting = &tableau->casting;
    int32_t count = level_set_piece(rules->level, casting->piece)->slot_count;
    int32_t cursor = casting->cursor;
    if (can_change(play, rules, tableau, cursor))
        return play->slots[cursor] > casting->slots[cursor] ? BUTTON_JUMP : BUTTON_DUCK;
    for (int32_t away = 1; away < count; away++) {
        if (can_change(play, rules, tableau, (cursor + away) % count))
            return BUTTON_RIGHT;
        if (can_change(play, rules, tableau, (cursor + count - away) % count))
            return BUTTON_LEFT;
    }
    return BUTTON_ATTACK;
}

Intent casting_play_step(CastingPlay *play, Reflexes *reflexes, const Habit *habit, const Rules *rules,
                         const Tableau *tableau)
{
    bool has_work = casting_play_has_work(play, reflexes, habit, rules, tableau);
    if (play->wait_ticks-- > 0)
        return (Intent){0};
    play->wait_ticks = reflexes->reaction_ticks;
    uint16_t key = has_work ? next_key(play, rules, tableau) : BUTTON_ATTACK;
    play->presses = key == BUTTON_ATTACK ? PRESS_LIMIT : play->presses + 1;
    return (Intent){.pressed = key};
}
