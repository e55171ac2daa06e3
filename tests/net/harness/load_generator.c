#include "harness/load_generator.h"

#include "harness/net_fixture.h"
#include "net/input_packet.h"
#include "net/secure_session.h"
#include "net/snapshot_delta.h"

#include <assert.h>
#include <enet/enet.h>
#include <stdlib.h>
#include <string.h>

enum {
    PLAYERS_PER_SOCKET = 32,
    CONNECTS_PER_TICK = 8,
    FLOOR_INPUT_BYTES = 30,
    LEAD_TICKS = 4,
    AGAIN_TICKS = 60
};

typedef struct {
    int32_t number;
    ENetPeer *peer;
    bool playing, encrypted, reduced_rate;
    KeyPair ephemeral;
    SecureSession session;
    int32_t snapshot_clock, tick, sent_tick, sent_before, changed_tick;
    int32_t packets_sent, snapshots_received;
    Intent intents[INPUTS_PER_PACKET]; // oldest first
    CompressedStage upload;            // its bytes are the plan's
} LoadPlayer;

struct Load {
    LoadPlan plan;
    Random random;
    LoadTotals totals;
    int32_t player_count, connected, socket_count;
    ENetHost **sockets;
    LoadPlayer *players;
};

Load *load_create(const LoadPlan *plan)
{
    Load *load = calloc(1, sizeof *load);
    assert(load);
    load->plan = *plan;
    load->player_count = plan->rooms * SEAT_COUNT;
    load->socket_count = (load->player_count + PLAYERS_PER_SOCKET - 1) / PLAYERS_PER_SOCKET;
    load->sockets = calloc((size_t)load->socket_count, sizeof(ENetHost *));
    load->players = calloc((size_t)load->player_count, sizeof *load->players);
    assert(load->sockets && load->players);
    for (int32_t i = 0; i < load->socket_count; i++) {
        load->sockets[i] =
            enet_host_create(&(ENetAddress){htonl(INADDR_LOOPBACK), 0}, PLAYERS_PER_SOCKET, 1, 0, 0);
        assert(load->sockets[i]);
    }
    return load;
}

void load_destroy(Load *load)
{
    for (int32_t i = 0; i < load->connected; i++)
        enet_peer_disconnect_now(load->players[i].peer, 0);
    for (int32_t i = 0; i < load->socket_count; i++)
        enet_host_destroy(load->sockets[i]);
    free(load->sockets);
    free(load->players);
    free(load);
}

static void send_up(Load *load, LoadPlayer *player, const Packet *packet, enet_uint32 flags)
{
    uint8_t ciphertext[ENCRYPTED_PACKET_CAP];
    Delivery delivery = flags == ENET_PACKET_FLAG_RELIABLE ? RELIABLE : UNRELIABLE;
    size_t size = player->encrypted ? secure_session_encrypt(&player->session, packet->bytes, packet->size,
                                                             delivery, ciphertext)
                                    : packet->size;
    ENetPacket *sent = enet_packet_create(player->encrypted ? ciphertext : packet->bytes, size, flags);
    if (enet_peer_send(player->peer, 0, sent) != 0)
        enet_packet_destroy(sent);
    load->totals.own_up += (int64_t)packet->size;
}

static void connect_player(Load *load, int32_t number)
{
    LoadPlayer *player = &load->players[number];
    *player = (LoadPlayer){.number = number};
    ENetAddress server = {htonl(INADDR_LOOPBACK), (enet_uint16)load->plan.port};
    player->peer = enet_host_connect(load->sockets[player->number / PLAYERS_PER_SOCKET], &server, 1, 0);
    player->peer->data = player;
}

static void send_hello(Load *load, LoadPlayer *player)
{
    enet_peer_ping_interval(player->peer, 2000);
    player->playing = player->encrypted = !load->plan.content;
    if (!load->plan.content)
        return;
    Packet hello = {.size = HELLO_SIZE};
    secure_session_hello(&player->ephemeral, hello.bytes);
    send_up(load, player, &hello, ENET_PACKET_FLAG_RELIABLE);
}

static void join(Load *load, LoadPlayer *player)
{
    const LoadPlan *plan = &load->plan;
    int32_t room = player->number / SEAT_COUNT;
    Join request = {.ticket = ticket_make(),
                    .content_hash = plan->content->hash,
                    .seat = (SeatChoice)(player->number % SEAT_COUNT),
                    .stage = plan->uploads ? plan->uploads[room % plan->stage_count].id
                                           : stage_id(plan->stages[room % plan->stage_count])};
    snprintf(request.room, sizeof request.room, "%d", plan->first_room + room);
    Packet packet;
    join_write(&packet, &request);
    send_up(load, player, &packet, ENET_PACKET_FLAG_RELIABLE);
}

static void on_upload_reply(Load *load, LoadPlayer *player, BitReader *in)
{
    const LoadUpload *upload = &load->plan.uploads[player->number / SEAT_COUNT % load->plan.stage_count];
    UploadReply reply = {0};
    Packet packet;
    if (upload_reply_read(in, &reply) && reply.status == UPLOAD_WANTED) {
        player->upload = upload->compressed;
        upload_offer_write(&packet, &(UploadOffer){upload->id, (int32_t)upload->compressed.size});
        send_up(load, player, &packet, ENET_PACKET_FLAG_RELIABLE);
    }
    CompressedStage *sending = &player->upload;
    for (int i = 0;
         reply.status == UPLOAD_MORE && i < PIECES_PER_FETCH && sending->transferred < sending->size; i++) {
        upload_piece_write(&packet, sending);
        send_up(load, player, &packet, ENET_PACKET_FLAG_RELIABLE);
    }
    load->totals.uploads_judged += reply.status == UPLOAD_ACCEPTED || reply.status == UPLOAD_BAD_STAGE;
}

static void on_packet(Load *load, LoadPlayer *player, const ENetPacket *packet)
{
    uint8_t bytes[PACKET_CAP];
    if (!player->encrypted) {
        player->encrypted = secure_session_accept(&player->session, &player->ephemeral, packet->data,
                                                  packet->dataLength, bytes);
        if (player->encrypted)
            join(load, player);
        return;
    }
    if (secure_session_decrypt(&player->session, packet->data, packet->dataLength, bytes) != DECRYPT_OK)
        return;
    load->totals.own_down += (int64_t)packet->dataLength - ENCRYPTION_OVERHEAD;
    BitReader in = reader_on(bytes, packet->dataLength - ENCRYPTION_OVERHEAD);
    int kind = packet_kind(&in);
    if (load->plan.uploads && kind == SERVER_UPLOAD_REPLY)
        on_upload_reply(load, player, &in);
    SnapshotHeader header;
    if (!load->plan.content || kind != SERVER_SNAPSHOT ||
        !snapshot_read_header(&in, player->snapshot_clock, &header))
        return;
    player->playing = true;
    player->reduced_rate = header.reduced_rate;
    player->snapshots_received++;
    player->snapshot_clock = max_i32(player->snapshot_clock, header.clock);
    if (player->tick <= player->snapshot_clock || player->tick > player->snapshot_clock + 3 * LEAD_TICKS)
        player->tick = player->sent_tick = player->sent_before = player->changed_tick =
            player->snapshot_clock + LEAD_TICKS;
}

// At an ending the hero starts the act again; in a scene or an interval both move on.
static void send_random_inputs(Load *load, LoadPlayer *player)
{
    static const Order ORDERS[] = {ORDER_AGAIN, ORDER_PASS_SCENE, ORDER_PICK_FIRST};
    Intent before = player->intents[INPUTS_PER_PACKET - 1];
    Intent intent = random_intent(&load->random, before);
    intent.lag_ticks = player->number % SEAT_COUNT == 0 ? 2 * LEAD_TICKS : 0;
    if (++player->tick % AGAIN_TICKS == 0)
        intent.order = (uint8_t)ORDERS[player->tick / AGAIN_TICKS % COUNT_OF(ORDERS)];
    memmove(player->intents, player->intents + 1, sizeof player->intents - sizeof intent);
    player->intents[INPUTS_PER_PACKET - 1] = intent;
    if (!intent_equal(intent, intent_sustained(before)))
        player->changed_tick = player->tick;
    if (player->reduced_rate &&
        !input_packet_due(player->tick, player->changed_tick, player->sent_tick, player->sent_before))
        return;
    player->sent_before = player->sent_tick;
    player->sent_tick = player->tick;
    InputPacket inputs = {.acked_snapshot = player->snapshot_clock,
                          .newest = player->tick,
                          .count = INPUTS_PER_PACKET,
                          .packets_sent = ++player->packets_sent % PACKET_COUNT_MODULUS,
                          .snapshots_received = player->snapshots_received % PACKET_COUNT_MODULUS};
    inputs.seats[player->number % SEAT_COUNT] = true;
    memcpy(inputs.intents[player->number % SEAT_COUNT], player->intents, sizeof player->intents);
    Packet packet;
    input_packet_write(&packet, &inputs);
    send_up(load, player, &packet, ENET_PACKET_FLAG_UNSEQUENCED);
}

static void serve_socket(Load *load, int32_t index)
{
    static const Packet FLOOR_INPUT = {.size = FLOOR_INPUT_BYTES};
    ENetHost *socket = load->sockets[index];
    for (ENetEvent event; enet_host_service(socket, &event, 0) > 0;) {
        LoadPlayer *player = event.peer->data;
        if (event.type == ENET_EVENT_TYPE_CONNECT)
            send_hello(load, player);
        else if (event.type == ENET_EVENT_TYPE_RECEIVE)
            on_packet(load, player, event.packet);
        else if (load->plan.uploads)
            connect_player(load, player->number);
        else
            player->playing = false;
        enet_packet_destroy(event.packet);
    }
    int32_t end = min_i32((index + 1) * PLAYERS_PER_SOCKET, load->connected);
    for (LoadPlayer *player = &load->players[index * PLAYERS_PER_SOCKET]; player < load->players + end;
         player++) {
        if (player->playing && load->plan.content)
            send_random_inputs(load, player);
        else if (player->playing)
            send_up(load, player, &FLOOR_INPUT, ENET_PACKET_FLAG_UNSEQUENCED);
    }
    enet_host_flush(socket);
}

void load_run(Load *load, Micros duration)
{
    Micros start = clock_now();
    for (int64_t tick = 0; SECONDS(tick) / TICKS_PER_SECOND < duration; tick++) {
        for (int i = 0; i < CONNECTS_PER_TICK && load->connected < load->player_count; i++)
            connect_player(load, load->connected++);
        for (int32_t index = 0; index < load->socket_count; index++)
            serve_socket(load, index);
        clock_sleep_until(start + SECONDS(tick + 1) / TICKS_PER_SECOND);
    }
}

LoadTotals load_totals(const Load *load)
{
    LoadTotals totals = load->totals;
    for (int32_t i = 0; i < load->socket_count; i++) {
        totals.udp_up += load->sockets[i]->totalSentData;
        totals.udp_down += load->sockets[i]->totalReceivedData;
        totals.packets_up += load->sockets[i]->totalSentPackets;
        totals.packets_down += load->sockets[i]->totalReceivedPackets;
    }
    for (int32_t i = 0; i < load->connected; i++)
        totals.playing += load->players[i].playing;
    return totals;
}
