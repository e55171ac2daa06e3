// Seeded random players on the shipped show, with what must always hold checked on every tick.
#include "support/fairness.h"
#include "support/scenario.h"

#include "sim/actor.h"
#include "sim/booing.h"
#include "sim/casting.h"
#include "sim/glove.h"
#include "sim/interactables.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/spawning.h"
#include "sim/tansy.h"
#include "sim/view.h"

enum { SEEDS = 12, RUNS_PER_STAGE = 6, TICKS = 12000 };

static void check_counts(const Rules *rules, const Tableau *tableau)
{
    const Run *run = &tableau->run;
    assert_between(tableau->tansy.card, tableau->tansy.state == TANSY_ON_STAGE, tansy_full_card(rules, run));
    assert_between(run->takes, 0, rules->tuning->tansy.takes);
    assert_between(run->buttons, 0, tansy_button_cap(rules, run));
    assert_between(run->jeers, 0, 100);
    assert_between(tableau->multiplier, 1, 4);
    assert_between(tableau->glove.cues, 0, glove_cue_cap(rules, run));
    assert_true(tableau->glove.body_id == 0 || (tableau->glove.present && glove_body(tableau) != NO_ACTOR));
}

static void check_nobody_is_in_a_wall(const Rules *rules, const Tableau *tableau)
{
    if (tableau->tansy.state != TANSY_FALLEN)
        assert_false(level_blocks(rules->level, tansy_box(rules, &tableau->tansy)));
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        const ActorType *type = actor_type(rules, actor);
        // The serpent dives through the floor when it is hurt, and comes up through it.
        bool diving = type->behaviour == BEHAVIOUR_DRAUGHT_EXCLUDER &&
                      (actor->pose == POSE_HURT || actor->pose == POSE_ENTER);
        if (actor_active(actor) && !diving && (type->playable || type->behaviour == BEHAVIOUR_BOBBIN) &&
            level_blocks(rules->level, actor_box(rules, actor)))
            fail_msg("%s: a %s in pose %d is inside a wall at %d, %d", rules->level->name,
                     rules->cast->names[actor->type], actor->pose, fixed_to_pixels(actor->body.at.x),
                     fixed_to_pixels(actor->body.at.y));
    }
}

// Each is at its place, on its bearer, lying loose, in her pocket, or was used on its door.
static void check_no_key_is_lost(const Rules *rules, const Tableau *tableau)
{
    const Level *level = rules->level;
    int32_t unaccounted[ITEM_COUNT] = {0};
    for (int32_t index = 0; index < level->thing_count; index++) {
        const Thing *thing = &level->things[index];
        if (thing->item == ITEM_NONE || !thing_enabled(rules, tableau, index))
            continue;
        if (thing_spent(tableau, index))
            unaccounted[thing->item] += thing->kind == THING_PICKUP ? 1 : -1;
        else if (thing->kind == THING_PICKUP && !interactables_pickup_waiting(rules, tableau, index))
            assert_true(!thing_spent(tableau, thing->link) || actors_spawned_by(tableau, index) == 1);
    }
    for (int32_t item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        assert_true(unaccounted[item] <= run_has_item(&tableau->run, item));
}

static void check_harm_is_seen(const Rules *rules, const Tableau *tableau, int32_t first_event)
{
    const Events *events = &tableau->events;
    for (int32_t number = first_event; number < events->count; number++) {
        const Event *event = &events->ring[number % EVENT_CAP];
        // The held view does not follow her into a pit.
        bool sinking =
            fight_is_on(tableau) && PX(event->y) > rules->level->things[tableau->fight.piece].box.bottom;
        if ((event->kind == EVENT_HURT && !sinking) ||
            (event->kind == EVENT_WARNING && event->subject != rules->cast->dart))
            if (!box_overlaps(view_open_box(tableau),
                              (Box){PX(event->x), PX(event->y), PX(event->x + 1), PX(event->y + 1)}))
                fail_msg("%s: event %d of a %s is out of sight, at %d, %d of the view", rules->level->name,
                         event->kind, rules->cast->names[event->subject],
                         event->x - fixed_to_pixels(tableau->view.x),
                         event->y - fixed_to_pixels(tableau->view.y));
    }
}

static void check_set_piece(const Rules *rules, const Tableau *tableau)
{
    if (tableau->casting.piece != NO_THING)
        assert_true(casting_coins_left(rules, tableau) >= 0);
    if (!fight_is_on(tableau))
        return;
    assert_false(tableau->casting.open);
    Box bounds = set_piece_bounds(rules, tableau);
    assert_between(tableau->tansy.body.at.x, bounds.left, bounds.right);
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        if (!actor_active(actor) || !actor_is_in_cast(rules, actor))
            continue;
        assert_between(actor->body.at.x, bounds.left, bounds.right);
        assert_false(thing_spent(tableau, actor->thing));
        assert_true(actor->boo_at <= tableau->tick + rules->tuning->set_piece.boo_ticks);
        assert_true(actor->boo_at != 0 || !actor_is_played(tableau, actor));
    }
}

static void mash(Random *random, Intent *intent)
{
    if (random_chance(random, 80)) {
        uint16_t held = (uint16_t)(random_next(random) & BUTTON_ALL);
        if (random_chance(random, 600))
            held &= (uint16_t) ~(BUTTON_LEFT | BUTTON_DUCK);
        // Or no body would be kept for long enough to attack.
        if (random_chance(random, 700))
            held &= (uint16_t) ~(BUTTON_CONTEXT | BUTTON_NEXT_BODY);
        intent->pressed = held & (uint16_t)~intent->held;
        // As a modified client might.
        if (random_chance(random, 100))
            intent->pressed = (uint16_t)(random_next(random) & BUTTON_ALL);
        intent->held = held;
        intent->lag_ticks = (uint8_t)(random_chance(random, 700) ? 0 : random_below(random, 40));
    }
}

// Somewhere that a button or a puppet shows to be part of the stage. Never out of a fight.
static void drop_her_somewhere(Scenario *scenario, Random *random)
{
    Tableau *tableau = scenario_tableau(scenario);
    const Level *level = scenario->rules.level;
    int32_t index = random_below(random, level->thing_count);
    Point feet = box_feet(thing_box(&scenario->rules, tableau, index));
    Box box = box_standing(feet, scenario->tuning->tansy.width, scenario->tuning->tansy.height);
    int32_t kind = level->things[index].kind;
    if (tableau->tansy.state != TANSY_ON_STAGE || fight_is_on(tableau) || level_blocks(level, box) ||
        (kind != THING_PICKUP && kind != THING_PUPPET && kind != THING_DOOR))
        return;
    // As a door does, or a boss would follow her out of its room.
    if (tableau->room != level->things[index].room) {
        glove_reset_for_cut(&scenario->rules, tableau);
        spawning_remove_all(&scenario->rules, tableau, &scenario->show.stage.server);
    }
    tableau->room = level->things[index].room;
    tableau->tansy.grace_until = tableau->tick + TICKS_PER_SECOND;
    scenario_put_tansy(scenario, feet.x, feet.y);
}

static void play_at_random(Scenario *scenario, Random *random, FairnessWatch *watch)
{
    Tableau *tableau = scenario_tableau(scenario);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        Intent *intent = &scenario->input.intents[seat];
        intent->pressed = 0;
        mash(random, intent);
        intent->control = (uint8_t)tableau->glove.control;
        bool idle = phase_runs_stage(tableau->match.phase) && !random_chance(random, 1);
        // A long pause is no player's own order, and would use up the test's ticks.
        intent->order = (uint8_t)(idle ? ORDER_NONE : random_below(random, ORDER_LONG_PAUSE));
    }
    int32_t first_event = tableau->events.count;
    int32_t cut = tableau->cut;
    show_step(&scenario->show, &scenario->input);
    scenario->rules = show_rules(&scenario->show);
    check_counts(&scenario->rules, tableau);
    check_nobody_is_in_a_wall(&scenario->rules, tableau);
    if (tableau->cut == cut) // or else the view has jumped since the events
        check_harm_is_seen(&scenario->rules, tableau, first_event);
    check_set_piece(&scenario->rules, tableau);
    if (watch)
        fairness_watch(watch, &scenario->rules, tableau,
                       scenario->input.intents[tableau->match.hero_seat].lag_ticks);
    if (tableau->tick % 16 == 0)
        check_no_key_is_lost(&scenario->rules, tableau);
}

static void random_play_breaks_no_rule(void **state)
{
    int32_t stages = scenario_of_show(state)->content->playlist.act_count;
    for (int32_t run = 0; run < RUNS_PER_STAGE * stages; run++) {
        uint32_t seed = (uint32_t)run;
        Scenario *scenario = scenario_of_show(state);
        scenario->setup =
            (MatchSetup){.seed = seed, .first_act = run % stages, .second_house = run / stages % 2};
        scenario->input.present[1] = true;
        Random random = {seed};
        int32_t hits = 0;
        FairnessWatch watch = {0};
        for (int32_t tick = 0; tick < TICKS; tick++) {
            if (tick % 400 == 0)
                drop_her_somewhere(scenario, &random);
            play_at_random(scenario, &random, &watch);
            hits = max_i32(hits, scenario_run(scenario)->hits_taken);
        }
        assert_true(hits > 0);
    }
}

static Scenario *duel(void **state, uint32_t seed)
{
    Scenario *scenario = scenario_of_show(state);
    Content *content = scenario->content;
    assert_true(content_duel_playlist(content, NULL, &content->playlist, &(Error){""}));
    scenario->setup = (MatchSetup){.seed = seed, .duel = true};
    scenario->input.present[1] = true;
    return scenario;
}

static void no_keys_make_any_attack_in_a_duel_come_with_less_than_half_a_seconds_warning(void **state)
{
    ActorTypeSet harmed_by = 0;
    for (uint32_t seed = 0; seed < 2 * SEEDS; seed++) {
        Scenario *scenario = duel(state, seed);
        Random random = {seed};
        FairnessWatch watch = {0};
        for (int32_t tick = 0; tick < 2 * TICKS; tick++)
            play_at_random(scenario, &random, &watch);
        harmed_by |= watch.harmed_by;
    }
    const Cast *cast = &((Scenario *)*state)->content->cast;
    for (int32_t type = 0; type < cast->count; type++) {
        const int32_t harms[] = {type, cast->types[type].sends, cast->types[type].second_sends};
        for (int at = 0; at < COUNT_OF(harms) && cast->types[type].cost > 0; at++)
            if (harms[at] != NO_ACTOR_TYPE && !(harmed_by & actor_type_bit(harms[at])))
                fail_msg("no %s ever reached her, so that was not tried", cast->names[harms[at]]);
    }
}

static void whoever_comes_and_goes_at_whatever_tick_the_show_goes_on(void **state)
{
    uint32_t phases_left = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Scenario *scenario = seed % 4 == 1 ? duel(state, seed) : scenario_of_show(state);
        if (!scenario->setup.duel)
            scenario->setup = (MatchSetup){.seed = seed, .opening_scene = true, .double_bill = seed % 4 == 0};
        Random random = {seed};
        Tableau *tableau = scenario_tableau(scenario);
        int32_t cleared = 0;
        for (int32_t tick = 0; tick < 4 * TICKS; tick++) {
            bool passing = tableau->match.phase != PHASE_PLAY && tableau->match.phase != PHASE_COUNT_IN;
            for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
                if (random_chance(&random, scenario->input.present[seat] && !passing ? 1 : 20)) {
                    phases_left |= (uint32_t)scenario->input.present[seat] << tableau->match.phase;
                    scenario->input.present[seat] = !scenario->input.present[seat];
                }
            if (tableau->match.phase == PHASE_PLAY && tableau->tick >= 600 &&
                tableau->tansy.state == TANSY_ON_STAGE) {
                tansy_bow(tableau);
                cleared++;
            }
            play_at_random(scenario, &random, NULL);
        }
        assert_true(cleared >= (scenario->setup.duel ? 1 : 8));
    }
    assert_int_equal(phases_left | 1U << PHASE_STEPPING, (1U << PHASE_COUNT) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(random_play_breaks_no_rule),
        SCENARIO(no_keys_make_any_attack_in_a_duel_come_with_less_than_half_a_seconds_warning),
        SCENARIO(whoever_comes_and_goes_at_whatever_tick_the_show_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
