// The parasol and the sling.
#include "sim/tansy.h"

#include "sim/decks.h"
#include "sim/hook.h"
#include "sim/view.h"

enum { EARLY_ATTACK_TICKS = 6, SLING_TICKS = 10, SLING_HEIGHT = PX(56), DUCKED_SLING_HEIGHT = PX(24) };
enum { BLOW_OVERHEAD = PX(14), PLUNGE_FLARE = PX(14) };

int32_t tansy_swing_ticks(const Rules *rules, const Run *run)
{
    int32_t percent = run_has_trick(run, TRICK_QUICK_SWING) ? rules->tuning->tricks.swing_percent : 100;
    return scale_i32(rules->tuning->parasol.swing_ticks, percent, 100);
}

bool tansy_blow_box(const Rules *rules, const Tableau *tableau, Box *box)
{
    const ParasolTuning *tuning = &rules->tuning->parasol;
    const Tansy *tansy = &tableau->tansy;
    int32_t percent =
        run_has_trick(&tableau->run, TRICK_WIDE_REACH) ? rules->tuning->tricks.reach_percent : 100;
    Box own = tansy_box(rules, tansy);
    if (tansy->swing == SWING_PLUNGE) {
        *box = box_grown(own, scale_i32(PLUNGE_FLARE, percent, 100), 0);
        box->top = own.bottom - PLUNGE_FLARE;
        box->bottom = own.bottom + scale_i32(tuning->plunge_reach, percent, 100);
        return true;
    }
    Fixed root = tansy->body.at.x;
    Fixed tip = root + tansy->facing * scale_i32(tuning->reach, percent, 100);
    *box = (Box){min_i32(root, tip), own.top - BLOW_OVERHEAD, max_i32(root, tip), own.bottom};
    return tansy->swing == SWING_AHEAD && tableau->tick - tansy->swing_since < tuning->blow_ticks;
}

bool tansy_blow_just_ended(const Rules *rules, const Tableau *tableau)
{
    const Tansy *tansy = &tableau->tansy;
    return tansy->swing == SWING_AHEAD &&
           tableau->tick - tansy->swing_since == rules->tuning->parasol.blow_ticks;
}

static void choose_weapon(Tableau *tableau, Intent intent)
{
    Tansy *tansy = &tableau->tansy;
    int32_t chosen = tansy->weapon;
    if (intent.pressed & BUTTON_PARASOL)
        chosen = WEAPON_PARASOL;
    else if (intent.pressed & BUTTON_SLING)
        chosen = WEAPON_SLING;
    if (chosen != tansy->weapon)
        tableau_emit(tableau, EVENT_WEAPON, tansy->body.at, chosen, 0);
    tansy->weapon = chosen;
}

static bool swing_is_over(const Rules *rules, const Tableau *tableau, Intent intent)
{
    const Tansy *tansy = &tableau->tansy;
    int32_t ticks = tableau->tick - tansy->swing_since;
    if (tansy->swing == SWING_PLUNGE)
        return tansy->body.footing != FOOTING_AIR ||
               (!(intent.held & BUTTON_DUCK) && ticks >= rules->tuning->parasol.blow_ticks);
    return ticks >= (tansy->swing == SWING_SLING ? SLING_TICKS : tansy_swing_ticks(rules, &tableau->run));
}

static void begin_swing(Tableau *tableau, Swing swing, EventKind sound)
{
    Tansy *tansy = &tableau->tansy;
    tansy->swing = (int32_t)swing;
    tansy->swing_since = tableau->tick;
    tansy->swing_struck = 0;
    tansy->attack_buffer_until = 0;
    tableau_emit(tableau, sound, tansy->body.at, 0, 0);
}

static void sling(const Rules *rules, Tableau *tableau)
{
    const SlingTuning *tuning = &rules->tuning->sling;
    Tansy *tansy = &tableau->tansy;
    if (tansy->shot.until != 0)
        return;
    if (tableau->run.buttons == 0) {
        begin_swing(tableau, SWING_SLING, EVENT_SLING_EMPTY);
        return;
    }
    tableau->run.buttons--;
    tansy->shot = (Shot){
        .at = {tansy->body.at.x, tansy->body.at.y - (tansy->ducking ? DUCKED_SLING_HEIGHT : SLING_HEIGHT)},
        .speed = tansy->facing * tuning->speed,
        .until = tableau->tick + tuning->flight_ticks,
        .deck = thing_ferry(rules->level, tansy->body.deck),
    };
    begin_swing(tableau, SWING_SLING, EVENT_SLING);
}

static void fly_shot(const Rules *rules, Tableau *tableau)
{
    Shot *shot = &tableau->tansy.shot;
    if (shot->until == 0)
        return;
    shot->at = point_plus(shot->at, thing_motion(rules, tableau, shot->deck));
    shot->at = point_plus(shot->at, (Point){shot->speed, shot->climb});
    bool walled = tile_blocks(level_tile(rules->level, tile_of(shot->at.x), tile_of(shot->at.y)));
    if (walled && !shot->ricocheted && run_has_trick(&tableau->run, TRICK_RICOCHET)) {
        shot->at = point_minus(shot->at, (Point){shot->speed, shot->climb});
        shot->speed = -shot->speed;
        shot->climb = -shot->climb;
        shot->ricocheted = true;
        tableau_emit(tableau, EVENT_RICOCHET, shot->at, 0, 0);
    } else if (walled || tableau->tick >= shot->until || !box_contains(view_box(tableau), shot->at)) {
        if (walled)
            tableau_emit(tableau, EVENT_BUTTON_STOPPED, shot->at, 0, 0);
        *shot = (Shot){0};
    }
}

void tansy_use_weapon(const Rules *rules, Tableau *tableau, Intent intent)
{
    Tansy *tansy = &tableau->tansy;
    choose_weapon(tableau, intent);
    fly_shot(rules, tableau);
    if (tansy->swing != SWING_NONE && swing_is_over(rules, tableau, intent))
        tansy->swing = SWING_NONE;
    if (intent.pressed & BUTTON_ATTACK)
        tansy->attack_buffer_until = tableau->tick + EARLY_ATTACK_TICKS;
    if (tableau->tick > tansy->attack_buffer_until || tansy->swing != SWING_NONE ||
        tableau->tick < tansy->stagger_until || tansy_is_hooked(tansy))
        return;
    // The plunge, like the glide, is hers whichever weapon is chosen.
    if (tansy->body.footing == FOOTING_AIR && (intent.held & BUTTON_DUCK))
        begin_swing(tableau, SWING_PLUNGE, EVENT_SWING);
    else if (tansy->weapon == WEAPON_PARASOL)
        begin_swing(tableau, SWING_AHEAD, EVENT_SWING);
    else
        sling(rules, tableau);
}
