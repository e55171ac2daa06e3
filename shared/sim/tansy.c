// Her measures and her card. tansy_move.c and tansy_use_weapon.c have what she does.
#include "sim/tansy.h"

#include "sim/score.h"

Box tansy_box(const Rules *rules, const Tansy *tansy)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    return box_standing(tansy->body.at, tuning->width, tansy->ducking ? tuning->duck_height : tuning->height);
}

int32_t tansy_full_card(const Rules *rules, const Run *run)
{
    return rules->tuning->tansy.card +
           (run_has_trick(run, TRICK_THICK_CARD) ? rules->tuning->tricks.extra_card : 0);
}

int32_t tansy_button_cap(const Rules *rules, const Run *run)
{
    return rules->tuning->sling.pocket +
           (run_has_trick(run, TRICK_DEEP_POCKETS) ? rules->tuning->tricks.extra_pocket : 0);
}

static void interrupt(Tansy *tansy)
{
    tansy->gliding = false;
    tansy->rising = false;
    tansy->swing = SWING_NONE;
    tansy->using = NO_THING;
    tansy->heal_at = 0;
    tansy->coyote_until = 0;
}

void tansy_set_state(Tableau *tableau, TansyState state)
{
    interrupt(&tableau->tansy);
    tableau->tansy.state = (int32_t)state;
    tableau->tansy.state_since = tableau->tick;
    tableau->tansy.shot = (Shot){0};
}

bool tansy_hurt(const Rules *rules, Tableau *tableau, int32_t part, Fixed from_x)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    Tansy *tansy = &tableau->tansy;
    if (tableau->tick < tansy->grace_until || tableau->invulnerable)
        return false;
    int32_t damage = rules->cast->types[part].touch_damage;
    int32_t away = tansy->body.at.x == from_x ? -tansy->facing : sign_i32(tansy->body.at.x - from_x);
    Point middle = box_centre(tansy_box(rules, tansy));
    interrupt(tansy);
    tansy->card = max_i32(tansy->card - damage, 0);
    tansy->body.speed = (Point){away * tuning->knockback_speed, -tuning->knockback_lift};
    tansy->stagger_until = tableau->tick + tuning->stagger_ticks;
    tansy->grace_until = tableau->tick + tuning->grace_ticks;
    tableau->run.hits_taken++;
    tableau_emit(tableau, EVENT_HURT, middle, part, damage);
    score_end_combo(tableau);
    if (tansy->card == 0) {
        tansy_set_state(tableau, TANSY_KNOCKED_OUT);
        tableau_emit(tableau, EVENT_KNOCKED_OUT, middle, 0, 0);
    }
    return true;
}
