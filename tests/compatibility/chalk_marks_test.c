// A run that the first release saved at any of its chalk marks goes on in today's acts.
#include "home/home.h"

#include "base/json_document.h"
#include "bot/modes/offline_match.h"
#include "bot/navigation/nav_builder.h"
#include "bot/navigation/pathfinding.h"

enum { MARK_CAP = 13, DOOR_CAP = 2, FERRY = 601, FERRY_MARK = 605, FERRY_DOCKED = 6600 };
enum { LONGEST_TICKS = 300 * TICKS_PER_SECOND };

// Each list is of ids, and ends with 0.
typedef struct {
    const char *name;
    int32_t marks[MARK_CAP]; // in the order that she came to them
    int32_t secret;

    struct {
        int32_t id, last_mark; // the last before it, or beside it
    } doors[DOOR_CAP];
} ReleasedAct;

static const ReleasedAct ACTS[] = {
    {"orchard", {201, 501, 601, 702, 801, 827, 918, 1102}, 819, {{825, 827}}},
    {"sea", {201, 302, 401, 501, 605, 701, 805}, 708, {{320, 401}, {703, 701}}},
    {"loft", {22, 136, 115, 201, 230, 301, 401, 432, 501, 513, 602, 635}, 311, {{303, 301}, {312, 301}}},
};

static int32_t place_of(const ReleasedAct *act, int32_t mark)
{
    int32_t at = 0;
    while (act->marks[at] != 0 && act->marks[at] != mark)
        at++;
    return at;
}

static int32_t thing_of(const Level *level, int32_t id)
{
    for (int32_t index = 0; index < level->thing_count; index++)
        if (level->things[index].id == id)
            return index;
    fail_msg("%s has no object %d", level->name, id);
    return NO_THING;
}

// With every item, the secret found, and no buttons.
static SavedRun save_at(const Content *content, const ReleasedAct *act, int32_t place)
{
    json_t *save = document_load(COMPATIBILITY_DIR "/first-release/profile/save-3.json", &(Error){""});
    json_t *spent = json_pack("[i]", act->secret);
    for (int32_t at = 0; at <= place; at++)
        json_array_append_new(spent, json_integer(act->marks[at]));
    json_t *decks = json_array();
    if (place >= place_of(act, FERRY_MARK)) {
        int32_t progress = act->marks[place] == FERRY_MARK ? FERRY_DOCKED / 4 : FERRY_DOCKED;
        json_array_append_new(decks, json_pack("{s:i,s:i}", "id", FERRY, "progress", progress));
    }
    json_object_update_new(save, json_pack("{s:s,s:i,s:o,s:o}", "stage", act->name, "chalk_mark",
                                           act->marks[place], "spent", spent, "decks", decks));
    json_object_update_new(json_object_get(save, "run"),
                           json_pack("{s:[ssss],s:i,s:i}", "items", "brass-key", "tin-key", "winder",
                                     "lantern", "buttons", 0, "secrets", 1));
    home_put("save.json", "");
    assert_true(document_save(path_player_data("save.json").text, save, &(Error){""}));
    json_decref(save);
    return home_slot(content, 1);
}

static void each_resumes_at_its_mark_or_the_last_before_it_that_remains(void **state)
{
    for (const ReleasedAct *act = ACTS; act < ACTS + COUNT_OF(ACTS); act++) {
        int32_t resumed_before = 0;
        for (int32_t place = 0; act->marks[place] != 0; place++) {
            SavedRun saved = save_at(*state, act, place);
            assert_string_equal(saved.stage->name, act->name);
            int32_t mark = saved.stage->things[saved.save_state.chalk_mark].id;
            assert_true(mark == act->marks[place] || mark == resumed_before);
            resumed_before = mark;
            assert_true(spent_has(saved.save_state.spent, thing_of(saved.stage, act->secret)));
            assert_true(saved.save_state.run.applause == 220 && saved.save_state.run.secrets == 1);
        }
    }
}

static bool has_route(NavCache *nav_cache, const OfflineMatch *match, int32_t thing)
{
    Rules rules = offline_room_rules(match->room);
    const Tableau *tableau = offline_room_tableau(match->room);
    const NavGraph *graph = nav_cache_get(nav_cache, &rules, tableau, &WORK_UNLIMITED);
    FlowField field;
    assert_true(flow_field_create(&field, graph));
    flow_field_add_goal(&field,
                        nav_node_below(graph, &rules, tableau, box_feet(rules.level->things[thing].box)));
    flow_field_compute(&field, graph, &rules, tableau, UNREACHABLE, &WORK_UNLIMITED);
    bool found =
        field.distances[nav_node_of_body(graph, &rules, tableau, &tableau->tansy.body)] < UNREACHABLE;
    flow_field_destroy(&field);
    return found;
}

static void her_keys_still_have_their_doors_and_she_can_finish_with_no_buttons(void **state)
{
    NavCache *nav_cache = nav_cache_create();
    for (const ReleasedAct *act = ACTS; act < ACTS + COUNT_OF(ACTS); act++)
        for (int32_t place = 0; act->marks[place] != 0; place++) {
            SavedRun saved = save_at(*state, act, place);
            OfflineMatchOptions options = {.room = {{.stage = saved.stage,
                                                     .one_stage = true,
                                                     .resumed = true,
                                                     .save_state = saved.save_state},
                                                    .seed = 1},
                                           .hero = SKILL_EXPERT};
            OfflineMatch match;
            assert_true(offline_match_open(&match, *state, nav_cache, &options, &(Error){""}));
            for (int at = 0; at < DOOR_CAP && act->doors[at].id != 0; at++)
                if (place <= place_of(act, act->doors[at].last_mark))
                    assert_true(has_route(nav_cache, &match, thing_of(saved.stage, act->doors[at].id)));
            for (int32_t tick = 0; tick < LONGEST_TICKS && offline_match_step(&match); tick++)
                continue;
            const Tableau *end = offline_room_tableau(match.room);
            if (end->match.outcome != OUTCOME_WON)
                fail_msg("%s: not won from chalk mark %d", act->name, act->marks[place]);
            assert_int_equal(end->run.secrets, 1);
            offline_match_close(&match, &(Error){""});
        }
    nav_cache_destroy(nav_cache);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(each_resumes_at_its_mark_or_the_last_before_it_that_remains),
        AT_HOME(her_keys_still_have_their_doors_and_she_can_finish_with_no_buttons),
    };
    return cmocka_run_group_tests(tests, content_set_up, content_tear_down);
}
