// What is on, codes, locks, limits and names.
#include "checks.h"

#include "harness/caller.h"
#include "host/state.h"
#include "play/inquiry.h"
#include "support/scratch.h"

#include <arpa/inet.h>
#include <glob.h>
#include <stdlib.h>

static Tryout *open_server(void **state)
{
    return tryout_open((HostOptions){.content = *state, .max_rooms = 100});
}

static Player *join(Tryout *tryout, const char *room, SeatWish seat)
{
    return tryout_settle(tryout,
                         tryout_join(tryout, (PlayRequest){.seat = seat, .room = room}, PERFECT_LINE));
}

static void assert_in(const Player *player)
{
    assert_string_equal(play_failure(player->play), "");
}

static void come_from(Tryout *tryout, const char *address)
{
    assert_int_equal(inet_pton(AF_INET, address, &tryout->next_ip), 1);
}

static Inquiry *inquire(Tryout *tryout, Trust trust)
{
    Link *link = fake_line_client(tryout->line, (LineQuality){.rtt_ms = 100});
    Inquiry *inquiry = inquiry_begin_over(link, "the-server", &trust, &(Error){""});
    while (inquiry_update(inquiry, tryout->now) == INQUIRY_BUSY)
        tryout_run(tryout, MILLISECONDS(2));
    return inquiry;
}

static void a_listing_shows_free_seats_first_and_no_unlisted_room(void **state)
{
    Tryout *tryout = open_server(state);
    for (int i = 0; i < 70; i++) {
        Join both = join_for(*state, WISH_BOTH, "pit");
        snprintf(both.room, sizeof both.room, "%0*d", LABEL_SIZE - 1, i);
        caller_join(tryout, both);
    }
    tryout_settle(tryout,
                  tryout_join(tryout, (PlayRequest){.room = "secret", .unlisted = true}, PERFECT_LINE));
    Join hero = join_for(*state, WISH_HERO, "sea");
    caller_join(tryout, hero);
    join(tryout, "main", WISH_AUDIENCE);
    Inquiry *inquiry = inquire(tryout, (Trust){0});
    const Listing *listing = inquiry_listing(inquiry);
    assert_int_equal(listing->room_total, 71);
    assert_int_equal(listing->room_count, LISTED_ROOM_CAP);
    const ListedRoom *room = &listing->rooms[0];
    assert_string_equal(room->name, "main");
    assert_string_equal(room->stage, "sea");
    assert_true(!room->free[ROLE_HERO] && room->free[ROLE_UNDERSTUDY] && room->audience == 1);
    assert_int_equal(listing->stage_count, tryout->content->stage_count - 1);
    assert_string_equal(listing->stages[0], "orchard");
    assert_between(inquiry_rtt_ms(inquiry), 100, 120);
    inquiry_end(inquiry);
    tryout_close(tryout);
}

static void a_password_keeps_the_listing_back(void **state)
{
    Tryout *tryout = tryout_open((HostOptions){.content = *state, .max_rooms = 1, .password = "right"});
    Inquiry *inquiries[] = {inquire(tryout, (Trust){0}), inquire(tryout, (Trust){.password = "wrong"}),
                            inquire(tryout, (Trust){.password = "right"})};
    const Listing *bare = inquiry_listing(inquiries[0]);
    assert_true(bare->wants_password && bare->withheld && bare->stage_count == 0);
    assert_int_equal(inquiry_setback(inquiries[1])->kind, SETBACK_WRONG_PASSWORD);
    assert_true(inquiry_listing(inquiries[2])->stage_count > 0);
    for (int i = 0; i < COUNT_OF(inquiries); i++)
        inquiry_end(inquiries[i]);
    tryout_close(tryout);
}

static void only_its_code_leads_to_an_unlisted_room_and_guessing_is_slow(void **state)
{
    Tryout *tryout = open_server(state);
    Player *maker = tryout_settle(
        tryout, tryout_join(tryout, (PlayRequest){.room = "ours", .unlisted = true}, PERFECT_LINE));
    assert_int_equal(join(tryout, "ours", WISH_FIRST_FREE)->frame->role, ROLE_HERO);
    const char *code = play_company(maker->play)->code.text;
    char sloppy[16];
    snprintf(sloppy, sizeof sloppy, " %c%.2s %.3s%.3s", code[0] | 0x20, code + 1, code + 4, code + 8);
    assert_int_equal(join(tryout, sloppy, WISH_FIRST_FREE)->frame->role, ROLE_UNDERSTUDY);
    Micros began = tryout->now;
    for (int guess = 0; guess < 6; guess++)
        assert_says(play_failure(join(tryout, "B2B-B2B-B2B", WISH_AUDIENCE)->play),
                    "no room there has that code");
    assert_true(tryout->now - began >= SECONDS(6));
    assert_in(join(tryout, "big-top-act", WISH_HERO));
    tryout_close(tryout);
}

static void the_maker_locks_the_room_and_removes_a_player_for_good(void **state)
{
    Tryout *tryout = open_server(state);
    Player *maker = join(tryout, "main", WISH_HERO);
    come_from(tryout, "10.0.0.2");
    Player *pest = join(tryout, "main", WISH_UNDERSTUDY);
    Link *usurper = caller_join(tryout, join_for(*state, WISH_AUDIENCE, "pit"));
    Packet packet;
    for (int32_t manage = MANAGE_REMOVE_HERO; manage <= MANAGE_LOCK; manage++) {
        manage_write(&packet, (Manage)manage);
        packet_send(&packet, usurper, 0, DELIVERY_CERTAIN);
    }
    tryout_run(tryout, SECONDS(1));
    assert_in(pest);
    assert_false(tryout_room(tryout)->locked);
    play_remove(maker->play, ROLE_UNDERSTUDY);
    tryout_run(tryout, SECONDS(1));
    assert_in(maker);
    assert_says(play_failure(pest->play), "removed");
    assert_says(play_failure(join(tryout, "main", WISH_AUDIENCE)->play), "removed");

    // This one shares the maker's address, and is removed while its line is down.
    come_from(tryout, "127.0.0.1");
    Player *sibling = join(tryout, "main", WISH_UNDERSTUDY);
    tryout_cut(sibling, true);
    tryout_run(tryout, SECONDS(9));
    play_remove(maker->play, ROLE_UNDERSTUDY);
    play_remove(maker->play, ROLE_AUDIENCE);
    tryout_run(tryout, SECONDS(1));
    tryout_cut(sibling, false);
    tryout_run(tryout, SECONDS(3));
    assert_says(play_failure(sibling->play), "removed");
    assert_int_equal(caller_farewell(usurper).cause, FAREWELL_REMOVED);

    play_lock_room(maker->play, true);
    assert_says(play_failure(join(tryout, "main", WISH_UNDERSTUDY)->play), "locked");
    tryout_rebind(maker);
    tryout_run(tryout, SECONDS(4));
    play_lock_room(maker->play, false);
    assert_in(join(tryout, "main", WISH_UNDERSTUDY));
    tryout_close(tryout);
}

static void an_address_has_its_limit_and_can_still_come_back(void **state)
{
    Tryout *tryout = tryout_open((HostOptions){.content = *state, .max_rooms = 9, .max_per_address = 2});
    Player *first = join(tryout, "a", WISH_HERO);
    assert_in(join(tryout, "b", WISH_HERO));
    assert_says(play_failure(join(tryout, "c", WISH_HERO)->play), "too many connections");
    tryout_cut(first, true);
    tryout_run(tryout, SECONDS(9));
    assert_says(play_failure(join(tryout, "c", WISH_HERO)->play), "too many connections");
    tryout_cut(first, false);
    tryout_run(tryout, SECONDS(5));
    assert_int_equal(play_state(first->play), PLAY_ON);

    come_from(tryout, "10.0.0.2");
    for (int i = 0; i < 2; i++)
        fake_line_client_at(tryout->line, PERFECT_LINE, tryout->next_ip);
    assert_says(play_failure(join(tryout, "c", WISH_HERO)->play), "too many connections");
    assert_int_equal(host_figures(tryout->host).handshakes, 2);
    tryout_run(tryout, SECONDS(12));
    assert_in(join(tryout, "c", WISH_HERO));
    tryout_close(tryout);
}

static void by_default_only_loopback_has_no_limit(void **state)
{
    Tryout *tryout = open_server(state);
    for (int remote = 0; remote < 2; remote++) {
        come_from(tryout, remote ? "192.0.2.1" : "127.0.0.9");
        for (int i = 0; i <= USUAL_MAX_PER_ADDRESS; i++) {
            const Player *player = join(tryout, path_format("%d-%d", remote, i).text, WISH_HERO);
            assert_int_equal(play_state(player->play),
                             remote && i == USUAL_MAX_PER_ADDRESS ? PLAY_FAILED : PLAY_ON);
        }
    }
    tryout_close(tryout);
}

static void a_flood_is_shown_out_and_a_drain_opens_no_rooms(void **state)
{
    Tryout *tryout = open_server(state);
    Player *hero = join(tryout, "main", WISH_HERO);
    Link *flooder = caller_join(tryout, join_for(*state, WISH_UNDERSTUDY, "pit"));
    for (int packet = 0; packet < 6 * PACKETS_PER_SECOND; packet++)
        caller_send_inputs(flooder, 1, (Intent){0});
    tryout_run(tryout, MILLISECONDS(50));
    assert_int_equal(caller_farewell(flooder).cause, FAREWELL_TOO_FAST);
    host_drain(tryout->host, true);
    assert_says(play_failure(join(tryout, "attic", WISH_HERO)->play), "no new rooms");
    assert_in(join(tryout, "main", WISH_UNDERSTUDY));
    assert_in(hero);
    HostFigures figures = host_figures(tryout->host);
    assert_true(figures.players == 2 && figures.joins == 3 &&
                figures.refusals_by_cause[FAREWELL_DRAINING] == 1);
    for (int32_t cause = 0; cause < FAREWELL_COUNT; cause++)
        assert_non_null(host_cause_label(cause));
    tryout_close(tryout);
}

static void a_name_is_kept_whole_or_refused_and_stays_text(void **state)
{
    Path folder = scratch_create();
    char *log = NULL;
    FILE *stream = open_memstream(&log, &(size_t){0});
    Tryout *tryout = tryout_open(
        (HostOptions){.content = *state, .max_rooms = 2, .log = stream, .record_folder = folder.text});
    char name[2 * LABEL_SIZE] = "";
    for (size_t i = 0; i < 32; i++)
        memcpy(name + 4 * i, "🎭", sizeof "🎭");
    PlayRequest request = {.room = "../Театр\" %n\u2028", .name = name};
    assert_string_equal(
        play_company(tryout_settle(tryout, tryout_join(tryout, request, PERFECT_LINE))->play)->names[0],
        name);
    assert_says(log, "joined room \"../Театр\\\" %n\\u2028\" to play");
    glob_t found;
    assert_int_equal(glob(path_format("%s/*-___Театр___n*.replay", folder.text).text, 0, NULL, &found), 0);
    globfree(&found);
    name[strlen(name)] = '!';
    Error error = {""};
    assert_null(play_join_over(*state, fake_line_client(tryout->line, PERFECT_LINE), "it", &request, &error));
    assert_says(error.text, "longer than 128 bytes");

    // A replay that cannot be written costs nobody their game.
    scratch_remove(&folder);
    assert_in(join(tryout, "diskless", WISH_HERO));
    assert_int_equal(host_figures(tryout->host).record_faults, 1);
    tryout_close(tryout);
    fclose(stream);
    free(log);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listing_shows_free_seats_first_and_no_unlisted_room),
        cmocka_unit_test(a_password_keeps_the_listing_back),
        cmocka_unit_test(only_its_code_leads_to_an_unlisted_room_and_guessing_is_slow),
        cmocka_unit_test(the_maker_locks_the_room_and_removes_a_player_for_good),
        cmocka_unit_test(an_address_has_its_limit_and_can_still_come_back),
        cmocka_unit_test(by_default_only_loopback_has_no_limit),
        cmocka_unit_test(a_flood_is_shown_out_and_a_drain_opens_no_rooms),
        cmocka_unit_test(a_name_is_kept_whole_or_refused_and_stays_text),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
