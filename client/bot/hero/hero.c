#include "bot/hero/hero.h"

#include "bot/hero/attack.h"
#include "bot/hero/choice.h"

enum {
    GLANCE_TICKS = 6,    // between forecasts
    DECISION_TICKS = 24, // the longest between two chances to slip
    SETBACK = 100,       // thrown back this far, she measures her progress afresh
    STUCK_TICKS = 7 * TICKS_PER_SECOND,
    STUCK_PENALTY = 12,
};

void hero_forget(Hero *hero)
{
    errands_destroy(&hero->errands);
    hero->chart = NULL;
}

// Starts afresh on a new stage, and after a cut. False if memory ran out.
static bool take_the_stage(Hero *hero, const Chart *chart, const Tableau *tableau)
{
    if (hero->chart != chart || hero->epoch != tableau->bill.epoch) {
        hero_forget(hero);
        if (!errands_create(&hero->errands, chart))
            return false;
    } else if (hero->cut == tableau->cut) {
        return true;
    }
    hero->chart = chart;
    hero->epoch = tableau->bill.epoch;
    hero->cut = tableau->cut;
    hero->piloting = false;
    hero->lost = true;
    hero->hits_taken = tableau->run.hits_taken;
    hero->nearest = COURSE_FAR;
    hero->nearest_at = tableau->tick;
    hero->held_until = hero->unaware_until = hero->swing_at = 0;
    hero->forecast.tick = tableau->tick - GLANCE_TICKS;
    return true;
}

// The ticks since she last came nearer to her goal.
static int32_t impatience(Hero *hero, const Tableau *tableau, int32_t spot)
{
    if (spot != NO_SPOT) {
        int32_t distance = errands_course(&hero->errands)->distances[spot];
        bool set_back = distance < COURSE_FAR && distance > hero->nearest + SETBACK;
        if (distance < hero->nearest || distance == 0 || set_back || hero->goal != hero->errands.spot) {
            hero->nearest = distance;
            hero->nearest_at = tableau->tick;
            hero->goal = hero->errands.spot;
        }
    }
    return tableau->tick - hero->nearest_at;
}

// She keeps to `keys` for a while, and then takes a reaction to see what has come of it.
static void fumble(Hero *hero, uint16_t keys, int32_t until, int32_t unaware_ticks)
{
    hero->held = keys;
    hero->held_until = until;
    hero->unaware_until = until + unaware_ticks;
}

// Half her slips are the right move made late. The rest are a wrong one; in the air, that is letting go.
// Either takes a moment to show, and then a reaction to notice.
static void perhaps_slip(Hero *hero, Reflexes *reflexes, const Outlook *outlook)
{
    const Tableau *now = outlook->now;
    hero->decided_at = now->tick;
    if (!reflexes_slip(reflexes))
        return;
    int32_t spot = chart_footing(hero->chart, outlook->rules, now, &now->tansy.body);
    int32_t shows_at = now->tick + reflexes_mistiming(reflexes);
    if (random_below(&reflexes->random, 2) == 0) {
        fumble(hero, hero->held, shows_at, reflexes->reaction_ticks);
    } else if (spot == NO_SPOT) {
        fumble(hero, 0, shows_at + reflexes->reaction_ticks, 0);
    } else {
        hero->pilot = (Pilot){.move = choice_blunder(hero->chart, spot, hero->pilot.move, &reflexes->random)};
        fumble(hero, 0, now->tick, shows_at - now->tick + reflexes->reaction_ticks);
    }
}

static void decide(Hero *hero, Reflexes *reflexes, Outlook *outlook, int32_t spot)
{
    const Tableau *tableau = outlook->now;
    if (spot != NO_SPOT) {
        errands_review(&hero->errands, hero->chart, outlook->rules, tableau, &hero->forecast, spot);
        hero->lost &= hero->errands.onward.distances[spot] == COURSE_FAR;
    }
    outlook->course = errands_course(&hero->errands);
    int32_t waited = impatience(hero, tableau, spot);
    // The chart may promise a way from here that never comes.
    if (waited > STUCK_TICKS && spot != NO_SPOT)
        errands_course(&hero->errands)->penalties[spot] += STUCK_PENALTY;
    Pilot before = hero->pilot;
    hero->pilot = choice_make(outlook, spot, waited);
    hero->piloting = true;
    if (spot != NO_SPOT && hero->errands.overhead && outlook->course->distances[spot] == 0 &&
        hero->pilot.move.gait == GAIT_WAIT)
        hero->pilot.move.gait = GAIT_JUMP;

    // Going on standing still is no decision.
    bool idling = hero->pilot.move.gait <= GAIT_DUCK && hero->pilot.move.gait == before.move.gait;
    if (!idling)
        perhaps_slip(hero, reflexes, outlook);
}

static void review(Hero *hero, Reflexes *reflexes, const Outlook *outlook)
{
    Pilot next = choice_review(outlook, hero->pilot, impatience(hero, outlook->now, NO_SPOT));
    bool changed = next.move.gait != hero->pilot.move.gait || next.move.platform != hero->pilot.move.platform;
    hero->pilot = next;
    if (changed || outlook->now->tick - hero->decided_at >= DECISION_TICKS)
        perhaps_slip(hero, reflexes, outlook);
}

static Intent strike(Hero *hero, Reflexes *reflexes, const Outlook *outlook, Intent steering)
{
    const Tableau *tableau = outlook->now;
    if (tableau->tick < hero->swing_at)
        return steering;
    Attack attack = attack_find(&hero->forecast, outlook->rules, tableau, steering, 0);
    if (attack.swing == SWING_NONE && hero->pilot.move.gait <= GAIT_WALK)
        attack = attack_find_shot(&hero->forecast, outlook->rules, tableau);
    if (attack.swing != SWING_NONE && reflexes_slip(reflexes)) {
        hero->swing_at = tableau->tick + reflexes_mistiming(reflexes);
        return steering;
    }
    return attack_keys(attack, outlook->rules, tableau, steering);
}

Intent hero_play(Hero *hero, Reflexes *reflexes, const Chart *chart, const Rules *rules,
                 const Tableau *tableau)
{
    hero->lost |= chart->spot_count == 0;
    if (tableau->tansy.state != TANSY_ON_STAGE || chart->spot_count == 0 ||
        !take_the_stage(hero, chart, tableau))
        return (Intent){0};
    bool glances = abs_i32(tableau->tick - hero->forecast.tick) >= GLANCE_TICKS ||
                   tableau->tansy.swing_struck != hero->struck;
    if (glances)
        forecast_make(&hero->forecast, rules, reflexes_noticed(reflexes), tableau, reflexes->misjudged_ticks);
    hero->struck = tableau->tansy.swing_struck;

    Outlook outlook = {rules, chart, errands_course(&hero->errands), &hero->forecast, tableau};
    // A hit takes her by surprise like anything else.
    if (tableau->run.hits_taken > hero->hits_taken)
        fumble(hero, hero->held, tableau->tick + reflexes->reaction_ticks, 0);
    hero->hits_taken = tableau->run.hits_taken;
    if (tableau->tick >= hero->unaware_until) {
        int32_t footing = chart_footing(chart, rules, tableau, &tableau->tansy.body);
        int32_t arrival = hero->piloting ? pilot_arrival(&hero->pilot, chart, rules, tableau) : NO_SPOT;
        if (!hero->piloting || arrival != NO_SPOT)
            decide(hero, reflexes, &outlook, hero->piloting ? arrival : footing);
        else if (glances)
            review(hero, reflexes, &outlook);
    }
    if (tableau->tick < hero->held_until)
        return (Intent){.held = hero->held};
    Intent steering = pilot_steer(&hero->pilot, chart, rules, tableau);
    hero->held = steering.held;
    return strike(hero, reflexes, &outlook, steering);
}
