// The editor without its window: edits, undo and the file.
#include "scratch.h"

#include "base/random.h"
#include "bot/prover.h"
#include "data/content.h"
#include "data/stage_check.h"
#include "editor/model/binder.h"
#include "editor/model/dials.h"
#include "editor/model/hand.h"
#include "editor/model/properties.h"
#include "editor/model/resize.h"
#include "editor/model/tiles.h"
#include "editor/model/trail.h"
#include "sim/stage.h"

#include <unistd.h>

// Of a new stage.
enum { FLOOR = 22, AIR = FLOOR - 1 };

// As Tiled might leave one: groups, offsets, flips, fractions, and fields that mean nothing to the game.
static const char ODDITIES[] =
    "{\"wrapper\": {\"kept\": [1, 2.5, null]}, \"layers\": ["
    " {\"type\": \"imagelayer\", \"id\": 7, \"name\": \"sketch\", \"image\": \"sketch.png\"},"
    " {\"type\": \"group\", \"id\": 8, \"name\": \"cast\", \"offsetx\": 80, \"tintcolor\": \"#ffeedd\", "
    "\"layers\": ["
    "  {\"type\": \"objectgroup\", \"id\": 9, \"name\": \"extras\", \"offsety\": 40, \"objects\": ["
    "   {\"id\": 30, \"type\": \"clacker\", \"x\": 720.25, \"y\": 764, \"width\": 160, \"height\": 76, "
    "\"mood\": \"sour\","
    "    \"properties\": [{\"name\": \"note\", \"type\": \"string\", \"value\": \"mind the paint\"}]},"
    "   {\"id\": 31, \"type\": \"gargoyle\", \"x\": 1200, \"y\": 300, \"polygon\": [{\"x\": 0, \"y\": "
    "0}]}]}]}]}";

typedef struct {
    Path folder, file;
    Content *content;
    Binder binder;
    Draft *draft;
    Store store;
    Hand hand;
    Problems problems;
} Shop;

static void shut(Shop *shop)
{
    hand_close(&shop->hand);
    binder_close(&shop->binder);
    draft_destroy(shop->draft);
    shop->draft = NULL;
}

static void open_file(Shop *shop, const char *path)
{
    Error error = {0};
    shut(shop);
    shop->draft = binder_open(&shop->binder, path, path_format("%s/spares", shop->folder.text).text,
                              &shop->content->cast, &error);
    if (!shop->draft)
        fail_msg("%s", error.text);
    store_fill(&shop->store, shop->draft);
    shop->hand = hand_open(shop->draft, &shop->store);
}

static int open_shop(void **state)
{
    Shop *shop = *state = calloc(1, sizeof *shop);
    shop->folder = scratch_make();
    shop->file = path_format("%s/hill.tmj", shop->folder.text);
    shop->content = content_load(&(Error){0});
    open_file(shop, shop->file.text);
    return 0;
}

static int close_shop(void **state)
{
    Shop *shop = *state;
    shut(shop);
    content_destroy(shop->content);
    int failed = scratch_remove(&shop->folder);
    free(shop);
    return failed;
}

static void open_oddities(Shop *shop)
{
    json_t *document = stage_document_blank(96, 26);
    json_t *more = json_loads(ODDITIES, 0, NULL);
    json_t *over = json_deep_copy(json_array_get(json_object_get(document, "layers"), 0));
    json_object_set_new(over, "id", json_integer(10));
    json_array_set_new(json_object_get(over, "data"), 96 * 10 + 10, json_integer(0x80000000 + TILE_CRATE));
    json_array_extend(json_object_get(document, "layers"), json_object_get(more, "layers"));
    json_array_append_new(json_object_get(document, "layers"), over);
    json_object_update_missing(document, more);
    assert_true(stage_document_save(shop->file.text, document, &(Error){0}));
    json_decref(more);
    json_decref(document);
    open_file(shop, shop->file.text);
}

static void drag_pixels(Shop *shop, Place from, Place to)
{
    hand_move(&shop->hand, from);
    hand_press(&shop->hand, (Press){0});
    hand_move(&shop->hand, (Place){(from.x + to.x) / 2, (from.y + to.y) / 2});
    hand_move(&shop->hand, to);
    hand_release(&shop->hand);
}

static void drag(Shop *shop, int32_t x, int32_t y, int32_t to_x, int32_t to_y)
{
    drag_pixels(shop, cell_centre((Place){x, y}), cell_centre((Place){to_x, to_y}));
}

static Piece chosen(Shop *shop)
{
    return selection_only(&shop->hand.selection, shop->draft);
}

static Piece put(Shop *shop, const char *name, int32_t x, int32_t y)
{
    hand_choose(&shop->hand, NULL);
    hand_take_stuff(&shop->hand, store_named(&shop->store, name));
    drag(shop, x, y, x, y);
    return chosen(shop);
}

static void drag_handle(Shop *shop, HandleKind kind, int32_t across, int32_t down)
{
    Handles handles = handles_of(shop->draft, &shop->store, chosen(shop));
    const Handle *handle = handles.each;
    while (handle->kind != kind)
        assert_true(++handle < handles.each + handles.count);
    Place from = cell_of(handle->at);
    drag(shop, from.x, from.y, from.x + across, from.y + down);
}

static Tile tile(Shop *shop, int32_t x, int32_t y)
{
    return tiles_at(shop->draft, (Place){x, y});
}

static void assert_playable(Shop *shop)
{
    if (!stage_check(draft_document(shop->draft), &shop->content->cast, &shop->problems))
        fail_msg("%s: %s", shop->problems.list[0].where, shop->problems.list[0].cause);
}

static Place somewhere_near(const Shop *shop, Random *random)
{
    if (random_chance(random, 200))
        return (Place){random_below(random, shop->draft->width * TILE_PIXELS),
                       random_below(random, shop->draft->height * TILE_PIXELS)};
    return place_plus(shop->hand.at,
                      (Place){random_between(random, -200, 200), random_between(random, -120, 120)});
}

static void drag_at_random(Shop *shop, Random *random)
{
    Hand *hand = &shop->hand;
    Handles handles = handles_of(shop->draft, &shop->store, chosen(shop));
    Pieces pieces = draft_pieces(shop->draft);
    if (handles.count > 0 && random_chance(random, 600))
        hand_move(hand, handles.each[random_below(random, handles.count)].at);
    else if (pieces.count > 0 && random_chance(random, 300))
        hand_move(hand, area_centre(pieces.each[random_below(random, pieces.count)].box));
    else
        hand_move(hand, somewhere_near(shop, random));
    hand_press(hand, (Press){.rubs = random_chance(random, 100), .adds = random_chance(random, 100)});
    for (int32_t moves = random_below(random, 4); moves > 0; moves--)
        hand_move(hand, somewhere_near(shop, random));
    if (random_chance(random, 50))
        hand_cancel(hand);
}

static void turn_at_random(Shop *shop, Random *random)
{
    Piece piece = chosen(shop);
    PropertyId id = (PropertyId)random_between(random, PROPERTY_SET, PROPERTY_COUNT - 1);
    if (piece.type)
        id = piece.type->properties[random_below(random, piece.type->property_count)];
    if (random_chance(random, 200))
        property_clear(shop->draft, dial_owner(shop->draft, piece), id);
    else
        dial_turn(shop->draft, piece.type ? piece : (Piece){0}, id, random_chance(random, 500) ? 1 : -1);
}

static void edit_at_random(Shop *shop, Random *random)
{
    Hand *hand = &shop->hand;
    int32_t choice = random_below(random, 20);
    if (choice < 4)
        hand_take_stuff(hand, &shop->store.stuffs[random_below(random, 40)]);
    else if (choice < 7)
        hand_take_tool(hand, (Tool)random_below(random, TOOL_COUNT));
    if (choice < 12)
        drag_at_random(shop, random);
    else if (choice < 15)
        turn_at_random(shop, random);
    else if (choice == 15)
        hand_copy(hand);
    else if (choice == 16)
        hand_erase(hand);
    else if (choice == 17)
        hand_turn_round(hand);
    else if (random_chance(random, 100))
        resize_add_side_room(shop->draft, &shop->store);
    else
        resize_at(shop->draft, (Axis)random_below(random, 2), random_below(random, 40),
                  random_between(random, -6, 6));
    hand_release(hand);
}

static char *text_of(const Shop *shop)
{
    return json_dumps(draft_document(shop->draft), JSON_COMPACT);
}

static void assert_reads(const Shop *shop, const char *expected, uint32_t seed, const char *when)
{
    char *found = text_of(shop);
    if (strcmp(found, expected) != 0)
        fail_msg("seed %u: the document differs %s", seed, when);
    free(found);
}

static void any_edits_and_as_many_undos_give_back_the_same_document(void **state)
{
    Shop *shop = *state;
    int32_t all_steps = 0;
    for (uint32_t seed = 1; seed <= 30; seed++) {
        if (seed % 10 == 0)
            open_file(shop, SOURCE_DIR "/levels/sea.tmj");
        else
            open_oddities(shop);
        Random random = {seed};
        char *before = text_of(shop);
        int32_t steps = 0;
        for (int edit = 0; edit < 120; edit++) {
            uint64_t step = history_step(&shop->draft->history);
            edit_at_random(shop, &random);
            steps += history_step(&shop->draft->history) != step;
            if (random_chance(&random, 80))
                steps -= hand_undo(&shop->hand);
        }
        char *after = text_of(shop);
        assert_string_not_equal(before, after);
        for (int32_t step = 0; step < steps; step++)
            assert_true(hand_undo(&shop->hand));
        assert_false(hand_undo(&shop->hand));
        assert_reads(shop, before, seed, "after undoing");
        for (int32_t step = 0; step < steps; step++)
            assert_true(hand_redo(&shop->hand));
        assert_reads(shop, after, seed, "after redoing");

        // Whatever mess it is, it can be saved and opened again.
        assert_true(stage_document_save(shop->file.text, draft_document(shop->draft), &(Error){0}));
        json_t *again = stage_document_load(shop->file.text, &(Error){0});
        assert_true(json_equal(again, draft_document(shop->draft)));
        json_decref(again);
        free(before);
        free(after);
        all_steps += steps;
    }
    assert_true(all_steps > 1200);
}

static void a_stroke_is_one_step_and_keeps_only_what_it_changed(void **state)
{
    Shop *shop = *state;
    drag(shop, 10, 15, 29, 15);
    for (int32_t x = 9; x <= 30; x++)
        assert_int_equal(tile(shop, x, 15), x >= 10 && x <= 29 ? TILE_SOLID : TILE_EMPTY);
    assert_int_equal(shop->draft->history.count, 20);
    assert_true(hand_undo(&shop->hand));
    assert_int_equal(tile(shop, 10, 15), TILE_EMPTY);
    drag(shop, 10, FLOOR, 29, FLOOR);
    assert_true(hand_redo(&shop->hand)); // painting ground on ground was no edit
}

static void a_fill_stops_at_walls_and_at_the_selection(void **state)
{
    Shop *shop = *state;
    drag(shop, 20, 0, 20, AIR);
    hand_take_stuff(&shop->hand, store_named(&shop->store, "veil"));
    hand_take_tool(&shop->hand, TOOL_FILL);
    drag(shop, 10, 5, 10, 5);
    assert_int_equal(tile(shop, 19, AIR), TILE_VEIL);
    assert_int_equal(tile(shop, 21, AIR), TILE_EMPTY);
    hand_take_tool(&shop->hand, TOOL_SELECT);
    drag(shop, 30, 5, 33, 8);
    hand_take_tool(&shop->hand, TOOL_FILL);
    drag(shop, 31, 6, 31, 6);
    assert_int_equal(tile(shop, 33, 8), TILE_VEIL);
    assert_int_equal(tile(shop, 34, 8), TILE_EMPTY);
}

static void everything_in_the_store_works_as_it_is_put_down(void **state)
{
    Shop *shop = *state;
    assert_playable(shop);
    for (const Stuff *stuff = shop->store.stuffs; stuff < shop->store.stuffs + shop->store.count; stuff++) {
        if (!stuff->type)
            continue;
        // What a lever, a crank and a door each need beside them.
        put(shop, stuff->type->kind == THING_DOOR ? "door" : "sandbag", 30, 15);
        put(shop, "deck", 40, 20);
        int32_t count = draft_pieces(shop->draft).count;
        put(shop, stuff->name, 40, 17);
        assert_true(draft_pieces(shop->draft).count > count || stuff->type->kind == THING_START);
        assert_playable(shop);
        while (hand_undo(&shop->hand)) {
        }
    }
}

static void patrols_paths_and_links_are_dragged(void **state)
{
    Shop *shop = *state;
    Area before = put(shop, "clacker", 20, 15).box;
    assert_int_equal(area_feet(before).y, FLOOR * TILE_PIXELS);
    drag_handle(shop, HANDLE_RIGHT, 3, 0);
    drag_handle(shop, HANDLE_LEFT, -1, 0);
    assert_int_equal(chosen(shop).box.x, before.x - 40);
    assert_int_equal(chosen(shop).box.width, before.width + 160);

    json_t *deck = put(shop, "deck", 40, 18).json;
    drag_handle(shop, HANDLE_PATH, 6, -5);
    assert_true(place_equals(deck_travel(deck), (Place){480, -200}));
    assert_int_equal(property_number(deck, PROPERTY_PERIOD), 600);

    Piece door = put(shop, "door", 60, AIR);
    drag_handle(shop, HANDLE_LINK, 12, 2);
    Piece far_side = piece_linked(shop->draft, door.json, PROPERTY_TO);
    assert_int_equal(cell_of(area_feet(far_side.box)).x, 72);
    assert_int_equal(property_number(far_side.json, PROPERTY_TO), door.id);
    assert_playable(shop);
}

static void new_ground_lifts_whoever_stood_there(void **state)
{
    Shop *shop = *state;
    hand_take_tool(&shop->hand, TOOL_BLOCK);
    drag(shop, 2, AIR, 10, FLOOR - 3);
    assert_int_equal(area_feet(piece_first(shop->draft, THING_START).box).y, (FLOOR - 3) * TILE_PIXELS);
    assert_playable(shop);
}

static void a_trapdoor_takes_its_hole_with_it(void **state)
{
    Shop *shop = *state;
    put(shop, "trapdoor", 20, AIR);
    assert_int_equal(tile(shop, 20, 25), TILE_EMPTY);
    drag(shop, 20, FLOOR, 30, FLOOR);
    assert_int_equal(tile(shop, 20, 25), TILE_SOLID);
    assert_int_equal(tile(shop, 30, 25), TILE_EMPTY);
    hand_erase(&shop->hand);
    assert_int_equal(tile(shop, 30, FLOOR), TILE_SOLID);
}

static void a_copy_has_its_own_ids_and_links(void **state)
{
    Shop *shop = *state;
    drag(shop, 20, 10, 22, 10);
    Piece sandbag = put(shop, "sandbag", 21, 14);
    Piece lever = put(shop, "lever", 24, AIR);
    hand_take_tool(&shop->hand, TOOL_SELECT);
    drag(shop, 18, 8, 26, AIR);
    assert_true(hand_copy(&shop->hand));
    hand_take_tool(&shop->hand, TOOL_PASTE);
    drag(shop, 48, AIR, 48, AIR);
    drag(shop, 48, 8, 50, 8);
    assert_int_equal(tile(shop, 50, 10), TILE_EMPTY);
    assert_int_equal(tile(shop, 54, 10), TILE_SOLID);
    Piece copy = piece_of(shop->draft, json_array_get(shop->hand.selection.objects, 1));
    assert_int_equal(copy.box.x, lever.box.x + 32 * TILE_PIXELS);
    assert_int_equal(piece_linked(shop->draft, copy.json, PROPERTY_PULLS).box.x,
                     sandbag.box.x + 32 * TILE_PIXELS);
    assert_int_equal(property_number(lever.json, PROPERTY_PULLS), sandbag.id);
    assert_playable(shop);
}

static void a_resized_stage_keeps_its_walls_and_its_exit(void **state)
{
    Shop *shop = *state;
    const int32_t sizes[][2] = {{200, 40}, {40, 20}, {1, 1}};
    for (int at = 0; at < COUNT_OF(sizes); at++) {
        resize_to(shop->draft, ACROSS, sizes[at][0]);
        resize_to(shop->draft, DOWN, sizes[at][1]);
        int32_t width = max_i32(sizes[at][0], 32);
        int32_t height = max_i32(sizes[at][1], 18);
        assert_int_equal(shop->draft->width, width);
        assert_int_equal(tile(shop, width - 2, 0), TILE_SOLID);
        assert_int_equal(tile(shop, width - 3, height - 5), TILE_EMPTY);
        assert_int_equal(tile(shop, width - 3, height - 4), TILE_SOLID);
        assert_int_equal(area_feet(piece_first(shop->draft, THING_EXIT).box).y, (height - 4) * TILE_PIXELS);
        assert_playable(shop);
    }
    assert_non_null(resize_add_side_room(shop->draft, &shop->store));
    put(shop, "door", 12, 13);
    assert_playable(shop);
}

static void the_leap_shown_is_the_one_in_the_manual(void **state)
{
    Shop *shop = *state;
    Level *sketch = level_sketch(draft_document(shop->draft), &shop->content->cast);
    Programme programme;
    Rules rules = programme_rules(&programme, content_programme(shop->content, sketch, &programme));
    StageState *stage = calloc(1, sizeof *stage);
    stage_begin(&rules, stage, 1);
    Trail leap = {0};
    for (int glides = 0; glides <= 1; glides++) {
        trail_leap(&leap, &rules, &stage->tableau, cell_corner((Place){20, FLOOR}), 1, glides);
        assert_int_equal(cell_of(leap.steps[leap.count - 1].at).x - 20, glides ? 13 : 5);
    }
    trail_free(&leap);
    free(stage);
    level_destroy(sketch);
}

static void a_tuning_is_turned_from_what_its_preset_gives(void **state)
{
    Shop *shop = *state;
    dial_turn(shop->draft, (Piece){0}, PROPERTY_TUNING, 1);
    dial_turn(shop->draft, (Piece){0}, PROPERTY_GRAVITY, 1);
    assert_string_equal(dial_text(shop->draft, (Piece){0}, PROPERTY_TUNING), "tissue");
    assert_int_equal(dial_number(shop->draft, (Piece){0}, PROPERTY_GRAVITY), 1500);
    assert_playable(shop);
}

static void saving_keeps_what_the_editor_does_not_know(void **state)
{
    Shop *shop = *state;
    open_oddities(shop);
    json_t *expected = json_deep_copy(draft_document(shop->draft));
    hand_take_tool(&shop->hand, TOOL_SELECT);
    drag(shop, 21, AIR, 23, AIR);
    assert_true(binder_save(&shop->binder, shop->draft, &(Error){0}));

    json_t *extras =
        json_array_get(json_object_get(json_array_get(json_object_get(expected, "layers"), 3), "layers"), 0);
    json_object_set_new(json_array_get(json_object_get(extras, "objects"), 0), "x", json_real(800.25));
    json_t *saved = json_load_file(shop->file.text, 0, NULL);
    assert_true(json_equal(saved, expected));
    json_decref(saved);
    json_decref(expected);
}

static void unsaved_work_is_offered_back_until_it_is_saved(void **state)
{
    Shop *shop = *state;
    drag(shop, 10, 10, 10, 10);
    assert_true(binder_keep_spare(&shop->binder, shop->draft, &(Error){0}));
    assert_false(file_exists(shop->file.text));
    for (int opening = 0; opening < 2; opening++) {
        open_file(shop, path_format("%s/spares/../hill.tmj", shop->folder.text).text);
        assert_non_null(shop->binder.found);
        assert_true(binder_keep_spare(&shop->binder, shop->draft, &(Error){0}));
    }
    binder_take_up_found(&shop->binder, shop->draft);
    assert_int_equal(tile(shop, 10, 10), TILE_SOLID);
    assert_true(binder_has_unsaved(&shop->binder, shop->draft));
    assert_true(binder_save(&shop->binder, shop->draft, &(Error){0}));
    assert_false(file_exists(shop->binder.spare_path.text));
}

static void a_file_that_another_program_saved_is_noticed(void **state)
{
    Shop *shop = *state;
    assert_true(binder_save(&shop->binder, shop->draft, &(Error){0}));
    drag(shop, 10, 10, 10, 10);
    assert_true(binder_keep_spare(&shop->binder, shop->draft, &(Error){0}));
    assert_false(binder_changed_on_disk(&shop->binder));
    json_t *theirs = stage_document_blank(40, 20);
    assert_true(stage_document_save(shop->file.text, theirs, &(Error){0}));
    assert_true(binder_changed_on_disk(&shop->binder));

    open_file(shop, shop->file.text);
    binder_take_up_found(&shop->binder, shop->draft);
    assert_true(binder_changed_on_disk(&shop->binder));
    assert_true(binder_save_beside(&shop->binder, shop->draft, &(Error){0}));
    assert_string_equal(binder_name(&shop->binder), "hill-2.tmj");
    open_file(shop, shop->file.text);
    assert_true(json_equal(draft_document(shop->draft), theirs));
    assert_null(shop->binder.found);
    json_decref(theirs);
}

static void an_unreadable_file_is_named_and_left_alone(void **state)
{
    Shop *shop = *state;
    Binder binder;
    Error error = {0};
    scratch_write(shop->file.text, "{\"layers\": [");
    assert_null(binder_open(&binder, shop->file.text, shop->folder.text, &shop->content->cast, &error));
    assert_says(error.text, "hill.tmj:1:");
    assert_true(scratch_says(shop->file.text, "{\"layers\": ["));
    assert_null(binder_open(&binder, shop->folder.text, shop->folder.text, &shop->content->cast, &error));
}

static void a_damaged_spare_copy_is_set_aside(void **state)
{
    Shop *shop = *state;
    drag(shop, 10, 10, 10, 10);
    assert_true(binder_keep_spare(&shop->binder, shop->draft, &(Error){0}));
    assert_int_equal(truncate(shop->binder.spare_path.text, 100), 0);
    open_file(shop, shop->file.text);
    assert_null(shop->binder.found);
    assert_says(shop->binder.notice.text, "unread");
}

static void both_bonus_stages_are_proved(void **state)
{
    Shop *shop = *state;
    const char *const names[] = {"washing-day", "exits-and-entrances"};
    for (int at = 0; at < COUNT_OF(names); at++) {
        open_file(shop, path_format(SOURCE_DIR "/levels/bonus/%s.tmj", names[at]).text);
        assert_playable(shop);
        Level *level = level_load(shop->binder.path.text, &shop->content->cast, &(Error){0});
        Prover *prover = prover_create(shop->content, level, (ProverOptions){.seed = 1}, &(Error){0});
        assert_int_equal(prover_work(prover, PROVER_EFFORT_TICKS), PROVER_FOUND);
        prover_destroy(prover);
        level_destroy(level);
    }
}

int main(void)
{
#define SHOP(test) cmocka_unit_test_setup_teardown(test, open_shop, close_shop)
    const struct CMUnitTest tests[] = {
        SHOP(any_edits_and_as_many_undos_give_back_the_same_document),
        SHOP(a_stroke_is_one_step_and_keeps_only_what_it_changed),
        SHOP(a_fill_stops_at_walls_and_at_the_selection),
        SHOP(everything_in_the_store_works_as_it_is_put_down),
        SHOP(patrols_paths_and_links_are_dragged),
        SHOP(new_ground_lifts_whoever_stood_there),
        SHOP(a_trapdoor_takes_its_hole_with_it),
        SHOP(a_copy_has_its_own_ids_and_links),
        SHOP(a_resized_stage_keeps_its_walls_and_its_exit),
        SHOP(the_leap_shown_is_the_one_in_the_manual),
        SHOP(a_tuning_is_turned_from_what_its_preset_gives),
        SHOP(saving_keeps_what_the_editor_does_not_know),
        SHOP(unsaved_work_is_offered_back_until_it_is_saved),
        SHOP(a_file_that_another_program_saved_is_noticed),
        SHOP(an_unreadable_file_is_named_and_left_alone),
        SHOP(a_damaged_spare_copy_is_set_aside),
        SHOP(both_bonus_stages_are_proved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
