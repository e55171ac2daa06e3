// Every message that a server receives after the handshake, from several clients at once, through the real
// Host.
#include "fuzz.h"

#include "client/net/server_query.h"
#include "harness/fuzz_script.h"
#include "harness/raw_client.h"
#include "net/secure_link.h"

#include <assert.h>
#include <string.h>

#define PASSWORD "greasepaint"

// A step's byte is one of these times CLIENTS, plus the client.
enum {
    STEP_SEND,
    STEP_SEND_WITH_PASSWORD,
    STEP_TICK,
    STEP_DROP,
    STEP_WAIT_LONG,
    STEP_REQUIRE_PASSWORD,
    STEP_COUNT
};
enum { ROOMS = 2, CLIENTS = 4, HANDSHAKE_CAP = 12, TICK_CAP = 400 };

static const Content *content;
static FuzzScript captured;
static bool (*real_next)(Link *link, LinkEvent *event);

static void send_message(Link *link, const FuzzStep *step, bool with_password)
{
    BitReader in = reader_on(step->bytes, step->size);
    Join join;
    if (with_password && packet_kind(&in) == CLIENT_JOIN && join_read(&in, &join)) {
        join.proof.given = true;
        secure_link_prove_password(link, 0, PASSWORD, join.proof.bytes);
        Packet packet;
        join_write(&packet, &join);
        packet_send(&packet, link, 0, RELIABLE);
    } else if (step->size <= PACKET_CAP) {
        link->send(link, 0, step->bytes, step->size, RELIABLE);
    }
}

// The host's counts agree with its rooms, and no two members have the same connection.
static void check_counts(const Host *host)
{
    bool in_room[NET_FIXTURE_PEER_CAP] = {false};
    int32_t connected = 0;
    int32_t seated = 0;
    for (int32_t slot = 0; slot < ROOMS; slot++) {
        const GameRoom *room = host_room(host, slot);
        assert(!room || (game_room_member_count(room) > 0 && member_exists(room->owner)));
        assert(!room || room->in_lobby == (room->lobby.state == LOBBY_WAITING));
        for (int32_t i = 0; room && i < MEMBER_CAP; i++) {
            const Member *member = &room->members[i];
            assert(member_exists(member) == (room->lobby.people[i].id != NOBODY));
            if (!member->connected)
                continue;
            assert(!in_room[member->peer]);
            in_room[member->peer] = true;
            connected++;
            seated += game_room_seats_of(room, member);
        }
    }
    HostStats stats = host_stats(host);
    assert(stats.handshakes >= 0 && connected == stats.connections - stats.handshakes &&
           seated == stats.players);
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    fuzz_fix_crypto_random();
    char password[sizeof PASSWORD] = "";
    NetFixture *net = net_fixture_open((HostOptions){.content = content,
                                                     .max_rooms = ROOMS,
                                                     .max_brought_rooms = ROOMS,
                                                     .listen_server = true,
                                                     .password = password});
    Link *links[CLIENTS] = {0};
    int32_t ticks = 0;
    for (FuzzStep step; fuzz_script_next(&bytes, &size, &step) && ticks < TICK_CAP;) {
        Link **link = &links[step.what % CLIENTS];
        int kind = step.what / CLIENTS % STEP_COUNT;
        if (kind <= STEP_SEND_WITH_PASSWORD && !*link && net->raw_client_count < HANDSHAKE_CAP)
            *link = raw_client_handshake(net);
        if (kind <= STEP_SEND_WITH_PASSWORD && *link) {
            send_message(*link, &step, kind == STEP_SEND_WITH_PASSWORD);
        } else if (kind == STEP_DROP && *link) {
            (*link)->disconnect(*link, 0, 0);
            *link = NULL;
        } else if (kind == STEP_REQUIRE_PASSWORD) {
            memcpy(password, PASSWORD, sizeof password);
        } else if (kind == STEP_WAIT_LONG) {
            net->now += SECONDS(SEAT_HOLD_SECONDS / 2);
        } else {
            net_fixture_run(net, SECONDS(1) / TICKS_PER_SECOND);
            ticks++;
        }
        host_serve(net->host, net->now);
        check_counts(net->host);
    }
    net_fixture_close(net);
}

static bool capture_next(Link *link, LinkEvent *event)
{
    if (!real_next(link, event))
        return false;
    int client = event->peer % CLIENTS;
    if (event->kind == LINK_PACKET)
        fuzz_script_add(&captured, CLIENTS * STEP_SEND_WITH_PASSWORD + client, event->bytes, event->size);
    if (event->kind != LINK_OPENED)
        fuzz_script_add(&captured, CLIENTS * (event->kind == LINK_PACKET ? STEP_TICK : STEP_DROP) + client,
                        NULL, 0);
    return true;
}

static void add_seed(Seeds *seeds, JoinOptions options, bool restarts)
{
    fuzz_fix_crypto_random();
    NetFixture *net = net_fixture_open((HostOptions){.content = content, .max_rooms = ROOMS});
    Content bare = *content;
    bare.stage_count = 0;
    TestPlayer *hero = net_fixture_join(net, options, PERFECT_NETWORK);
    net_fixture_mash_keys(net, hero);
    if (restarts) {
        net_fixture_run(net, MILLISECONDS(200));
        net_fixture_restart(net);
    }
    captured.size = 0;
    if (options.unlisted)
        fuzz_script_add(&captured, CLIENTS * STEP_REQUIRE_PASSWORD, NULL, 0);
    real_next = host_link(net->host)->next;
    host_link(net->host)->next = capture_next;
    net_fixture_run(net, restarts ? SECONDS(3) : MILLISECONDS(100));
    TestPlayer *spectator = net_fixture_join_with(
        net, &bare, (JoinOptions){.seat = SEAT_CHOICE_AUDIENCE, .name = "Ада"}, PERFECT_NETWORK);
    ServerQuery *query = net_fixture_query(net, (ServerTrust){.password = "a"}, PERFECT_NETWORK);
    for (int turn = 0; turn < 12; turn++) {
        server_query_update(query, net->now);
        net_fixture_run(net, MILLISECONDS(40));
    }
    server_query_end(query);
    net_client_request_seat(spectator->client, ROLE_UNDERSTUDY);
    net_client_lock_room(hero->client, true);
    net_fixture_run(net, MILLISECONDS(50));
    Link *link = host_link(net->host);
    link->disconnect(link, net_fixture_room(net)->owner->peer, DISCONNECT_ROOM_RESTARTED); // it reconnects
    net_fixture_run(net, MILLISECONDS(300));
    net_client_kick(hero->client, ROLE_UNDERSTUDY);
    net_fixture_leave(hero);
    net_fixture_run(net, MILLISECONDS(50));
    seeds_add(seeds, captured.bytes, captured.size / 4);
    seeds_add(seeds, captured.bytes, captured.size);
    net_fixture_close(net);
}

static void add_lobby_seed(Seeds *seeds)
{
    fuzz_fix_crypto_random();
    NetFixture *net =
        net_fixture_open((HostOptions){.content = content, .max_rooms = ROOMS, .listen_server = true});
    captured.size = 0;
    real_next = host_link(net->host)->next;
    host_link(net->host)->next = capture_next;
    TestPlayer *players[ROLE_COUNT];
    for (SeatChoice seat = 0; seat <= SEAT_CHOICE_AUDIENCE; seat++)
        players[seat] = net_fixture_await_join(
            net, net_fixture_join(net, (JoinOptions){.seat = seat, .in_lobby = true, .setup.dev = true},
                                  PERFECT_NETWORK));
    fuzz_spend_evening(net, players[0], players[1], players[2]);
    seeds_add(seeds, captured.bytes, captured.size / 4);
    seeds_add(seeds, captured.bytes, captured.size);
    net_fixture_close(net);
}

// Steps are captured only when a packet comes, so the check's own time is added after each piece.
static bool capture_upload(Link *link, LinkEvent *event)
{
    enum { CHECK_TICKS = 15 };
    bool captured_one = capture_next(link, event);
    if (!captured_one || event->kind != LINK_PACKET)
        return captured_one;
    BitReader in = reader_on(event->bytes, event->size);
    bool is_piece = packet_kind(&in) == CLIENT_UPLOAD && !upload_is_offer(&in);
    for (int tick = 0; is_piece && tick < CHECK_TICKS; tick++)
        fuzz_script_add(&captured, CLIENTS * STEP_TICK, NULL, 0);
    return true;
}

static void add_upload_seed(Seeds *seeds)
{
    fuzz_fix_crypto_random();
    Content *own = content_fork(content, NULL, &(Error){""});
    const Level *stage = fuzz_add_own_stage(own);
    NetFixture *net =
        net_fixture_open((HostOptions){.content = content, .max_rooms = ROOMS, .max_brought_rooms = ROOMS});
    captured.size = 0;
    real_next = host_link(net->host)->next;
    host_link(net->host)->next = capture_upload;
    fuzz_bring_stage(net, own, stage);
    assert(host_stats(net->host).stages_brought == 2 && host_stats(net->host).stages_sent == 1);
    seeds_add(seeds, captured.bytes, captured.size);
    net_fixture_close(net);
    content_destroy(own);
}

void fuzz_prepare(Seeds *seeds)
{
    content = shipped_content();
    add_upload_seed(seeds);
    add_lobby_seed(seeds);
    add_seed(seeds, join_options_for(content, SEAT_CHOICE_HERO, "pit"), false);
    add_seed(seeds, join_options_for(content, SEAT_CHOICE_HERO, "sea"), true);
    add_seed(seeds, (JoinOptions){.seat = SEAT_CHOICE_BOTH, .unlisted = true, .setup.double_bill = true},
             false);
    add_seed(seeds, (JoinOptions){.seat = SEAT_CHOICE_BOTH, .setup = {.duel = true, .head_start = -2}},
             false);
}
