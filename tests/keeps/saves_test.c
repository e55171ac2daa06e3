// Slots, bests and the shelf, as the Keeper leaves them.
#include "home/outing.h"

#include "keeps/shelf.h"
#include "sim/actor.h"

#include <fcntl.h>
#include <sys/stat.h>

static OutingOptions resuming(const SavedRun *saved)
{
    return (OutingOptions){.opening = {.stage = saved->stage, .resumed = true, .bookmark = saved->bookmark},
                           .keeping.slot = saved->slot};
}

static void save_with_applause(const Content *content, OutingOptions options, int32_t applause)
{
    options.opening.stage = content->show.acts[0];
    Outing *outing = outing_open(content, options);
    outing_tableau(outing)->run.applause = applause;
    outing_reach_mark(outing);
    outing_close(outing);
}

static int32_t applause_in(const Content *content, int32_t slot)
{
    SavedRun saved = home_slot(content, slot);
    return saved.stage ? saved.bookmark.run.applause : -1;
}

static void backdate(const char *name, time_t when)
{
    struct timespec times[] = {{when, 0}, {when, 0}};
    assert_int_equal(utimensat(AT_FDCWD, path_player_data(name).text, times, 0), 0);
}

static void three_slots_are_kept_apart_and_the_last_written_is_resumed(void **state)
{
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        save_with_applause(*state, (OutingOptions){.keeping.slot = slot}, 10 * slot);
    backdate("save.json", 1000);
    backdate("save-3.json", 2000);
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        assert_int_equal(applause_in(*state, slot), 10 * slot);
    SavedRun saved;
    assert_true(saved_run_load(*state, SAVES_OF_PLAYER, &saved, &(Error){""}));
    assert_int_equal(saved.slot, 2);
    assert_true(saved_run_load(*state, SAVES_OF_AUTOPLAY, &saved, &(Error){""}));
    assert_null(saved.stage);
}

static void a_friends_game_is_saved_in_a_spare_slot_and_never_over_ones_own(void **state)
{
    save_with_applause(*state, (OutingOptions){0}, 10);
    save_with_applause(*state, (OutingOptions){.seat = 1}, 30);
    save_with_applause(*state, (OutingOptions){.keeping.spare_only = true}, 20);
    backdate("save-3.json", 1000);
    save_with_applause(*state, (OutingOptions){.seat = 1}, 31);
    assert_int_equal(applause_in(*state, 3), 31);
    save_with_applause(*state, (OutingOptions){.keeping.slot = 2}, 22);
    save_with_applause(*state, (OutingOptions){.keeping.slot = 3}, 33);
    Outing *outing =
        outing_open(*state, (OutingOptions){.opening.stage = home_slot(*state, 1).stage, .seat = 1});
    outing_reach_mark(outing);
    assert_says(outing->viewing.trouble.text, "every slot is in use");
    outing_close(outing);
    assert_true(applause_in(*state, 1) == 10 && applause_in(*state, 2) == 22 && applause_in(*state, 3) == 33);
}

static void an_understudy_who_becomes_tansy_is_still_a_guest(void **state)
{
    const Content *content = *state;
    save_with_applause(content, (OutingOptions){0}, 10);
    Outing *outing = outing_open(
        content, (OutingOptions){.opening.stage = content->show.acts[0], .seat = 1, .understudy = true});
    outing_wait(outing, 1);
    outing_tableau(outing)->bill.hero_seat = 1;
    outing_tableau(outing)->run.applause = 20;
    outing_reach_mark(outing);
    outing_close(outing);
    assert_true(applause_in(content, 1) == 10 && applause_in(content, 2) == 20);
}

static void a_save_that_the_room_did_not_take_up_is_not_written_over(void **state)
{
    save_with_applause(*state, (OutingOptions){0}, 10);
    SavedRun saved = home_slot(*state, 1);
    Opening brought = resuming(&saved).opening;
    Outing *outing = outing_in(*state, 0);
    viewing_close(&outing->viewing);
    outing->viewing =
        viewing_open(*state, (KeeperOptions){.slot = 1, .spare_only = true, .opening = &brought}, 0);
    outing_look(outing);
    outing_reach_mark(outing);
    outing_close(outing);
    assert_true(applause_in(*state, 1) == 10 && applause_in(*state, 2) == 0);
}

static const Actor *moon_in(Outing *outing)
{
    const Actor *actor = outing_tableau(outing)->actors;
    while (actor->thing != outing_puppet(outing, BEHAVIOUR_MOON))
        assert_true(++actor < outing_tableau(outing)->actors + ACTOR_CAP);
    return actor;
}

static void a_prop_room_is_as_she_left_it(void **state)
{
    Outing *outing = outing_in(*state, 2);
    const Level *loft = show_rules(&outing->show).level;
    int32_t lever = outing_thing(outing, THING_LEVER, NO_THING);
    while (loft->things[lever].room != loft->things[outing_puppet(outing, BEHAVIOUR_MOON)].room)
        lever = outing_thing(outing, THING_LEVER, lever);
    outing_put_tansy(outing, lever);
    outing_tableau(outing)->invulnerable = true;
    int32_t whole = moon_in(outing)->card;
    while (moon_in(outing)->card == whole) {
        outing->input.intents[0].pressed = BUTTON_CONTEXT;
        outing_wait(outing, 1);
    }
    int32_t wounded = moon_in(outing)->card;
    int32_t door = outing_thing(outing, THING_DOOR, NO_THING);
    thing_spend(outing_tableau(outing), door);
    outing_reach_mark(outing);
    outing_close(outing);

    SavedRun saved = home_slot(*state, 1);
    outing = outing_open(*state, resuming(&saved));
    outing_reach_mark(outing); // without having been back in between
    outing_close(outing);
    saved = home_slot(*state, 1);
    outing = outing_open(*state, resuming(&saved));
    outing_put_tansy(outing, lever);
    assert_int_equal(moon_in(outing)->card, wounded);
    assert_true(thing_spent(outing_tableau(outing), door));
    outing_close(outing);
}

static void a_run_left_in_the_interval_is_still_owed_its_tricks(void **state)
{
    Outing *outing = outing_in(*state, 0);
    outing_tableau(outing)->run.applause = 9000;
    outing_bow(outing);
    outing_wait_for(outing, PHASE_SCENE);
    outing_close(outing);
    assert_int_equal(home_bests(*state).furthest_act, 1);

    SavedRun saved = home_slot(*state, 1);
    outing = outing_open(*state, resuming(&saved));
    const Order orders[] = {ORDER_PASS_SCENE, ORDER_PICK_FIRST, ORDER_PICK_SECOND};
    for (int at = 0; at < COUNT_OF(orders); at++) {
        assert_int_not_equal(outing_tableau(outing)->bill.phase, PHASE_PLAY);
        outing->input.intents[0].order = (uint8_t)orders[at];
        outing_wait(outing, 1);
    }
    outing_close(outing);
    saved = home_slot(*state, 1);
    assert_int_equal(__builtin_popcount((unsigned)saved.bookmark.run.tricks), 2);
    assert_int_equal(saved.bookmark.condition.picks[ROLE_HERO], 0);
}

static void lose(Outing *outing)
{
    outing_tableau(outing)->run.jeers = 100;
    outing_wait_for(outing, PHASE_ENDING);
}

static void only_a_run_that_has_reached_a_chalk_mark_replaces_the_save(void **state)
{
    const Content *content = *state;
    save_with_applause(content, (OutingOptions){0}, 10);
    Outing *outing = outing_in(content, 0);
    lose(outing);
    outing_close(outing);
    outing = outing_in(content, 3);
    outing_bow(outing);
    outing_close(outing);
    save_with_applause(content, (OutingOptions){.opening.dev = true}, 20);
    save_with_applause(content, (OutingOptions){.seat = -1}, 30);
    save_with_applause(content, (OutingOptions){.keeping.owner = SAVES_OF_AUTOPLAY}, 40);
    assert_true(applause_in(content, 1) == 10 && applause_in(content, 2) < 0 && applause_in(content, 3) < 0);
    assert_true(home_has("autoplay/save.json"));
}

static void a_lost_run_goes_back_to_its_act_and_a_won_one_frees_its_slot(void **state)
{
    const Content *content = *state;
    Outing *outing = outing_in(content, 2);
    outing_reach_mark(outing);
    lose(outing);
    outing_close(outing);
    SavedRun saved = home_slot(content, 1);
    assert_true(saved.bookmark.chalk_mark == NO_THING && saved.bookmark.run.jeers == 0);

    saved.stage = content->show.acts[3];
    outing = outing_open(content, resuming(&saved));
    outing_bow(outing);
    outing_close(outing);
    assert_null(home_slot(content, 1).stage);
}

static void a_damaged_save_falls_back_to_the_chalk_mark_before(void **state)
{
    save_with_applause(*state, (OutingOptions){0}, 10);
    save_with_applause(*state, (OutingOptions){0}, 20);
    home_put("save.json", "{\"version\": 1, \"stage\": ");
    SavedRun saved;
    Error notice;
    assert_false(saved_run_load(*state, SAVES_OF_PLAYER, &saved, &notice));
    assert_says(notice.text, "save.json.unread-1");
    assert_says(notice.text, "save.json:1:");
    assert_int_equal(saved.bookmark.run.applause, 10);
}

static void a_newer_versions_files_outlast_a_whole_act(void **state)
{
    const char *names[] = {"save.json", "bests.json", "medals.json", "replays/shelf.json"};
    for (int at = 0; at < COUNT_OF(names); at++)
        home_put(names[at], "{\"version\": 7}");
    Outing *outing = outing_in(*state, 0);
    outing_reach_mark(outing);
    outing_bow(outing);
    Error error;
    assert_false(keeper_close(outing->viewing.keeper, &error));
    assert_says(error.text, "newer version");
    outing->viewing.keeper = NULL;
    outing_close(outing);
    for (int at = 0; at < COUNT_OF(names); at++)
        assert_string_equal(home_text(names[at]).text, "{\"version\": 7}");
}

static void what_a_full_disk_refused_is_told_and_written_once_there_is_room(void **state)
{
    save_with_applause(*state, (OutingOptions){0}, 10);
    Outing *outing = outing_in(*state, 0);
    outing_tableau(outing)->run.applause = 20;
    home_limit_files(20);
    outing_reach_mark(outing);
    outing_bow(outing);
    for (Micros limit = clock_now() + SECONDS(60); !outing->viewing.trouble.text[0] && clock_now() < limit;) {
        clock_sleep_until(clock_now() + MILLISECONDS(1));
        outing_look(outing);
    }
    int32_t meanwhile = applause_in(*state, 1);
    home_limit_files(-1);
    assert_says(outing->viewing.trouble.text, "File too large");
    assert_int_equal(meanwhile, 10);
    outing_close(outing);
    assert_int_equal(applause_in(*state, 1), 20);
    assert_int_equal(home_bests(*state).acts[0].applause, 20);
}

static void clear_with(Outing *outing, int32_t applause, int32_t ticks)
{
    outing_wait(outing, ticks);
    outing_tableau(outing)->opening.stages_cleared = outing_tableau(outing)->bill.act;
    outing_tableau(outing)->run.applause = applause;
    outing_bow(outing);
}

static void two_copies_at_once_keep_each_others_bests_and_medals(void **state)
{
    Outing *copies[] = {outing_in(*state, 3), outing_in(*state, 3), outing_in(*state, 1)};
    clear_with(copies[0], 900, 20);
    clear_with(copies[1], 500, 10);
    clear_with(copies[2], 300, 30);
    assert_true(keeper_new_best(copies[0]->viewing.keeper));
    MedalSet told = 0;
    for (int at = 0; at < COUNT_OF(copies); at++)
        told |= outing_close(copies[at]);
    Bests bests = home_bests(*state);
    assert_true(bests.won && bests.second_house.ticks == 0);
    assert_true(bests.show.applause == 900 && bests.show.ticks == 10);
    assert_true(bests.acts[3].applause == 900 && bests.acts[3].ticks == 10 && bests.acts[1].ticks == 30);
    Medals medals;
    assert_true(medals_load(&medals, &(Error){""}));
    assert_int_equal(medals.earned, told);
    assert_true((told & medal_bit(MEDAL_SEA_LEGS)) && (told & medal_bit(MEDAL_CLOSING_LINE)));

    Outing *later = outing_in(*state, 3);
    clear_with(later, 900, 5);
    assert_false(keeper_new_best(later->viewing.keeper));
    outing_close(later);
}

static void a_stage_of_ones_own_has_a_best_by_name_and_hash_and_nothing_else(void **state)
{
    const Content *content = *state;
    Level own = *content->show.acts[0];
    own.hash++;
    Outing *outing = outing_open(content, (OutingOptions){.opening.stage = &own});
    outing_reach_mark(outing);
    clear_with(outing, 70, 9);
    assert_int_equal(outing_close(outing), 0);
    Best best;
    assert_true(best_load(content, SAVES_OF_PLAYER, &own, &best, &(Error){""}));
    assert_true(best.applause == 70 && best.ticks == 10 && best_has_ghost(&best, &own));
    own.hash++;
    best_load(content, SAVES_OF_PLAYER, &own, &best, &(Error){""});
    assert_true(best.ticks == 0 && home_bests(content).acts[0].ticks == 0 && !home_has("save.json"));
}

static void the_shelf_keeps_the_newest_the_best_and_what_is_not_its_own(void **state)
{
    Outing *outing = outing_in(*state, 0);
    Path best = path_format("replays%s", strrchr(keeper_record_path(outing->viewing.keeper), '/'));
    outing->viewing.company = (Company){.names = {"../%s\"x"}, .taken = {true}};
    clear_with(outing, 10, 1);
    outing_close(outing);
    const char *spared[] = {best.text, "replays/from a friend.replay", "replays/2001-01-01-000000-01.replay"};
    home_put(spared[1], "");
    home_put(spared[2], "PMREPLAY\x09\x01\x01\x01");
    for (int at = 0; at < COUNT_OF(spared); at++)
        backdate(spared[at], 100 + at);
    for (int at = 0; at < SHELF_KEEPS + 4; at++) {
        Path name = path_format("replays/2002-01-01-000000-%02d.replay", at);
        home_put(name.text, "");
        backdate(name.text, 1000 + at);
    }
    outing_close(outing_in(*state, 0));
    Shelf shelf;
    shelf_load(SAVES_OF_PLAYER, &shelf);
    assert_int_equal(shelf.count, SHELF_KEEPS + COUNT_OF(spared));
    assert_string_equal(shelf.reels[SHELF_KEEPS - 1].name.text, "2002-01-01-000000-05");
    assert_true(shelf.reels[shelf.count - 1].shows_best);
    assert_string_equal(shelf.reels[shelf.count - 1].label.names[ROLE_HERO], "../%s\"x");
    shelf_free(&shelf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(three_slots_are_kept_apart_and_the_last_written_is_resumed),
        AT_HOME(a_friends_game_is_saved_in_a_spare_slot_and_never_over_ones_own),
        AT_HOME(an_understudy_who_becomes_tansy_is_still_a_guest),
        AT_HOME(a_save_that_the_room_did_not_take_up_is_not_written_over),
        AT_HOME(a_prop_room_is_as_she_left_it),
        AT_HOME(a_run_left_in_the_interval_is_still_owed_its_tricks),
        AT_HOME(only_a_run_that_has_reached_a_chalk_mark_replaces_the_save),
        AT_HOME(a_lost_run_goes_back_to_its_act_and_a_won_one_frees_its_slot),
        AT_HOME(a_damaged_save_falls_back_to_the_chalk_mark_before),
        AT_HOME(a_newer_versions_files_outlast_a_whole_act),
        AT_HOME(what_a_full_disk_refused_is_told_and_written_once_there_is_room),
        AT_HOME(two_copies_at_once_keep_each_others_bests_and_medals),
        AT_HOME(a_stage_of_ones_own_has_a_best_by_name_and_hash_and_nothing_else),
        AT_HOME(the_shelf_keeps_the_newest_the_best_and_what_is_not_its_own),
    };
    return cmocka_run_group_tests(tests, content_set_up, content_tear_down);
}
