// Stages that only the server has.
#include "checks.h"

#include "harness/caller.h"
#include "host/state.h"

#include <stdlib.h>
#include <zstd.h>

// The first act with one tile gone, and so many bytes of white space after it that do not pack well.
static Level *stage_of_own(const Content *content, const char *name, int column, size_t padding)
{
    const Blob *source = &content->show.acts[0]->source;
    json_t *map = json_loadb(source->bytes, source->size, 0, NULL);
    json_t *tiles = NULL;
    for (size_t layer = 0; !tiles; layer++)
        tiles = json_object_get(json_array_get(json_object_get(map, "layers"), layer), "data");
    size_t solid = json_array_size(tiles) - 1;
    while (json_integer_value(json_array_get(tiles, solid)) == 0)
        solid--;
    json_array_set_new(tiles, solid - (size_t)column, json_integer(0));
    size_t size = json_dumpb(map, NULL, 0, JSON_COMPACT);
    char *text = calloc(size + padding + 1, 1);
    json_dumpb(map, text, size, JSON_COMPACT);
    Random random = {1};
    for (size_t i = 0; i < padding; i++)
        text[size + i] = " \t\r\n"[random_below(&random, 4)];
    Error error = {""};
    Level *level = level_parse(name, text, size + padding, &content->cast, &error);
    assert_string_equal(error.text, "");
    free(text);
    json_decref(map);
    return level;
}

static void note_progress(Tryout *tryout)
{
    float share = 0;
    if (play_fetching(tryout->players[0].play, &share) && share > 0.2F && share < 0.8F)
        ++*(int *)tryout->data;
}

static void a_stage_is_fetched_by_whoever_lacks_it_or_has_another_version(void **state)
{
    Error error = {""};
    Content *offered = content_branch(*state, 0, &error);
    Content *outdated = content_branch(*state, 0, &error);
    assert_true(content_adopt(offered, stage_of_own(offered, "moor", 0, 300000), &error));
    assert_true(content_adopt(outdated, stage_of_own(outdated, "moor", 1, 0), &error));
    const Level *own = content_find(outdated, "moor");
    Tryout *tryout = tryout_open((HostOptions){.content = offered, .max_rooms = 1});
    int halfway = 0;
    tryout->data = &halfway;
    tryout->after_tick = note_progress;
    Player *players[] = {
        tryout_settle(tryout,
                      tryout_join_with(tryout, *state, (PlayRequest){.stage_name = "moor"}, BAD_LINE)),
        tryout_settle(tryout, tryout_join_with(tryout, outdated,
                                               request_for(outdated, WISH_UNDERSTUDY, "moor"), BAD_LINE))};
    tryout_rebind(players[0]);
    tryout_run(tryout, SECONDS(9));
    for (int i = 0; i < COUNT_OF(players); i++) {
        assert_int_equal(play_state(players[i]->play), PLAY_ON);
        const Level *played = players[i]->frame->rules.level;
        assert_int_equal(played->hash, content_find(offered, "moor")->hash);
        assert_ptr_not_equal(played, content_find(offered, "moor"));
    }
    assert_int_equal(tryout_truth(tryout)->bill.phase, PHASE_PLAY);
    assert_true(halfway > 0 && content_find(outdated, "moor") == own && !content_find(*state, "moor"));
    assert_int_equal(host_figures(tryout->host).stages_sent, 2);
    tryout_close(tryout);
    content_destroy(offered);
    content_destroy(outdated);
}

static void a_stage_that_is_not_as_announced_or_too_big_is_refused(void **state)
{
    Content *offered = content_branch(*state, 0, &(Error){""});
    Level *stage = stage_of_own(offered, "moor", 0, 0);
    assert_true(content_adopt(offered, stage, &(Error){""}));
    stage->hash++;
    Tryout *tryout = tryout_open((HostOptions){.content = offered, .max_rooms = 2});
    PlayRequest request = {.stage_name = "moor"};
    Player *player = tryout_settle(tryout, tryout_join_with(tryout, *state, request, PERFECT_LINE));
    assert_says(play_failure(player->play), "not the stage that was announced");

    Blob huge = {calloc(UNPACKED_LIMIT + 1, 1), UNPACKED_LIMIT + 1};
    Bundle *bundle = &tryout->host->bundles[offered->stage_count - 1];
    bundle_free(bundle);
    *bundle = bundle_pack(&huge);
    blob_free(&huge);
    player = tryout_settle(tryout, tryout_join_with(tryout, *state, request, PERFECT_LINE));
    assert_says(play_failure(player->play), "too big to fetch");

    Link *greedy = caller_join(tryout, join_for(*state, WISH_HERO, "pit"));
    Packet packet;
    fetch_write(&packet, ACT_REHEARSAL);
    for (int twice = 0; twice < 2; twice++)
        packet_send(&packet, greedy, 0, DELIVERY_CERTAIN);
    tryout_run(tryout, MILLISECONDS(50));
    assert_int_equal(caller_farewell(greedy).cause, FAREWELL_MALFORMED);
    tryout_close(tryout);
    content_destroy(offered);
}

static void a_small_bundle_that_would_unpack_past_the_limit_is_not_unpacked(void **unused)
{
    (void)unused;
    char *zeros = calloc(UNPACKED_LIMIT + 1, 1);
    uint8_t packed[2 * PIECE_SIZE];
    for (size_t size = UNPACKED_LIMIT; size <= UNPACKED_LIMIT + 1; size++) {
        Bundle bundle = {.bytes = packed, .size = ZSTD_compress(packed, sizeof packed, zeros, size, 1)};
        assert_false(ZSTD_isError(bundle.size));
        Blob source;
        assert_int_equal(bundle_unpack(&bundle, &source), size == UNPACKED_LIMIT);
        blob_free(&source);
    }
    free(zeros);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stage_is_fetched_by_whoever_lacks_it_or_has_another_version),
        cmocka_unit_test(a_stage_that_is_not_as_announced_or_too_big_is_refused),
        cmocka_unit_test(a_small_bundle_that_would_unpack_past_the_limit_is_not_unpacked),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
