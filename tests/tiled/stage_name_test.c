// Stages whose files have spaces, accents, other alphabets or long names.
#include "tiled_fixture.h"

#include "base/text.h"
#include "content/stage_name.h"
#include "profile/best_results.h"
#include "support/scratch.h"

#include <inttypes.h>
#include <stdio.h>

#define LONG_1 "a-very-long-walk-in-the-painted-wood-1"
#define LONG_2 "a-very-long-walk-in-the-painted-wood-2"

static const char *const NAMES[] = {"Two Words",
                                    "été",
                                    "море",
                                    "горы",
                                    "v1.2",
                                    LONG_1,
                                    LONG_2,
                                    "a\\b",
                                    "a\x1b\xff",
                                    "a--",
                                    "путешествие в картонную страну 1",
                                    "путешествие в картонную страну 2"};

static const Level *add_file(Content *content, const char *name)
{
    const Blob *source = &content->playlist.rehearsal->source;
    Error error;
    Level *level = level_parse(path_format("some/folder/%s.tmj", name).text, source->bytes, source->size,
                               &content->cast, &error);
    assert_true(level && content_add_stage(content, level, &error));
    return level;
}

static Content *fork_content(void **state)
{
    return content_fork(((TiledFixture *)*state)->content, NULL, &(Error){0});
}

static void each_stage_is_found_by_its_name_as_typed_and_as_sent(void **state)
{
    Content *content = fork_content(state);
    const Level *stages[COUNT_OF(NAMES)];
    for (int at = 0; at < COUNT_OF(NAMES); at++)
        stages[at] = add_file(content, NAMES[at]);
    for (int at = 0; at < COUNT_OF(NAMES); at++) {
        const Level *stage = stages[at];
        assert_ptr_equal(content_find_or_load(content, NAMES[at], &(Error){0}), stage);
        assert_ptr_equal(content_find(content, stage->name), stage);
        assert_true(text_is_printable(stage->name) && !strpbrk(stage->name, "/\\"));
        Content *guest = fork_content(state);
        const Level *fetched =
            content_add_remote_stage(guest, stage->name, &stage->source, stage->hash, &(Error){0});
        assert_string_equal(fetched->name, stage->name);
        content_destroy(guest);
    }
    assert_string_equal(stages[2]->name, "море");
    assert_true(text_ends_with(stages[5]->name, "wood-1"));
    content_destroy(content);
}

static void an_accent_matches_whether_it_is_one_character_or_two(void **state)
{
    Content *content = fork_content(state);
    const Level *decomposed = add_file(content, "cafe\u0301");
    const Level *composed = add_file(content, "pr\u00E9");
    assert_ptr_equal(content_find(content, "caf\u00E9"), decomposed);
    assert_ptr_equal(content_find(content, "pre\u0301"), composed);
    assert_string_equal(decomposed->ascii_name, "cafe--"); // best results are stored under it
    content_destroy(content);
}

static void an_ascii_name_still_works_unless_two_stages_share_it(void **state)
{
    Content *content = fork_content(state);
    const Level *words = add_file(content, "Two Words");
    const Level *first = add_file(content, LONG_1);
    assert_ptr_equal(content_find(content, "Two-Words"), words);
    assert_ptr_equal(content_find(content, "a-very-long-walk-in-the-painted"), first);
    add_file(content, LONG_2);
    assert_null(content_find(content, "a-very-long-walk-in-the-painted"));
    const Level *exact = add_file(content, "Two-Words");
    add_file(content, "Two Words");
    assert_ptr_equal(content_find(content, "Two-Words"), exact);
    content_destroy(content);
}

static void a_name_is_told_from_a_path(void **state)
{
    const Content *content = ((TiledFixture *)*state)->content;
    for (int at = 0; at < COUNT_OF(NAMES); at++)
        assert_true(content_lacks_stage_named(content, NAMES[at]));
    static const char *const others[] = {"sea", "", ".", "absent.tmj", "absent.TMX", "folder/absent"};
    for (int at = 0; at < COUNT_OF(others); at++)
        assert_false(content_lacks_stage_named(content, others[at]));
}

static void a_best_stored_under_the_ascii_name_is_found_for_the_file_and_when_fetched(void **state)
{
    static const char *const cases[][2] = {{"été", "--t--"}, {LONG_1, "a-very-long-walk-in-the-painted"}};
    Path home = scratch_create_home();
    for (int at = 0; at < COUNT_OF(cases); at++) {
        Content *content = fork_content(state);
        const Level *own = add_file(content, cases[at][0]);
        const Level *fetched =
            content_add_remote_stage(content, own->name, &own->source, own->hash, &(Error){0});
        BestResults results = {.custom = {.applause = 70 + at, .ticks = 900}};
        snprintf(results.custom_stage.text, sizeof results.custom_stage.text, "%s@%016" PRIx64, cases[at][1],
                 own->hash);
        assert_true(bests_add(content, PROFILE_PLAYER, &results, &(Error){0}, &(Error){0}));
        const Level *stages[] = {own, fetched, add_file(content, "another")};
        for (int stage = 0; stage < COUNT_OF(stages); stage++) {
            Best best;
            assert_true(best_load(content, PROFILE_PLAYER, stages[stage], &best, &(Error){0}));
            assert_int_equal(best.applause, stage < 2 ? 70 + at : 0);
        }
        content_destroy(content);
    }
    scratch_remove(&home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_is_found_by_its_name_as_typed_and_as_sent),
        cmocka_unit_test(an_accent_matches_whether_it_is_one_character_or_two),
        cmocka_unit_test(an_ascii_name_still_works_unless_two_stages_share_it),
        cmocka_unit_test(a_name_is_told_from_a_path),
        cmocka_unit_test(a_best_stored_under_the_ascii_name_is_found_for_the_file_and_when_fetched),
    };
    return cmocka_run_group_tests(tests, tiled_fixture_open, tiled_fixture_close);
}
