#include "data/stage_document.h"
#include "foyer.h"
#include "keys.h"
#include "screens/playbill/page.h"
#include "screens/typing.h"
#include "support/testing.h"

static void write_player_file(const char *name, const char *text)
{
    Error error = {0};
    assert_true(folder_make(path_player_data("stages").text, &error));
    assert_true(file_write(path_player_data(name).text, text, strlen(text), &error));
}

static void write_stage(const char *name)
{
    Error error = {0};
    json_t *document = stage_document_blank(40, 18);
    assert_true(folder_make(path_player_data("stages").text, &error));
    assert_true(stage_document_save(path_player_data(name).text, document, &error));
    json_decref(document);
}

// The higher its slot, the later it was written.
static void give_saved_run(Foyer *foyer, int32_t slot)
{
    foyer->playbill.career.slots[slot - 1] =
        (SavedRun){foyer->content->show.acts[1], {.chalk_mark = slot}, .slot = slot, .written = slot};
}

static void every_way_of_playing_is_a_few_keys_from_the_front(void **state)
{
    static const struct {
        const char *keys;
        Mode mode;
        SeatWish seat;
        bool against_bot, double_bill;
    } WAYS[] = {
        {"!", MODE_SOLO, WISH_HERO},
        {"v!!!", MODE_HOST, WISH_HERO},
        {"v!!v>^!", MODE_HOST, WISH_UNDERSTUDY},
        {"v!vv!!", MODE_COUCH, WISH_HERO},
        {"v!vvv!v!!", MODE_HOST, WISH_HERO, false, true},
        {"v!vvv!vv!", MODE_COUCH, WISH_HERO, false, true},
        {"v!vvv!vvv!", MODE_SOLO, WISH_HERO, true, true},
        {"vv!!", MODE_SOLO, WISH_HERO, true},
        {"vv!v!", MODE_SOLO, WISH_UNDERSTUDY, true},
        {"vv!vv!", MODE_SOLO, WISH_UNDERSTUDY},
    };
    Foyer *foyer = *state;
    const Booking *booking = &foyer->playbill.booking;
    for (int trial = 0; trial < 2 * COUNT_OF(WAYS); trial++) {
        int way = trial / 2;
        foyer_reopen(foyer);
        assert_int_equal((trial % 2 ? foyer_push : foyer_press)(foyer, WAYS[way].keys), PLAYBILL_BOOKED);
        assert_int_equal(booking->mode, WAYS[way].mode);
        assert_int_equal(booking->seat, WAYS[way].seat);
        assert_int_equal(booking->against_bot, WAYS[way].against_bot);
        assert_int_equal(booking->opening.double_bill, WAYS[way].double_bill);
        assert_false(booking->opens_router);
    }
}

static void a_returning_player_can_resume_or_start_from_any_act_reached(void **state)
{
    Foyer *foyer = *state;
    const Booking *booking = &foyer->playbill.booking;
    give_saved_run(foyer, 1);
    give_saved_run(foyer, 3);
    foyer->playbill.career.bests = (Bests){.furthest_act = 2, .won = true};
    assert_int_equal(foyer_press(foyer, "!"), PLAYBILL_BOOKED);
    assert_true(booking->opening.resumed && booking->opening.bookmark.chalk_mark == 3 && booking->slot == 3);

    foyer_on(foyer, "Raise the curtain", "!");
    assert_int_equal(foyer_on(foyer, "Slot 1", "!"), PLAYBILL_BOOKED);
    assert_true(booking->opening.resumed && booking->opening.bookmark.chalk_mark == 1 && booking->slot == 1);
    assert_int_equal(foyer_on(foyer, "From", ">>^!"), PLAYBILL_BOOKED);
    assert_ptr_equal(booking->opening.stage, foyer->content->show.acts[2]);
    assert_true(!booking->opening.resumed && booking->slot == 2);
    assert_int_equal(foyer_on(foyer, "From", ">^!"), PLAYBILL_BOOKED);
    assert_true(booking->opening.second_house && !booking->opening.stage);

    foyer_press(foyer, "~");
    foyer_on(foyer, "Two players", "!!");
    foyer_on(foyer, "From", ">");
    assert_int_equal(foyer_on(foyer, "Open the doors", "!"), PLAYBILL_BOOKED);
    assert_true(booking->mode == MODE_HOST && booking->opening.resumed && booking->slot == 1);
}

static void no_saved_run_is_replaced_unasked(void **state)
{
    Foyer *foyer = *state;
    const Booking *booking = &foyer->playbill.booking;
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        give_saved_run(foyer, slot);
    assert_int_equal(foyer_on(foyer, "Raise the curtain", "!!"), PLAYBILL_STAYS);
    assert_int_equal(foyer_page(foyer), PAGE_SLOT);
    assert_int_equal(foyer_press(foyer, "!"), PLAYBILL_BOOKED);
    assert_true(booking->slot == SLOT_UNCHOSEN && booking->spare_only);
    assert_int_equal(foyer_on(foyer, "Slot 2", "!"), PLAYBILL_BOOKED);
    assert_true(booking->slot == 2 && !booking->opening.resumed);

    foyer_press(foyer, "~~");
    foyer_on(foyer, "Two players", "!v!");
    foyer_type(foyer, "127.0.0.1:9 main");
    assert_int_equal(foyer_press(foyer, "!"), PLAYBILL_BOOKED);
    assert_true(booking->mode == MODE_JOIN && booking->slot == SLOT_UNCHOSEN && booking->spare_only);
}

static void each_damaged_file_is_named_once(void **state)
{
    Foyer *foyer = *state;
    write_player_file("medals.json", "{\"version\": 1, ");
    write_player_file("recent.json", "{\"version\": 1, \"servers\": [7]}");
    foyer_reopen(foyer);
    foyer_wait(foyer);
    assert_int_equal(foyer_page(foyer), PAGE_NOTICE);
    assert_says(notices_current(&foyer->playbill.notices), "medals.json");
    foyer_press(foyer, "!v!v!");
    foyer_wait(foyer);
    assert_says(notices_current(&foyer->playbill.notices), "recent.json");
    foyer_press(foyer, "!");
    playbill_read_career(&foyer->playbill);
    playbill_update(&foyer->playbill, 0);
    playbill_update(&foyer->playbill, 0);
    assert_int_equal(foyer_page(foyer), PAGE_JOIN);
}

static void a_port_that_is_no_port_is_named(void **state)
{
    Foyer *foyer = *state;
    foyer_press(foyer, "v!!");
    foyer_on(foyer, "UDP port", "");
    foyer_type(foyer, "0");
    assert_int_equal(foyer_press(foyer, "!!"), PLAYBILL_STAYS);
    assert_int_equal(foyer_page(foyer), PAGE_REGRET);
    assert_says(foyer->playbill.setback.words.text, "74900");
}

static void ones_own_stages_can_be_played_hosted_or_edited(void **state)
{
    Foyer *foyer = *state;
    Playbill *playbill = &foyer->playbill;
    write_stage("stages/stage-1.tmj");
    write_player_file("stages/torn.tmj", "{");
    write_player_file("stages/notes.txt", "");
    assert_int_equal(foyer_on(foyer, "More stages", "!!"), PLAYBILL_EDITOR);
    assert_string_equal(playbill->edited.text, path_player_data("stages/stage-2.tmj").text);
    playbill_update(playbill, 0);
    playbill_update(playbill, 0);
    assert_string_equal(foyer_aside(foyer, "torn.tmj").text, "needs mending");
    assert_true(playbill->repertory.count == 2 || playbill->repertory.pieces[2].shipped);

    Path stage = path_player_data("stages/stage-1.tmj");
    assert_int_equal(foyer_press(foyer, "v!!"), PLAYBILL_BOOKED);
    assert_string_equal(playbill->booking.stage.text, stage.text);
    assert_int_equal(foyer_on(foyer, "Host it", "!!"), PLAYBILL_BOOKED);
    assert_int_equal(playbill->booking.mode, MODE_HOST);
    assert_string_equal(playbill->booking.stage.text, stage.text);

    write_stage("stages/another.tmj");
    playbill_return(playbill, true);
    assert_int_equal(foyer_on(foyer, "Edit", "!"), PLAYBILL_EDITOR);
    assert_string_equal(playbill->edited.text, stage.text);
}

static PlaybillAnswer click(Foyer *foyer, Vec at)
{
    return foyer_send(foyer, (SDL_Event){0}, (Touch){.pointed = true, .clicked = true, .pointer = at});
}

static void the_mouse_chooses_only_what_it_is_over(void **state)
{
    assert_int_equal(click(*state, (Vec){100, 580}), PLAYBILL_STAYS);
    assert_int_equal(click(*state, (Vec){640, 580}), PLAYBILL_QUIT);
}

static void the_wheel_reaches_the_end_of_a_long_list(void **state)
{
    Foyer *foyer = *state;
    for (int stage = 0; stage < 30; stage++)
        write_player_file(path_format("stages/%d.tmj", stage).text, "{");
    foyer_on(foyer, "More stages", "!");
    for (int notch = 0; notch < 40; notch++)
        foyer_send(foyer, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}}, (Touch){0});
    click(foyer, (Vec){640, 590});
    assert_int_equal(foyer_page(foyer), PAGE_FRONT);
}

static void a_pad_alone_can_spell_an_address(void **state)
{
    Foyer *foyer = *state;
    // Into the letter case; 1, full stop, b, a slip rubbed out, a space, a capital B; and Done.
    assert_int_equal(foyer_push(foyer, "v!v!!"
                                       "!<<!>>>v!!"
                                       "^^>>!<!<!vv!"
                                       "^^<!"),
                     PLAYBILL_BOOKED);
    assert_string_equal(foyer->playbill.booking.address, "1.b");
    assert_string_equal(foyer->playbill.booking.room, "B");
}

static void any_pressing_leaves_a_page_with_a_way_back(void **state)
{
    Foyer *foyer = *state;
    write_stage("stages/one.tmj");
    give_saved_run(foyer, 2);
    uint32_t dice = 7;
    for (int press = 0; press < 20000; press++) {
        dice = dice * 1664525 + 1013904223;
        const char keys[] = {"^vvv<>!!!~"[(dice >> 16) % 10], '\0'};
        (dice >> 29 ? foyer_press : foyer_push)(foyer, keys);
        assert_true(page_menu(&foyer->playbill).count > 0);
    }
    foyer_press(foyer, "~~~~~~~~~");
    assert_int_equal(foyer_page(foyer), PAGE_FRONT);
}

static void pasting_and_rubbing_out_keep_letters_whole(void **unused)
{
    (void)unused;
    char text[6] = "";
    typing_append(text, sizeof text,
                  " \ta\n\xFF"
                  "é€");
    assert_string_equal(text, "aé");
    SDL_Event backspace = key_event(SDL_SCANCODE_BACKSPACE, true);
    typing_touch(text, sizeof text, &backspace);
    assert_string_equal(text, "a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOYER(every_way_of_playing_is_a_few_keys_from_the_front),
        IN_FOYER(a_returning_player_can_resume_or_start_from_any_act_reached),
        IN_FOYER(no_saved_run_is_replaced_unasked),
        IN_FOYER(each_damaged_file_is_named_once),
        IN_FOYER(a_port_that_is_no_port_is_named),
        IN_FOYER(ones_own_stages_can_be_played_hosted_or_edited),
        IN_FOYER(the_mouse_chooses_only_what_it_is_over),
        IN_FOYER(the_wheel_reaches_the_end_of_a_long_list),
        IN_FOYER(a_pad_alone_can_spell_an_address),
        IN_FOYER(any_pressing_leaves_a_page_with_a_way_back),
        cmocka_unit_test(pasting_and_rubbing_out_keep_letters_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
