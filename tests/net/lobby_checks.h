// What the lobby's tests share.
#pragma once

#include "checks.h"

// Long enough for a request and its answer on BAD_NETWORK, even if one is sent again.
#define SETTLE SECONDS(2)

// Its rooms take the keys of --dev, with which a test can win a stage at once.
static inline NetFixture *open_host(void **state)
{
    return net_fixture_open((HostOptions){.content = *state, .max_rooms = 2, .listen_server = true});
}

static inline JoinOptions lobby_options(const char *name, SeatChoice seat)
{
    return (JoinOptions){.seat = seat, .name = name, .in_lobby = true, .setup.dev = true};
}

static inline TestPlayer *enter_with(NetFixture *net, JoinOptions options)
{
    TestPlayer *player = net_fixture_await_join(net, net_fixture_join(net, options, BAD_NETWORK));
    net_fixture_run(net, SETTLE);
    return player;
}

static inline TestPlayer *enter(NetFixture *net, const char *name, SeatChoice seat)
{
    return enter_with(net, lobby_options(name, seat));
}

static inline const LobbyView *view_of(const TestPlayer *player)
{
    return net_client_lobby(player->client);
}

static inline const Person *me(const TestPlayer *player)
{
    return net_client_me(player->client);
}

static inline const ChatLine *last_line(const TestPlayer *player)
{
    const ChatLog *log = net_client_chat(player->client);
    return &chat_log_entry(log, log->count - 1)->line;
}

static inline int32_t count_lines(const TestPlayer *player, ChatKind kind)
{
    const ChatLog *log = net_client_chat(player->client);
    int32_t count = 0;
    for (int32_t number = 0; number < log->count; number++)
        count += chat_log_entry(log, number) && chat_log_entry(log, number)->line.kind == kind;
    return count;
}

#define assert_last_line(player, line_kind, line_detail)                                                     \
    do {                                                                                                     \
        assert_int_equal(last_line(player)->kind, line_kind);                                                \
        assert_int_equal(last_line(player)->detail, line_detail);                                            \
    } while (0)

#define assert_state(player, expected) assert_int_equal(net_client_state((player)->client), expected)
