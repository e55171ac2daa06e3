// The playbill's way into a real game on this machine.
#include "drivers/playbill.h"
#include "home/home.h"
#include "screens/performance/performance.h"
#include "screens/playbill/call.h"
#include "screens/visit/visit.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Visit *visit;
    Moment moment;
} Friend;

static void await_company(PlaybillDriver *driver, Friend *one, Friend *other)
{
    Micros give_up = clock_now() + SECONDS(60);
    for (int seated = 0; seated < 2;) {
        assert_true(clock_now() < give_up);
        clock_sleep_until(clock_now() + MILLISECONDS(5));
        seated = 0;
        for (int each = 0; each < 2; each++) {
            Friend *friend = each ? other : one;
            visit_update(friend->visit, clock_now(), &driver->input, true);
            assert_null(visit_failure(friend->visit));
            seated += visit_moment(friend->visit, &friend->moment);
        }
    }
}

static Friend open_visit(PlaybillDriver *driver, Booking booking)
{
    Error error = {0};
    Friend friend = {.visit = visit_open(driver->content, &booking, &error)};
    assert_string_equal(error.text, "");
    return friend;
}

static Friend host(PlaybillDriver *driver, Booking booking)
{
    booking.mode = MODE_HOST;
    booking.bind = "127.0.0.1";
    Friend friend = open_visit(driver, booking);
    await_company(driver, &friend, &friend);
    return friend;
}

static void leave(Friend *friend)
{
    assert_true(visit_close(friend->visit, &(Error){0}));
    friend->visit = NULL;
}

static PlaybillAnswer knock(PlaybillDriver *driver, const char *directions)
{
    driver_reopen(driver);
    driver_press(driver, "v!v!");
    driver_type(driver, directions);
    PlaybillAnswer answer = driver_press(driver, "!");
    return answer == PLAYBILL_STAYS ? driver_wait(driver) : answer;
}

static void what_a_friend_sends_is_read_however_it_was_pasted(void **unused)
{
    (void)unused;
    static const char *const CASES[][3] = {
        {" 192.168.1.20:7490 ", "192.168.1.20:7490", ""},
        {"udp://example.test:7/", "example.test:7", ""},
        {"example.test  K7Q-M2X-P4D ", "example.test", "K7Q-M2X-P4D"},
        {"example.test/Tuesday club", "example.test", "Tuesday club"},
        {"k7q-m2x-p4d", "", "K7Q-M2X-P4D"},
        {"k7qm2xp4d", "k7qm2xp4d", ""},
    };
    for (int each = 0; each < COUNT_OF(CASES); each++) {
        Directions directions = directions_read(CASES[each][0]);
        assert_string_equal(directions.address, CASES[each][1]);
        assert_string_equal(directions.room, CASES[each][2]);
    }
}

static void a_password_is_asked_for_until_it_is_right(void **state)
{
    PlaybillDriver *driver = *state;
    Friend tansy = host(driver, (Booking){.trust.password = " pear tree"});
    knock(driver, tansy.moment.invitation);
    assert_int_equal(driver_page(driver), PAGE_PASSWORD);
    driver_type(driver, "pear tree");
    assert_true(page_menu(&driver->playbill).lines[0].masked);
    driver_press(driver, "!");
    driver_wait(driver);
    assert_int_equal(driver->playbill.setback.kind, SETBACK_WRONG_PASSWORD);
    driver_type(driver, " pear tree");
    driver_press(driver, "!");
    assert_int_equal(driver_wait(driver), PLAYBILL_BOOKED);
    Friend understudy = open_visit(driver, driver->playbill.booking);
    await_company(driver, &tansy, &understudy);
    assert_int_equal(understudy.moment.frame->role, ROLE_UNDERSTUDY);

    call_on(&driver->playbill, "127.0.0.2:9");
    assert_string_equal(driver->playbill.call.trust.password, "");
    leave(&understudy);
    leave(&tansy);
}

static void a_changed_key_is_shown_and_accepted_only_by_choice(void **state)
{
    PlaybillDriver *driver = *state;
    const Setback *setback = &driver->playbill.setback;
    Friend tansy = host(driver, (Booking){0});
    Invitation before = *visit_invitation(tansy.visit);
    assert_int_equal(knock(driver, before.near.text), PLAYBILL_BOOKED);
    leave(&tansy);

    Address address;
    assert_true(address_parse(before.near.text, &address, &(Error){0}));
    assert_int_equal(remove(key_usual_path().text), 0);
    tansy = host(driver, (Booking){.port = address.port});
    knock(driver, before.near.text);
    assert_int_equal(driver_page(driver), PAGE_NEW_KEY);
    assert_string_equal(setback->pinned_key.text, before.key.text);
    assert_string_equal(setback->offered_key.text, visit_invitation(tansy.visit)->key.text);
    driver_press(driver, "!!");
    driver_wait(driver);
    assert_int_equal(driver_page(driver), PAGE_NEW_KEY);
    driver_press(driver, "v!");
    assert_int_equal(driver_wait(driver), PLAYBILL_BOOKED);
    assert_int_equal(knock(driver, before.near.text), PLAYBILL_BOOKED);
    leave(&tansy);
}

static void an_unlisted_room_is_reached_by_what_its_maker_is_shown(void **state)
{
    PlaybillDriver *driver = *state;
    Friend tansy = host(driver, (Booking){.unlisted = true});
    assert_true(tansy.moment.company->code.text[0]);
    assert_int_equal(knock(driver, tansy.moment.invitation), PLAYBILL_BOOKED);
    Friend understudy = open_visit(driver, driver->playbill.booking);
    await_company(driver, &tansy, &understudy);
    assert_true(understudy.moment.company->taken[0] && !understudy.moment.company->mine[0]);
    leave(&understudy);
    leave(&tansy);
}

static void an_ending_can_be_read_after_the_host_has_gone(void **state)
{
    PlaybillDriver *driver = *state;
    Friend tansy = host(driver, (Booking){.opening = {content_find(driver->content, "pit"), .dev = true}});
    Kit kit = {.input = &(Input){0}, .preferences = &(Preferences){.now = settings_default()}};
    Performance *guest = test_calloc(1, sizeof *guest);
    Booking booking = {.mode = MODE_JOIN, .seat = WISH_UNDERSTUDY, .trial = true};
    SDL_strlcpy(booking.address, tansy.moment.invitation, sizeof booking.address);
    assert_true(
        performance_begin(guest, &kit, driver->content, &booking, &driver->playbill.notices, &(Error){0}));
    for (Micros give_up = clock_now() + SECONDS(60); !guest->moment.abandoned;) {
        assert_true(clock_now() < give_up);
        clock_sleep_until(clock_now() + MILLISECONDS(5));
        assert_int_equal(performance_update(guest, &kit, clock_now(), true, &(Setback){0}),
                         PERFORMANCE_GOES_ON);
        if (!tansy.visit)
            continue;
        input_order(&driver->input, 0, ORDER_DEV_NEXT_ACT);
        visit_update(tansy.visit, clock_now(), &driver->input, true);
        if (guest->admitted && moment_bill(&guest->moment)->phase == PHASE_ENDING)
            leave(&tansy);
    }
    assert_int_equal(ending_menu(&guest->moment, (CardCursor){0}).count, 1);
    assert_true(performance_end(guest, &kit, &(Error){0}));
    json_decref(guest->report);
    test_free(guest);
}

static void a_game_nearby_is_listed_and_then_remembered(void **state)
{
    PlaybillDriver *driver = *state;
    Friend tansy = host(driver, (Booking){.name = "Zoë"});
    WayIn address = visit_invitation(tansy.visit)->near;
    setenv("PAPER_MATINEE_LAN", address.text, true);
    driver_press(driver, "v!v!");
    driver_on(driver, "Your name", "");
    for (Micros give_up = clock_now() + SECONDS(60); driver->playbill.venues.heard == 0;) {
        assert_true(clock_now() < give_up);
        clock_sleep_until(clock_now() + MILLISECONDS(5));
        playbill_update(&driver->playbill, clock_now());
    }
    driver_type(driver, "x");
    assert_string_equal(driver->settings.name, "x");
    driver_on(driver, "Zoë", "!");
    assert_int_equal(driver_wait(driver), PLAYBILL_BOOKED);
    assert_string_equal(driver->playbill.booking.address, address.text);
    leave(&tansy);

    driver_reopen(driver);
    driver_press(driver, "v!v!");
    playbill_update(&driver->playbill, clock_now());
    assert_string_equal(driver_aside(driver, address.text).text, "visited lately");
}

static void recent_servers_are_few_and_each_is_kept_once(void **state)
{
    Notices *notices = &((PlaybillDriver *)*state)->playbill.notices;
    home_put("recent.json", "{\"version\": 1, \"servers\": [\"one.test\", \"two.test:7491\"]}");
    recent_note("three.test", notices);
    recent_note("ONE.test:7490", notices);
    Recent recent = recent_load(notices);
    assert_int_equal(recent.count, 3);
    assert_string_equal(recent.addresses[2], "two.test:7491");
    for (int port = 1; port <= 10; port++)
        recent_note(phrase("one.test:%d", port).text, notices);
    assert_int_equal(recent_load(notices).count, RECENT_CAP);
    assert_int_equal(notices->count, 0);
}

static void slower_play_and_extra_card_are_only_for_ones_own_game(void **state)
{
    PlaybillDriver *driver = *state;
    int32_t usual = driver->content->tuning.tansy.card;
    Friend hosting = host(driver, (Booking){.extra_card = 6});
    assert_int_equal(visit_set_speed(hosting.visit, 50), FULL_SPEED);
    assert_int_equal(hosting.moment.frame->tableau.tansy.card, usual);
    leave(&hosting);

    Friend alone =
        open_visit(driver, (Booking){.extra_card = 6, .opening.stage = driver->content->show.acts[0]});
    await_company(driver, &alone, &alone);
    assert_int_equal(alone.moment.frame->tableau.tansy.card, usual + 6);
    visit_set_speed(alone.visit, 50);
    Micros now = clock_now();
    visit_update(alone.visit, now, &driver->input, true);
    int32_t began = play_confirmed(visit_play(alone.visit))->bill.clock;
    for (int frame = 0; frame < 400; frame++)
        visit_update(alone.visit, now += MILLISECONDS(10), &driver->input, true);
    assert_between(play_confirmed(visit_play(alone.visit))->bill.clock - began, 115, 125);
    leave(&alone);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_friend_sends_is_read_however_it_was_pasted),
        AT_PLAYBILL(a_password_is_asked_for_until_it_is_right),
        AT_PLAYBILL(a_changed_key_is_shown_and_accepted_only_by_choice),
        AT_PLAYBILL(an_unlisted_room_is_reached_by_what_its_maker_is_shown),
        AT_PLAYBILL(an_ending_can_be_read_after_the_host_has_gone),
        AT_PLAYBILL(a_game_nearby_is_listed_and_then_remembered),
        AT_PLAYBILL(recent_servers_are_few_and_each_is_kept_once),
        AT_PLAYBILL(slower_play_and_extra_card_are_only_for_ones_own_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
