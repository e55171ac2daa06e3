#include "bot/understudy/understudy_bot.h"

#include "sim/machinery.h"
#include "sim/set_piece.h"

enum { DECISION_TICKS = 15 };

static void choose_plan(UnderstudyBot *understudy, const TansySighting *seen)
{
    // The last cue is kept for what can hit her: a body, or something that drops.
    bool saves = understudy->technique >= TECHNIQUE_ECONOMY &&
                 seen->now->glove.cues <= seen->rules->tuning->glove.step_in_cues;
    GloveChoices choices = {.effects = saves ? 1U << TRIGGER_DROPS : ~0U};
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++)
        choices.bodies |= (uint32_t)habit_allows_body(&understudy->habit, &seen->now->actors[slot]) << slot;
    understudy->plan = glove_plan_choose(seen, choices);
}

static Intent play_glove(const UnderstudyBot *understudy, const TansySighting *seen)
{
    return glove_plan_follow(seen, understudy->plan, understudy->mistiming_ticks);
}

static void decide(UnderstudyBot *understudy, Reflexes *reflexes, const TansySighting *seen)
{
    understudy->decision_tick = seen->now->tick;

    understudy->mistiming_ticks = 0;
    if (reflexes_roll_mistake(reflexes)) {
        understudy->mistiming_ticks = 2 * reflexes_roll_mistiming_ticks(reflexes);
        if (random_below(&reflexes->random, 2) == 0)
            understudy->mistiming_ticks = -understudy->mistiming_ticks;
    }
    if (glove_body(seen->now) == NO_ACTOR)
        choose_plan(understudy, seen);
}

// Any body is a key away, once it has noticed that it has none. Outside a set piece, most fly there instead.
static Intent play_free(UnderstudyBot *understudy, const TansySighting *seen, const BodyPlayInput *input)
{
    const Tableau *now = seen->now;
    if (now->casting.open)
        return casting_play_step(&understudy->casting, input->reflexes, &understudy->habit, seen->rules, now);
    bool deciding =
        now->tick == understudy->decision_tick && now->tick - understudy->bodiless_since >= seen->age_ticks;
    bool jumps = fight_is_on(now) || input->technique >= TECHNIQUE_ECONOMY;
    Intent next = deciding && jumps ? body_play_next_body(input) : (Intent){0};
    if (next.pressed)
        return next;
    if (fight_is_on(now))
        return understudy->habit.bodies == 0 ? next : play_glove(understudy, seen);
    if (deciding && understudy->plan.tactic == TACTIC_FOLLOW &&
        casting_play_has_work(&understudy->casting, input->reflexes, &understudy->habit, seen->rules, now))
        return (Intent){.pressed = BUTTON_SECOND_MOVE};
    return play_glove(understudy, seen);
}

Intent understudy_bot_cast(UnderstudyBot *understudy, Reflexes *reflexes, const Rules *rules,
                           const Tableau *tableau)
{
    return casting_play_step(&understudy->casting, reflexes, &understudy->habit, rules, tableau);
}

Intent understudy_bot_play(UnderstudyBot *understudy, Reflexes *reflexes, const Rules *rules,
                           const Tableau *tableau)
{
    const Tableau *perceived = reflexes_perceived(reflexes);
    if (!perceived) {
        *understudy =
            (UnderstudyBot){understudy->technique, understudy->habit, .heading = tableau->tansy.facing,
                            .notices = tableau->run.notices, .casting = understudy->casting};
        return (Intent){0};
    }
    if (perceived->tansy.body.speed.x != 0)
        understudy->heading = sign_i32(perceived->tansy.body.speed.x);
    const TansySighting seen = {rules,
                                tableau,
                                &perceived->tansy,
                                thing_motion(rules, perceived, perceived->tansy.body.deck),
                                tableau->tick - perceived->tick,
                                understudy->heading};
    if (abs_i32(tableau->tick - understudy->decision_tick) >= DECISION_TICKS)
        decide(understudy, reflexes, &seen);

    const BodyPlayInput input = {
        rules, tableau, perceived, reflexes, understudy->technique, &understudy->habit};
    Intent intent;
    if (glove_body(tableau) == NO_ACTOR) {
        understudy->body.body_id = 0;
        intent = play_free(understudy, &seen, &input);
    } else {
        understudy->bodiless_since = tableau->tick;
        intent = body_play_step(&understudy->body, &input);
        if (tableau->tick == understudy->decision_tick &&
            glove_plan_cues_from_body(&seen, ~0U, understudy->mistiming_ticks))
            intent.pressed |= BUTTON_CUE;
    }
    if (perceived->run.notices > understudy->notices)
        intent.order = (uint8_t)(ORDER_HECKLE + random_below(&reflexes->random, PLACARD_COUNT));
    understudy->notices = perceived->run.notices;
    return intent;
}
