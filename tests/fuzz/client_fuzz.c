// All that a client receives after the handshake, snapshots and stages included, through a real NetClient or
// ServerQuery.
#include "fuzz.h"

#include "bot/lobby_manners.h"
#include "client/net/server_query.h"
#include "harness/fuzz_script.h"
#include "harness/net_fixture.h"
#include "net/secure_link.h"
#include "support/scratch.h"

#include <assert.h>

// An input's first byte is made of these, and steps follow.
enum { CLIENT_LACKS_STAGES = 1, CLIENT_RECORDS = 2, CLIENT_QUERIES = 4, CLIENT_BRINGS = 8 };
enum { STEP_SAY, STEP_DROP, STEP_WAIT_LONG, STEP_COUNT };
enum { DIAL_CAP = 4, FRAME_CAP = 400, FRAMES_TO_CONNECT = 3 };

static const Content *content;
static Content bare;
static const Level *own_stage;
static Content *with_own_stage;
static FuzzScript captured;
static Peer captured_peer;
static void (*encrypted_send)(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery);

typedef struct {
    SimulatedNetwork *line;
    Link *server;
    int32_t dials, frames;
    Micros now;
    NetClient *client;
    ServerQuery *query;
    Random random;
    Intent intent;
    LobbyManners manners;
} Trial;

static Link *dial_trial(void *context, const Address *address, Error *error)
{
    (void)address;
    Trial *trial = context;
    if (trial->dials == DIAL_CAP) {
        error_set(error, "no more");
        return NULL;
    }
    trial->dials++;
    return simulated_network_client(trial->line, PERFECT_NETWORK);
}

static void play_a_frame(Trial *trial)
{
    trial->frames++;
    trial->now += SECONDS(2) / TICKS_PER_SECOND;
    for (LinkEvent event; trial->server->next(trial->server, &event);)
        continue;
    trial->server->flush(trial->server);
    if (trial->query) {
        server_query_update(trial->query, trial->now);
        const Listing *listing = server_query_listing(trial->query);
        for (int32_t i = 0; i < listing->room_count; i++)
            assert(display_name_is_valid(listing->rooms[i].name));
        return;
    }
    net_client_update(trial->client, trial->now);
    while (net_client_tick_due(trial->client)) {
        trial->intent = random_intent(&trial->random, trial->intent);
        net_client_bot_frame(trial->client);
        net_client_tick(trial->client, trial->intent, trial->intent);
    }
    const Frame *frame = net_client_frame(trial->client);
    assert(frame ? frame->rules.level != NULL : net_client_state(trial->client) != NET_CLIENT_PLAYING);
    assert(display_name_is_valid(net_client_roster(trial->client)->names[0]));
    assert(net_client_me(trial->client) || net_client_state(trial->client) != NET_CLIENT_IN_LOBBY);
    lobby_manners_update(&trial->manners, trial->client, trial->now);
}

static void take_step(Trial *trial, const FuzzStep *step)
{
    int kind = step->what % STEP_COUNT;
    if (kind == STEP_SAY && step->size <= PACKET_CAP)
        trial->server->send(trial->server, trial->dials - 1, step->bytes, step->size, RELIABLE);
    if (kind == STEP_DROP)
        trial->server->disconnect(trial->server, trial->dials - 1, step->size > 0 ? step->bytes[0] : 0);
    if (kind == STEP_WAIT_LONG)
        trial->now += SECONDS(1);
    for (int i = 0; i < (kind == STEP_DROP ? FRAMES_TO_CONNECT : 1); i++)
        play_a_frame(trial);
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    if (size-- == 0)
        return;
    int client = *bytes++;
    fuzz_fix_crypto_random();
    KeyPair key = key_generate();
    Trial trial = {.line = simulated_network_create(1, DIAL_CAP)};
    trial.server = secure_link_server(simulated_network_server(trial.line), &key);
    Path folder = client & CLIENT_RECORDS ? scratch_create() : (Path){""};
    Path replay = path_format("%s/a.replay", folder.text);
    Error error = {""};
    if (client & CLIENT_QUERIES)
        trial.query = server_query_begin("it", (Dialer){dial_trial, &trial}, &(ServerTrust){0}, &error);
    else if (client & CLIENT_BRINGS)
        trial.client = net_client_join(with_own_stage, "it", (Dialer){dial_trial, &trial},
                                       &(JoinOptions){.setup.stage = own_stage}, &error);
    else
        trial.client = net_client_join(
            client & CLIENT_LACKS_STAGES ? &bare : content, "it", (Dialer){dial_trial, &trial},
            &(JoinOptions){.record_path = folder.text[0] ? replay.text : NULL}, &error);
    for (int i = 0; i < FRAMES_TO_CONNECT; i++)
        play_a_frame(&trial);
    for (FuzzStep step; trial.frames < FRAME_CAP && fuzz_script_next(&bytes, &size, &step);)
        take_step(&trial, &step);
    if (trial.client)
        json_decref(net_client_report(trial.client));
    net_client_leave(trial.client, &error);
    server_query_end(trial.query);
    trial.server->destroy(trial.server);
    simulated_network_destroy(trial.line);
    if (folder.text[0])
        scratch_remove(&folder);
}

// Peers are never used again, so a later one is the same client come back.
static void capture_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    if (peer > captured_peer) {
        fuzz_script_add(&captured, STEP_DROP, NULL, 0);
        captured_peer = peer;
    }
    if (peer == captured_peer)
        fuzz_script_add(&captured, STEP_SAY, bytes, size);
    encrypted_send(link, peer, bytes, size, delivery);
}

// Of what the server sends to that peer, for a seed whose first byte is `client`.
static void begin_capture(NetFixture *net, int client, Peer peer)
{
    captured = (FuzzScript){{(uint8_t)client}, 1};
    captured_peer = peer;
    encrypted_send = host_link(net->host)->send;
    host_link(net->host)->send = capture_send;
}

static void add_seed(Seeds *seeds, int client, const char *stage, SeatChoice seat)
{
    NetFixture *net = net_fixture_open((HostOptions){.content = content, .max_rooms = 1});
    TestPlayer *other = net_fixture_join(
        net,
        join_options_for(content, seat == SEAT_CHOICE_HERO ? SEAT_CHOICE_UNDERSTUDY : SEAT_CHOICE_HERO,
                         stage),
        PERFECT_NETWORK);
    net_fixture_mash_keys(net, other);
    net_fixture_run(net, SECONDS(3));
    begin_capture(net, client, 1);
    if (client & CLIENT_QUERIES) {
        ServerQuery *query = net_fixture_query(net, (ServerTrust){0}, PERFECT_NETWORK);
        while (server_query_update(query, net->now) == SERVER_QUERY_BUSY)
            net_fixture_run(net, MILLISECONDS(20));
        server_query_end(query);
    } else {
        TestPlayer *player =
            net_fixture_join_with(net, client & CLIENT_LACKS_STAGES ? &bare : content,
                                  (JoinOptions){.seat = seat, .name = "Ада"}, PERFECT_NETWORK);
        net_fixture_mash_keys(net, player);
        net_fixture_run(net, MILLISECONDS(900));
        host_link(net->host)->disconnect(host_link(net->host), 1, 0);
        net_fixture_run(net, MILLISECONDS(500));
    }
    seeds_add(seeds, captured.bytes, captured.size / 4);
    seeds_add(seeds, captured.bytes, captured.size);
    net_fixture_close(net);
}

static void add_lobby_seed(Seeds *seeds, int client)
{
    NetFixture *net =
        net_fixture_open((HostOptions){.content = content, .max_rooms = 1, .listen_server = true});
    JoinOptions options = {.seat = SEAT_CHOICE_FIRST_FREE, .in_lobby = true, .setup.dev = true};
    TestPlayer *first = net_fixture_await_join(net, net_fixture_join(net, options, PERFECT_NETWORK));
    TestPlayer *spectator = net_fixture_await_join(
        net, net_fixture_join(net, (JoinOptions){.seat = SEAT_CHOICE_AUDIENCE}, PERFECT_NETWORK));
    begin_capture(net, client, 2);
    fuzz_spend_evening(net, first, net_fixture_join(net, options, PERFECT_NETWORK), spectator);
    seeds_add(seeds, captured.bytes, captured.size);
    net_fixture_close(net);
}

// What the server sends to the one who brings a stage, or to the one who fetches it.
static void add_upload_seed(Seeds *seeds, bool brings)
{
    NetFixture *net =
        net_fixture_open((HostOptions){.content = content, .max_rooms = 1, .max_brought_rooms = 1});
    begin_capture(net, brings ? CLIENT_BRINGS : 0, !brings);
    fuzz_bring_stage(net, with_own_stage, own_stage);
    seeds_add(seeds, captured.bytes, captured.size);
    net_fixture_close(net);
}

void fuzz_prepare(Seeds *seeds)
{
    fuzz_fix_crypto_random();
    content = shipped_content();
    bare = *content;
    bare.stage_count = 0;
    with_own_stage = content_fork(content, NULL, &(Error){""});
    own_stage = fuzz_add_own_stage(with_own_stage);
    add_upload_seed(seeds, true);
    add_upload_seed(seeds, false);
    add_lobby_seed(seeds, 0);
    add_lobby_seed(seeds, CLIENT_RECORDS);
    add_seed(seeds, 0, "orchard", SEAT_CHOICE_HERO);
    add_seed(seeds, CLIENT_RECORDS, "sea", SEAT_CHOICE_UNDERSTUDY);
    add_seed(seeds, 0, "loft", SEAT_CHOICE_AUDIENCE);
    add_seed(seeds, 0, "pit", SEAT_CHOICE_UNDERSTUDY);
    add_seed(seeds, CLIENT_LACKS_STAGES, "pit", SEAT_CHOICE_HERO);
    add_seed(seeds, CLIENT_QUERIES, "pit", SEAT_CHOICE_HERO);
}
