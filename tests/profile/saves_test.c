// Slots, bests and the replay list, as the ProgressRecorder leaves them.
#include "home/profile_fixture.h"

#include "base/json_document.h"
#include "profile/replay_list.h"
#include "sim/actor.h"
#include "sim/behaviour.h"
#include "sim/run.h"
#include "sim/score.h"
#include "sim/set_piece.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

enum { DAY_SECONDS = 24 * 60 * 60 };

static ProfileFixture *begin_run(const Content *content, ProfileFixtureOptions options)
{
    options.setup.stage = content->playlist.acts[0];
    return profile_fixture_open(content, options);
}

static void reach_mark_with(ProfileFixture *fixture, int32_t applause)
{
    profile_fixture_tableau(fixture)->run.applause = applause;
    profile_fixture_reach_mark(fixture);
}

static void save_with_applause(const Content *content, ProfileFixtureOptions options, int32_t applause)
{
    ProfileFixture *fixture = begin_run(content, options);
    reach_mark_with(fixture, applause);
    profile_fixture_close(fixture);
}

static void wait_for_warning(ProfileFixture *fixture)
{
    for (Micros limit = clock_now() + SECONDS(60);
         !fixture->session.warning.text[0] && clock_now() < limit;) {
        clock_sleep_until(clock_now() + MILLISECONDS(1));
        profile_fixture_record(fixture);
    }
}

static int32_t applause_in(const Content *content, int32_t slot)
{
    SavedRun saved = home_slot(content, slot);
    return saved.stage ? saved.save_state.run.applause : -1;
}

// Until the first slot has that run's hits and Jeers.
static SaveState wait_for_save(const Content *content, const Run *run)
{
    for (Micros limit = clock_now() + SECONDS(60);; clock_sleep_until(clock_now() + MILLISECONDS(1))) {
        SaveState saved = home_slot(content, 1).save_state;
        if (saved.run.hits_taken == run->hits_taken && saved.run.jeers_earned == run->jeers_earned)
            return saved;
        assert_true(clock_now() < limit);
    }
}

static void set_file_date(const char *name, time_t when)
{
    struct timespec times[] = {{when, 0}, {when, 0}};
    assert_int_equal(utimensat(AT_FDCWD, path_player_data(name).text, times, 0), 0);
}

static int32_t latest_slot(const Content *content, ProfileOwner owner)
{
    SavedRun saved;
    assert_true(save_file_load_latest(content, owner, &saved, &(Error){""}));
    return saved.slot;
}

static void the_last_written_of_three_slots_is_resumed_whatever_their_file_dates(void **state)
{
    const int32_t slots[] = {3, 1, 2};
    for (int at = 0; at < COUNT_OF(slots); at++)
        save_with_applause(*state, (ProfileFixtureOptions){.progress.slot = slots[at]}, 10 * slots[at]);
    set_file_date("save.json", time(NULL) + DAY_SECONDS);
    set_file_date("save-2.json", 1000);
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        assert_int_equal(applause_in(*state, slot), 10 * slot);
    assert_int_equal(latest_slot(*state, PROFILE_PLAYER), 2);
    assert_true(home_slot(*state, 2).saved_at > 1000);
    assert_int_equal(latest_slot(*state, PROFILE_AUTOPLAY), SLOT_UNCHOSEN);
}

static void a_save_keeps_the_purse_and_the_puppets_met_and_resuming_adds_nothing(void **state)
{
    const Content *content = *state;
    ProfileFixture *fixture = begin_run(content, (ProfileFixtureOptions){.progress.slot = 1});
    Run *run = &profile_fixture_tableau(fixture)->run;
    run->purse = 5;
    run_meet(run, cast_find(&content->cast, "concertina"));
    profile_fixture_reach_mark(fixture);
    int32_t purse = run->purse;
    profile_fixture_close(fixture);
    for (int32_t resumes = 0; resumes < 2; resumes++) {
        SavedRun saved = home_slot(content, 1);
        fixture = profile_fixture_open(content, profile_fixture_resuming(&saved));
        profile_fixture_wait(fixture, TICKS_PER_SECOND);
        run = &profile_fixture_tableau(fixture)->run;
        assert_int_equal(run->purse, purse);
        assert_true(run_has_met(run, cast_find(&content->cast, "concertina")));
        assert_false(run_has_met(run, cast_find(&content->cast, "pincushion")));
        profile_fixture_close(fixture);
    }
}

// She leaves as she falls, or once the new take has begun.
static void leaving_and_resuming_gives_back_no_take(void **state)
{
    for (int32_t waits = 0; waits < 2; waits++) {
        save_with_applause(*state, (ProfileFixtureOptions){.progress.slot = 1}, 10);
        SavedRun saved = home_slot(*state, 1);
        int32_t takes = saved.save_state.run.takes;
        for (int32_t lost = 1; lost <= takes; lost++) {
            ProfileFixture *fixture = profile_fixture_open(*state, profile_fixture_resuming(&saved));
            Tableau *tableau = profile_fixture_tableau(fixture);
            assert_int_not_equal(tableau->chalk_mark, NO_THING);
            assert_int_equal(tableau->run.takes, takes - lost + 1);
            assert_int_equal(tableau->run.takes_lost_to_falls, lost - 1);
            profile_fixture_drop_tansy(fixture);
            profile_fixture_wait(fixture, 1 + waits * 3 * TICKS_PER_SECOND);
            profile_fixture_close(fixture);
            saved = home_slot(*state, 1);
        }
        // The last take ends the run, which starts its stage again.
        assert_int_equal(saved.save_state.chalk_mark, NO_THING);
        assert_int_equal(saved.save_state.run.applause, 0);
    }
}

static void leaving_and_resuming_gives_back_no_card_hit_jeer_or_time(void **state)
{
    ProfileFixture *fixture = begin_run(*state, (ProfileFixtureOptions){.setup.opening_night = true});
    reach_mark_with(fixture, 10);
    Tableau *tableau = profile_fixture_tableau(fixture);
    Rules rules = show_rules(&fixture->show);
    tableau->tansy.card = 2;
    tableau->run.hits_taken = 5;
    tableau->run.applause = 900;
    score_add_jeers(&rules, tableau, 30, tableau->tansy.body.at);
    profile_fixture_wait(fixture, 20);
    int32_t ticks = tableau->tick;
    profile_fixture_close(fixture);

    SavedRun saved = home_slot(*state, 1);
    fixture = profile_fixture_open(*state, profile_fixture_resuming(&saved));
    tableau = profile_fixture_tableau(fixture);
    StageResult result = stage_result(tableau);
    assert_true(tableau->tansy.card == 2 && tableau->run.jeers == 30 && tableau->run.opening_night);
    assert_true(result.hits_taken == 5 && result.jeers == 30 && result.ticks >= ticks);
    assert_int_equal(result.applause, 10);
    profile_fixture_close(fixture);
}

// What is on the disk while she plays is what a killed game leaves.
static void a_hit_or_a_jeer_is_saved_at_once_and_healing_still_counts_on_leaving(void **state)
{
    ProfileFixture *fixture = begin_run(*state, (ProfileFixtureOptions){.progress.slot = 1});
    reach_mark_with(fixture, 10);
    Tableau *tableau = profile_fixture_tableau(fixture);
    Rules rules = show_rules(&fixture->show);
    tableau->tansy.card = 1;
    tableau->run.hits_taken = 1;
    profile_fixture_wait(fixture, 1);
    assert_int_equal(wait_for_save(*state, &tableau->run).condition.card, 1);
    score_add_jeers(&rules, tableau, 30, tableau->tansy.body.at);
    profile_fixture_wait(fixture, 1);
    assert_int_equal(wait_for_save(*state, &tableau->run).run.jeers, 30);
    tableau->tansy.card = 3;
    profile_fixture_wait(fixture, 1);
    profile_fixture_close(fixture);
    assert_int_equal(home_slot(*state, 1).save_state.condition.card, 3);
}

static void leaving_in_a_fall_costs_its_take_only_if_she_could_not_have_landed(void **state)
{
    for (int32_t doomed = 0; doomed < 2; doomed++) {
        ProfileFixture *fixture = begin_run(*state, (ProfileFixtureOptions){.progress.slot = 1});
        profile_fixture_reach_mark(fixture);
        profile_fixture_wait(fixture, TICKS_PER_SECOND);
        Tableau *tableau = profile_fixture_tableau(fixture);
        int32_t takes = tableau->run.takes;
        Point at = tableau->tansy.body.at;
        at.y =
            doomed ? show_rules(&fixture->show).level->rooms[tableau->room].box.bottom - PX(1) : at.y - TILE;
        tableau->tansy.body = (Body){.at = at, .speed.y = PX(5)};
        tableau->tansy.coyote_until = 0;
        profile_fixture_record(fixture);
        profile_fixture_close(fixture);
        assert_int_equal(home_slot(*state, 1).save_state.run.takes, takes - doomed);
    }
}

static void a_run_left_during_the_bow_resumes_at_the_next_stage(void **state)
{
    ProfileFixture *fixture = profile_fixture_open_act(*state, show_act_end(*state, 0));
    profile_fixture_clear_act(fixture);
    profile_fixture_close(fixture);
    SavedRun saved = home_slot(*state, 1);
    assert_string_equal(saved.stage->name, "sea");
    assert_true(saved.save_state.run.stages_cleared == 1 && saved.save_state.condition.picks[ROLE_HERO] == 1);
}

static void leaving_a_lost_opening_night_does_not_revive_it(void **state)
{
    ProfileFixture *fixture = begin_run(*state, (ProfileFixtureOptions){.setup.opening_night = true});
    profile_fixture_reach_mark(fixture);
    profile_fixture_tableau(fixture)->run.takes = 1;
    profile_fixture_drop_tansy(fixture);
    profile_fixture_wait(fixture, 1);
    profile_fixture_close(fixture);
    Run run = home_slot(*state, 1).save_state.run;
    assert_true(!run.opening_night && run_takes_lost(&run) == 1);
}

static void a_stage_played_on_its_own_sets_its_best_and_leaves_the_saves_alone(void **state)
{
    ProfileFixture *fixture = begin_run(*state, (ProfileFixtureOptions){.setup.one_stage = true});
    reach_mark_with(fixture, 70);
    profile_fixture_clear_act(fixture);
    profile_fixture_close(fixture);
    assert_true(home_bests(*state).acts[0].applause == 70 && !home_has("save.json"));
}

// She is put in the middle of the first one, and its puppets are folded for her until `count` of them are.
static ProfileFixture *fold_in_first_set_piece(const Content *content, int32_t count)
{
    ProfileFixture *fixture = begin_run(content, (ProfileFixtureOptions){.progress.slot = 1});
    Rules rules = show_rules(&fixture->show);
    Tableau *tableau = profile_fixture_tableau(fixture);
    int32_t piece = profile_fixture_thing(fixture, THING_SET_PIECE, NO_THING);
    while (profile_fixture_thing(fixture, THING_CHALK_MARK, tableau->chalk_mark) < piece)
        profile_fixture_reach_mark(fixture);
    Point feet = box_feet(rules.level->things[piece].box);
    tableau->tansy.body.at = (Point){feet.x, feet.y - 6 * TILE};
    tableau->invulnerable = true;
    for (int32_t folded = 0; folded < count && !thing_spent(tableau, piece);) {
        assert_true(tableau->tick < 120 * TICKS_PER_SECOND);
        profile_fixture_wait(fixture, 1);
        for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
            if (actor_active(actor) && actor_is_in_cast(&rules, actor)) {
                actor_strike(&rules, tableau, actor,
                             (Blow){.kind = BLOW_SANDBAG, .damage = actor->card, .way = 1});
                folded += !actor_active(actor);
            }
    }
    profile_fixture_wait(fixture, 1);
    return fixture;
}

static void a_set_piece_is_saved_when_it_is_won_and_not_before(void **state)
{
    for (int32_t won = 0; won < 2; won++) {
        ProfileFixture *fixture = fold_in_first_set_piece(*state, won ? CAST_SLOT_CAP : 1);
        Run left = profile_fixture_tableau(fixture)->run;
        profile_fixture_close(fixture);
        SavedRun saved = home_slot(*state, 1);
        fixture = profile_fixture_open(*state, profile_fixture_resuming(&saved));
        const Tableau *tableau = profile_fixture_tableau(fixture);
        int32_t piece = profile_fixture_thing(fixture, THING_SET_PIECE, NO_THING);
        assert_false(fight_is_on(tableau));
        assert_int_equal(thing_spent(tableau, piece), won);
        assert_int_equal(thing_spent(tableau, level_set_piece(saved.stage, piece)->slots[0]), won);
        assert_int_equal(tableau->casting.piece == piece, !won);
        assert_int_equal(tableau->run.applause, won ? left.applause : 0);
        assert_int_equal(tableau->run.purse, left.purse);
        profile_fixture_close(fixture);
    }
}

static void saves_with_no_sequence_number_go_by_file_dates_that_are_not_in_the_future(void **state)
{
    const char *names[] = {"save.json", "save-2.json", "save-3.json"};
    const time_t dates[] = {time(NULL) + DAY_SECONDS, 2000, 1000};
    for (int at = 0; at < COUNT_OF(names); at++) {
        home_copy(names[at], "first-release/profile/save.json");
        set_file_date(names[at], dates[at]);
    }
    assert_int_equal(latest_slot(*state, PROFILE_PLAYER), 2);
    save_with_applause(*state, (ProfileFixtureOptions){.progress.slot = 3}, 30);
    set_file_date("save-3.json", 1000);
    assert_int_equal(latest_slot(*state, PROFILE_PLAYER), 3);
}

// Without threads, each save is on disk as soon as its chalk mark is reached.
static int without_threads(void **state)
{
    setenv("PAPER_MATINEE_THREADS", "0", 1);
    return home_create(state);
}

static int with_threads_again(void **state)
{
    unsetenv("PAPER_MATINEE_THREADS");
    return home_remove(state);
}

#define WITHOUT_THREADS(test) cmocka_unit_test_setup_teardown(test, without_threads, with_threads_again)

static void play_two_copies(const Content *content, ProfileFixture *first, ProfileFixture *second)
{
    for (int32_t mark = 0; mark < 2; mark++) {
        reach_mark_with(first, 10 + mark);
        reach_mark_with(second, 20 + mark);
        assert_true(applause_in(content, 1) == 10 + mark && applause_in(content, 2) == 20 + mark);
    }
    assert_int_equal(applause_in(content, 3), -1);
    profile_fixture_close(first);
}

static void two_copies_that_begin_together_take_a_spare_slot_each(void **state)
{
    ProfileFixtureOptions options = {.progress.spare_only = true};
    ProfileFixture *second = begin_run(*state, options);
    play_two_copies(*state, begin_run(*state, options), second);
    assert_string_equal(second->session.warning.text, "");
    profile_fixture_close(second);
}

static void of_two_copies_that_chose_one_slot_the_later_moves_and_is_told(void **state)
{
    ProfileFixtureOptions options = {.progress.slot = 1};
    ProfileFixture *second = begin_run(*state, options);
    play_two_copies(*state, begin_run(*state, options), second);
    assert_says(second->session.warning.text, "saved in slot 1, so this run is in slot 2");
    profile_fixture_close(second);
}

static void two_copies_that_resume_one_save_both_keep_their_progress(void **state)
{
    save_with_applause(*state, (ProfileFixtureOptions){0}, 5);
    SavedRun saved = home_slot(*state, 1);
    ProfileFixture *first = profile_fixture_open(*state, profile_fixture_resuming(&saved));
    reach_mark_with(first, 10);
    // As from a menu that was opened before that.
    ProfileFixture *second = profile_fixture_open(*state, profile_fixture_resuming(&saved));
    reach_mark_with(second, 20);
    profile_fixture_close(first);
    profile_fixture_close(second);
    assert_true(applause_in(*state, 1) == 10 && applause_in(*state, 2) == 20);
}

static void a_won_run_does_not_empty_a_slot_that_another_copy_has_taken(void **state)
{
    const Content *content = *state;
    save_with_applause(content, (ProfileFixtureOptions){0}, 5);
    SavedRun saved = home_slot(content, 1);
    saved.stage = content->playlist.acts[content->playlist.act_count - 1];
    saved.save_state = (SaveState){.run = saved.save_state.run, .run_at_start = saved.save_state.run};
    SaveSlots slots;
    save_slots_open(&slots, content, PROFILE_PLAYER, 1, NULL, &(Error){""});
    assert_true(save_slots_write(&slots, &saved, ROLE_HERO, &(Error){""}, &(Error){""}));
    ProfileFixture *winner = profile_fixture_open(content, profile_fixture_resuming(&saved));
    save_with_applause(content, (ProfileFixtureOptions){.progress.slot = 1}, 20);
    profile_fixture_clear_act(winner);
    profile_fixture_close(winner);
    assert_int_equal(applause_in(content, 1), 20);
}

static void three_copies_that_save_at_once_lose_no_run(void **state)
{
    ProfileFixture *copies[SLOT_COUNT];
    for (int at = 0; at < SLOT_COUNT; at++)
        copies[at] = begin_run(*state, (ProfileFixtureOptions){.progress.spare_only = true});
    for (int at = 0; at < SLOT_COUNT; at++)
        reach_mark_with(copies[at], 1 << at);
    for (int at = 0; at < SLOT_COUNT; at++)
        profile_fixture_close(copies[at]);
    assert_int_equal(applause_in(*state, 1) | applause_in(*state, 2) | applause_in(*state, 3), 7);
}

static void a_friends_game_is_saved_in_a_spare_slot_and_never_over_ones_own(void **state)
{
    save_with_applause(*state, (ProfileFixtureOptions){0}, 10);
    save_with_applause(*state, (ProfileFixtureOptions){.seat = 1}, 30);
    save_with_applause(*state, (ProfileFixtureOptions){.progress.spare_only = true}, 20);
    set_file_date("save-2.json", 1000);
    save_with_applause(*state, (ProfileFixtureOptions){.seat = 1}, 31);
    assert_int_equal(applause_in(*state, 3), 31);
    save_with_applause(*state, (ProfileFixtureOptions){.progress.slot = 2}, 22);
    save_with_applause(*state, (ProfileFixtureOptions){.progress.slot = 3}, 33);
    ProfileFixture *fixture = profile_fixture_open(
        *state, (ProfileFixtureOptions){.setup.stage = home_slot(*state, 1).stage, .seat = 1});
    profile_fixture_reach_mark(fixture);
    wait_for_warning(fixture);
    assert_says(fixture->session.warning.text, "every slot is in use");
    profile_fixture_close(fixture);
    assert_true(applause_in(*state, 1) == 10 && applause_in(*state, 2) == 22 && applause_in(*state, 3) == 33);
}

static void an_understudy_who_becomes_tansy_is_still_a_guest(void **state)
{
    const Content *content = *state;
    save_with_applause(content, (ProfileFixtureOptions){0}, 10);
    ProfileFixture *fixture = profile_fixture_open(
        content,
        (ProfileFixtureOptions){.setup.stage = content->playlist.acts[0], .seat = 1, .understudy = true});
    profile_fixture_wait(fixture, 1);
    profile_fixture_tableau(fixture)->match.hero_seat = 1;
    profile_fixture_tableau(fixture)->run.applause = 20;
    profile_fixture_reach_mark(fixture);
    profile_fixture_close(fixture);
    assert_true(applause_in(content, 1) == 10 && applause_in(content, 2) == 20);
}

static void a_save_that_the_room_did_not_resume_is_not_overwritten(void **state)
{
    save_with_applause(*state, (ProfileFixtureOptions){0}, 10);
    SavedRun saved = home_slot(*state, 1);
    RoomSetup brought = profile_fixture_resuming(&saved).setup;
    ProfileFixture *fixture = profile_fixture_open_act(*state, 0);
    recorder_fixture_close(&fixture->session);
    fixture->session =
        recorder_fixture_open(*state, (ProgressOptions){.slot = 1, .spare_only = true, .setup = &brought}, 0);
    profile_fixture_record(fixture);
    profile_fixture_reach_mark(fixture);
    profile_fixture_close(fixture);
    assert_true(applause_in(*state, 1) == 10 && applause_in(*state, 2) == 0);
}

static const Actor *moon_in(ProfileFixture *fixture)
{
    const Actor *actor = profile_fixture_tableau(fixture)->actors;
    while (actor->thing != profile_fixture_puppet(fixture, BEHAVIOUR_MOON))
        assert_true(++actor < profile_fixture_tableau(fixture)->actors + ACTOR_CAP);
    return actor;
}

static void a_prop_room_is_as_she_left_it(void **state)
{
    ProfileFixture *fixture = profile_fixture_open_stage(*state, "loft");
    const Level *loft = show_rules(&fixture->show).level;
    int32_t lever = profile_fixture_thing(fixture, THING_LEVER, NO_THING);
    while (loft->things[lever].room != loft->things[profile_fixture_puppet(fixture, BEHAVIOUR_MOON)].room)
        lever = profile_fixture_thing(fixture, THING_LEVER, lever);
    profile_fixture_put_tansy(fixture, lever);
    profile_fixture_tableau(fixture)->invulnerable = true;
    int32_t whole = moon_in(fixture)->card;
    while (moon_in(fixture)->card == whole) {
        fixture->input.intents[0].pressed = BUTTON_CONTEXT;
        profile_fixture_wait(fixture, 1);
    }
    int32_t wounded = moon_in(fixture)->card;
    int32_t door = profile_fixture_thing(fixture, THING_DOOR, NO_THING);
    thing_spend(profile_fixture_tableau(fixture), door);
    profile_fixture_reach_mark(fixture);
    profile_fixture_close(fixture);

    SavedRun saved = home_slot(*state, 1);
    fixture = profile_fixture_open(*state, profile_fixture_resuming(&saved));
    profile_fixture_reach_mark(fixture); // without having been back in between
    profile_fixture_close(fixture);
    saved = home_slot(*state, 1);
    fixture = profile_fixture_open(*state, profile_fixture_resuming(&saved));
    profile_fixture_put_tansy(fixture, lever);
    assert_int_equal(moon_in(fixture)->card, wounded);
    assert_true(thing_spent(profile_fixture_tableau(fixture), door));
    profile_fixture_close(fixture);
}

static void a_run_left_between_acts_is_still_owed_its_tricks(void **state)
{
    ProfileFixture *fixture = profile_fixture_open_act(*state, show_act_end(*state, 0));
    profile_fixture_tableau(fixture)->run.applause = playlist_encore_applause(&fixture->content->playlist, 0);
    profile_fixture_clear_act(fixture);
    profile_fixture_wait_for(fixture, PHASE_SCENE);
    Seat offered = profile_fixture_tableau(fixture)->match.seats[0];
    profile_fixture_close(fixture);
    assert_int_equal(home_bests(*state).furthest_act, show_act_start(*state, 1));

    SavedRun saved = home_slot(*state, 1);
    fixture = profile_fixture_open(*state, profile_fixture_resuming(&saved));
    assert_memory_equal(profile_fixture_tableau(fixture)->match.seats[0].offers, offered.offers,
                        sizeof offered.offers);
    const Order orders[] = {ORDER_PASS_SCENE, ORDER_PICK_FIRST, ORDER_PICK_SECOND};
    for (int at = 0; at < COUNT_OF(orders); at++) {
        assert_int_not_equal(profile_fixture_tableau(fixture)->match.phase, PHASE_PLAY);
        fixture->input.intents[0].order = (uint8_t)orders[at];
        profile_fixture_wait(fixture, 1);
    }
    profile_fixture_close(fixture);
    saved = home_slot(*state, 1);
    assert_int_equal(__builtin_popcount((unsigned)saved.save_state.run.tricks), 2);
    assert_int_equal(saved.save_state.condition.picks[ROLE_HERO], 0);
}

static void lose(ProfileFixture *fixture)
{
    profile_fixture_tableau(fixture)->run.jeers = 100;
    profile_fixture_wait_for(fixture, PHASE_ENDING);
}

static void only_a_run_that_has_reached_a_chalk_mark_replaces_the_save(void **state)
{
    const Content *content = *state;
    save_with_applause(content, (ProfileFixtureOptions){0}, 10);
    ProfileFixture *fixture = profile_fixture_open_act(content, 0);
    lose(fixture);
    profile_fixture_close(fixture);
    fixture = profile_fixture_open_stage(content, "pit");
    profile_fixture_clear_act(fixture);
    profile_fixture_close(fixture);
    save_with_applause(content, (ProfileFixtureOptions){.setup.dev = true}, 20);
    save_with_applause(content, (ProfileFixtureOptions){.seat = -1}, 30);
    save_with_applause(content, (ProfileFixtureOptions){.progress.owner = PROFILE_AUTOPLAY}, 40);
    assert_true(applause_in(content, 1) == 10 && applause_in(content, 2) < 0 && applause_in(content, 3) < 0);
    assert_true(home_has("autoplay/save.json"));
}

static void a_lost_run_goes_back_to_its_stage_and_a_won_one_frees_its_slot(void **state)
{
    const Content *content = *state;
    ProfileFixture *fixture = profile_fixture_open_stage(content, "loft");
    profile_fixture_reach_mark(fixture);
    lose(fixture);
    profile_fixture_close(fixture);
    SavedRun saved = home_slot(content, 1);
    assert_true(saved.save_state.chalk_mark == NO_THING && saved.save_state.run.jeers == 0);

    saved.stage = content_find(content, "pit");
    fixture = profile_fixture_open(content, profile_fixture_resuming(&saved));
    profile_fixture_clear_act(fixture);
    profile_fixture_close(fixture);
    assert_null(home_slot(content, 1).stage);
}

static void ids_written_with_a_decimal_point_read_the_same(void **state)
{
    home_copy("save.json", "first-release/profile/save.json");
    SaveState expected = home_slot(*state, 1).save_state;
    Path path = path_player_data("save.json");
    json_t *root = document_load(path.text, &(Error){""});
    json_t *spent = json_object_get(root, "spent");
    assert_true(json_array_size(spent) > 0);
    for (size_t at = 0; at < json_array_size(spent); at++)
        json_array_set_new(spent, at, json_real(json_number_value(json_array_get(spent, at))));
    assert_true(document_save(path.text, root, &(Error){""}));
    json_decref(root);
    SaveState read = home_slot(*state, 1).save_state;
    assert_memory_equal(&read, &expected, sizeof read);
}

static void a_damaged_save_falls_back_to_the_chalk_mark_before(void **state)
{
    save_with_applause(*state, (ProfileFixtureOptions){0}, 10);
    save_with_applause(*state, (ProfileFixtureOptions){0}, 20);
    home_put("save.json", "{\"version\": 1, \"stage\": ");
    SavedRun saved;
    Error notice;
    assert_false(save_file_load_latest(*state, PROFILE_PLAYER, &saved, &notice));
    assert_says(notice.text, "save.json.unread-1");
    assert_says(notice.text, "save.json:1:");
    assert_int_equal(saved.save_state.run.applause, 10);
}

static void a_newer_versions_files_outlast_a_whole_act(void **state)
{
    const char *names[] = {"save.json", "bests.json", "medals.json", "replays/shelf.json"};
    for (int at = 0; at < COUNT_OF(names); at++)
        home_put(names[at], "{\"version\": 7}");
    ProfileFixture *fixture = profile_fixture_open_act(*state, 0);
    profile_fixture_reach_mark(fixture);
    profile_fixture_clear_act(fixture);
    Error error;
    assert_false(progress_recorder_close(fixture->session.recorder, &error));
    assert_says(error.text, "newer version");
    fixture->session.recorder = NULL;
    profile_fixture_close(fixture);
    for (int at = 0; at < COUNT_OF(names); at++)
        assert_string_equal(home_text(names[at]).text, "{\"version\": 7}");
}

static void what_a_full_disk_refused_is_told_and_written_once_there_is_room(void **state)
{
    save_with_applause(*state, (ProfileFixtureOptions){0}, 10);
    ProfileFixture *fixture = profile_fixture_open_act(*state, 0);
    profile_fixture_tableau(fixture)->run.applause = 20;
    home_limit_files(20);
    profile_fixture_reach_mark(fixture);
    profile_fixture_clear_act(fixture);
    wait_for_warning(fixture);
    int32_t meanwhile = applause_in(*state, 1);
    home_limit_files(-1);
    assert_says(fixture->session.warning.text, "File too large");
    assert_int_equal(meanwhile, 10);
    profile_fixture_close(fixture);
    assert_int_equal(applause_in(*state, 1), 20);
    assert_int_equal(home_bests(*state).acts[0].applause, 20);
}

static void clear_with(ProfileFixture *fixture, int32_t applause, int32_t ticks)
{
    profile_fixture_wait(fixture, ticks);
    profile_fixture_tableau(fixture)->run_at_start.stages_cleared =
        profile_fixture_tableau(fixture)->match.act;
    profile_fixture_tableau(fixture)->run.applause = applause;
    profile_fixture_clear_act(fixture);
}

static void two_copies_at_once_keep_each_others_bests_and_medals(void **state)
{
    ProfileFixture *copies[] = {profile_fixture_open_stage(*state, "pit"),
                                profile_fixture_open_stage(*state, "pit"),
                                profile_fixture_open_stage(*state, "sea")};
    clear_with(copies[0], 900, 20);
    clear_with(copies[1], 500, 10);
    clear_with(copies[2], 300, 30);
    assert_true(progress_recorder_is_new_best(copies[0]->session.recorder));
    MedalSet told = 0;
    for (int at = 0; at < COUNT_OF(copies); at++)
        told |= profile_fixture_close(copies[at]);
    Bests bests = home_bests(*state);
    assert_true(bests.won && bests.second_house.ticks == 0);
    assert_true(bests.show.applause == 900 && bests.show.ticks == 10);
    const Best *pit = &bests.acts[show_stage(*state, "pit")];
    assert_true(pit->applause == 900 && pit->ticks == 10 &&
                bests.acts[show_stage(*state, "sea")].ticks == 30);
    Medals medals;
    assert_true(medals_load(&medals, &(Error){""}));
    assert_int_equal(medals.earned, told);
    assert_true((told & medal_bit(MEDAL_SEA_LEGS)) && (told & medal_bit(MEDAL_CLOSING_LINE)));

    ProfileFixture *later = profile_fixture_open_stage(*state, "pit");
    clear_with(later, 900, 5);
    assert_false(progress_recorder_is_new_best(later->session.recorder));
    profile_fixture_close(later);
}

static void a_custom_stage_has_a_best_by_name_and_hash_and_nothing_else(void **state)
{
    const Content *content = *state;
    Level own = *content->playlist.acts[0];
    own.hash++;
    ProfileFixture *fixture = profile_fixture_open(content, (ProfileFixtureOptions){.setup.stage = &own});
    profile_fixture_reach_mark(fixture);
    clear_with(fixture, 70, 9);
    assert_int_equal(profile_fixture_close(fixture), 0);
    Best best;
    assert_true(best_load(content, PROFILE_PLAYER, &own, &best, &(Error){""}));
    assert_true(best.applause == 70 && best.ticks == 10 && best_has_ghost(&best, &own));
    own.hash++;
    best_load(content, PROFILE_PLAYER, &own, &best, &(Error){""});
    assert_true(best.ticks == 0 && home_bests(content).acts[0].ticks == 0 && !home_has("save.json"));
}

static void the_replay_list_keeps_the_newest_the_best_and_files_put_there_by_hand(void **state)
{
    ProfileFixture *fixture = profile_fixture_open_act(*state, 0);
    Path best =
        path_format("replays%s", strrchr(progress_recorder_replay_path(fixture->session.recorder), '/'));
    fixture->session.roster = (Roster){.names = {"../%s\"x"}, .taken = {true}};
    clear_with(fixture, 10, 1);
    profile_fixture_close(fixture);
    const char *spared[] = {best.text, "replays/from a friend.replay", "replays/2001-01-01-000000-01.replay"};
    home_put(spared[1], "");
    home_put(spared[2], "PMREPLAY\x09\x01\x01\x01");
    for (int at = 0; at < COUNT_OF(spared); at++)
        set_file_date(spared[at], 100 + at);
    for (int at = 0; at < REPLAY_LIST_KEPT + 4; at++) {
        Path name = path_format("replays/2002-01-01-000000-%02d.replay", at);
        home_put(name.text, "");
        set_file_date(name.text, 1000 + at);
    }
    profile_fixture_close(profile_fixture_open_act(*state, 0));
    ReplayList list;
    replay_list_load(PROFILE_PLAYER, &list);
    assert_int_equal(list.count, REPLAY_LIST_KEPT + COUNT_OF(spared));
    assert_string_equal(list.entries[REPLAY_LIST_KEPT - 1].name.text, "2002-01-01-000000-05");
    assert_true(list.entries[list.count - 1].shows_best);
    assert_string_equal(list.entries[list.count - 1].summary.names[ROLE_HERO], "../%s\"x");
    replay_list_free(&list);
}

static void replays_dated_in_the_future_do_not_push_out_later_ones(void **unused)
{
    (void)unused;
    enum { ADDED = REPLAY_LIST_KEPT + 2 };
    ReplayName names[ADDED];
    for (int at = 0; at < ADDED; at++) {
        // The clock is a year fast for all but the last two.
        bool fast = at < REPLAY_LIST_KEPT;
        snprintf(names[at].text, sizeof names[at].text, "%d-01-01-000000-%02d", fast ? 2003 : 2002, at);
        Path file = path_format("replays/%s.replay", names[at].text);
        home_put(file.text, "");
        set_file_date(file.text, time(NULL) + (fast ? 365 * DAY_SECONDS : 0));
        assert_true(
            replay_list_add(PROFILE_PLAYER, &names[at], &(ReplaySummary){0}, &(Error){""}, &(Error){""}));
    }
    for (int at = 0; at < ADDED; at++)
        assert_int_equal(file_exists(replay_list_path(PROFILE_PLAYER, &names[at]).text), at >= 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(the_last_written_of_three_slots_is_resumed_whatever_their_file_dates),
        AT_HOME(saves_with_no_sequence_number_go_by_file_dates_that_are_not_in_the_future),
        WITHOUT_THREADS(two_copies_that_begin_together_take_a_spare_slot_each),
        WITHOUT_THREADS(of_two_copies_that_chose_one_slot_the_later_moves_and_is_told),
        WITHOUT_THREADS(two_copies_that_resume_one_save_both_keep_their_progress),
        AT_HOME(a_won_run_does_not_empty_a_slot_that_another_copy_has_taken),
        AT_HOME(three_copies_that_save_at_once_lose_no_run),
        AT_HOME(replays_dated_in_the_future_do_not_push_out_later_ones),
        AT_HOME(a_friends_game_is_saved_in_a_spare_slot_and_never_over_ones_own),
        AT_HOME(an_understudy_who_becomes_tansy_is_still_a_guest),
        AT_HOME(a_save_that_the_room_did_not_resume_is_not_overwritten),
        AT_HOME(a_prop_room_is_as_she_left_it),
        AT_HOME(a_run_left_between_acts_is_still_owed_its_tricks),
        AT_HOME(only_a_run_that_has_reached_a_chalk_mark_replaces_the_save),
        AT_HOME(a_lost_run_goes_back_to_its_stage_and_a_won_one_frees_its_slot),
        AT_HOME(ids_written_with_a_decimal_point_read_the_same),
        AT_HOME(a_damaged_save_falls_back_to_the_chalk_mark_before),
        AT_HOME(a_newer_versions_files_outlast_a_whole_act),
        AT_HOME(what_a_full_disk_refused_is_told_and_written_once_there_is_room),
        WITHOUT_THREADS(what_a_full_disk_refused_is_told_and_written_once_there_is_room),
        AT_HOME(a_save_keeps_the_purse_and_the_puppets_met_and_resuming_adds_nothing),
        AT_HOME(a_set_piece_is_saved_when_it_is_won_and_not_before),
        AT_HOME(leaving_and_resuming_gives_back_no_take),
        AT_HOME(leaving_and_resuming_gives_back_no_card_hit_jeer_or_time),
        AT_HOME(a_hit_or_a_jeer_is_saved_at_once_and_healing_still_counts_on_leaving),
        AT_HOME(leaving_in_a_fall_costs_its_take_only_if_she_could_not_have_landed),
        AT_HOME(a_run_left_during_the_bow_resumes_at_the_next_stage),
        AT_HOME(leaving_a_lost_opening_night_does_not_revive_it),
        AT_HOME(a_stage_played_on_its_own_sets_its_best_and_leaves_the_saves_alone),
        AT_HOME(two_copies_at_once_keep_each_others_bests_and_medals),
        AT_HOME(a_custom_stage_has_a_best_by_name_and_hash_and_nothing_else),
        AT_HOME(the_replay_list_keeps_the_newest_the_best_and_files_put_there_by_hand),
    };
    return cmocka_run_group_tests(tests, content_set_up, content_tear_down);
}
