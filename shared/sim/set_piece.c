#include "sim/set_piece.h"

#include "sim/actor.h"
#include "sim/booing.h"
#include "sim/casting.h"
#include "sim/machinery.h"
#include "sim/score.h"
#include "sim/spawning.h"
#include "sim/tansy.h"

enum { CURTAIN_TICKS = 30, LEAST_WAVE_TICKS = 120, SOLO_TICKS = 480 };

// The first that is not yet won. Maps list set pieces among their chalk marks, in the order that she comes to
// them, so one that a save has left behind her is passed over.
static int32_t next_set_piece(const Rules *rules, const Tableau *tableau)
{
    int32_t next = NO_THING;
    for (int32_t number = 0; number < rules->level->set_piece_count; number++) {
        int32_t piece = rules->level->set_pieces[number].thing;
        if (!thing_spent(tableau, piece) && thing_enabled(rules, tableau, piece) &&
            (next == NO_THING || (next < tableau->chalk_mark && piece > tableau->chalk_mark)))
            next = piece;
    }
    return next;
}

void set_piece_reset_for_cut(const Rules *rules, Tableau *tableau)
{
    if (!fight_is_on(tableau))
        casting_begin(rules, tableau, next_set_piece(rules, tableau));
    tableau->fight = (Fight){0};
}

CastTally set_piece_tally(const Rules *rules, const Tableau *tableau)
{
    CastTally tally = {0};
    int32_t piece = tableau->casting.piece;
    for (int32_t slot = 0; piece != NO_THING && slot < level_set_piece(rules->level, piece)->slot_count;
         slot++) {
        int32_t type = casting_puppet(rules, tableau, slot);
        if (type == NO_ACTOR_TYPE)
            continue;
        bool folded = thing_spent(tableau, casting_thing(rules, tableau, slot));
        tally.count++;
        tally.folded += folded;
        tally.cost += rules->cast->types[type].cost;
        tally.folded_cost += folded ? rules->cast->types[type].cost : 0;
    }
    return tally;
}

static void begin_if_entered(const Rules *rules, Tableau *tableau, int32_t piece)
{
    const Thing *thing = &rules->level->things[piece];
    Box inside =
        box_grown(thing->box, piece == level_duel_piece(rules->level) ? 0 : -SET_PIECE_ENTRY_DEPTH, 0);
    if (!box_contains(inside, box_centre(tansy_box(rules, &tableau->tansy))) || thing_spent(tableau, piece) ||
        !thing_enabled(rules, tableau, piece))
        return;
    casting_begin(rules, tableau, piece);
    tableau->casting.open = tableau->casting.carrying = false;
    tableau->fight = (Fight){.piece = piece, .since = tableau->tick, .wave_since = tableau->tick};
    tableau_emit(tableau, EVENT_FIGHT_BEGAN, box_centre(thing->box), piece, 0);
}

static void regain_buttons(const Rules *rules, Tableau *tableau)
{
    const Tuning *tuning = rules->tuning;
    bool duel = match_is_duel(&tableau->match);
    int32_t period = duel ? tuning->duel.button_ticks : tuning->set_piece.button_ticks;
    int32_t most = min_i32(duel ? tuning->duel.buttons : tuning->set_piece.buttons,
                           tansy_button_cap(rules, &tableau->run));
    if ((tableau->tick - tableau->fight.since) % period != 0 || tableau->run.buttons >= most)
        return;
    tableau->run.buttons++;
    tableau_emit(tableau, EVENT_BUTTON_REGAINED, tableau->tansy.body.at, 0, 0);
}

static void win(const Rules *rules, Tableau *tableau)
{
    int32_t piece = tableau->fight.piece;
    const Thing *thing = &rules->level->things[piece];
    tableau->fight = (Fight){.since = tableau->tick, .last_piece = piece};
    tableau_emit(tableau, EVENT_FIGHT_WON, box_centre(thing->box), piece,
                 score_add_applause(tableau, rules->tuning->set_piece.applause));
    if (thing->ends_stage) {
        tansy_bow(tableau);
        return;
    }
    tableau->run.purse = min_i32(tableau->run.purse, casting_coins_left(rules, tableau));
    score_add_to_purse(rules, tableau, rules->tuning->purse.per_set_piece);
    thing_spend(tableau, piece);
    tableau->match.save_count++;
    casting_begin(rules, tableau, next_set_piece(rules, tableau));
}

void set_piece_hero_step(const Rules *rules, Tableau *tableau)
{
    if (fight_is_on(tableau)) {
        regain_buttons(rules, tableau);
        CastTally tally = set_piece_tally(rules, tableau);
        if (tally.folded == tally.count)
            win(rules, tableau);
        return;
    }
    for (int32_t number = 0; number < rules->level->set_piece_count && !fight_is_on(tableau); number++)
        begin_if_entered(rules, tableau, rules->level->set_pieces[number].thing);
}

static bool is_waiting(const Rules *rules, const Tableau *tableau, int32_t slot)
{
    int32_t thing = casting_thing(rules, tableau, slot);
    return casting_puppet(rules, tableau, slot) != NO_ACTOR_TYPE && !thing_spent(tableau, thing) &&
           rules->level->things[thing].wave > tableau->fight.wave;
}

static void bring_on(const Rules *rules, Tableau *tableau, ServerState *server, int32_t slot)
{
    int32_t thing = casting_thing(rules, tableau, slot);
    int32_t type = casting_puppet(rules, tableau, slot);
    bool inside = box_contains(rules->level->things[tableau->fight.piece].box,
                               box_centre(thing_box(rules, tableau, thing)));
    Actor *puppet = inside ? spawning_spawn_at(rules, tableau, server, thing, type) : NULL;
    // The stage is full, or a deck has carried the slot outside or into a wall. The fight must still be able
    // to end.
    if (!puppet) {
        thing_spend(tableau, thing);
        return;
    }
    puppet->facing = actor_direction_to_tansy(tableau, puppet);
    // The stage's maker has seen to it that she can reach its own cast, but not whatever else is put there.
    const Thing *own = &rules->level->things[thing];
    if (match_is_duel(&tableau->match) || own->spare || own->actor_type != type)
        booing_start(rules, tableau, puppet);
    spawning_begin_entrance(tableau, puppet);
}

static void begin_next_wave(const Rules *rules, Tableau *tableau, ServerState *server)
{
    Fight *fight = &tableau->fight;
    int32_t wave = 0;
    for (int32_t slot = 0; slot < level_set_piece(rules->level, fight->piece)->slot_count; slot++) {
        if (!is_waiting(rules, tableau, slot))
            continue;
        int32_t own = casting_slot_thing(rules, tableau, slot)->wave;
        wave = wave ? wave : own;
        if (own == wave)
            bring_on(rules, tableau, server, slot);
    }
    if (wave == 0)
        return;
    fight->wave = wave;
    fight->wave_since = tableau->tick;
    tableau_emit(tableau, EVENT_WAVE, box_centre(rules->level->things[fight->piece].box), fight->piece, wave);
}

static bool wave_is_a_solo(const Rules *rules, const Tableau *tableau)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < level_set_piece(rules->level, tableau->fight.piece)->slot_count; slot++)
        count += casting_puppet(rules, tableau, slot) != NO_ACTOR_TYPE &&
                 casting_slot_thing(rules, tableau, slot)->wave == tableau->fight.wave;
    return count == 1;
}

// The next wave comes while one puppet is left, so that there are nearly always two to fight. A puppet that
// is a wave by itself is being introduced, and has the stage for longer.
void set_piece_step(const Rules *rules, Tableau *tableau, ServerState *server)
{
    if (!fight_is_on(tableau) || tableau->tansy.state != TANSY_ON_STAGE)
        return;
    int32_t standing = 0;
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        if (actor_active(actor))
            booing_step(rules, tableau, actor, &server->minds[actor - tableau->actors]);
        standing += actor_active(actor) && actor_is_in_cast(rules, actor);
    }
    int32_t ticks = tableau->tick - tableau->fight.wave_since;
    if (standing <= 1 && ticks >= (standing == 0                    ? CURTAIN_TICKS
                                   : wave_is_a_solo(rules, tableau) ? SOLO_TICKS
                                                                    : LEAST_WAVE_TICKS))
        begin_next_wave(rules, tableau, server);
}
