#include "sim/glove_ai.h"

#include "sim/behaviour.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/view.h"

enum {
    DECISION_TICKS = 15,
    ENTRANCE_TICKS = 2 * TICKS_PER_SECOND, // she is left alone for this long after each cut
    HECKLE_GAP_TICKS = 14 * TICKS_PER_SECOND,
    DAWDLE_TICKS = 5 * TICKS_PER_SECOND,
    LEFT_BEHIND = PX(320),
};

// From the middle of the view's top edge. It waits high up and ahead of her, where it hides nothing.
static const Point PERCH = {PX(360), PX(190)};

#define EFFECT_BIT(effect) (1U << (effect))

typedef struct {
    int32_t rest_ticks;  // after each cue, and each body
    int32_t body_ticks;  // how long it stays in one
    int32_t hold_ticks;  // the most that it draws out a warning
    int32_t early_ticks; // by which it mistimes a cue, so that a sandbag lands just ahead of her
    uint32_t effects;    // of the machines that it cues
} Manner;

static const Manner MANNERS[EMPTY_SEAT_COUNT] = {
    [EMPTY_SEAT_GENTLE] = {420, 180, 0, 20, EFFECT_BIT(TRIGGER_DROPS)},
    [EMPTY_SEAT_KEEN] = {210, 300, 20, 0, EFFECT_BIT(TRIGGER_DROPS) | EFFECT_BIT(TRIGGER_PUSHES)},
    [EMPTY_SEAT_EARNEST] = {60, 480, 50, 0, ~0U},
};

bool glove_ai_is_wanted(const Rules *rules, const Tableau *tableau)
{
    return rules->level->empty_seat != EMPTY_SEAT_ABSENT && !match_is_contest(&tableau->match) &&
           tableau->match.phase != PHASE_REHEARSAL;
}

// What it has to say about the last tick, or NO_PLACARD.
static int32_t remark(const Tableau *tableau, const GloveMind *mind)
{
    if (tableau->tansy.state == TANSY_FALLEN && tableau->tansy.state_since == tableau->tick)
        return PLACARD_MIND_THE_BOARDS;
    if (tableau->run.hits_taken > mind->hits_taken)
        return PLACARD_OFF_BOOK;
    if (!fight_is_on(tableau) && tableau->fight.last_piece != NO_THING &&
        tableau->tick - tableau->fight.since == DECISION_TICKS)
        return PLACARD_WELL_PLAYED;
    return tableau->tick - mind->moved_at == DAWDLE_TICKS ? PLACARD_SPEAK_UP : NO_PLACARD;
}

static uint8_t heckle(const Tableau *tableau, const GloveMind *mind)
{
    const Glove *glove = &tableau->glove;
    int32_t placard = remark(tableau, mind);
    int32_t gap = placard == glove->placard ? 3 * HECKLE_GAP_TICKS : HECKLE_GAP_TICKS;
    bool due = glove->placard_until == 0 || tableau->tick >= glove->placard_until + gap;
    return due && placard != NO_PLACARD ? (uint8_t)(ORDER_HECKLE + placard) : ORDER_NONE;
}

static void watch(const Tableau *tableau, GloveMind *mind, const Manner *manner)
{
    const Tansy *tansy = &tableau->tansy;
    const Glove *glove = &tableau->glove;
    if (mind->cut != tableau->cut || mind->heading == 0)
        *mind = (GloveMind){.cut = tableau->cut,
                            .heading = tansy->facing,
                            .cues = glove->cues,
                            .hits_taken = tableau->run.hits_taken,
                            .moved_at = tableau->tick,
                            .rest_until = tableau->tick + ENTRANCE_TICKS};
    if (tansy->body.speed.x != 0)
        mind->heading = sign_i32(tansy->body.speed.x);
    if (tansy->body.speed.x != 0 || tansy->body.footing != FOOTING_SOLID || glove->body_id != 0)
        mind->moved_at = tableau->tick;
    if (glove->cues < mind->cues || (glove->body_id == 0 && mind->body_id != 0)) {
        mind->rest_until = tableau->tick + manner->rest_ticks;
        mind->plan = (GlovePlan){0};
    }
    if (glove->body_id != mind->body_id)
        mind->leave_at = tableau->tick + manner->body_ticks;
    mind->cues = glove->cues;
    mind->body_id = glove->body_id;
}

static Intent fly(const TansySighting *seen, GloveMind *mind, const Manner *manner)
{
    const Tableau *tableau = seen->now;
    if (tableau->tick % DECISION_TICKS == 0 && tableau->tick >= mind->rest_until) {
        // A cue that brings in another foe would only make a fight longer.
        uint32_t barred = fight_is_on(tableau) ? EFFECT_BIT(TRIGGER_SPAWNS) : 0;
        mind->plan = glove_plan_choose(seen, (GloveChoices){~0U, manner->effects & ~barred});
    }
    if (mind->plan.tactic != TACTIC_FOLLOW)
        return glove_plan_follow(seen, mind->plan, manner->early_ticks);
    // In a fight she turns all the time, and it would shuttle to and fro.
    int32_t side = fight_is_on(tableau) ? 1 : seen->heading;
    Point perch = {VIEW_WIDTH / 2 + side * PERCH.x, PERCH.y};
    return glove_keys_to_fly(seen->rules, tableau, point_plus(tableau->view, perch));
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

// From a boss, or a body in a set piece, the cue key works the machine nearest to her.
static bool cues_from_body(const TansySighting *seen, const GloveMind *mind, const Manner *manner)
{
    if (seen->now->tick % DECISION_TICKS != 0 || seen->now->tick < mind->rest_until)
        return false;
    GloveTarget machine = glove_nearest_machine(seen->rules, seen->now);
    return machine.refusal == REFUSAL_NONE &&
           (manner->effects & ~EFFECT_BIT(TRIGGER_SPAWNS) &
            EFFECT_BIT(machine_at(seen->rules->level, machine.target)->effect)) &&
           glove_plan_is_time_to_cue(seen, machine.target, manner->early_ticks);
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
    if (slot != NO_ACTOR && cues_from_body(&seen, mind, manner))
        intent.pressed |= BUTTON_CUE;
    intent.order = heckle(tableau, mind);
    intent.control = (uint8_t)tableau->glove.control;
    mind->hits_taken = tableau->run.hits_taken;
    return intent;
}
