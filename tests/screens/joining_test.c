// The playbill's way into a real game on this machine.
#include "base/files.h"
#include "foyer.h"
#include "screens/playbill/call.h"
#include "screens/visit.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Visit *visit;
    Moment moment;
} Friend;

static void await_company(Foyer *foyer, Friend *one, Friend *other)
{
    Micros give_up = clock_now() + SECONDS(60);
    for (int seated = 0; seated < 2;) {
        assert_true(clock_now() < give_up);
        clock_sleep_until(clock_now() + MILLISECONDS(5));
        seated = 0;
        for (int each = 0; each < 2; each++) {
            Friend *friend = each ? other : one;
            visit_update(friend->visit, clock_now(), &foyer->input, true);
            assert_null(visit_failure(friend->visit));
            seated += visit_moment(friend->visit, &friend->moment);
        }
    }
}

static Friend open_visit(Foyer *foyer, Booking booking)
{
    Error error = {0};
    Friend friend = {.visit = visit_open(foyer->content, &booking, &error)};
    assert_string_equal(error.text, "");
    return friend;
}

static Friend host(Foyer *foyer, Booking booking)
{
    booking.mode = MODE_HOST;
    booking.bind = "127.0.0.1";
    Friend friend = open_visit(foyer, booking);
    await_company(foyer, &friend, &friend);
    return friend;
}

static void leave(Friend *friend)
{
    assert_true(visit_close(friend->visit, &(Error){0}));
}

static PlaybillAnswer knock(Foyer *foyer, const char *directions)
{
    foyer_reopen(foyer);
    foyer_press(foyer, "v!v!");
    foyer_type(foyer, directions);
    PlaybillAnswer answer = foyer_press(foyer, "!");
    return answer == PLAYBILL_STAYS ? foyer_wait(foyer) : answer;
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
    Foyer *foyer = *state;
    Friend tansy = host(foyer, (Booking){.trust.password = " pear tree"});
    knock(foyer, tansy.moment.invitation);
    assert_int_equal(foyer_page(foyer), PAGE_PASSWORD);
    foyer_type(foyer, "pear tree");
    assert_true(page_menu(&foyer->playbill).lines[0].masked);
    foyer_press(foyer, "!");
    foyer_wait(foyer);
    assert_int_equal(foyer->playbill.setback.kind, SETBACK_WRONG_PASSWORD);
    foyer_type(foyer, " pear tree");
    foyer_press(foyer, "!");
    assert_int_equal(foyer_wait(foyer), PLAYBILL_BOOKED);
    Friend understudy = open_visit(foyer, foyer->playbill.booking);
    await_company(foyer, &tansy, &understudy);
    assert_int_equal(understudy.moment.frame->role, ROLE_UNDERSTUDY);

    call_on(&foyer->playbill, "127.0.0.2:9");
    assert_string_equal(foyer->playbill.call.trust.password, "");
    leave(&understudy);
    leave(&tansy);
}

static void a_changed_key_is_shown_and_accepted_only_by_choice(void **state)
{
    Foyer *foyer = *state;
    const Setback *setback = &foyer->playbill.setback;
    Friend tansy = host(foyer, (Booking){0});
    Doors before = *visit_doors(tansy.visit);
    assert_int_equal(knock(foyer, before.near.text), PLAYBILL_BOOKED);
    leave(&tansy);

    Address address;
    assert_true(address_parse(before.near.text, &address, &(Error){0}));
    assert_int_equal(remove(key_usual_path().text), 0);
    tansy = host(foyer, (Booking){.port = address.port});
    knock(foyer, before.near.text);
    assert_int_equal(foyer_page(foyer), PAGE_NEW_KEY);
    assert_string_equal(setback->pinned_key.text, before.key.text);
    assert_string_equal(setback->offered_key.text, visit_doors(tansy.visit)->key.text);
    foyer_press(foyer, "!!");
    foyer_wait(foyer);
    assert_int_equal(foyer_page(foyer), PAGE_NEW_KEY);
    foyer_press(foyer, "v!");
    assert_int_equal(foyer_wait(foyer), PLAYBILL_BOOKED);
    assert_int_equal(knock(foyer, before.near.text), PLAYBILL_BOOKED);
    leave(&tansy);
}

static void an_unlisted_room_is_reached_by_what_its_maker_is_shown(void **state)
{
    Foyer *foyer = *state;
    Friend tansy = host(foyer, (Booking){.unlisted = true});
    assert_true(tansy.moment.company->code.text[0]);
    assert_int_equal(knock(foyer, tansy.moment.invitation), PLAYBILL_BOOKED);
    Friend understudy = open_visit(foyer, foyer->playbill.booking);
    await_company(foyer, &tansy, &understudy);
    assert_true(understudy.moment.company->taken[0] && !understudy.moment.company->mine[0]);
    leave(&understudy);
    leave(&tansy);
}

static void a_game_nearby_is_listed_and_then_remembered(void **state)
{
    Foyer *foyer = *state;
    Friend tansy = host(foyer, (Booking){.name = "Zoë"});
    WayIn address = visit_doors(tansy.visit)->near;
    setenv("PAPER_MATINEE_LAN", address.text, true);
    foyer_press(foyer, "v!v!");
    foyer_on(foyer, "Your name", "");
    for (Micros give_up = clock_now() + SECONDS(60); foyer->playbill.venues.heard == 0;) {
        assert_true(clock_now() < give_up);
        clock_sleep_until(clock_now() + MILLISECONDS(5));
        playbill_update(&foyer->playbill, clock_now());
    }
    foyer_type(foyer, "x");
    assert_string_equal(foyer->settings.name, "x");
    foyer_on(foyer, "Zoë", "!");
    assert_int_equal(foyer_wait(foyer), PLAYBILL_BOOKED);
    assert_string_equal(foyer->playbill.booking.address, address.text);
    leave(&tansy);

    foyer_reopen(foyer);
    foyer_press(foyer, "v!v!");
    playbill_update(&foyer->playbill, clock_now());
    assert_string_equal(foyer_aside(foyer, address.text).text, "visited lately");
}

static void recent_servers_are_few_and_each_is_kept_once(void **state)
{
    Notices *notices = &((Foyer *)*state)->playbill.notices;
    static const char KEPT[] = "{\"version\": 1, \"servers\": [\"one.test\", \"two.test:7491\"]}";
    assert_true(folder_make(path_player_data("").text, &(Error){0}));
    assert_true(file_write(path_player_data("recent.json").text, KEPT, strlen(KEPT), &(Error){0}));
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
    Foyer *foyer = *state;
    int32_t usual = foyer->content->tuning.tansy.card;
    Friend hosting = host(foyer, (Booking){.extra_card = 6});
    assert_int_equal(visit_set_speed(hosting.visit, 50), FULL_SPEED);
    assert_int_equal(hosting.moment.frame->tableau.tansy.card, usual);
    leave(&hosting);

    Friend alone =
        open_visit(foyer, (Booking){.extra_card = 6, .opening.stage = foyer->content->show.acts[0]});
    await_company(foyer, &alone, &alone);
    assert_int_equal(alone.moment.frame->tableau.tansy.card, usual + 6);
    visit_set_speed(alone.visit, 50);
    Micros now = clock_now();
    visit_update(alone.visit, now, &foyer->input, true);
    int32_t began = play_confirmed(visit_play(alone.visit))->bill.clock;
    for (int frame = 0; frame < 400; frame++)
        visit_update(alone.visit, now += MILLISECONDS(10), &foyer->input, true);
    assert_between(play_confirmed(visit_play(alone.visit))->bill.clock - began, 115, 125);
    leave(&alone);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_friend_sends_is_read_however_it_was_pasted),
        IN_FOYER(a_password_is_asked_for_until_it_is_right),
        IN_FOYER(a_changed_key_is_shown_and_accepted_only_by_choice),
        IN_FOYER(an_unlisted_room_is_reached_by_what_its_maker_is_shown),
        IN_FOYER(a_game_nearby_is_listed_and_then_remembered),
        IN_FOYER(recent_servers_are_few_and_each_is_kept_once),
        IN_FOYER(slower_play_and_extra_card_are_only_for_ones_own_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
