// Chat, heckles, notices and names, in the lobby and in play.
#include "lobby_checks.h"

#include "game/room_lobby.h"
#include "harness/raw_client.h"

#include <stdlib.h>

static void say(TestPlayer *player, const char *text)
{
    assert_true(net_client_say(player->client, text, &(Error){""}));
}

static void repeat(char *text, const char *character, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        memcpy(text + (size_t)i * strlen(character), character, strlen(character) + 1);
}

static void everyone_hears_a_line_in_the_lobby_and_in_play_and_the_log_does_not(void **state)
{
    Blob log = {0};
    FILE *stream = memory_stream_open(&log);
    NetFixture *net = net_fixture_open(
        (HostOptions){.content = *state, .max_rooms = 2, .log = stream, .listen_server = true});
    TestPlayer *ada = enter(net, "Ада", SEAT_CHOICE_HERO);
    TestPlayer *cy = enter(net, "Cy", SEAT_CHOICE_AUDIENCE);
    TestPlayer *stranger = enter_with(net, (JoinOptions){.room = "elsewhere", .in_lobby = true});
    say(ada, "  %s <b>a secret</b>  ");
    net_fixture_run(net, SETTLE);
    assert_string_equal(last_line(cy)->text, "%s <b>a secret</b>");
    assert_string_equal(last_line(cy)->name, "Ада");
    assert_int_equal(last_line(ada)->person, me(ada)->id);

    net_client_start_alone(ada->client);
    net_fixture_run(net, SETTLE);
    char longest[CHAT_TEXT_SIZE];
    repeat(longest, "\U0001F3AD", CHAT_CHARACTER_LIMIT);
    say(cy, longest);
    net_fixture_run(net, SETTLE);
    assert_state(ada, NET_CLIENT_PLAYING);
    assert_string_equal(last_line(ada)->text, longest);
    assert_int_equal(count_lines(stranger, CHAT_SAID), 0);
    net_fixture_close(net);
    assert_true(memory_stream_close(stream, &log));
    assert_says((const char *)log.bytes, "Ада");
    assert_null(strstr((const char *)log.bytes, "secret"));
    blob_free(&log);
}

static void text_that_is_not_one_short_line_is_refused_at_both_ends(void **state)
{
    NetFixture *net = open_host(state);
    TestPlayer *ada = enter(net, "Ada", SEAT_CHOICE_HERO);
    char too_long[CHAT_TEXT_SIZE];
    repeat(too_long, "é", CHAT_CHARACTER_LIMIT + 1);
    // The fourth is a right-to-left override, and the fifth a line separator.
    const char override[] = {'a', (char)0xE2, (char)0x80, (char)0xAE, 'b', '\0'};
    const char *const bad[] = {too_long, "a\nb", "\x1B[2J", override, "a\u2028b", "\xC0\x80", "\xED\xA0\x80"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        Error error = {""};
        assert_false(net_client_say(ada->client, bad[i], &error));
        assert_says(error.text, "200 characters");
        assert_false(net_client_rename(ada->client, bad[i], &error));

        Link *raw = raw_client_join(net, join_for(*state, SEAT_CHOICE_AUDIENCE, "orchard"));
        LobbyRequest request = {.kind = REQUEST_SAY};
        snprintf(request.text, sizeof request.text, "%s", bad[i]);
        Packet packet;
        lobby_request_write(&packet, &request);
        packet_send(&packet, raw, 0, RELIABLE);
        net_fixture_run(net, SETTLE);
        assert_int_equal(raw_client_read_disconnect(raw).cause, DISCONNECT_MALFORMED);
    }
    say(ada, "   ");
    assert_false(net_client_rename(ada->client, "  ", &(Error){""}));
    net_fixture_run(net, SETTLE);
    assert_state(ada, NET_CLIENT_IN_LOBBY);
    assert_int_equal(count_lines(ada, CHAT_SAID), 0);
    net_fixture_drop(ada);
    net_fixture_run(net, SECONDS(6));
    assert_false(net_client_say(ada->client, "Anyone there?", &(Error){""}));
    net_fixture_close(net);
}

static void whoever_talks_too_fast_is_told_so_and_stays(void **state)
{
    NetFixture *net = open_host(state);
    TestPlayer *ada = net_fixture_await_join(
        net, net_fixture_join(net, lobby_options("Ada", SEAT_CHOICE_HERO), PERFECT_NETWORK));
    TestPlayer *ben = enter(net, "Ben", SEAT_CHOICE_UNDERSTUDY);
    for (int32_t i = 0; i < 40; i++)
        say(ada, "again");
    net_fixture_run(net, SECONDS(CHAT_EVERY_SECONDS) + MILLISECONDS(100));
    say(ada, "once more");
    say(ada, "and again");
    net_fixture_run(net, SETTLE);
    assert_int_equal(count_lines(ben, CHAT_SAID), CHAT_BURST + 1);
    assert_int_equal(count_lines(ben, CHAT_REFUSED), 0);
    assert_last_line(ada, CHAT_REFUSED, REFUSAL_TOO_FAST);
    assert_state(ada, NET_CLIENT_IN_LOBBY);
    net_fixture_close(net);
}

static int32_t count_admitted(Lobby *lobby, int32_t slot, Micros now)
{
    int32_t count = 0;
    for (int32_t i = 0; i < 100; i++)
        count += lobby_admit_request(lobby, slot, REQUEST_EDITING, now, &(LobbyEffects){0});
    return count;
}

static void a_player_may_ask_twenty_times_a_second_and_a_spectator_twice(void **unused)
{
    (void)unused;
    enum { PLAYER, SPECTATOR };
    Lobby lobby;
    lobby_open(&lobby, 0);
    lobby_join(&lobby, PLAYER, "Ada", false, (bool[SEAT_COUNT]){true}, &(LobbyEffects){0});
    lobby_join(&lobby, SPECTATOR, "Cy", false, (bool[SEAT_COUNT]){false}, &(LobbyEffects){0});
    assert_int_equal(count_admitted(&lobby, PLAYER, SECONDS(10)), 3 * 20);
    assert_int_equal(count_admitted(&lobby, SPECTATOR, SECONDS(10)), 3 * 2);

    // Leaving and coming back earns no new burst.
    lobby_leave(&lobby, SPECTATOR, &(LobbyEffects){0});
    lobby_join(&lobby, SPECTATOR, "Cy", false, (bool[SEAT_COUNT]){false}, &(LobbyEffects){0});
    assert_int_equal(count_admitted(&lobby, PLAYER, SECONDS(11)), 20);
    assert_int_equal(count_admitted(&lobby, SPECTATOR, SECONDS(11)), 2);
}

static void only_the_audience_heckles_and_not_too_often(void **state)
{
    NetFixture *net = open_host(state);
    TestPlayer *ada = enter(net, "Ada", SEAT_CHOICE_HERO);
    TestPlayer *cy = enter(net, "Cy", SEAT_CHOICE_AUDIENCE);
    net_client_start_alone(ada->client);
    net_client_heckle(ada->client, HECKLE_BRAVO);
    net_fixture_run(net, SETTLE);
    assert_last_line(ada, CHAT_REFUSED, REFUSAL_NOT_NOW);
    net_client_heckle(cy->client, HECKLE_BEHIND_YOU);
    net_client_heckle(cy->client, HECKLE_BOO);
    net_fixture_run(net, SETTLE);
    assert_last_line(ada, CHAT_HECKLED, HECKLE_BEHIND_YOU);
    assert_last_line(cy, CHAT_REFUSED, REFUSAL_TOO_FAST);
    net_fixture_close(net);
}

static void a_muted_person_stays_muted_under_a_new_name_and_after_rejoining(void **state)
{
    NetFixture *net = open_host(state);
    TestPlayer *ada = enter(net, "Ada", SEAT_CHOICE_HERO);
    TestPlayer *ben = enter(net, "Ben", SEAT_CHOICE_UNDERSTUDY);
    TestPlayer *cy = enter(net, "Cy", SEAT_CHOICE_AUDIENCE);
    net_client_mute(ada->client, me(cy)->id, true);
    assert_true(net_client_rename(cy->client, " Cyril ", &(Error){""}));
    net_fixture_run(net, SETTLE);
    assert_string_equal(last_line(ben)->text, "Cy");
    assert_string_equal(view_of(ada)->people[2].name, "Cyril");
    net_fixture_leave(cy);
    net_fixture_run(net, SETTLE);
    cy = enter(net, "Cyril", SEAT_CHOICE_AUDIENCE);
    say(cy, "boo");
    net_client_heckle(cy->client, HECKLE_BOO);
    net_fixture_run(net, SETTLE);
    assert_int_equal(count_lines(ben, CHAT_SAID) + count_lines(ben, CHAT_HECKLED), 2);
    assert_int_equal(
        count_lines(ada, CHAT_SAID) + count_lines(ada, CHAT_HECKLED) + count_lines(ada, CHAT_RENAMED), 0);

    net_client_mute(ada->client, me(cy)->id, false);
    say(cy, "sorry");
    net_fixture_run(net, SETTLE);
    assert_string_equal(last_line(ada)->text, "sorry");
    net_fixture_close(net);
}

static void a_notice_is_made_into_one_line_that_fits(void **state)
{
    NetFixture *net = open_host(state);
    TestPlayer *ada = enter(net, "Ada", SEAT_CHOICE_HERO);
    TestPlayer *ben = enter(net, "Ben", SEAT_CHOICE_UNDERSTUDY);
    GameRoom *room = net_fixture_room(net);
    char text[4 * CHAT_TEXT_SIZE];
    repeat(text, "é", 2 * CHAT_CHARACTER_LIMIT);
    game_room_notice(room, NULL, text);
    game_room_notice(room, NULL, "\n");
    game_room_notice(room, &room->members[0], "Closing\nat ten\xFF");
    net_fixture_run(net, SETTLE);
    assert_string_equal(last_line(ada)->text, "Closing at ten ");
    assert_int_equal(last_line(ben)->kind, CHAT_NOTICE);
    assert_int_equal(strlen(last_line(ben)->text), strlen("é") * CHAT_CHARACTER_LIMIT);
    net_fixture_close(net);
}

static void a_log_keeps_its_last_lines_and_its_last_mutes(void **state)
{
    (void)state;
    ChatLog *log = test_calloc(1, sizeof *log);
    for (int32_t i = 0; i <= CHAT_LOG_LINES; i++)
        chat_log_add(log, &(ChatLine){.person = i}, 0);
    assert_null(chat_log_entry(log, 0));
    assert_int_equal(chat_log_entry(log, 1)->line.person, 1);
    assert_null(chat_log_entry(log, CHAT_LOG_LINES + 1));
    for (PersonId person = 1; person <= MUTED_CAP + 1; person++)
        chat_log_mute(log, person, true);
    assert_true(!chat_log_is_muted(log, 1) && chat_log_is_muted(log, 2) &&
                chat_log_is_muted(log, MUTED_CAP + 1));
    test_free(log);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_hears_a_line_in_the_lobby_and_in_play_and_the_log_does_not),
        cmocka_unit_test(text_that_is_not_one_short_line_is_refused_at_both_ends),
        cmocka_unit_test(whoever_talks_too_fast_is_told_so_and_stays),
        cmocka_unit_test(a_player_may_ask_twenty_times_a_second_and_a_spectator_twice),
        cmocka_unit_test(only_the_audience_heckles_and_not_too_often),
        cmocka_unit_test(a_muted_person_stays_muted_under_a_new_name_and_after_rejoining),
        cmocka_unit_test(a_notice_is_made_into_one_line_that_fits),
        cmocka_unit_test(a_log_keeps_its_last_lines_and_its_last_mutes),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
