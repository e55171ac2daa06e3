// Bots through the shipped show.
#include "bot_tests/play.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

static const Tableau *play_for(ShowFixture *fixture, OfflineMatchOptions options, int32_t ticks)
{
    OfflineMatch *match = show_fixture_begin(fixture, options);
    while (ticks > 0 && offline_match_step(match))
        ticks--;
    return offline_room_tableau(match->room);
}

static void the_expert_wins_the_show_and_needs_over_six_minutes(void **state)
{
    const Tableau *end =
        play_for(*state, (OfflineMatchOptions){.room.seed = 1, .hero = SKILL_EXPERT}, 30 * MINUTE);
    assert_int_equal(end->match.outcome, OUTCOME_WON);
    assert_int_equal(end->run.stages_cleared, ((ShowFixture *)*state)->content->playlist.act_count);
    assert_true(end->run.earlier_ticks + end->tick > 6 * MINUTE);
    assert_int_not_equal(end->run.tricks, 0);
}

static void the_idle_bot_passes_the_scene_and_gets_no_further(void **state)
{
    const Tableau *end =
        play_for(*state, (OfflineMatchOptions){.room.seed = 1, .hero = SKILL_IDLE}, 10 * MINUTE);
    assert_true(end->tick > 0);
    assert_int_equal(end->run.stages_cleared, 0);
}

static void the_understudy_plays_bodies_cues_machines_and_hurts_her(void **state)
{
    ShowFixture *fixture = *state;
    OfflineMatchOptions options = {
        .room = {.seed = 1, .understudy = true}, .hero = SKILL_NOVICE, .understudy = SKILL_EXPERT};
    OfflineMatch *match = show_fixture_begin(fixture, options);
    int32_t counts[EVENT_KIND_COUNT] = {0};
    int32_t cue_cards = 0;
    for (int32_t tick = 0; tick < 3 * MINUTE && offline_match_step(match); tick++)
        for (const Event *event = offline_match_next_event(match); event;
             event = offline_match_next_event(match)) {
            counts[event->kind]++;
            cue_cards += event->kind == EVENT_CUE_GAINED && event->value;
        }
    const Tableau *end = offline_room_tableau(match->room);
    assert_true(end->run.possessions >= 5);
    assert_true(counts[EVENT_CUE_SPENT] >= 3);
    assert_true(cue_cards > 0);
    assert_true(end->run.notices > fixture->content->tuning.glove.take_notices * counts[EVENT_FELL]);
}

static void the_understudy_plays_the_metronome(void **state)
{
    ShowFixture *fixture = *state;
    OfflineMatchOptions options = {
        .room = {.seed = 1, .understudy = true}, .hero = SKILL_IDLE, .understudy = SKILL_AVERAGE};
    options.room.setup.stage = content_find(fixture->content, "pit");
    const Tableau *end = play_for(fixture, options, MINUTE);
    assert_true(end->run.possessions > 0);
    assert_true(end->run.notices > 0);
}

static void a_seed_gives_the_same_show_and_another_seed_another(void **state)
{
    OfflineMatchOptions options = {
        .room = {.seed = 7, .understudy = true}, .hero = SKILL_AVERAGE, .understudy = SKILL_AVERAGE};
    Tableau first = *play_for(*state, options, MINUTE);
    assert_memory_equal(play_for(*state, options, MINUTE), &first, sizeof first);
    options.room.seed++;
    assert_memory_not_equal(play_for(*state, options, MINUTE), &first, sizeof first);
}

static void bots_swap_roles_in_a_double_bill(void **state)
{
    OfflineMatchOptions options = {.room = {.seed = 1, .understudy = true, .setup.double_bill = true},
                                   .hero = SKILL_EXPERT,
                                   .understudy = SKILL_EXPERT};
    const Tableau *end = play_for(*state, options, 10 * MINUTE);
    assert_int_equal(end->match.phase, PHASE_ENDING);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        assert_true(end->match.seats[seat].applause > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_expert_wins_the_show_and_needs_over_six_minutes),
        cmocka_unit_test(the_idle_bot_passes_the_scene_and_gets_no_further),
        cmocka_unit_test(the_understudy_plays_bodies_cues_machines_and_hurts_her),
        cmocka_unit_test(the_understudy_plays_the_metronome),
        cmocka_unit_test(a_seed_gives_the_same_show_and_another_seed_another),
        cmocka_unit_test(bots_swap_roles_in_a_double_bill),
    };
    return cmocka_run_group_tests(tests, show_fixture_open, show_fixture_close);
}
