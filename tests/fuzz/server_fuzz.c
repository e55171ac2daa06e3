// All that a server hears once hands are shaken, from several clients at once, through the real Host.
#include "fuzz.h"

#include "client/net/server_query.h"
#include "harness/fuzz_script.h"
#include "harness/raw_client.h"
#include "host/state.h"
#include "net/secure_link.h"

#include <assert.h>

#define PASSWORD "greasepaint"

// A step's byte is one of these times CALLERS, plus the caller.
enum {
    STEP_SAY,
    STEP_SAY_WITH_PASSWORD,
    STEP_TICK,
    STEP_DROP,
    STEP_WAIT_LONG,
    STEP_ASK_PASSWORD,
    STEP_COUNT
};
enum { CALLERS = 4, HANDSHAKE_CAP = 12, TICK_CAP = 400 };

static const Content *content;
static FuzzScript taken_down;
static bool (*sealed_next)(Link *link, LinkEvent *event);

static void say(Link *link, const FuzzStep *step, bool with_password)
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

static void check_books(const Host *host)
{
    int32_t here = 0;
    int32_t seated = 0;
    for (int32_t place = 0; place < host->options.max_rooms; place++) {
        const GameRoom *room = host->rooms[place];
        assert(!room || (room->connected_count + room->away_count > 0 && member_exists(room->owner)));
        for (int32_t i = 0; room && i < MEMBER_CAP; i++) {
            const Member *member = &room->members[i];
            assert(!member->connected || host->connections[member->peer].member == member);
            here += member->connected;
            seated += member->connected ? game_room_seats_held(room, member) : 0;
        }
    }
    assert(here == host->joined_count && seated == host->player_count && here <= host->connection_count);
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    traffic_fix_chance();
    NetFixture *net =
        net_fixture_open((HostOptions){.content = content, .max_rooms = 2, .listen_server = true});
    Link *links[CALLERS] = {0};
    int32_t ticks = 0;
    for (FuzzStep step; fuzz_script_next(&bytes, &size, &step) && ticks < TICK_CAP;) {
        Link **link = &links[step.what % CALLERS];
        int kind = step.what / CALLERS % STEP_COUNT;
        if (kind <= STEP_SAY_WITH_PASSWORD && !*link && net->raw_client_count < HANDSHAKE_CAP)
            *link = raw_client_handshake(net);
        if (kind <= STEP_SAY_WITH_PASSWORD && *link) {
            say(*link, &step, kind == STEP_SAY_WITH_PASSWORD);
        } else if (kind == STEP_DROP && *link) {
            (*link)->disconnect(*link, 0, 0);
            *link = NULL;
        } else if (kind == STEP_ASK_PASSWORD) {
            net->host->options.password = PASSWORD;
        } else if (kind == STEP_WAIT_LONG) {
            net->now += SECONDS(SEAT_HOLD_SECONDS / 2);
            net->host->schedule.origin += SECONDS(SEAT_HOLD_SECONDS / 2); // the rooms do not catch up
        } else {
            net_fixture_run(net, SECONDS(1) / TICKS_PER_SECOND);
            ticks++;
        }
        host_serve(net->host, net->now);
        check_books(net->host);
    }
    net_fixture_close(net);
}

static bool take_down(Link *link, LinkEvent *event)
{
    if (!sealed_next(link, event))
        return false;
    int caller = event->peer % CALLERS;
    if (event->kind == LINK_PACKET)
        fuzz_script_add(&taken_down, CALLERS * STEP_SAY_WITH_PASSWORD + caller, event->bytes, event->size);
    if (event->kind != LINK_OPENED)
        fuzz_script_add(&taken_down, CALLERS * (event->kind == LINK_PACKET ? STEP_TICK : STEP_DROP) + caller,
                        NULL, 0);
    return true;
}

static void add_seed(Seeds *seeds, JoinOptions request, bool restarts)
{
    traffic_fix_chance();
    NetFixture *net = net_fixture_open((HostOptions){.content = content, .max_rooms = 2});
    Content bare = *content;
    bare.stage_count = 0;
    TestPlayer *hero = net_fixture_join(net, request, PERFECT_NETWORK);
    net_fixture_mash_keys(net, hero);
    if (restarts) {
        net_fixture_run(net, MILLISECONDS(200));
        net_fixture_restart(net);
    }
    taken_down.size = 0;
    if (request.unlisted)
        fuzz_script_add(&taken_down, CALLERS * STEP_ASK_PASSWORD, NULL, 0);
    sealed_next = net->host->link->next;
    net->host->link->next = take_down;
    net_fixture_run(net, restarts ? SECONDS(3) : MILLISECONDS(100));
    TestPlayer *guest = net_fixture_join_with(
        net, &bare, (JoinOptions){.seat = SEAT_CHOICE_AUDIENCE, .name = "Ада"}, PERFECT_NETWORK);
    ServerQuery *query = server_query_begin_over(simulated_network_client(net->network, PERFECT_NETWORK),
                                                 "it", &(ServerTrust){.password = "a"}, &(Error){""});
    for (int turn = 0; turn < 12; turn++) {
        server_query_update(query, net->now);
        net_fixture_run(net, MILLISECONDS(40));
    }
    server_query_end(query);
    net_client_request_seat(guest->client, ROLE_UNDERSTUDY);
    net_client_lock_room(hero->client, true);
    net_fixture_run(net, MILLISECONDS(50));
    admission_show_out(net->host, net_fixture_room(net)->owner->peer, DISCONNECT_ROOM_RESTARTED);
    net_fixture_run(net, MILLISECONDS(300));
    net_client_kick(hero->client, ROLE_UNDERSTUDY);
    net_fixture_leave(hero);
    net_fixture_run(net, MILLISECONDS(50));
    seeds_add(seeds, taken_down.bytes, taken_down.size / 4);
    seeds_add(seeds, taken_down.bytes, taken_down.size);
    net_fixture_close(net);
}

void fuzz_prepare(Seeds *seeds)
{
    content = shipped_content();
    add_seed(seeds, join_options_for(content, SEAT_CHOICE_HERO, "pit"), false);
    add_seed(seeds, join_options_for(content, SEAT_CHOICE_HERO, "sea"), true);
    add_seed(seeds, (JoinOptions){.seat = SEAT_CHOICE_BOTH, .unlisted = true, .setup.double_bill = true},
             false);
}
