// The playbill's pages, and what they book.
#include "data/stage_document.h"
#include "drivers/playbill.h"
#include "home/home.h"
#include "keys.h"
#include "screens/game/options.h"
#include "screens/kit/typing.h"
#include "screens/playbill/page.h"
#include "support/testing.h"

static void write_stage(const char *name)
{
    Error error = {0};
    json_t *document = stage_document_blank(40, 18);
    assert_true(folder_make(path_player_data("stages").text, &error));
    assert_true(stage_document_save(path_player_data(name).text, document, &error));
    json_decref(document);
}

// The higher its slot, the later it was written.
static void give_saved_run(PlaybillDriver *driver, int32_t slot)
{
    driver->playbill.career.slots[slot - 1] =
        (SavedRun){driver->content->show.acts[1], {.chalk_mark = slot}, .slot = slot, .written = slot};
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
    PlaybillDriver *driver = *state;
    const Booking *booking = &driver->playbill.booking;
    for (int trial = 0; trial < 2 * COUNT_OF(WAYS); trial++) {
        int way = trial / 2;
        driver_reopen(driver);
        assert_int_equal((trial % 2 ? driver_push : driver_press)(driver, WAYS[way].keys), PLAYBILL_BOOKED);
        assert_int_equal(booking->mode, WAYS[way].mode);
        assert_int_equal(booking->seat, WAYS[way].seat);
        assert_int_equal(booking->against_bot, WAYS[way].against_bot);
        assert_int_equal(booking->opening.double_bill, WAYS[way].double_bill);
        assert_false(booking->opens_router);
    }
}

static void a_returning_player_can_resume_or_start_from_any_act_reached(void **state)
{
    PlaybillDriver *driver = *state;
    const Booking *booking = &driver->playbill.booking;
    give_saved_run(driver, 1);
    give_saved_run(driver, 3);
    driver->playbill.career.bests = (Bests){.furthest_act = 2, .won = true};
    assert_int_equal(driver_press(driver, "!"), PLAYBILL_BOOKED);
    assert_true(booking->opening.resumed && booking->opening.bookmark.chalk_mark == 3 && booking->slot == 3);

    driver_on(driver, "Raise the curtain", "!");
    assert_int_equal(driver_on(driver, "Slot 1", "!"), PLAYBILL_BOOKED);
    assert_true(booking->opening.resumed && booking->opening.bookmark.chalk_mark == 1 && booking->slot == 1);
    assert_int_equal(driver_on(driver, "From", ">>^!"), PLAYBILL_BOOKED);
    assert_ptr_equal(booking->opening.stage, driver->content->show.acts[2]);
    assert_true(!booking->opening.resumed && booking->slot == 2);
    assert_int_equal(driver_on(driver, "From", ">^!"), PLAYBILL_BOOKED);
    assert_true(booking->opening.second_house && !booking->opening.stage);

    driver_press(driver, "~");
    driver_on(driver, "Two players", "!!");
    driver_on(driver, "From", ">");
    assert_int_equal(driver_on(driver, "Open the doors", "!"), PLAYBILL_BOOKED);
    assert_true(booking->mode == MODE_HOST && booking->opening.resumed && booking->slot == 1);
}

static void no_saved_run_is_replaced_unasked(void **state)
{
    PlaybillDriver *driver = *state;
    const Booking *booking = &driver->playbill.booking;
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        give_saved_run(driver, slot);
    assert_int_equal(driver_on(driver, "Raise the curtain", "!!"), PLAYBILL_STAYS);
    assert_int_equal(driver_page(driver), PAGE_SLOT);
    assert_int_equal(driver_press(driver, "!"), PLAYBILL_BOOKED);
    assert_true(booking->slot == SLOT_UNCHOSEN && booking->spare_only);
    assert_int_equal(driver_on(driver, "Slot 2", "!"), PLAYBILL_BOOKED);
    assert_true(booking->slot == 2 && !booking->opening.resumed);

    driver_press(driver, "~~");
    driver_on(driver, "Two players", "!v!");
    driver_type(driver, "127.0.0.1:9 main");
    assert_int_equal(driver_press(driver, "!"), PLAYBILL_BOOKED);
    assert_true(booking->mode == MODE_JOIN && booking->slot == SLOT_UNCHOSEN && booking->spare_only);
}

static Booking booked_by_flags(PlaybillDriver *driver, const char *flag, bool finds_slot)
{
    Options options;
    int status = 0;
    assert_true(options_parse(2, (char *[]){"matinee", (char *)flag}, &options, &status));
    assert_true(options_look_up(&options, driver->content, &(Error){0}));
    assert_int_equal(career_find_slot(&driver->playbill.career, &options.booking), finds_slot);
    return options.booking;
}

static void no_saved_run_is_replaced_by_a_flag_that_does_not_name_its_slot(void **state)
{
    static const char *const FLAGS[] = {"--solo", "--couch", "--host", "--stage=sea", "--second-house"};
    PlaybillDriver *driver = *state;
    give_saved_run(driver, 1);
    give_saved_run(driver, 3);
    for (int flag = 0; flag < COUNT_OF(FLAGS); flag++)
        assert_int_equal(booked_by_flags(driver, FLAGS[flag], true).slot, 2);
    give_saved_run(driver, 2);
    Booking unsaved = booked_by_flags(driver, "--solo", false);
    assert_true(unsaved.slot == SLOT_UNCHOSEN && unsaved.spare_only);
    assert_int_equal(booked_by_flags(driver, "--slot=1", true).slot, 1);
}

static void each_damaged_file_is_named_once(void **state)
{
    PlaybillDriver *driver = *state;
    home_put("medals.json", "{\"version\": 1, ");
    home_put("recent.json", "{\"version\": 1, \"servers\": [7]}");
    driver_reopen(driver);
    driver_wait(driver);
    assert_int_equal(driver_page(driver), PAGE_NOTICE);
    assert_says(notices_current(&driver->playbill.notices), "medals.json");
    driver_press(driver, "!v!v!");
    driver_wait(driver);
    assert_says(notices_current(&driver->playbill.notices), "recent.json");
    driver_press(driver, "!");
    playbill_read_career(&driver->playbill);
    playbill_update(&driver->playbill, 0);
    playbill_update(&driver->playbill, 0);
    assert_int_equal(driver_page(driver), PAGE_JOIN);
}

static void a_port_that_is_no_port_is_named(void **state)
{
    PlaybillDriver *driver = *state;
    driver_press(driver, "v!!");
    driver_on(driver, "UDP port", "");
    driver_type(driver, "0");
    assert_int_equal(driver_press(driver, "!!"), PLAYBILL_STAYS);
    assert_int_equal(driver_page(driver), PAGE_REGRET);
    assert_says(driver->playbill.setback.words.text, "74900");
}

static void ones_own_stages_can_be_played_hosted_or_edited(void **state)
{
    PlaybillDriver *driver = *state;
    Playbill *playbill = &driver->playbill;
    write_stage("stages/stage-1.tmj");
    home_put("stages/torn.tmj", "{");
    home_put("stages/notes.txt", "");
    assert_int_equal(driver_on(driver, "More stages", "!!"), PLAYBILL_EDITOR);
    assert_string_equal(playbill->edited.text, path_player_data("stages/stage-2.tmj").text);
    playbill_update(playbill, 0);
    playbill_update(playbill, 0);
    assert_string_equal(driver_aside(driver, "torn.tmj").text, "needs mending");
    assert_true(playbill->stages.count == 2 || playbill->stages.all[2].shipped);

    Path stage = path_player_data("stages/stage-1.tmj");
    assert_int_equal(driver_press(driver, "v!!"), PLAYBILL_BOOKED);
    assert_string_equal(playbill->booking.stage.text, stage.text);
    assert_int_equal(driver_on(driver, "Host it", "!!"), PLAYBILL_BOOKED);
    assert_int_equal(playbill->booking.mode, MODE_HOST);
    assert_string_equal(playbill->booking.stage.text, stage.text);

    write_stage("stages/another.tmj");
    playbill_return(playbill, true);
    assert_int_equal(driver_on(driver, "Edit", "!"), PLAYBILL_EDITOR);
    assert_string_equal(playbill->edited.text, stage.text);
}

static PlaybillAnswer click(PlaybillDriver *driver, Vec at)
{
    return driver_send(driver, (SDL_Event){0}, (Touch){.pointed = true, .clicked = true, .pointer = at});
}

static void the_mouse_chooses_only_what_it_is_over(void **state)
{
    assert_int_equal(click(*state, (Vec){100, 580}), PLAYBILL_STAYS);
    assert_int_equal(click(*state, (Vec){640, 580}), PLAYBILL_QUIT);
}

static void the_wheel_reaches_the_end_of_a_long_list(void **state)
{
    PlaybillDriver *driver = *state;
    write_stage("stages/whole.tmj");
    for (int stage = 0; stage < 30; stage++)
        home_put(path_format("stages/%d.tmj", stage).text, "{");
    driver_on(driver, "More stages", "!");
    for (int notch = 0; notch < 40; notch++)
        driver_send(driver, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}}, (Touch){0});
    click(driver, (Vec){640, 590});
    assert_int_equal(driver_page(driver), PAGE_FRONT);
}

static void a_pad_alone_can_spell_an_address(void **state)
{
    PlaybillDriver *driver = *state;
    // On the screen's keyboard: 1, full stop, b, a slip rubbed out, a space, a capital B; and Done.
    assert_int_equal(driver_push(driver, "v!v!!"
                                         "!<<!>>>v!!"
                                         "^^>>!<!<!vv!"
                                         "^^<!"),
                     PLAYBILL_BOOKED);
    assert_string_equal(driver->playbill.booking.address, "1.b");
    assert_string_equal(driver->playbill.booking.room, "B");
}

static void any_pressing_leaves_a_page_with_a_way_back(void **state)
{
    PlaybillDriver *driver = *state;
    write_stage("stages/one.tmj");
    give_saved_run(driver, 2);
    uint32_t dice = 7;
    for (int press = 0; press < 20000; press++) {
        dice = dice * 1664525 + 1013904223;
        const char keys[] = {"^vvv<>!!!~"[(dice >> 16) % 10], '\0'};
        (dice >> 29 ? driver_press : driver_push)(driver, keys);
        assert_true(page_menu(&driver->playbill).count > 0);
    }
    driver_press(driver, "~~~~~~~~~");
    assert_int_equal(driver_page(driver), PAGE_FRONT);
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
        AT_PLAYBILL(every_way_of_playing_is_a_few_keys_from_the_front),
        AT_PLAYBILL(a_returning_player_can_resume_or_start_from_any_act_reached),
        AT_PLAYBILL(no_saved_run_is_replaced_unasked),
        AT_PLAYBILL(no_saved_run_is_replaced_by_a_flag_that_does_not_name_its_slot),
        AT_PLAYBILL(each_damaged_file_is_named_once),
        AT_PLAYBILL(a_port_that_is_no_port_is_named),
        AT_PLAYBILL(ones_own_stages_can_be_played_hosted_or_edited),
        AT_PLAYBILL(the_mouse_chooses_only_what_it_is_over),
        AT_PLAYBILL(the_wheel_reaches_the_end_of_a_long_list),
        AT_PLAYBILL(a_pad_alone_can_spell_an_address),
        AT_PLAYBILL(any_pressing_leaves_a_page_with_a_way_back),
        cmocka_unit_test(pasting_and_rubbing_out_keep_letters_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
