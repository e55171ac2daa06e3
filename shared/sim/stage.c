#include "sim/stage.h"

#include "base/hash.h"
#include "sim/behaviour.h"
#include "sim/boss_entrance.h"
#include "sim/glove.h"
#include "sim/glove_ai.h"
#include "sim/hit_detection.h"
#include "sim/interactables.h"
#include "sim/lag_allowance.h"
#include "sim/machinery.h"
#include "sim/run.h"
#include "sim/score.h"
#include "sim/set_piece.h"
#include "sim/spawning.h"
#include "sim/tansy.h"
#include "sim/temperament.h"
#include "sim/view.h"

#include <assert.h>
#include <string.h>

// A body that the Understudy has left stands still and harmless for this long, and until she is this far from
// it.
enum { LIMP_TICKS = 30, LIMP_CLEARANCE = PX(30) };
enum { CUED_FALL_MARGIN = 3 * TILE };

static Point feet_at(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    return box_feet(thing_box(rules, tableau, thing));
}

// A mark that rides a deck may be passing through scenery just now.
static void reverse_ferry_until_clear(const Rules *rules, Tableau *tableau, int32_t thing)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    int32_t ferry = thing_ferry(rules->level, thing);
    DeckProgress *deck = &tableau->decks[rules->level->things[ferry].slot];
    while (ferry != NO_THING && deck->progress > 0 &&
           level_blocks(rules->level,
                        box_standing(feet_at(rules, tableau, thing), tuning->width, tuning->height)))
        deck->progress--;
}

static void place_tansy_at(const Rules *rules, StageState *stage, int32_t thing, int32_t grace_ticks)
{
    Tableau *tableau = &stage->tableau;
    const Thing *place = &rules->level->things[thing];
    reverse_ferry_until_clear(rules, tableau, thing);
    tableau->tansy = (Tansy){
        .body = {.at = feet_at(rules, tableau, thing),
                 .footing = place->carrier == NO_THING ? FOOTING_SOLID : FOOTING_DECK,
                 .deck = place->carrier},
        .facing = place->facing,
        .state_since = tableau->tick,
        .card = tableau->tansy.card,
        .weapon = tableau->tansy.weapon,
        .grace_until = tableau->tick + grace_ticks,
    };
    tableau->room = place->room;
    tableau->chase = (Chase){0};
    view_cut(rules, tableau);
    if (!fight_is_on(tableau))
        spawning_populate(rules, tableau, &stage->server);
    temperament_watch_tansy(rules, tableau, &stage->server, true);
    memset(stage->history, 0, sizeof stage->history);
    stage->server.dart_at = tableau->tick + rules->tuning->house.dart_ticks;
}

static void remove_actors(const Rules *rules, StageState *stage)
{
    glove_reset_for_cut(rules, &stage->tableau);
    spawning_remove_all(rules, &stage->tableau, &stage->server);
}

static void save_checkpoint(StageState *stage)
{
    memcpy(stage->server.spent_at_mark, stage->tableau.spent, sizeof stage->tableau.spent);
    memcpy(stage->server.decks_at_mark, stage->tableau.decks, sizeof stage->tableau.decks);
}

void stage_respawn_at(const Rules *rules, StageState *stage, int32_t chalk_mark)
{
    Tableau *tableau = &stage->tableau;
    remove_actors(rules, stage);
    score_end_combo(tableau);
    tableau->chalk_mark = chalk_mark;
    tableau->tansy.card = tansy_full_card(rules, &tableau->run);
    save_checkpoint(stage);
    set_piece_reset_for_cut(rules, tableau);
    place_tansy_at(rules, stage, chalk_mark,
                   tableau->tick == 0 ? 0 : rules->tuning->tansy.entrance_grace_ticks);
}

static void pass_through_door(const Rules *rules, StageState *stage)
{
    const Thing *door = &rules->level->things[stage->tableau.tansy.using];
    int32_t far_side = door->link;
    // Alone, her first take has to last through all of a boss's movements. Otherwise she begins each one
    // whole.
    if (door->kind == THING_PUPPET &&
        (glove_has_player(&stage->tableau.glove) || tableau_takes_lost_here(&stage->tableau) > 0))
        stage->tableau.tansy.card = tansy_full_card(rules, &stage->tableau.run);
    remove_actors(rules, stage);
    place_tansy_at(rules, stage, far_side, rules->tuning->tansy.grace_ticks);
}

// Against a second player both begin again, unless it is her double, whose fight goes by rounds.
static uint8_t damage_kept(const Tableau *tableau, const ActorType *type, int32_t damage)
{
    const BehaviourCode *behaviour = behaviour_of(type);
    int32_t phases = glove_has_player(&tableau->glove) && !behaviour->is_double ? 0 : behaviour->kept_phases;
    int32_t part = phases > 0 ? type->card / phases : 0;
    return (uint8_t)(part > 0 ? min_i32(damage / part, phases - 1) * part : 0);
}

// Other rooms stay as she left them, and so does the cast of a set piece.
static void restore_foes(const Rules *rules, StageState *stage)
{
    Tableau *tableau = &stage->tableau;
    const Thing *things = rules->level->things;
    for (int32_t index = 0; index < rules->level->thing_count; index++) {
        if (things[index].kind != THING_PUPPET || things[index].wave != 0 ||
            things[index].room != things[tableau->chalk_mark].room)
            continue;
        stage->server.damage[index] =
            damage_kept(tableau, &rules->cast->types[things[index].actor_type], stage->server.damage[index]);
        if (!rules->cast->types[things[index].actor_type].boss &&
            !spent_has(stage->server.spent_at_mark, index))
            spent_set(tableau->spent, index, false);
    }
}

// A ferry that carries her mark stays where it is; any other goes back to where she could board it.
static void restore_decks(const Rules *rules, StageState *stage)
{
    Tableau *tableau = &stage->tableau;
    for (int32_t number = 0; number < rules->level->driven_deck_count; number++) {
        int32_t deck = rules->level->driven_decks[number];
        int32_t progress = 0;
        if (deck == thing_ferry(rules->level, tableau->chalk_mark))
            progress = tableau->decks[number].progress;
        else if (rules->level->things[deck].drive == DRIVE_FERRY)
            progress = stage->server.decks_at_mark[number].progress;
        tableau->decks[number] = (DeckProgress){progress, 0};
    }
}

static void begin_new_take(const Rules *rules, StageState *stage)
{
    Tableau *tableau = &stage->tableau;
    Run *run = &tableau->run;
    remove_actors(rules, stage);
    restore_foes(rules, stage);
    restore_decks(rules, stage);
    run->buttons =
        max_i32(run->buttons, min_i32(rules->tuning->sling.new_take_buttons, tansy_button_cap(rules, run)));
    stage_respawn_at(rules, stage, tableau->chalk_mark);
    tableau->match.save_count += !match_is_contest(&tableau->match);
    tableau_emit(tableau, EVENT_NEW_TAKE, tableau->tansy.body.at, 0, run->takes);
}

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

// By a hit just before, or by a machine that they cued beside her.
static bool understudy_cost_the_take(const Rules *rules, const Tableau *tableau)
{
    const Tansy *tansy = &tableau->tansy;
    bool blamed = tableau->tick < tansy->blamed_until;
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++) {
        TriggerEffect effect = machine_at(rules->level, trigger->thing)->effect;
        if (!trigger->cued || tansy->state != TANSY_FALLEN ||
            (effect != TRIGGER_OPENS_FLOOR && effect != TRIGGER_PUSHES))
            continue;
        Box box = box_grown(thing_box(rules, tableau, trigger->thing),
                            effect == TRIGGER_PUSHES ? CUED_FALL_MARGIN : TILE, 0);
        blamed |= machine_state(rules, tableau, trigger->thing).phase != MACHINE_WARNING &&
                  tansy->body.at.x >= box.left && tansy->body.at.x < box.right && tansy->body.at.y > box.top;
    }
    return blamed;
}

// In a duel a fall costs card, and the fight goes on while she has any.
static void lose_take(const Rules *rules, Tableau *tableau)
{
    Tansy *tansy = &tableau->tansy;
    const Tuning *tuning = rules->tuning;
    bool fell_in_duel = match_is_duel(&tableau->match) && tansy->state == TANSY_FALLEN;
    if (fell_in_duel && !tableau->invulnerable)
        tansy->card = max_i32(tansy->card - tuning->duel.fall_damage, 0);
    bool fights_on = fell_in_duel && tansy->card > 0;
    if (!tableau->invulnerable && !fights_on && tableau->run.takes > 0)
        run_lose_take(rules, tableau);
    score_end_combo(tableau);
    if (understudy_cost_the_take(rules, tableau))
        score_add_notices(rules, tableau, fights_on ? tuning->glove.hit_notices : tuning->glove.take_notices);
}

static void hero_step(const Rules *rules, Tableau *tableau, Intent intent, const RewindFrame *seen)
{
    Tansy *tansy = &tableau->tansy;
    bool had_lost_take = has_lost_take(tansy);
    if (tableau->combo_until != 0 && tableau->tick >= tableau->combo_until)
        score_end_combo(tableau);
    tansy_move(rules, tableau, intent);
    machinery_meet_tansy(rules, tableau);
    if (tansy->state == TANSY_ON_STAGE) {
        tansy_use_weapon(rules, tableau, intent);
        hit_detection_step(rules, tableau, seen);
        interactables_step(rules, tableau, intent);
    }
    if (tansy->state == TANSY_ON_STAGE)
        set_piece_hero_step(rules, tableau);
    if (has_lost_take(tansy) && !had_lost_take)
        lose_take(rules, tableau);
    view_follow(rules, tableau);
}

// An attack that the Understudy began is carried through, and the puppet is its own again after a moment.
static Intent ai_intent(const Thinker *self, Actor *actor)
{
    const BehaviourCode *behaviour = actor_behaviour(self->rules, actor);
    if (!behaviour->think || !actor_active(actor) || (actor->flags & ACTOR_ENTERING))
        return (Intent){0};
    if (!(actor->flags & ACTOR_CUED))
        return behaviour->think(self);
    bool standing = actor->pose == POSE_STAND && (actor->body.footing != FOOTING_AIR || behaviour->flies);
    bool on_her = box_overlaps(box_grown(actor_box(self->rules, actor), LIMP_CLEARANCE, LIMP_CLEARANCE),
                               tansy_box(self->rules, &self->tableau->tansy));
    if (standing &&
        ((++self->mind->limp_ticks > LIMP_TICKS && !on_her) || actor_type(self->rules, actor)->boss))
        actor->flags &= ~ACTOR_CUED;
    return actor->pose == POSE_ATTACK ? behaviour->think(self) : (Intent){0};
}

static void actors_step(const Rules *rules, Tableau *tableau, ServerState *server, const RewindFrame *seen)
{
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        Actor *actor = &tableau->actors[slot];
        if (actor->id == 0)
            continue;
        Mind *mind = &server->minds[slot];
        if (actor->flags & ACTOR_ENTERING)
            boss_entrance_step(rules, tableau, server, actor);
        if (actor_is_played(tableau, actor))
            mind->limp_ticks = 0;
        else
            actor_step(rules, tableau, actor,
                       ai_intent(&(Thinker){rules, tableau, server, actor, mind}, actor));
        hit_detection_collide(rules, tableau, actor, seen);
    }
}

static void respawn_when_due(const Rules *rules, StageState *stage)
{
    const Tableau *tableau = &stage->tableau;
    int32_t ticks = tableau->tick - tableau->tansy.state_since;
    bool due = has_lost_take(&tableau->tansy) && tableau->run.takes > 0 &&
               ticks >= rules->tuning->stage.new_take_ticks;
    if (due && match_is_duel(&tableau->match) && tableau->tansy.card > 0)
        place_tansy_at(rules, stage, NO_THING, rules->tuning->tansy.entrance_grace_ticks);
    else if (due)
        begin_new_take(rules, stage);
    else if (tableau->tansy.state == TANSY_IN_DOOR && ticks >= tansy_door_ticks(rules, &tableau->tansy))
        pass_through_door(rules, stage);
}

static bool is_thing(const Rules *rules, int32_t index)
{
    return index >= 0 && index < rules->level->thing_count;
}

static void assert_body(const Rules *rules, const Body *body, int32_t facing)
{
    assert(facing == -1 || facing == 1);
    assert(is_thing(rules, body->deck));
    assert(body->footing != FOOTING_DECK || body->deck != NO_THING);
}

// What the rest of the program takes for granted. Only the server checks: a client's copy came in a packet.
static void assert_invariants(const Rules *rules, const Tableau *tableau)
{
    const Tansy *tansy = &tableau->tansy;
    assert_body(rules, &tansy->body, tansy->facing);
    assert(tansy->card >= 0 && (tansy->card > 0 || tansy->state != TANSY_ON_STAGE));
    assert(tableau->room >= 0 && tableau->room < rules->level->room_count);
    assert(tableau->run.takes >= 0 && tableau->run.buttons >= 0 && tableau->run.jeers >= 0);
    assert(tableau->multiplier >= 1 && tableau->glove.cues >= 0);
    assert(tableau->glove.present || tableau->glove.body_id == 0);
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        if (actor->id == 0)
            continue;
        assert_body(rules, &actor->body, actor->facing);
        assert(actor->type >= 0 && actor->type < rules->cast->count && is_thing(rules, actor->thing));
        assert(actor->card >= 0 && actor->card <= actor_type(rules, actor)->card);
        assert(actor->pose_since <= tableau->tick);
    }
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        assert(is_thing(rules, trigger->thing) && trigger->since <= tableau->tick);
}

static void step(const Rules *rules, StageState *stage, Intent hero, Intent understudy)
{
    Tableau *tableau = &stage->tableau;
    ServerState *server = &stage->server;
    int32_t chalk_mark = tableau->chalk_mark;
    machinery_step(rules, tableau);

    int32_t lag_ticks = clamp_i32(hero.lag_ticks, 1, rules->tuning->stage.rewind_ticks);
    lag_allowance_set(tableau, lag_ticks);
    RewindFrame seen;
    rewind_frame_as_seen(rules, tableau, stage->history, lag_ticks, &seen);
    hero_step(rules, tableau, hero, &seen);
    if (tableau->chalk_mark != chalk_mark)
        save_checkpoint(stage);
    temperament_watch_tansy(rules, tableau, server, false);

    spawning_step(rules, tableau, server);
    if (!tableau->glove.present && glove_ai_is_wanted(rules, tableau)) {
        glove_arrive(tableau);
        tableau->glove.automatic = true;
    }
    glove_step(rules, tableau,
               tableau->glove.automatic ? glove_ai_intent(rules, tableau, server) : understudy);
    actors_step(rules, tableau, server, &seen);
    set_piece_step(rules, tableau, server);
    spawning_throw_from_audience(rules, tableau, server);
    machinery_server_step(rules, tableau);
    respawn_when_due(rules, stage);
    rewind_frame_capture(rules, tableau, &stage->history[tableau->tick % HISTORY_TICKS]);
    assert_invariants(rules, tableau);
}

void stage_step(const Rules *rules, StageState *stage, Intent hero, Intent understudy)
{
    broad_phase_update(rules, &stage->tableau, &stage->nearby);
    Rules with_cache = *rules;
    with_cache.nearby = &stage->nearby;
    step(&with_cache, stage, hero, understudy);
}

void stage_predict_tansy(const Rules *rules, Tableau *tableau, Intent intent, const RewindFrame *seen)
{
    machinery_step(rules, tableau);
    hero_step(rules, tableau, intent, seen);
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        if (stage_predicts_recoil(rules, actor))
            actor_step(rules, tableau, actor, (Intent){0});
        else if (actor->body.deck != NO_THING)
            actor->body.at = point_plus(actor->body.at, thing_motion(rules, tableau, actor->body.deck));
        hit_detection_collide(rules, tableau, actor, seen);
    }
}

bool stage_predicts_recoil(const Rules *rules, const Actor *actor)
{
    return pose_reels(actor_type(rules, actor), actor->pose) ||
           (actor->pose == POSE_IN_PIT && (actor->flags & ACTOR_KNOCKED));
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
    // Few sleeping puppets are damaged, so only theirs are hashed.
    for (int32_t thing = 0; thing < THING_CAP; thing++)
        if (server->damage[thing] != 0 || server->attacks[thing] != 0)
            hash = hash_number(hash, thing << 16 | server->damage[thing] << 8 | server->attacks[thing]);
    return hash;
}
