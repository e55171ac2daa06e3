#include "harness/net_fixture.h"

#include "net/input_packet.h"

#include <arpa/inet.h>
#include <assert.h>
#include <stdlib.h>

const NetConditions PERFECT_NETWORK = {0};
const NetConditions BAD_NETWORK = {
    .rtt_ms = 150, .jitter_ms = 30, .lost_per_thousand = 50, .doubled_per_thousand = 10};
const NetConditions LOSSY_NETWORK = {.rtt_ms = 150, .jitter_ms = 30, .lost_per_thousand = 200};

// No window draws at exact intervals.
enum { FRAME_JITTER_MICROS = 300 };

static void abort_unless(const void *made, const Error *error)
{
    if (made)
        return;
    fprintf(stderr, "%s\n", error->text);
    abort();
}

Content *shipped_content(void)
{
    Error error = {""};
    Content *content = content_load(&error);
    abort_unless(content, &error);
    return content;
}

JoinOptions join_options_for(const Content *content, SeatChoice seat, const char *stage)
{
    return (JoinOptions){.seat = seat, .setup.stage = content_find(content, stage)};
}

Intent random_intent(Random *random, Intent before)
{
    static const struct {
        Button button;
        int32_t down, up; // chances in a thousand, each tick
    } RATES[] = {{BUTTON_RIGHT, 60, 15}, {BUTTON_LEFT, 6, 60},     {BUTTON_JUMP, 30, 50},
                 {BUTTON_DUCK, 5, 80},   {BUTTON_ATTACK, 30, 250}, {BUTTON_CONTEXT, 5, 250},
                 {BUTTON_CUE, 4, 250}};
    Intent intent = {.held = before.held};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        if (random_chance(random, before.held & RATES[i].button ? RATES[i].up : RATES[i].down))
            intent.held ^= (uint16_t)RATES[i].button;
    }
    intent.pressed = intent.held & (uint16_t)~before.held;
    return intent;
}

static void start_server(NetFixture *net)
{
    Error error = {""};
    Link *link = net->real ? real_network_server(net->real) : simulated_network_server(net->network);
    net->host = host_create(&net->options, link, &error);
    abort_unless(net->host, &error);
}

void net_fixture_restart(NetFixture *net)
{
    simulated_network_drop_all(net->network);
    host_destroy(net->host);
    start_server(net);
}

NetFixture *net_fixture_open(HostOptions options)
{
    return net_fixture_open_on(options, NULL);
}

NetFixture *net_fixture_open_on(HostOptions options, RealNetwork *real)
{
    NetFixture *net = calloc(1, sizeof *net);
    assert(net);
    net->content = options.content;
    net->real = real;
    net->now = SECONDS(1000);
    net->random.state = options.seed;
    net->network = simulated_network_create(random_next(&net->random), NET_FIXTURE_PEER_CAP);
    simulated_network_set_time(net->network, net->now);
    net->next_ip = htonl(INADDR_LOOPBACK);
    net->key = key_generate();
    net->options = options;
    net->options.key = &net->key;
    start_server(net);
    return net;
}

void net_fixture_close(NetFixture *net)
{
    for (int32_t i = 0; i < net->player_count; i++)
        net_fixture_leave(&net->players[i]);
    for (int32_t i = 0; i < net->raw_client_count; i++)
        net->raw_clients[i]->destroy(net->raw_clients[i]);
    host_destroy(net->host);
    simulated_network_destroy(net->network);
    free(net);
}

static Link *dial_player(void *context, const Address *address, Error *error)
{
    (void)address, (void)error;
    TestPlayer *player = context;
    if (player->real)
        return player->link = real_network_client(player->real, player->conditions.by_websocket);
    player->link = simulated_network_client_at(player->network, player->conditions, player->ip);
    if (player->cut)
        simulated_network_cut(player->link, true);
    return player->link;
}

static Link *dial_for_query(void *context, const Address *address, Error *error)
{
    (void)address, (void)error;
    NetFixture *net = context;
    return net->query_link = simulated_network_client_at(net->network, net->query_conditions, net->next_ip);
}

ServerQuery *net_fixture_query(NetFixture *net, ServerTrust trust, NetConditions conditions)
{
    net->query_conditions = conditions;
    Error error = {""};
    ServerQuery *query = server_query_begin("the-server", (Dialer){dial_for_query, net}, &trust, &error);
    abort_unless(query, &error);
    return query;
}

void net_fixture_cut(TestPlayer *player, bool cut)
{
    player->cut = cut;
    simulated_network_cut(player->link, cut);
}

void net_fixture_drop(TestPlayer *player)
{
    player->cut = true;
    player->link->disconnect(player->link, 0, 0);
}

void net_fixture_rebind(TestPlayer *player)
{
    simulated_network_cut(player->link, true);
    player->ip = htonl(ntohl(player->ip) + 256);
}

TestPlayer *net_fixture_join_with(NetFixture *net, const Content *content, JoinOptions options,
                                  NetConditions conditions)
{
    assert(net->player_count < NET_FIXTURE_PLAYER_CAP);
    TestPlayer *player = &net->players[net->player_count++];
    *player = (TestPlayer){.network = net->network,
                           .real = net->real,
                           .conditions = conditions,
                           .ip = net->next_ip,
                           .frames_per_second = 60,
                           .clock_rate = 1,
                           .next_frame = net->now + random_below(&net->random, 16000)};
    Error error = {""};
    player->client = net_client_join(content, "the-server", (Dialer){dial_player, player}, &options, &error);
    abort_unless(player->client, &error);
    return player;
}

TestPlayer *net_fixture_join(NetFixture *net, JoinOptions options, NetConditions conditions)
{
    return net_fixture_join_with(net, net->content, options, conditions);
}

TestPlayer *net_fixture_await_join(NetFixture *net, TestPlayer *player)
{
    while (net_client_state(player->client) == NET_CLIENT_JOINING)
        net_fixture_run(net, MILLISECONDS(10));
    return player;
}

static Intent mash_keys(TestPlayer *player)
{
    return random_intent(player->data, player->intent);
}

void net_fixture_mash_keys(NetFixture *net, TestPlayer *player)
{
    player->controller = mash_keys;
    player->data = &net->random;
}

Intent net_fixture_ask_bot(const TestPlayer *player, Bot *bot)
{
    const Frame *frame = net_client_bot_frame(player->client);
    bot_set_delay(bot, net_client_stats(player->client)->others_delay_ms);
    return bot_play(bot, &frame->rules, &frame->tableau, frame->role);
}

static Intent ask_bot(TestPlayer *player)
{
    return net_fixture_ask_bot(player, player->data);
}

void net_fixture_give_bot(TestPlayer *player, Bot *bot)
{
    player->controller = ask_bot;
    player->data = bot;
}

void net_fixture_leave(TestPlayer *player)
{
    Error error = {""};
    abort_unless(net_client_leave(player->client, &error) ? player : NULL, &error);
    player->client = NULL;
    player->frame = NULL;
}

GameRoom *net_fixture_room(const NetFixture *net)
{
    return host_room(net->host, 0);
}

Tableau *net_fixture_server_state(const NetFixture *net)
{
    return &net_fixture_room(net)->recorded.show.stage.tableau;
}

ShowInput net_fixture_applied_input(const NetFixture *net)
{
    const JournalInputs *run = &net_fixture_room(net)->recorded.unwritten;
    return run->ticks[(run->count + PAGE_TICKS - 1) % PAGE_TICKS];
}

static void play_a_frame(NetFixture *net, TestPlayer *player)
{
    player->next_frame += SECONDS(1) / player->frames_per_second +
                          random_between(&net->random, -FRAME_JITTER_MICROS, FRAME_JITTER_MICROS);
    if (net->now < player->frozen_until)
        return;
    net_client_update(player->client, (Micros)((double)net->now * player->clock_rate) - player->clock_lost);
    while (net_client_tick_due(player->client)) {
        if (player->controller)
            player->intent = player->controller(player);
        net_client_tick(player->client, player->intent, (Intent){0});
        if (player->after_tick)
            player->after_tick(player);
        player->intent = intent_sustained(player->intent);
    }
    player->frame = net_client_frame(player->client);
    if (player->frame && player->after_frame)
        player->after_frame(player);
}

static void serve(NetFixture *net)
{
    int32_t clock = net_fixture_room(net) ? game_room_clock(net_fixture_room(net)) : 0;
    host_serve(net->host, net->now);
    net->served_at = net->now;
    if (net->after_tick && net_fixture_room(net) && game_room_clock(net_fixture_room(net)) > clock)
        net->after_tick(net);
}

// As host_wait would: at the next tick, or else soon.
static Micros server_wakes(const NetFixture *net)
{
    Micros due = host_next_tick_at(net->host);
    if (net->server_frozen)
        return INT64_MAX;
    return due == INT64_MAX ? net->served_at + MILLISECONDS(1) : due;
}

void net_fixture_run(NetFixture *net, Micros duration)
{
    for (Micros end = net->now + duration; net->now < end;) {
        TestPlayer *drawing = NULL;
        Micros next = server_wakes(net);
        for (TestPlayer *player = net->players; player < net->players + net->player_count; player++) {
            if (player->client && player->next_frame < next) {
                drawing = player;
                next = player->next_frame;
            }
        }
        if (next > net->now)
            net->now = next < end ? next : end;
        simulated_network_set_time(net->network, net->now);
        if (net->real)
            real_network_advance(net->real, net->now);
        if (next <= end && drawing)
            play_a_frame(net, drawing);
        else if (next <= end)
            serve(net);
    }
}
