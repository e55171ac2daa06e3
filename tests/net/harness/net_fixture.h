// A real server and real clients, joined by a simulated network and run on a simulated clock.
#pragma once

#include "bot/bot.h"
#include "client/net/net_lobby.h"
#include "client/net/server_query.h"
#include "content/content.h"
#include "game/game_room.h"
#include "harness/real_network.h"
#include "host/host.h"

enum { NET_FIXTURE_PLAYER_CAP = 64, NET_FIXTURE_PEER_CAP = 256 };

typedef struct TestPlayer TestPlayer;

struct TestPlayer {
    NetClient *client;  // NULL once it has left
    Link *link;         // its newest, below the encryption
    const Frame *frame; // the last, or NULL

    // A test may set any of these.
    Intent intent; // used if there is no controller; its presses and order are made once
    Intent (*controller)(TestPlayer *player);
    void (*after_tick)(TestPlayer *player);
    void (*after_frame)(TestPlayer *player);
    void *data;
    int32_t frames_per_second;
    double clock_rate;
    Micros frozen_until, clock_lost;

    Micros next_frame;
    SimulatedNetwork *network;
    RealNetwork *real;
    NetConditions conditions;
    uint32_t ip;
    bool cut;
};

typedef struct NetFixture NetFixture;

struct NetFixture {
    const Content *content;
    Micros now, served_at;
    Random random;
    SimulatedNetwork *network;
    RealNetwork *real; // in its place, or NULL
    Host *host;
    HostOptions options;
    KeyPair key;
    uint32_t next_ip; // where those who join next come from; a test may set it
    bool server_frozen;
    void (*after_tick)(NetFixture *net); // of the first room
    void *data;
    NetConditions query_conditions;
    Link *query_link; // the newest
    int32_t player_count, raw_client_count;
    Link *raw_clients[NET_FIXTURE_PEER_CAP];
    TestPlayer players[NET_FIXTURE_PLAYER_CAP];
};

extern const NetConditions PERFECT_NETWORK, BAD_NETWORK, LOSSY_NETWORK;

// Of the options, `content` and `max_rooms` must be set.
NetFixture *net_fixture_open(HostOptions options);
// The same in real time, if `real` is not NULL. It stays the caller's, and its players cannot be cut.
NetFixture *net_fixture_open_on(HostOptions options, RealNetwork *real);
void net_fixture_close(NetFixture *net);

TestPlayer *net_fixture_join(NetFixture *net, JoinOptions options, NetConditions conditions);
// The same with content of its own.
TestPlayer *net_fixture_join_with(NetFixture *net, const Content *content, JoinOptions options,
                                  NetConditions conditions);
// Runs until it has been let in or refused.
TestPlayer *net_fixture_await_join(NetFixture *net, TestPlayer *player);
// Begins to ask for the room list. The caller updates and ends the query.
ServerQuery *net_fixture_query(NetFixture *net, ServerTrust trust, NetConditions conditions);
// These two set its `controller` and `data`. The bot stays the caller's.
void net_fixture_mash_keys(NetFixture *net, TestPlayer *player);
void net_fixture_give_bot(TestPlayer *player, Bot *bot);
// For a controller of the test's own.
Intent net_fixture_ask_bot(const TestPlayer *player, Bot *bot);
void net_fixture_leave(TestPlayer *player);
// While it is cut, so is any new link that it tries.
void net_fixture_cut(TestPlayer *player, bool cut);
// The same, but the server learns of it at once. net_fixture_cut ends it.
void net_fixture_drop(TestPlayer *player);
// As a router might: its link goes dead, and its next comes from another address.
void net_fixture_rebind(TestPlayer *player);
// The server crashes, and starts again with `options` and `key` as they now are.
void net_fixture_restart(NetFixture *net);
void net_fixture_run(NetFixture *net, Micros duration);

// The server's first room, or NULL; and the state of its stage.
GameRoom *net_fixture_room(const NetFixture *net);
Tableau *net_fixture_server_state(const NetFixture *net);
// What the first room applied on its last tick.
ShowInput net_fixture_applied_input(const NetFixture *net);

// The shipped content. It stops the program if that cannot be loaded.
Content *shipped_content(void);
JoinOptions join_options_for(const Content *content, SeatChoice seat, const char *stage);
// Mashes keys as a restless person might, keeping each for a while.
Intent random_intent(Random *random, Intent before);
