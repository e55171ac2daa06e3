#include "sim/glove_ai.h"

#include "sim/behaviour.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/view.h"

enum {
    DECISION_TICKS = 15,
    AFTER_CUT_TICKS = 2 * TICKS_PER_SECOND, // she is left alone for this long
    LEFT_BEHIND = PX(320),
};

// From the middle of the view's top edge. It waits high up and ahead of her, at the first that hides no sign.
static const Point PERCHES[] = {{PX(360), PX(190)}, {PX(360), PX(330)}, {PX(-360), PX(190)}};

#define EFFECT_BIT(effect) (1U << (effect))

typedef struct {
    int32_t rest_ticks;    // after each cue, and each body
    int32_t body_ticks;    // how long it stays in one
    int32_t hold_ticks;    // the most that it draws out a warning
    int32_t early_ticks;   // by which it mistimes a cue, so that a sandbag lands just ahead of her
    uint32_t effects;      // of the machines that it cues
    bool spares_a_learner; // no body before her first chalk mark, and no machine while she stands still
} Manner;

static const Manner MANNERS[EMPTY_SEAT_COUNT] = {
    [EMPTY_SEAT_GENTLE] = {420, 180, 0, 20, EFFECT_BIT(TRIGGER_DROPS), true},
    [EMPTY_SEAT_KEEN] = {210, 300, 20, 0, EFFECT_BIT(TRIGGER_DROPS) | EFFECT_BIT(TRIGGER_PUSHES), false},
    [EMPTY_SEAT_EARNEST] = {60, 480, 50, 0, ~0U, false},
};

bool glove_ai_is_wanted(const Rules *rules, const Tableau *tableau)
{
    return rules->level->empty_seat != EMPTY_SEAT_ABSENT && !match_is_contest(&tableau->match) &&
           tableau->match.phase != PHASE_REHEARSAL;
}

static void watch(const Tableau *tableau, GloveMind *mind, const Manner *manner)
{
    const Tansy *tansy = &tableau->tansy;
    const Glove *glove = &tableau->glove;
    if (mind->cut != tableau->cut || mind->heading == 0)
        *mind = (GloveMind){.cut = tableau->cut,
                            .heading = tansy->facing,
                            .cues = glove->cues,
                            .remarks = mind->remarks,
                            .rest_until = tableau->tick + AFTER_CUT_TICKS};
    if (tansy->body.speed.x != 0)
        mind->heading = sign_i32(tansy->body.speed.x);
    if (glove->cues < mind->cues || (glove->body_id == 0 && mind->body_id != 0)) {
        mind->rest_until = tableau->tick + manner->rest_ticks;
        mind->plan = (GlovePlan){0};
    }
    if (glove->body_id != mind->body_id)
        mind->leave_at = tableau->tick + manner->body_ticks;
    mind->cues = glove->cues;
    mind->body_id = glove->body_id;
}

static bool is_deciding(const Tableau *tableau, const GloveMind *mind)
{
    return tableau->tick % DECISION_TICKS == 0 && tableau->tick >= mind->rest_until;
}

// A cue that brings in another foe would only make the fight longer.
static uint32_t effects_in_a_fight(const Manner *manner)
{
    return manner->effects & ~EFFECT_BIT(TRIGGER_SPAWNS);
}

// A machine comes first, since she will soon be past it and a body can wait.
static GlovePlan choose(const TansySighting *seen, const Manner *manner)
{
    const Tableau *tableau = seen->now;
    if (fight_is_on(tableau))
        return glove_plan_choose(seen, (GloveChoices){~0U, effects_in_a_fight(manner)});
    GlovePlan plan = glove_plan_choose(seen, (GloveChoices){0, manner->effects});
    if (plan.tactic == TACTIC_MACHINE || (manner->spares_a_learner && tableau->chalk_mark == NO_THING))
        return plan;
    return glove_plan_choose(seen, (GloveChoices){~0U, 0});
}

static Point perch(const TansySighting *seen)
{
    // In a fight she turns all the time, and it would shuttle to and fro.
    int32_t side = fight_is_on(seen->now) ? 1 : seen->heading;
    Point at = {0, 0};
    for (const Point *perch = PERCHES; perch < PERCHES + COUNT_OF(PERCHES); perch++) {
        at = point_plus(seen->now->view, (Point){VIEW_WIDTH / 2 + side * perch->x, perch->y});
        if (!glove_remarks_hide_a_sign(seen->rules, seen->now, at))
            break;
    }
    return at;
}

static Intent fly(const TansySighting *seen, GloveMind *mind, const Manner *manner)
{
    const Tableau *tableau = seen->now;
    if (is_deciding(tableau, mind))
        mind->plan = choose(seen, manner);
    bool spared = manner->spares_a_learner && mind->plan.tactic == TACTIC_MACHINE && !fight_is_on(tableau) &&
                  seen->tansy->body.speed.x == 0;
    // Nobody is set upon while she reads a sign or hears the prompter.
    if (mind->plan.tactic == TACTIC_FOLLOW || spared || seen->tansy->using != NO_THING)
        return glove_keys_to_fly(seen->rules, tableau, perch(seen));
    return glove_plan_follow(seen, mind->plan, manner->early_ticks);
}

static bool should_leave(const TansySighting *seen, const GloveMind *mind, const Actor *body)
{
    bool passed =
        !fight_is_on(seen->now) && (seen->tansy->body.at.x - body->body.at.x) * seen->heading > LEFT_BEHIND;
    return body->pose == POSE_STAND && (passed || seen->now->tick >= mind->leave_at);
}

static Intent play_body(const TansySighting *seen, ServerState *server, const Manner *manner, int32_t slot)
{
    const Tableau *tableau = seen->now;
    const Actor *body = &tableau->actors[slot];
    const BehaviourCode *behaviour = actor_behaviour(seen->rules, body);
    GloveMind *mind = &server->glove_mind;
    if (!behaviour->think || should_leave(seen, mind, body))
        return (Intent){.pressed = BUTTON_CONTEXT};

    // Whatever its temperament, a puppet with the glove in it goes for her.
    Mind *own = &server->minds[slot];
    int32_t temperament = own->temperament;
    own->temperament = TEMPERAMENT_HUNTER;
    Intent intent = behaviour->think(&(Thinker){seen->rules, tableau, server, body, own});
    own->temperament = temperament;

    uint16_t attack = intent.pressed & (BUTTON_ATTACK | BUTTON_SECOND_MOVE);
    if (attack && manner->hold_ticks > 0)
        mind->hold_until = tableau->tick + actor_type(seen->rules, body)->warn_ticks +
                           random_below(&server->random, manner->hold_ticks);
    if (tableau->tick < mind->hold_until)
        intent.held |= BUTTON_ATTACK | BUTTON_SECOND_MOVE;
    return intent;
}

Intent glove_ai_intent(const Rules *rules, const Tableau *tableau, ServerState *server)
{
    const Manner *manner = &MANNERS[rules->level->empty_seat];
    GloveMind *mind = &server->glove_mind;
    watch(tableau, mind, manner);
    const TansySighting seen = {
        rules, tableau,      &tableau->tansy, thing_motion(rules, tableau, tableau->tansy.body.deck),
        0,     mind->heading};
    int32_t slot = glove_body(tableau);
    Intent intent = {0};
    if (slot == NO_ACTOR && tableau->tansy.state != TANSY_BOWING)
        intent = fly(&seen, mind, manner);
    else if (slot != NO_ACTOR && !tableau->glove.unsteered)
        intent = play_body(&seen, server, manner, slot);
    if (slot != NO_ACTOR && is_deciding(tableau, mind) &&
        glove_plan_cues_from_body(&seen, effects_in_a_fight(manner), manner->early_ticks))
        intent.pressed |= BUTTON_CUE;
    int32_t placard = glove_remarks_step(rules, tableau, &mind->remarks);
    intent.order = placard == NO_PLACARD ? ORDER_NONE : (uint8_t)(ORDER_HECKLE + placard);
    intent.control = (uint8_t)tableau->glove.control;
    return intent;
}
