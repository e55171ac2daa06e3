#include "sim/stage.h"

#include "base/hash.h"
#include "sim/behaviour.h"
#include "sim/entrance.h"
#include "sim/glove.h"
#include "sim/hit_detection.h"
#include "sim/machinery.h"
#include "sim/props.h"
#include "sim/score.h"
#include "sim/spawning.h"
#include "sim/tansy.h"
#include "sim/temperament.h"
#include "sim/view.h"

#include <string.h>

void stage_begin(const Rules *rules, StageState *stage, uint32_t seed)
{
    Tableau *tableau = &stage->tableau;
    Tableau before = *tableau;
    memset(stage, 0, sizeof *stage);
    tableau->match = before.match;
    tableau->run = before.run;
    tableau->run_at_start = before.run;
    tableau->run_at_start.takes = rules->tuning->tansy.takes;
    tableau->events = before.events;
    tableau->cut = before.cut;
    tableau->invulnerable = before.invulnerable;
    tableau->multiplier = 1;
    tableau->glove.cues = min_i32(rules->tuning->glove.first_cues, glove_cue_cap(rules, &tableau->run));
    tableau->glove.control = before.glove.control;
    stage->server.random.state = seed;
    stage->server.applause_at_bouquet = tableau->run.applause;
    stage_respawn_at(rules, stage, NO_THING);
}

static bool has_lost_take(const Tansy *tansy)
{
    return tansy->state == TANSY_FALLEN || tansy->state == TANSY_KNOCKED_OUT;
}

static void hero_step(const Rules *rules, Tableau *tableau, Intent intent, const RewindFrame *seen)
{
    Tansy *tansy = &tableau->tansy;
    bool had_lost_take = has_lost_take(tansy);
    if (tableau->combo_until != 0 && tableau->tick >= tableau->combo_until)
        score_end_combo(tableau);
    tansy_move(rules, tableau, intent);
    if (tansy->state == TANSY_ON_STAGE) {
        tansy_use_weapon(rules, tableau, intent);
        hit_detection_step(rules, tableau, seen);
        props_step(rules, tableau, intent);
    }
    if (has_lost_take(tansy) && !had_lost_take) {
        if (!tableau->invulnerable && tableau->run.takes > 0)
            tableau->run.takes--;
        score_end_combo(tableau);
        score_add_notices(tableau, rules->tuning->glove.take_notices);
    }
    view_follow(rules, tableau);
}

static void cast_step(const Rules *rules, Tableau *tableau, ServerState *server)
{
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        Actor *actor = &tableau->actors[slot];
        if (actor->id == 0 || actor->id == tableau->glove.body_id)
            continue;
        const BehaviourCode *behaviour = behaviour_of(actor_type(rules, actor));
        Intent intent = {0};
        if (behaviour->think && actor_active(actor)) {
            // Once it is back on its own feet, what it does is no longer the Understudy's doing.
            if (actor->pose == POSE_STAND && actor->body.footing != FOOTING_AIR)
                actor->flags &= ~ACTOR_CUED;
            intent = behaviour->think(&(Thinker){rules, tableau, server, actor, &server->minds[slot]});
        }
        actor_step(rules, tableau, actor, intent);
    }
}

static void make_entrances(const Rules *rules, StageState *stage)
{
    const Tableau *tableau = &stage->tableau;
    int32_t ticks = tableau->tick - tableau->tansy.state_since;
    if (has_lost_take(&tableau->tansy) && tableau->run.takes > 0 &&
        ticks >= rules->tuning->stage.new_take_ticks)
        entrance_for_new_take(rules, stage);
    else if (tableau->tansy.state == TANSY_IN_DOOR && ticks >= rules->tuning->stage.door_ticks)
        entrance_through_door(rules, stage);
}

void stage_step(const Rules *rules, StageState *stage, Intent hero, Intent understudy)
{
    Tableau *tableau = &stage->tableau;
    ServerState *server = &stage->server;
    int32_t chalk_mark = tableau->chalk_mark;
    machinery_step(rules, tableau);

    int32_t lag_ticks = clamp_i32(hero.lag_ticks, 1, rules->tuning->stage.rewind_ticks);
    hero_step(rules, tableau, hero,
              &stage->history[(tableau->tick + HISTORY_TICKS - lag_ticks) % HISTORY_TICKS]);
    if (tableau->chalk_mark != chalk_mark)
        entrance_note_mark(stage);
    temperament_watch_tansy(rules, tableau, server, false);

    spawning_step(rules, tableau, server);
    glove_step(rules, tableau, understudy);
    cast_step(rules, tableau, server);
    house_throw(rules, tableau, server);
    decks_watch_cranks(rules, tableau);
    machinery_announce(rules, tableau);
    make_entrances(rules, stage);
    rewind_frame_capture(rules, tableau, &stage->history[tableau->tick % HISTORY_TICKS]);
}

void stage_predict_tansy(const Rules *rules, Tableau *tableau, Intent intent, const RewindFrame *seen)
{
    machinery_step(rules, tableau);
    hero_step(rules, tableau, intent, seen);
}

void stage_predict_understudy(const Rules *rules, Tableau *tableau, Intent intent)
{
    machinery_step(rules, tableau);
    glove_step(rules, tableau, intent);
}

Outcome stage_outcome(const Rules *rules, const Tableau *tableau)
{
    int32_t ticks = tableau->tick - tableau->tansy.state_since;
    if (tableau->tansy.state == TANSY_BOWING)
        return ticks >= BOW_TICKS ? OUTCOME_WON : OUTCOME_NONE;
    if (tableau->run.jeers >= rules->tuning->house.curtain_jeers)
        return OUTCOME_CURTAIN;
    bool spent = tableau->run.takes == 0 && ticks >= rules->tuning->stage.new_take_ticks;
    return spent ? OUTCOME_OUT_OF_TAKES : OUTCOME_NONE;
}

// The history is left out: it only repeats earlier tableaus.
uint64_t stage_hash(const StageState *stage)
{
    const ServerState *server = &stage->server;
    uint64_t hash = hash_words(HASH_START, &stage->tableau, sizeof stage->tableau);
    hash = hash_words(hash, server, offsetof(ServerState, damage));
    // Few puppets have slept with a crease, so only theirs are hashed.
    for (int32_t thing = 0; thing < THING_CAP; thing++)
        if (server->damage[thing] != 0 || server->attacks[thing] != 0)
            hash = hash_number(hash, thing << 16 | server->damage[thing] << 8 | server->attacks[thing]);
    return hash;
}
