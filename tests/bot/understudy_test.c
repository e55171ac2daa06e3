#include "bot_tests/play.h"

#include "sim/actor.h"
#include "sim/casting.h"
#include "sim/glove.h"
#include "sim/set_piece.h"

// What the first Understudy of a duel, in seat 1, was seen to do.
typedef struct {
    int32_t attacks, second_moves, feints, notices;
    int32_t held_ticks;      // of warnings drawn out past their usual length
    int32_t crossfire_ticks; // in which two of their attacks were under way
    int32_t quickest_ticks;  // from stepping into a body to its first warning
    ActorTypeSet played, cast;
    int32_t purse_left;
} Seen;

static void note_bodies(Seen *seen, const Rules *rules, const Tableau *tableau)
{
    int32_t under_way = 0;
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        if (!actor_active(actor) || !(actor->flags & ACTOR_CUED) || !actor_type(rules, actor)->playable)
            continue;
        bool began = actor->pose == POSE_ATTACK && actor->pose_since == tableau->tick;
        seen->played |= actor_type_bit(actor->type);
        seen->attacks += began;
        seen->second_moves += began && actor->aim == AIM_SECOND;
        seen->held_ticks += actor->pose == POSE_WARN &&
                            actor_pose_ticks(tableau, actor) > actor_type(rules, actor)->warn_ticks;
        under_way += actor->pose == POSE_WARN || actor->pose == POSE_ATTACK;
    }
    seen->crossfire_ticks += under_way >= 2;
}

static void note_cast(Seen *seen, const Rules *rules, const Tableau *tableau)
{
    for (int32_t slot = 0; slot < level_set_piece(rules->level, tableau->casting.piece)->slot_count; slot++) {
        int32_t type = casting_puppet(rules, tableau, slot);
        seen->cast |= type == NO_ACTOR_TYPE ? 0 : actor_type_bit(type);
    }
    seen->purse_left = max_i32(seen->purse_left, casting_coins_left(rules, tableau));
}

static void watch_half(Seen *seen, OfflineMatch *match)
{
    const Tableau *tableau = offline_room_tableau(match->room);
    int32_t stepped_in_at = 0;
    while (tableau->match.phase != PHASE_DUEL_RESULT && offline_match_step(match)) {
        Rules rules = offline_room_rules(match->room);
        note_bodies(seen, &rules, tableau);
        for (const Event *event = offline_match_next_event(match); event;
             event = offline_match_next_event(match)) {
            seen->feints += event->kind == EVENT_FEINT;
            seen->notices += event->kind == EVENT_NOTICE;
            stepped_in_at = event->kind == EVENT_STEPPED_IN ? event->tick : stepped_in_at;
            if (event->kind == EVENT_FIGHT_BEGAN)
                note_cast(seen, &rules, tableau);
        }
        int32_t slot = glove_body(tableau);
        const Actor *body = slot == NO_ACTOR ? NULL : &tableau->actors[slot];
        if (body && body->pose == POSE_WARN && body->pose_since >= stepped_in_at)
            seen->quickest_ticks = min_i32(seen->quickest_ticks, body->pose_since - stepped_in_at);
    }
}

// The first half of a duel on each stage, against an average Tansy.
static Seen watch(ShowFixture *fixture, Skill skill, Habit habit)
{
    Seen seen = {.quickest_ticks = INT32_MAX};
    for (int32_t stage = 0; stage < fixture->content->duel_stage_count; stage++) {
        RoomSetup setup = {.duel = true, .stage = fixture->content->duel_stages[stage]};
        OfflineMatch *match = show_fixture_begin(
            fixture, (OfflineMatchOptions){
                         .room = {setup, 1, true, NULL}, .hero = SKILL_AVERAGE, .understudy = skill});
        bot_set_habit(match->bots[1], habit);
        watch_half(&seen, match);
    }
    return seen;
}

static void the_novice_only_closes_in_and_attacks(void **state)
{
    Seen seen = watch(*state, SKILL_NOVICE, (Habit){0});
    assert_true(seen.attacks > seen.second_moves && seen.second_moves > 0);
    assert_int_equal(seen.held_ticks, 0);
    assert_int_equal(seen.feints, 0);
}

static void the_expert_holds_feints_and_builds_crossfire(void **state)
{
    Seen seen = watch(*state, SKILL_EXPERT, (Habit){0});
    assert_true(seen.held_ticks > 0 && seen.feints > 0 && seen.crossfire_ticks > 0 && seen.notices > 0);
}

// Of the attacks that it makes in a stage of the show, the share that hit her.
static int32_t percent_landed(ShowFixture *fixture, Technique technique)
{
    Seen seen = {0};
    for (uint32_t seed = 1; seed <= 3; seed++) {
        RoomSetup setup = {.stage = content_find(fixture->content, "transformation")};
        OfflineMatch *match =
            show_fixture_begin(fixture, (OfflineMatchOptions){.room = {setup, seed, true, NULL},
                                                              .hero = SKILL_AVERAGE,
                                                              .understudy = SKILL_EXPERT});
        bot_set_technique(match->bots[1], technique);
        const Tableau *tableau = offline_room_tableau(match->room);
        while (tableau->tansy.state != TANSY_BOWING && offline_match_step(match)) {
            Rules rules = offline_room_rules(match->room);
            note_bodies(&seen, &rules, tableau);
            for (const Event *event = offline_match_next_event(match); event;
                 event = offline_match_next_event(match))
                seen.notices += event->kind == EVENT_NOTICE;
        }
    }
    return 100 * seen.notices / max_i32(seen.attacks, 1);
}

static void in_the_show_the_expert_wastes_fewer_blows(void **state)
{
    assert_true(percent_landed(*state, TECHNIQUE_ECONOMY) > percent_landed(*state, TECHNIQUE_CROSSFIRE) + 5);
}

static void it_needs_a_reaction_time_in_each_new_body(void **state)
{
    assert_between(watch(*state, SKILL_NOVICE, (Habit){0}).quickest_ticks, seconds(0.4), seconds(1));
    assert_between(watch(*state, SKILL_EXPERT, (Habit){0}).quickest_ticks, seconds(0.18), seconds(0.4));
}

static void it_spends_its_purse_and_the_idle_one_earns_nothing(void **state)
{
    ShowFixture *fixture = *state;
    Seen idle = watch(fixture, SKILL_IDLE, (Habit){0});
    assert_int_equal(idle.purse_left, fixture->content->tuning.duel.purse);
    assert_int_equal(idle.notices + idle.attacks, 0);
    assert_true(watch(fixture, SKILL_NOVICE, (Habit){0}).purse_left < idle.purse_left);
}

// The benchmark's one-sided players must really be so.
static void it_keeps_to_a_habit(void **state)
{
    ShowFixture *fixture = *state;
    const Cast *cast = &fixture->content->cast;
    for (int32_t type = 0; type < cast->count; type++)
        if (cast->types[type].cost > 0)
            assert_int_equal(watch(fixture, SKILL_EXPERT, (Habit){.cast = actor_type_bit(type)}).cast,
                             actor_type_bit(type));
    ActorTypeSet corker = actor_type_bit(cast_find(cast, "corker"));
    Seen seen = watch(fixture, SKILL_EXPERT, (Habit){.bodies = corker, .aims = 1U << AIM_HIGH});
    assert_int_equal(seen.played, corker);
    assert_true(seen.attacks > 0 && seen.second_moves == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_novice_only_closes_in_and_attacks),
        cmocka_unit_test(the_expert_holds_feints_and_builds_crossfire),
        cmocka_unit_test(in_the_show_the_expert_wastes_fewer_blows),
        cmocka_unit_test(it_needs_a_reaction_time_in_each_new_body),
        cmocka_unit_test(it_spends_its_purse_and_the_idle_one_earns_nothing),
        cmocka_unit_test(it_keeps_to_a_habit),
    };
    return cmocka_run_group_tests(tests, show_fixture_open, show_fixture_close);
}
