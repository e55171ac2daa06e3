#include "sim/glove.h"

#include "base/random.h"
#include "sim/actor.h"
#include "sim/attack.h"
#include "sim/behaviour.h"
#include "sim/booing.h"
#include "sim/casting.h"
#include "sim/glove_remarks.h"
#include "sim/keys.h"
#include "sim/machinery.h"
#include "sim/rehearsal.h"
#include "sim/set_piece.h"
#include "sim/view.h"

#include <assert.h>

enum { CARD_DELAY_TICKS = 90, CARD_REACH = PX(56), SHOO_REACH = PX(90) };
enum { VIEW_MARGIN = PX(60) };          // how far out of view a body may be played
enum { HOVER_HEIGHT = PX(140) };        // above the feet of its body
enum { CONTROL_COUNT = UINT8_MAX + 1 }; // as many as Intent.control can tell apart

// From the view's corner: where the glove may fly, and, in whole pixels, where a cue card may turn up.
static const Box FLYING_AREA = {PX(70), PX(100), PX(1210), PX(570)};
static const Box CARD_AREA_PIXELS = {160, 190, 1120, 280};

int32_t glove_cue_cap(const Rules *rules, const Run *run)
{
    return rules->tuning->glove.cues +
           (run_has_trick(run, TRICK_DEEP_CUFF) ? rules->tuning->tricks.extra_cues : 0);
}

int32_t glove_refill_ticks(const Rules *rules, const Run *run)
{
    int32_t percent = run_has_trick(run, TRICK_QUICK_STUDY) ? rules->tuning->tricks.refill_percent : 100;
    return scale_i32(rules->tuning->glove.refill_ticks, percent, 100);
}

Fixed glove_with_long_wire(const Rules *rules, const Run *run, Fixed speed_or_reach)
{
    int32_t percent = run_has_trick(run, TRICK_LONG_WIRE) ? rules->tuning->tricks.glove_percent : 100;
    return scale_i32(speed_or_reach, percent, 100);
}

int32_t glove_body(const Tableau *tableau)
{
    for (int32_t slot = 0; slot < ACTOR_CAP && tableau->glove.body_id != 0; slot++)
        if (tableau->actors[slot].id == tableau->glove.body_id)
            return slot;
    return NO_ACTOR;
}

Point glove_position(const Tableau *tableau)
{
    int32_t slot = glove_body(tableau);
    if (slot == NO_ACTOR)
        return point_plus(tableau->view, tableau->glove.at);
    return point_minus(tableau->actors[slot].body.at, (Point){0, HOVER_HEIGHT});
}

static void place_at(Glove *glove, Point at)
{
    glove->at = (Point){clamp_i32(at.x, FLYING_AREA.left, FLYING_AREA.right),
                        clamp_i32(at.y, FLYING_AREA.top, FLYING_AREA.bottom)};
}

static void let_go(Tableau *tableau)
{
    int32_t slot = glove_body(tableau);
    if (slot != NO_ACTOR)
        attack_leave(tableau, &tableau->actors[slot]);
    place_at(&tableau->glove, point_minus(glove_position(tableau), tableau->view));
    tableau->glove.body_id = 0;
    tableau->glove.unsteered = false;
}

static void step_out(Tableau *tableau)
{
    Point place = glove_position(tableau);
    let_go(tableau);
    tableau_emit(tableau, EVENT_STEPPED_OUT, place, 0, 0);
}

// The player did not choose this, so presses that they meant for the body must be dropped.
static void lose_body(Tableau *tableau)
{
    if (tableau->glove.body_id == 0)
        return;
    step_out(tableau);
    tableau->glove.control = (tableau->glove.control + 1) % CONTROL_COUNT;
}

// What the AI had begun must earn the player no Notice. A boss stays theirs, with its own AI until their
// first key.
static void take_over(Tableau *tableau)
{
    tableau->glove.automatic = false;
    if (!tableau->glove.unsteered)
        lose_body(tableau);
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        actor->flags &= ~ACTOR_CUED;
    for (Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        trigger->cued = false;
    tableau->tansy.blamed_until = 0;
}

void glove_arrive(Tableau *tableau)
{
    if (tableau->glove.automatic) {
        take_over(tableau);
        return;
    }
    tableau->glove.present = true;
    tableau->glove.at = (Point){VIEW_WIDTH * 3 / 4, VIEW_HEIGHT / 3};
    tableau->glove.refill_since = tableau->tick;
    tableau->glove.card_due = tableau->glove.cues == 0 ? tableau->tick + CARD_DELAY_TICKS : 0;
}

void glove_leave(Tableau *tableau)
{
    lose_body(tableau);
    tableau->casting.open = tableau->casting.carrying = false;
    tableau->glove = (Glove){
        .control = tableau->glove.control, .cues = tableau->glove.cues, .guard_at = tableau->glove.guard_at};
}

void glove_reset_for_cut(const Rules *rules, Tableau *tableau)
{
    int32_t slot = glove_body(tableau);
    int32_t refund = slot == NO_ACTOR ? 0 : glove_step_in_cost(rules, tableau, &tableau->actors[slot]);
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        if (trigger->cued && machine_state(rules, tableau, trigger->thing).phase == MACHINE_WARNING)
            refund += glove_check_machine(rules, tableau, trigger->thing).cost;
    tableau->glove.cues = min_i32(tableau->glove.cues + refund, glove_cue_cap(rules, &tableau->run));
    lose_body(tableau);
}

static bool pay(const Rules *rules, Tableau *tableau, GloveTarget choice)
{
    Glove *glove = &tableau->glove;
    if (choice.refusal != REFUSAL_NONE) {
        tableau_emit(tableau, EVENT_CUE_REFUSED, glove_position(tableau), (int32_t)choice.refusal, 0);
        return false;
    }
    if (glove->cues >= glove_cue_cap(rules, &tableau->run))
        glove->refill_since = tableau->tick;
    assert(glove->cues >= choice.cost);
    glove->cues -= choice.cost;
    if (glove->cues == 0 && choice.cost > 0)
        glove->card_due = tableau->tick + CARD_DELAY_TICKS;
    return true;
}

static void enter(const Rules *rules, Tableau *tableau, const Actor *actor)
{
    let_go(tableau);
    tableau->casting.open = tableau->casting.carrying = false;
    tableau->glove.body_id = actor->id;
    tableau->glove.speed = (Point){0, 0};
    tableau_emit(tableau, EVENT_STEPPED_IN, box_centre(actor_box(rules, actor)), actor->type, 0);
}

static void step_in(const Rules *rules, Tableau *tableau, GloveTarget choice)
{
    if (!pay(rules, tableau, choice))
        return;
    Actor *actor = &tableau->actors[choice.target];
    enter(rules, tableau, actor);
    // So that it can attack at once. One with armour in front must not turn it to her for nothing.
    if (actor->pose == POSE_STAND && actor_behaviour(rules, actor)->weak_side == WEAK_ALL_ROUND)
        actor->facing = actor_direction_to_tansy(tableau, actor);
    tableau->glove.sprint_until = tableau->tick + rules->tuning->played.sprint_ticks;
    tableau->run.possessions += !tableau->glove.automatic;
    // The AI never stalls, so she must fold its bodies herself.
    if (actor_is_in_cast(rules, actor) && !tableau->glove.automatic)
        booing_start(rules, tableau, actor);
}

// So that a boss is the Understudy's from the first tick of its fight.
static void enter_new_boss(const Rules *rules, Tableau *tableau)
{
    Glove *glove = &tableau->glove;
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP && glove->body_id == 0;
         actor++) {
        if (actor->id <= glove->boss_id || !actor_type(rules, actor)->boss ||
            !glove_can_play(rules, tableau, actor) || tableau->match.phase == PHASE_REHEARSAL)
            continue;
        enter(rules, tableau, actor);
        glove->boss_id = actor->id;
        glove->unsteered = true;
    }
}

static void cue(const Rules *rules, Tableau *tableau)
{
    GloveTarget choice = glove_nearest_machine(rules, tableau);
    if (!pay(rules, tableau, choice))
        return;
    machine_trigger(rules, tableau, choice.target, true);
    tableau_emit(tableau, EVENT_CUE_SPENT, glove_handle(rules, tableau, choice.target), choice.target, 0);
}

static void gain_cue(const Rules *rules, Tableau *tableau, bool from_card)
{
    tableau->glove.cues = min_i32(tableau->glove.cues + 1, glove_cue_cap(rules, &tableau->run));
    tableau_emit(tableau, EVENT_CUE_GAINED, glove_position(tableau), 0, from_card);
}

static void refill_cues(const Rules *rules, Tableau *tableau)
{
    Glove *glove = &tableau->glove;
    if (glove->cues < glove_cue_cap(rules, &tableau->run) &&
        tableau->tick - glove->refill_since >= glove_refill_ticks(rules, &tableau->run)) {
        glove->refill_since = tableau->tick;
        gain_cue(rules, tableau, false);
    }
    if (glove->card_due != 0 && tableau->tick >= glove->card_due) {
        // Seeded by its own tick, so that a prediction puts it in the same place.
        Random random = {(uint32_t)glove->card_due};
        Fixed x = PX(random_between(&random, CARD_AREA_PIXELS.left, CARD_AREA_PIXELS.right));
        glove->card = (Point){x, PX(random_between(&random, CARD_AREA_PIXELS.top, CARD_AREA_PIXELS.bottom))};
        glove->card_due = 0;
    }
    if (glove->card.x != 0 && glove->body_id == 0 && point_distance(glove->card, glove->at) < CARD_REACH) {
        glove->card = (Point){0, 0};
        gain_cue(rules, tableau, true);
    }
}

// It turns harmless puppets away from the glove, perhaps into her path.
static void nudge(const Rules *rules, Tableau *tableau)
{
    Point place = glove_position(tableau);
    tableau_emit(tableau, EVENT_NUDGE, place, 0, 0);
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor_active(actor) && actor_type(rules, actor)->jeers > 0 &&
            point_distance(place, box_centre(actor_box(rules, actor))) < SHOO_REACH)
            actor->facing = actor->body.at.x < place.x ? -1 : 1;
}

static void fly(const Rules *rules, Tableau *tableau, Intent intent)
{
    const GloveTuning *tuning = &rules->tuning->glove;
    Glove *glove = &tableau->glove;
    Fixed speed = glove_with_long_wire(rules, &tableau->run, tuning->speed);
    int32_t across = intent_direction(intent);
    int32_t down = intent_vertical(intent);
    if (across != 0 && down != 0)
        speed = speed * 5 / 7; // near enough to one over the square root of two
    glove->speed = (Point){approach_i32(glove->speed.x, across * speed, tuning->acceleration),
                           approach_i32(glove->speed.y, down * speed, tuning->acceleration)};
    Point from = glove->at;
    place_at(glove, point_plus(from, glove->speed));
    glove->speed = point_minus(glove->at, from);
    if (intent.pressed & BUTTON_ATTACK)
        nudge(rules, tableau);
}

static void heckle(const Rules *rules, Tableau *tableau, int32_t placard)
{
    // The AI's orders come straight here, so its own placards can follow on from a player's.
    int32_t count = tableau->glove.automatic ? REMARK_COUNT : PLACARD_COUNT;
    if (placard < 0 || placard >= count || tableau->tick < tableau->glove.placard_until)
        return;
    tableau->glove.placard = placard;
    tableau->glove.placard_until = tableau->tick + rules->tuning->glove.heckle_ticks;
    tableau_emit(tableau, EVENT_HECKLE, glove_position(tableau), placard, 0);
}

static bool keeps_body(const Rules *rules, const Tableau *tableau)
{
    int32_t slot = glove_body(tableau);
    if (slot == NO_ACTOR || !actor_active(&tableau->actors[slot]))
        return false;
    // A boss that keeps time is in the fight wherever it is.
    return actor_behaviour(rules, &tableau->actors[slot])->keep_time ||
           box_overlaps(actor_box(rules, &tableau->actors[slot]),
                        box_grown(view_box(tableau), VIEW_MARGIN, VIEW_MARGIN));
}

// In rehearsal it must be able to fly on to the next lesson.
bool glove_can_step_out(const Rules *rules, const Tableau *tableau, const Actor *body)
{
    return !actor_behaviour(rules, body)->is_the_glove || tableau->match.phase == PHASE_REHEARSAL;
}

static void step_or_feint(const Rules *rules, Tableau *tableau)
{
    int32_t slot = glove_body(tableau);
    Actor *body = slot == NO_ACTOR ? NULL : &tableau->actors[slot];
    if (!body)
        step_in(rules, tableau, glove_nearest_body(rules, tableau));
    else if (body->pose == POSE_WARN && attack_can_feint(rules, body))
        attack_feint(rules, tableau, body);
    else if (glove_can_step_out(rules, tableau, body))
        step_out(tableau);
}

// True if the casting took the keys.
static bool cast(const Rules *rules, Tableau *tableau, Intent intent)
{
    Casting *casting = &tableau->casting;
    bool was_open = casting->open;
    // A set piece that ends the stage is still the one being cast while she takes her bow.
    if (tableau->glove.body_id != 0 || casting->piece == NO_THING || fight_is_on(tableau) ||
        tableau->tansy.state == TANSY_BOWING)
        return false;
    if (intent.pressed & (BUTTON_SECOND_MOVE | (was_open ? BUTTON_ATTACK : 0))) {
        casting->open = !was_open;
        casting->carrying = false;
        tableau->glove.speed = (Point){0, 0};
        tableau_emit(tableau, EVENT_CAST_CURSOR, glove_position(tableau), casting->piece, 0);
    } else if (was_open) {
        casting_step(rules, tableau, intent);
    }
    return was_open || casting->open;
}

// An attack that was under way when they stepped in is not theirs, so the body is only theirs once it is
// over.
static void play_body(const Rules *rules, Tableau *tableau, Actor *body, Intent intent)
{
    bool attacking = body->pose == POSE_ATTACK;
    body->flags |= attacking ? 0 : ACTOR_CUED;
    actor_step(rules, tableau, body, intent);
    body->flags |= attacking && body->pose != POSE_ATTACK ? ACTOR_CUED : 0;
}

void glove_step(const Rules *rules, Tableau *tableau, Intent intent)
{
    Glove *glove = &tableau->glove;
    if (!glove->present)
        return;
    if (!keeps_body(rules, tableau))
        lose_body(tableau);
    if (intent.control != glove->control)
        intent.pressed = 0;
    enter_new_boss(rules, tableau);
    if (glove->unsteered && !glove->automatic && (intent.held | intent.pressed)) {
        glove->unsteered = false;
        tableau->run.possessions++;
        intent.pressed &= (uint16_t)~BUTTON_CONTEXT; // it was meant to step in
    }
    refill_cues(rules, tableau);
    heckle(rules, tableau, intent.order - ORDER_HECKLE);
    if (intent.pressed & BUTTON_NEXT_BODY)
        step_in(rules, tableau, glove_next_body(rules, tableau, intent_direction(intent)));
    if (cast(rules, tableau, intent))
        return;
    if ((intent.pressed & BUTTON_CONTEXT) && rehearsal_sign_at_glove(rules, tableau) == 0)
        step_or_feint(rules, tableau);
    if (intent.pressed & BUTTON_CUE)
        cue(rules, tableau);

    int32_t slot = glove_body(tableau);
    if (slot == NO_ACTOR)
        fly(rules, tableau, intent);
    else if (!glove->unsteered)
        play_body(rules, tableau, &tableau->actors[slot], intent);
}
