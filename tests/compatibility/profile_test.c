// The first release's saves, best results, medals, replay list, server key, pinned key and ticket.
#include "home/profile_fixture.h"

#include "base/json_document.h"
#include "client/net/server_trust.h"
#include "client/net/ticket_file.h"
#include "profile/ghost.h"
#include "profile/replay_list.h"

#include <sodium.h>

#define PROFILE "first-release/profile/"
#define EARLIER "first-release/earlier/"
#define FINGERPRINT "a977-928b-095f-8b93-b95c-c990-7917-0d37"

static void install(const char *name)
{
    home_copy(name, path_format(PROFILE "%s", name).text);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the objects nest
static void assert_contains(json_t *whole, json_t *part, const char *place)
{
    if (!json_is_object(part) && !json_equal(whole, part))
        fail_msg("\"%s\" was lost or changed", place);
    for (void *at = json_object_iter(part); at; at = json_object_iter_next(part, at)) {
        const char *key = json_object_iter_key(at);
        assert_contains(json_object_get(whole, key), json_object_iter_value(at), key);
    }
}

// The player's file may have gained keys, but has every value of the released one.
static void assert_nothing_lost(const char *name, const char *source)
{
    json_t *written = document_load(path_player_data(name).text, &(Error){""});
    json_t *released = document_load(path_format(COMPATIBILITY_DIR "/%s", source).text, &(Error){""});
    assert_true(written && released);
    assert_contains(written, released, name);
    json_decref(written);
    json_decref(released);
}

static bool stage_has(const Level *stage, json_int_t id)
{
    for (int32_t index = 0; index < stage->thing_count; index++)
        if (stage->things[index].id == id)
            return true;
    return false;
}

// A list of ids, or of objects that each have one, has the same entries apart from those cut from the stage.
static void assert_list_kept(const Level *stage, json_t *written, json_t *released, const char *key)
{
    json_t *before = json_object_get(released, key);
    json_t *after = json_object_get(written, key);
    size_t kept = 0;
    for (size_t at = 0; at < json_array_size(before); at++) {
        json_t *entry = json_array_get(before, at);
        bool found = false;
        for (size_t other = 0; other < json_array_size(after); other++)
            found |= json_equal(entry, json_array_get(after, other));
        json_t *id = json_is_object(entry) ? json_object_get(entry, "id") : entry;
        assert_int_equal(found, stage_has(stage, json_integer_value(id)));
        kept += found;
    }
    assert_int_equal(json_array_size(after), kept);
    json_object_del(released, key);
}

static void assert_save_kept(const Level *stage, const char *name, const char *source)
{
    json_t *written = document_load(path_player_data(name).text, &(Error){""});
    json_t *released = document_load(path_format(COMPATIBILITY_DIR "/%s", source).text, &(Error){""});
    assert_true(written && released);
    assert_list_kept(stage, written, released, "spent");
    assert_list_kept(stage, json_object_get(written, "condition"), json_object_get(released, "condition"),
                     "wear");
    // It is written as version 2, which counts stages and not acts. Another test checks that.
    json_object_del(released, "version");
    json_object_del(json_object_get(released, "run"), "stages_cleared");
    json_object_del(json_object_get(released, "opening"), "stages_cleared");
    assert_contains(written, released, name);
    json_decref(written);
    json_decref(released);
}

// Loading must leave the file alone, and what was loaded must be enough to write all of it again.
static SavedRun load_whole_save(const Content *content, int32_t slot, const char *name, const char *source)
{
    home_copy(name, source);
    Path before = home_text(name);
    SavedRun saved = home_slot(content, slot);
    assert_string_equal(home_text(name).text, before.text);
    SaveSlots slots;
    save_slots_open(&slots, content, PROFILE_AUTOPLAY, slot, NULL, &(Error){""});
    assert_true(save_slots_write(&slots, &saved, ROLE_HERO, &(Error){""}, &(Error){""}));
    assert_save_kept(saved.stage, path_format("autoplay/%s", name).text, source);
    return saved;
}

static void all_three_save_slots_open_whole(void **state)
{
    SavedRun sea = load_whole_save(*state, 1, "save.json", PROFILE "save.json");
    assert_string_equal(sea.stage->name, "sea");
    assert_int_equal(sea.stage->things[sea.save_state.chalk_mark].id, 605);
    assert_int_equal(sea.save_state.run.applause, 4710);
    assert_int_equal(sea.save_state.run_at_start.applause, 3105);
    assert_false(sea.guest);

    SavedRun loft = load_whole_save(*state, 2, "save-2.json", PROFILE "save-2.json");
    assert_int_equal(loft.save_state.run.tricks, 1 << TRICK_RICOCHET | 1 << TRICK_DEEP_POCKETS);
    assert_int_equal(loft.save_state.run.items, 1 << ITEM_BRASS_KEY);
    assert_int_equal(loft.save_state.condition.weapon, WEAPON_SLING);
    assert_true(loft.guest);

    SavedRun opposed = load_whole_save(*state, 3, "save-3.json", PROFILE "save-3.json");
    assert_int_equal(opposed.save_state.run.jeers, 20);
    assert_int_equal(opposed.save_state.condition.cues_gained, -1);
}

static void a_save_with_no_condition_has_full_card(void **state)
{
    home_copy("save.json", EARLIER "save-1.json");
    SaveState saved = home_slot(*state, 1).save_state;
    assert_int_equal(saved.run.applause, 4210);
    assert_int_equal(saved.run.tricks, 1 << TRICK_LONG_GLIDE | 1 << TRICK_OLD_HAND);
    assert_int_equal(saved.run.items, 1 << ITEM_TIN_KEY);
    assert_int_equal(saved.run_at_start.applause, 3900);
    assert_int_equal(saved.condition.card, 0);
}

static void a_save_made_on_the_ferry_resumes_there(void **state)
{
    SavedRun saved = load_whole_save(*state, 1, "save.json", EARLIER "save-1-with-condition.json");
    ProfileFixture *fixture = profile_fixture_open(*state, profile_fixture_resuming(&saved));
    const Tableau *tableau = profile_fixture_tableau(fixture);
    assert_true(tableau->run.applause == 4805 && tableau->tansy.card == 11 && tableau->glove.cues == 4);
    assert_int_equal(tableau->decks[saved.stage->things[tableau->tansy.body.deck].slot].progress, 154);
    profile_fixture_close(fixture);
}

static void a_save_counts_the_stages_of_the_acts_that_it_had_cleared(void **state)
{
    SavedRun from_the_start = load_whole_save(*state, 2, "save-2.json", PROFILE "save-2.json");
    const SaveState *saved = &from_the_start.save_state;
    assert_int_equal(saved->run.stages_cleared, show_stage(*state, "loft"));
    assert_int_equal(saved->run_at_start.stages_cleared, show_stage(*state, "loft"));
    assert_int_equal(saved->run.applause_before_act, saved->run_at_start.applause);
    SavedRun rewritten;
    assert_true(save_file_load(*state, PROFILE_AUTOPLAY, 2, &rewritten, &(Error){""}));
    assert_memory_equal(&rewritten.save_state, saved, sizeof *saved);

    SavedRun begun_in_the_loft = load_whole_save(*state, 3, "save-3.json", PROFILE "save-3.json");
    assert_int_equal(begun_in_the_loft.save_state.run.stages_cleared, 0);
}

static void an_old_run_gets_its_takes_back_and_can_be_word_perfect_but_sets_no_best_for_the_show(void **state)
{
    const Content *content = *state;
    for (int32_t lost = 0; lost < 2; lost++) {
        json_t *save = document_load(COMPATIBILITY_DIR "/" PROFILE "save-2.json", &(Error){""});
        json_object_set_new(json_object_get(save, "run"), "takes", json_integer(3 - lost));
        install("save.json");
        remove(path_player_data("medals.json").text);
        assert_true(document_save(path_player_data("save.json").text, save, &(Error){""}));
        json_decref(save);
        SavedRun saved = home_slot(content, 1);
        ProfileFixture *fixture = profile_fixture_open(content, profile_fixture_resuming(&saved));
        const Tableau *tableau = profile_fixture_tableau(fixture);
        assert_int_equal(tableau->run.takes, 3 - lost);
        while (tableau->match.act < content->playlist.act_count - 1)
            profile_fixture_go_on(fixture);
        assert_int_equal(tableau->run.takes, 3);
        profile_fixture_clear_act(fixture);
        assert_int_equal(!(profile_fixture_close(fixture) & medal_bit(MEDAL_ONE_TAKE)), lost);
        assert_true(home_bests(content).won && home_bests(content).show.ticks == 0);
    }
}

static void an_act_that_was_reached_or_followed_a_cleared_one_is_still_unlocked(void **state)
{
    home_put("bests.json", "{\"version\": 1, \"acts\": {}, \"furthest_act\": \"loft\"}");
    assert_int_equal(home_bests(*state).furthest_act, show_stage(*state, "loft"));
    home_put("bests.json", "{\"version\": 1, \"acts\": {\"orchard\": {\"applause\": 1, \"ticks\": 9}}}");
    assert_int_equal(home_bests(*state).furthest_act, show_stage(*state, "sea"));
}

static Best best_of(const Content *content, const Level *stage)
{
    Best best;
    assert_true(best_load(content, PROFILE_PLAYER, stage, &best, &(Error){""}));
    return best;
}

static void best_results_open_whole(void **state)
{
    install("bests.json");
    Bests bests = home_bests(*state);
    assert_true(bests.won && bests.old.show.applause == 13195 && bests.old.show.ticks == 26029);
    assert_int_equal(bests.show.ticks, 0);
    Best sea = bests.old.acts[show_stage(*state, "sea")];
    assert_true(sea.applause == 3125 && sea.ticks == 8007);
    for (BestReplayKind kind = 0; kind <= BEST_FASTEST_UNINTERRUPTED; kind++) {
        const BestReplay *replay = &sea.replays[kind];
        assert_string_equal(replay->name.text, "2026-12-26-100115-01");
        assert_int_equal(replay->epoch, 3);
        assert_int_equal(replay->value, kind == BEST_MOST_APPLAUSE ? sea.applause : sea.ticks);
        assert_int_equal(replay->stage_hash, 0xEE2BE52AA814B850);
    }
    BestResults worse = {.show.show = {.applause = 1, .ticks = 99999}};
    assert_true(bests_add(*state, PROFILE_PLAYER, &worse, &(Error){""}, &(Error){""}));
    assert_nothing_lost("bests.json", PROFILE "bests.json");
}

static void add_sea_result(const Content *content, int32_t ticks)
{
    BestResults results = {0};
    results.show.acts[bests_act_of(content, content_find(content, "sea"))] =
        (Best){.applause = 1, .ticks = ticks};
    assert_true(bests_add(content, PROFILE_PLAYER, &results, &(Error){""}, &(Error){""}));
}

static void an_old_result_is_kept_apart_and_need_not_be_beaten(void **state)
{
    install("bests.json");
    const Level *sea = content_find(*state, "sea");
    const int32_t played[] = {12000, 13000, 11000};
    const int32_t shown[] = {12000, 12000, 11000};
    for (int at = 0; at < COUNT_OF(played); at++) {
        add_sea_result(*state, played[at]);
        assert_int_equal(best_of(*state, sea).ticks, shown[at]);
    }
    assert_int_equal(best_of(*state, sea).applause, 1);
    Best old = home_bests(*state).old.acts[show_stage(*state, "sea")];
    assert_true(old.applause == 3125 && old.ticks == 8007);
    assert_nothing_lost("bests.json", PROFILE "bests.json");
}

static void the_player_is_told_why_the_ghost_of_a_changed_act_is_not_raced(void **state)
{
    install("bests.json");
    const Level *sea = content_find(*state, "sea");
    Best best = best_of(*state, sea);
    assert_true(best_has_outdated_ghost(&best, sea));
    Error error = {0};
    assert_null(ghost_open(*state, PROFILE_PLAYER, sea, &error));
    assert_non_null(strstr(error.text, "has changed"));
}

static void a_custom_stage_keeps_its_best_result_and_its_ghost(void **state)
{
    const Content *content = *state;
    install("bests.json");
    home_copy("replays/2026-12-26-100115-04.replay", "replays/rules-1/machinery.replay");
    Level *stage =
        level_load(COMPATIBILITY_DIR "/first-release/stages/version-2.tmj", &content->cast, &(Error){""});
    Best best = best_of(content, stage);
    assert_true(best.applause == 150 && best.ticks == 878);
    Ghost *ghost = ghost_open(content, PROFILE_PLAYER, stage, &(Error){""});
    assert_non_null(ghost);
    ghost_close(ghost);
    level_destroy(stage);
}

static void best_results_that_name_no_replays_open_and_are_added_to(void **state)
{
    home_copy("bests.json", EARLIER "bests-1.json");
    ProfileFixture *fixture = profile_fixture_open_act(*state, 0);
    profile_fixture_clear_act(fixture);
    profile_fixture_close(fixture);
    Bests bests = home_bests(*state);
    const Level *pit = content_find(*state, "pit");
    assert_true(bests.won && bests.acts[0].ticks > 0);
    assert_int_equal(bests.furthest_act, bests_act_of(*state, pit));
    assert_int_equal(bests.old.acts[bests.furthest_act].applause, 2500);
}

static void medals_open_whole(void **state)
{
    (void)state;
    install("medals.json");
    Medals medals;
    assert_true(medals_load(&medals, &(Error){""}));
    assert_int_equal(medals.count, 10);
    assert_string_equal(medals.dates[MEDAL_WALK_ON], "2026-12-26");
    assert_false(medals.earned & medal_bit(MEDAL_MOONSET));

    home_copy("medals.json", EARLIER "medals-1.json");
    assert_true(medals_load(&medals, &(Error){""}));
    assert_int_equal(medals.count, 12);
    assert_string_equal(medals.dates[MEDAL_STRICT_TIME], "2026-12-25");
}

static void every_released_medal_keeps_its_stored_name(void **state)
{
    (void)state;
    static const char *const RELEASED[] = {
        "windfall",     "sea-legs",     "head-for-heights", "closing-line", "second-house", "ovation",
        "encore",       "not-a-murmur", "uncreased",        "early-train",  "moonset",      "every-cupboard",
        "strict-time",  "one-take",     "walk-on",          "quick-change", "stagehand",    "good-notices",
        "beating-time", "held-over",    "top-of-the-bill"};
    for (int at = 0; at < COUNT_OF(RELEASED); at++) {
        home_put("medals.json",
                 path_format("{\"version\": 1, \"medals\": {\"%s\": \"2026-12-26\"}}", RELEASED[at]).text);
        Medals medals;
        assert_true(medals_load(&medals, &(Error){""}));
        assert_int_equal(medals.count, 1);
    }
}

static void every_released_trick_and_item_keeps_its_stored_name(void **state)
{
    json_t *save = document_load(COMPATIBILITY_DIR "/" PROFILE "save.json", &(Error){""});
    json_t *run = json_object_get(save, "run");
    json_object_set_new(run, "tricks",
                        json_pack("[ssssssssss]", "long-glide", "quick-swing", "wide-reach", "ricochet",
                                  "thick-card", "deep-pockets", "quick-study", "deep-cuff", "long-wire",
                                  "old-hand"));
    json_object_set_new(run, "items", json_pack("[ssss]", "brass-key", "tin-key", "winder", "lantern"));
    install("save.json");
    assert_true(document_save(path_player_data("save.json").text, save, &(Error){""}));
    json_decref(save);
    Run loaded = home_slot(*state, 1).save_state.run;
    assert_int_equal(loaded.tricks, 0x3FF);
    assert_int_equal(loaded.items, 0x1E);
}

static void the_replay_list_opens_whole(void **state)
{
    (void)state;
    install("bests.json");
    install("replays/shelf.json");
    home_put("replays/2026-12-26-100115-03.replay", "");
    home_put("replays/2026-12-26-100115-01.replay", "");
    ReplayList list;
    replay_list_load(PROFILE_PLAYER, &list);
    assert_string_equal(list.notice.text, "");
    assert_int_equal(list.count, 2);
    int32_t won = list.entries[1].shows_best;
    const ReplaySummary *loft = &list.entries[1 - won].summary;
    assert_true(list.entries[won].shows_best && list.entries[won].summary.outcome == OUTCOME_WON);
    assert_string_equal(loft->stage, "The Fly Loft");
    assert_string_equal(loft->names[ROLE_HERO], "Zoë");
    assert_string_equal(loft->names[ROLE_UNDERSTUDY], "Пётр");
    assert_true(loft->role == ROLE_UNDERSTUDY && loft->outcome == OUTCOME_NONE);
    assert_true(loft->applause == 270 && loft->ticks == 1500);
    replay_list_free(&list);
}

static void a_server_keeps_its_key(void **state)
{
    (void)state;
    install("server-key.json");
    KeyPair key;
    assert_true(key_require(key_default_path().text, &key, &(Error){""}));
    assert_string_equal(key_fingerprint(key.public).text, FINGERPRINT);
}

static const Address SERVER_ADDRESS = {"theatre.example", 7490};

static void a_pinned_key_is_trusted_and_any_other_refused(void **state)
{
    (void)state;
    install("known-servers/theatre.example-7490-4c9bab13ece889a4.json");
    ServerTrust trust = {.pins_key = true};
    Fingerprint other = key_fingerprint(key_generate().public);
    assert_false(server_trust_check(&trust, &SERVER_ADDRESS, &other, &(JoinError){0}));
    assert_true(server_trust_check(&trust, &SERVER_ADDRESS, &(Fingerprint){FINGERPRINT}, &(JoinError){0}));
}

static void a_ticket_is_found_for_its_server_and_room(void **state)
{
    (void)state;
    install("tickets/1f41a3ea4407be13-hero/ticket.json");
    TicketFile file = {0};
    Ticket ticket;
    assert_true(ticket_file_claim(&file, &SERVER_ADDRESS, "main", SEAT_CHOICE_HERO, &ticket));
    char hex[2 * sizeof ticket.bytes + 1];
    assert_string_equal(sodium_bin2hex(hex, sizeof hex, ticket.bytes, sizeof ticket.bytes),
                        "ee77f86d3891d1d810ca92546b4bd6ab");
    ticket_file_release(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(all_three_save_slots_open_whole),
        AT_HOME(a_save_with_no_condition_has_full_card),
        AT_HOME(a_save_made_on_the_ferry_resumes_there),
        AT_HOME(best_results_open_whole),
        AT_HOME(a_save_counts_the_stages_of_the_acts_that_it_had_cleared),
        AT_HOME(an_old_run_gets_its_takes_back_and_can_be_word_perfect_but_sets_no_best_for_the_show),
        AT_HOME(an_act_that_was_reached_or_followed_a_cleared_one_is_still_unlocked),
        AT_HOME(an_old_result_is_kept_apart_and_need_not_be_beaten),
        AT_HOME(the_player_is_told_why_the_ghost_of_a_changed_act_is_not_raced),
        AT_HOME(a_custom_stage_keeps_its_best_result_and_its_ghost),
        AT_HOME(best_results_that_name_no_replays_open_and_are_added_to),
        AT_HOME(medals_open_whole),
        AT_HOME(every_released_medal_keeps_its_stored_name),
        AT_HOME(every_released_trick_and_item_keeps_its_stored_name),
        AT_HOME(the_replay_list_opens_whole),
        AT_HOME(a_server_keeps_its_key),
        AT_HOME(a_pinned_key_is_trusted_and_any_other_refused),
        AT_HOME(a_ticket_is_found_for_its_server_and_room),
    };
    return cmocka_run_group_tests(tests, content_set_up, content_tear_down);
}
