// Every boss of the show lets Tansy read her hint before it attacks, unless a player asks it to. What it does
// unasked is not theirs.
#include "sim/boss_entrance.h"
#include "sim/glove.h"
#include "sim/stage.h"
#include "sim/tansy.h"
#include "support/scenario.h"
#include "support/stage_fixture.h"

// The start, or else the chalk mark or door by which she enters that room.
static int32_t way_into(const Level *level, int32_t room)
{
    for (int32_t thing = 0; thing < level->thing_count; thing++)
        if (level->things[thing].room == room &&
            (thing == NO_THING || level->things[thing].kind == THING_CHALK_MARK ||
             level->things[thing].kind == THING_DOOR))
            return thing;
    fail_msg("there is no way into room %d of %s", room, level->name);
    return NO_THING;
}

static void for_each_boss(StageFixture *fixture, void (*check)(StageFixture *fixture, const char *boss))
{
    const Playlist *playlist = &fixture->content->playlist;
    int32_t bosses = 0;
    for (int32_t act = 0; act < playlist->act_count; act++) {
        const Rules *rules = &fixture->rules;
        fixture->rules = playlist_rules(playlist, act);
        const Thing *things = rules->level->things;
        for (const Thing *thing = things; thing < things + rules->level->thing_count; thing++) {
            if (thing->kind != THING_PUPPET || !rules->cast->types[thing->actor_type].boss)
                continue;
            fixture->stage =
                (StageState){.tableau = {.match.phase = PHASE_PLAY, .run.takes = rules->tuning->tansy.takes}};
            stage_begin(rules, &fixture->stage, 1);
            stage_respawn_at(rules, &fixture->stage, way_into(rules->level, thing->room));
            check(fixture, rules->cast->names[thing->actor_type]);
            bosses++;
        }
    }
    assert_int_equal(bosses, 7);
}

// How long it is until something warns, is cued or hurts her; or `limit_ticks`.
static int32_t quiet_ticks(StageFixture *fixture, Intent understudy, int32_t limit_ticks)
{
    const Tableau *tableau = &fixture->stage.tableau;
    for (int32_t ticks = 0; ticks < limit_ticks; ticks++) {
        int32_t seen = tableau->events.count;
        understudy.control = (uint8_t)tableau->glove.control;
        stage_step(&fixture->rules, &fixture->stage, (Intent){0}, understudy);
        for (; seen < tableau->events.count; seen++) {
            int32_t kind = tableau->events.ring[seen % EVENT_CAP].kind;
            if (kind == EVENT_WARNING || kind == EVENT_CUE_SPENT || kind == EVENT_HURT)
                return ticks;
        }
    }
    return limit_ticks;
}

static bool is_entering(const Tableau *tableau)
{
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor->flags & ACTOR_ENTERING)
            return true;
    return false;
}

static void check_entrances(StageFixture *fixture, const char *boss)
{
    Tableau *tableau = &fixture->stage.tableau;
    if (quiet_ticks(fixture, (Intent){0}, seconds(2.9)) < seconds(2.9) || !is_entering(tableau))
        fail_msg("the %s does not wait", boss);
    quiet_ticks(fixture, (Intent){0}, seconds(0.2));
    if (is_entering(tableau))
        fail_msg("the %s waits for too long", boss);
    tableau->run.takes_lost_to_hits++;
    stage_respawn_at(&fixture->rules, &fixture->stage, tableau->chalk_mark);
    if (quiet_ticks(fixture, (Intent){0}, seconds(1.4)) < seconds(1.4))
        fail_msg("the %s does not wait after a lost take", boss);
    tableau->invulnerable = true;
    quiet_ticks(fixture, (Intent){0}, seconds(0.5));
    if (is_entering(tableau))
        fail_msg("the %s waits as long after a lost take", boss);
}

static void each_boss_waits_for_three_seconds_and_half_that_after_a_lost_take(void **state)
{
    for_each_boss(*state, check_entrances);
}

// The serpent must first come up out of the water.
static void check_played(StageFixture *fixture, const char *boss)
{
    glove_arrive(&fixture->stage.tableau);
    if (quiet_ticks(fixture, (Intent){.pressed = BUTTON_SECOND_MOVE}, seconds(2)) == seconds(2))
        fail_msg("the %s keeps its player waiting", boss);
    assert_false(is_entering(&fixture->stage.tableau));
}

static void a_player_need_not_wait_for_the_entrance(void **state)
{
    for_each_boss(*state, check_played);
}

// Its player holds a key that asks for no attack, and she stands where she came in.
static void check_unasked(StageFixture *fixture, const char *boss)
{
    Tableau *tableau = &fixture->stage.tableau;
    glove_arrive(tableau);
    while (tableau->tick < seconds(90)) {
        tableau->tansy.card = tansy_full_card(&fixture->rules, &tableau->run);
        stage_step(&fixture->rules, &fixture->stage, (Intent){0},
                   (Intent){.held = BUTTON_DUCK, .control = (uint8_t)tableau->glove.control});
    }
    assert_int_equal(tableau->run.possessions, 1);
    if (tableau->run.notices > 0)
        fail_msg("the %s earned %d Notices unasked", boss, tableau->run.notices);
}

static void what_a_boss_does_unasked_earns_its_player_nothing(void **state)
{
    for_each_boss(*state, check_unasked);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_boss_waits_for_three_seconds_and_half_that_after_a_lost_take),
        cmocka_unit_test(a_player_need_not_wait_for_the_entrance),
        cmocka_unit_test(what_a_boss_does_unasked_earns_its_player_nothing),
    };
    return cmocka_run_group_tests(tests, stage_fixture_open, stage_fixture_close);
}
