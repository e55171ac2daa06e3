#include "sim/casting.h"

#include "sim/glove.h"
#include "sim/machinery.h"

#include <assert.h>

static const SetPiece *piece_of(const Rules *rules, const Tableau *tableau)
{
    assert(tableau->casting.piece != NO_THING);
    return level_set_piece(rules->level, tableau->casting.piece);
}

int32_t casting_thing(const Rules *rules, const Tableau *tableau, int32_t slot)
{
    return piece_of(rules, tableau)->slots[slot];
}

const Thing *casting_slot_thing(const Rules *rules, const Tableau *tableau, int32_t slot)
{
    return &rules->level->things[casting_thing(rules, tableau, slot)];
}

int32_t casting_puppet(const Rules *rules, const Tableau *tableau, int32_t slot)
{
    return casting_slot_thing(rules, tableau, slot)->kind == THING_PUPPET ? tableau->casting.slots[slot] - 1
                                                                          : NO_ACTOR_TYPE;
}

static Casting ready_cast(const Rules *rules, const Tableau *tableau, int32_t piece)
{
    Casting casting = {.piece = piece};
    const SetPiece *set_piece = level_set_piece(rules->level, piece);
    for (int32_t slot = 0; piece != NO_THING && slot < set_piece->slot_count; slot++) {
        const Thing *thing = &rules->level->things[set_piece->slots[slot]];
        if (!thing->spare && (!thing->second_house_only || tableau->run.second_house))
            casting.slots[slot] = thing->kind == THING_PUPPET ? thing->actor_type + 1 : 1;
    }
    return casting;
}

void casting_begin(const Rules *rules, Tableau *tableau, int32_t piece)
{
    if (tableau->casting.piece != piece)
        tableau->casting = ready_cast(rules, tableau, piece);
}

bool casting_offers(const Rules *rules, const Tableau *tableau, int32_t type)
{
    if (rules->cast->types[type].cost == 0)
        return false;
    if (run_has_met(&tableau->run, type) || match_is_duel(&tableau->match))
        return true;
    Casting own = ready_cast(rules, tableau, tableau->casting.piece);
    for (int32_t slot = 0; slot < piece_of(rules, tableau)->slot_count; slot++)
        if (casting_slot_thing(rules, tableau, slot)->kind == THING_PUPPET && own.slots[slot] == type + 1)
            return true;
    return false;
}

// One of each type, or as many as the stage's own cast has.
static int32_t copies_at_plain_cost(const Level *level, const SetPiece *piece, int32_t type)
{
    int32_t copies = 0;
    for (int32_t slot = 0; slot < piece->slot_count; slot++) {
        const Thing *thing = &level->things[piece->slots[slot]];
        copies += thing->kind == THING_PUPPET && thing->actor_type == type && !thing->spare;
    }
    return max_i32(copies, 1);
}

int32_t casting_cost(const Rules *rules, int32_t piece, const int32_t slots[CAST_SLOT_CAP])
{
    const PurseTuning *tuning = &rules->tuning->purse;
    const SetPiece *set_piece = level_set_piece(rules->level, piece);
    int32_t cost = 0;
    for (int32_t slot = 0; slot < set_piece->slot_count; slot++) {
        if (slots[slot] == SLOT_EMPTY)
            continue;
        if (rules->level->things[set_piece->slots[slot]].kind != THING_PUPPET) {
            cost += tuning->machine_cost;
            continue;
        }
        cost += rules->cast->types[slots[slot] - 1].cost;
        int32_t repeats = 1 - copies_at_plain_cost(rules->level, set_piece, slots[slot] - 1);
        for (int32_t earlier = 0; earlier < slot; earlier++) // machines come last
            repeats += slots[earlier] == slots[slot];
        cost += max_i32(repeats, 0) * tuning->repeat_cost;
    }
    return cost;
}

int32_t casting_budget(const Rules *rules, const Tableau *tableau)
{
    int32_t piece = tableau->casting.piece;
    return casting_cost(rules, piece, ready_cast(rules, tableau, piece).slots) + tableau->run.purse;
}

int32_t casting_coins_left(const Rules *rules, const Tableau *tableau)
{
    return casting_budget(rules, tableau) -
           casting_cost(rules, tableau->casting.piece, tableau->casting.slots);
}

// After a lost take, those that she had folded stay folded. A machine that is at work stays, or its warning
// would vanish.
static bool is_settled(const Rules *rules, const Tableau *tableau, int32_t slot)
{
    int32_t thing = casting_thing(rules, tableau, slot);
    return thing_spent(tableau, thing) || machine_state(rules, tableau, thing).triggered;
}

static bool has_puppet(const Rules *rules, const Tableau *tableau)
{
    for (int32_t slot = 0; slot < piece_of(rules, tableau)->slot_count; slot++)
        if (casting_puppet(rules, tableau, slot) != NO_ACTOR_TYPE)
            return true;
    return false;
}

// Goes to the next choice that the purse allows. False if there is none.
static bool change_slot(const Rules *rules, Tableau *tableau, int32_t way)
{
    int32_t cursor = tableau->casting.cursor;
    int32_t *slot = &tableau->casting.slots[cursor];
    bool is_puppet = casting_slot_thing(rules, tableau, cursor)->kind == THING_PUPPET;
    int32_t choices = is_puppet ? rules->cast->count + 1 : 2;
    int32_t before = *slot;
    for (int32_t tried = 1; tried < choices && !is_settled(rules, tableau, cursor); tried++) {
        *slot = (before + choices + way * tried) % choices;
        bool offered = *slot == SLOT_EMPTY || !is_puppet || casting_offers(rules, tableau, *slot - 1);
        if (offered && has_puppet(rules, tableau) && casting_coins_left(rules, tableau) >= 0)
            return true;
    }
    *slot = before;
    return false;
}

// What is carried changes places with what is in the next slot of its kind.
static void move_cursor(const Rules *rules, Tableau *tableau, int32_t way)
{
    Casting *casting = &tableau->casting;
    int32_t count = piece_of(rules, tableau)->slot_count;
    int32_t from = casting->cursor;
    do
        casting->cursor = (casting->cursor + count + way) % count;
    while (casting->carrying && casting->cursor != from &&
           (casting_slot_thing(rules, tableau, casting->cursor)->kind !=
                casting_slot_thing(rules, tableau, from)->kind ||
            is_settled(rules, tableau, casting->cursor)));
    if (casting->carrying) {
        int32_t carried = casting->slots[from];
        casting->slots[from] = casting->slots[casting->cursor];
        casting->slots[casting->cursor] = carried;
    }
}

static void announce(const Rules *rules, Tableau *tableau, EventKind kind)
{
    int32_t thing = casting_thing(rules, tableau, tableau->casting.cursor);
    tableau_emit(tableau, kind, box_centre(thing_box(rules, tableau, thing)), thing, 0);
}

static int32_t pressed_way(Intent intent, Button less, Button more)
{
    return ((intent.pressed & more) != 0) - ((intent.pressed & less) != 0);
}

void casting_step(const Rules *rules, Tableau *tableau, Intent intent)
{
    Casting *casting = &tableau->casting;
    casting->carrying &= !is_settled(rules, tableau, casting->cursor);
    int32_t across = pressed_way(intent, BUTTON_LEFT, BUTTON_RIGHT);
    int32_t change = pressed_way(intent, BUTTON_DUCK, BUTTON_JUMP);
    if (across != 0) {
        move_cursor(rules, tableau, across);
        announce(rules, tableau, EVENT_CAST_CURSOR);
    }
    if (change != 0 && change_slot(rules, tableau, change))
        announce(rules, tableau, EVENT_CAST_CHANGED);
    else if (change != 0)
        tableau_emit(tableau, EVENT_CUE_REFUSED, glove_position(tableau), REFUSAL_PURSE, 0);
    bool can_carry =
        casting->slots[casting->cursor] != SLOT_EMPTY && !is_settled(rules, tableau, casting->cursor);
    if ((intent.pressed & BUTTON_CONTEXT) && can_carry) {
        casting->carrying = !casting->carrying;
        announce(rules, tableau, EVENT_CAST_CHANGED);
    }
    casting->carrying &= can_carry;
}
