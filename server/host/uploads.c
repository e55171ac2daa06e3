#include "host/uploads.h"

#include "host/server_log.h"

#include <stdlib.h>
#include <string.h>

// For each batch of pieces, and for a turn to be checked. It is within the time that a client has to join.
#define STEP_TIMEOUT SECONDS(8)
#define WAIT_REPLY_EVERY MILLISECONDS(500)
// Between checks, and with no threads between their steps. So uploads can take only a small share of a core.
#define WORK_EVERY MILLISECONDS(100)

static const Connection *connection_of(const Uploads *uploads, Peer peer)
{
    return &uploads->connections->by_peer[peer];
}

// UPLOAD_CAP if that client has none.
static int32_t slot_of(const Uploads *uploads, Peer peer)
{
    for (int32_t slot = 0; uploads->count > 0 && slot < UPLOAD_CAP; slot++)
        if (uploads->slots[slot].phase != UPLOAD_UNUSED && uploads->slots[slot].request.peer == peer)
            return slot;
    return UPLOAD_CAP;
}

bool uploads_has(const Uploads *uploads, Peer peer)
{
    return slot_of(uploads, peer) < UPLOAD_CAP;
}

bool uploads_awaits_piece(const Uploads *uploads, Peer peer)
{
    return uploads_has(uploads, peer) && uploads->slots[slot_of(uploads, peer)].phase == UPLOAD_RECEIVING;
}

static void release(Uploads *uploads, Upload *upload)
{
    compressed_stage_free(&upload->compressed);
    *upload = (Upload){0};
    uploads->count--;
}

void uploads_cancel(Uploads *uploads, Peer peer)
{
    if (uploads_has(uploads, peer))
        release(uploads, &uploads->slots[slot_of(uploads, peer)]);
}

void uploads_free(Uploads *uploads)
{
    BroughtStage stage = {0};
    if (uploads->check)
        upload_check_end(uploads->check, &stage);
    brought_stage_free(&stage);
    for (int32_t slot = 0; slot < UPLOAD_CAP; slot++)
        compressed_stage_free(&uploads->slots[slot].compressed);
}

// ---- Replies

static void send_reply(const Uploads *uploads, Peer peer, UploadReply reply)
{
    Packet packet;
    upload_reply_write(&packet, reply);
    packet_send(&packet, uploads->connections->link, peer, RELIABLE);
}

static void refuse(Uploads *uploads, Peer peer, UploadReply reply)
{
    static const char *const CAUSES[UPLOAD_STATUS_COUNT] = {
        [UPLOAD_FORBIDDEN] = "forbidden",        [UPLOAD_NOT_NOW] = "not a player in a lobby",
        [UPLOAD_SERVER_FULL] = "too many rooms", [UPLOAD_ADDRESS_FULL] = "too many rooms from its address",
        [UPLOAD_TOO_OFTEN] = "too often",        [UPLOAD_BUSY] = "busy",
        [UPLOAD_TOO_SLOW] = "too slow"};
    server_log(uploads->connections->options->log, "client %d could not bring a stage: %s", peer,
               CAUSES[reply.status] ? CAUSES[reply.status] : stage_verdict_label(reply.verdict));
    uploads->refused++;
    uploads_cancel(uploads, peer);
    send_reply(uploads, peer, reply);
    if (!connection_of(uploads, peer)->room)
        connections_disconnect(uploads->connections, peer, DISCONNECT_UNKNOWN_STAGE);
}

static void enter_phase(const Uploads *uploads, Upload *upload, UploadPhase phase, UploadStatus status,
                        Micros now)
{
    upload->phase = phase;
    upload->deadline = now + STEP_TIMEOUT;
    upload->replied_at = now;
    send_reply(uploads, upload->request.peer, (UploadReply){.status = status});
}

// ---- Who may

static bool is_hosting_player(const Uploads *uploads, Peer peer)
{
    const Connection *connection = connection_of(uploads, peer);
    const Ticket *own = uploads->connections->options->own_ticket;
    return own && connection->room && game_room_ticket_holder(connection->room, own) == connection->member;
}

static bool address_is_limited(const Uploads *uploads, PeerAddress address)
{
    return rate_limits_clients_per_address(uploads->connections->options->max_per_address, address) <
           INT32_MAX;
}

// Whether its room, or else a new one, may hold a stage from that client. UPLOAD_ACCEPTED if so.
static UploadStatus check_rooms(const Uploads *uploads, Peer peer)
{
    const HostOptions *options = uploads->connections->options;
    const Connection *connection = connection_of(uploads, peer);
    const GameRoom *own = connection->room;
    if (options->max_brought_rooms == 0)
        return UPLOAD_FORBIDDEN;
    if (own && (!game_room_in_lobby(own) || game_room_seats_of(own, connection->member) == 0))
        return UPLOAD_NOT_NOW;
    int32_t in_all = 0;
    int32_t from_address = 0;
    for (int32_t slot = 0; slot < options->max_rooms; slot++) {
        const GameRoom *room = uploads->connections->rooms->slots[slot];
        if (!room || room == own)
            continue;
        in_all += brought_stages_any(&room->brought);
        from_address += brought_stages_any_from(&room->brought, connection->address);
    }
    if (in_all >= options->max_brought_rooms)
        return UPLOAD_SERVER_FULL;
    bool over = from_address >= BROUGHT_ROOMS_PER_ADDRESS && address_is_limited(uploads, connection->address);
    return over ? UPLOAD_ADDRESS_FULL : UPLOAD_ACCEPTED;
}

// Two, because a client that reconnects starts again while the server still waits on its old connection.
static bool spend_turn(Uploads *uploads, PeerAddress address, Micros now)
{
    int32_t running = 0;
    for (const Upload *upload = uploads->slots; upload < uploads->slots + UPLOAD_CAP; upload++)
        running +=
            upload->phase != UPLOAD_UNUSED && peer_address_same_origin(upload->request.address, address);
    uint64_t hash = peer_address_hash(address, uploads->connections->guesses->hash_key);
    return running < 2 && budget_try_spend(&uploads->budgets[hash % UPLOAD_BUCKETS], now, UPLOAD_EVERY,
                                           UPLOAD_BURST * UPLOAD_EVERY);
}

// NULL if the client has been refused.
static Upload *admit(Uploads *uploads, Peer peer, Micros now)
{
    PeerAddress address = connection_of(uploads, peer)->address;
    UploadStatus status = check_rooms(uploads, peer);
    if (status == UPLOAD_ACCEPTED && uploads->count == UPLOAD_CAP)
        status = UPLOAD_BUSY;
    if (status == UPLOAD_ACCEPTED && address_is_limited(uploads, address) &&
        !is_hosting_player(uploads, peer) && !spend_turn(uploads, address, now))
        status = UPLOAD_TOO_OFTEN;
    if (status != UPLOAD_ACCEPTED) {
        refuse(uploads, peer, (UploadReply){.status = status});
        return NULL;
    }
    Upload *upload = uploads->slots;
    while (upload->phase != UPLOAD_UNUSED)
        upload++;
    *upload = (Upload){.phase = UPLOAD_AWAITING_OFFER, .request = {.peer = peer, .address = address}};
    uploads->count++;
    return upload;
}

void uploads_request(Uploads *uploads, const FirstRequest *request, Micros now)
{
    Upload *upload = admit(uploads, request->peer, now);
    if (!upload)
        return;
    upload->request = *request;
    upload->for_join = true;
    enter_phase(uploads, upload, UPLOAD_AWAITING_OFFER, UPLOAD_WANTED, now);
}

// ---- Receiving

static void take_offer(Uploads *uploads, Upload *upload, const UploadOffer *offer, Micros now)
{
    Peer peer = upload->request.peer;
    if (offer->size > stage_limit(STAGE_LIMIT_BYTES) && !is_hosting_player(uploads, peer)) {
        refuse(uploads, peer, (UploadReply){UPLOAD_BAD_STAGE, STAGE_LIMIT_BYTES});
        return;
    }
    upload->id = offer->id;
    upload->compressed = (CompressedStage){.bytes = malloc((size_t)offer->size), .size = (size_t)offer->size};
    if (upload->compressed.bytes)
        enter_phase(uploads, upload, UPLOAD_RECEIVING, UPLOAD_MORE, now);
    else
        refuse(uploads, peer, (UploadReply){.status = UPLOAD_BUSY});
}

static bool take_piece(const Uploads *uploads, Upload *upload, BitReader *in, Micros now)
{
    CompressedStage *compressed = &upload->compressed;
    if (upload->phase != UPLOAD_RECEIVING || !piece_read(in, compressed))
        return false;
    if (compressed->transferred == compressed->size)
        enter_phase(uploads, upload, UPLOAD_QUEUED, UPLOAD_WAIT, now);
    else if (compressed->transferred / PIECE_SIZE % PIECES_PER_FETCH == 0)
        enter_phase(uploads, upload, UPLOAD_RECEIVING, UPLOAD_MORE, now);
    return true;
}

bool uploads_handle_message(Uploads *uploads, Peer peer, BitReader *in, Micros now)
{
    int32_t slot = slot_of(uploads, peer);
    // Pieces may have been on their way when the upload was refused.
    if (!upload_is_offer(in))
        return slot == UPLOAD_CAP || take_piece(uploads, &uploads->slots[slot], in, now);
    UploadOffer offer;
    if (!upload_offer_read(in, &offer) ||
        (slot < UPLOAD_CAP && uploads->slots[slot].phase != UPLOAD_AWAITING_OFFER))
        return false;
    Upload *upload = slot < UPLOAD_CAP ? &uploads->slots[slot] : admit(uploads, peer, now);
    if (upload)
        take_offer(uploads, upload, &offer, now);
    return true;
}

// ---- Checking

static void watch_time(Uploads *uploads, Upload *upload, Micros now)
{
    Peer peer = upload->request.peer;
    if (!connection_of(uploads, peer)->connected) {
        release(uploads, upload);
    } else if (upload->phase != UPLOAD_CHECKING && now > upload->deadline) {
        refuse(uploads, peer,
               (UploadReply){.status = upload->phase == UPLOAD_QUEUED ? UPLOAD_BUSY : UPLOAD_TOO_SLOW});
    } else if (upload->phase >= UPLOAD_QUEUED && now - upload->replied_at >= WAIT_REPLY_EVERY) {
        upload->replied_at = now;
        send_reply(uploads, peer, (UploadReply){.status = UPLOAD_WAIT});
    }
}

// The one that has been in that phase longest, or NULL.
static Upload *oldest_in(Uploads *uploads, UploadPhase phase)
{
    Upload *oldest = NULL;
    for (Upload *upload = uploads->slots; upload < uploads->slots + UPLOAD_CAP; upload++)
        if (upload->phase == phase && (!oldest || upload->deadline < oldest->deadline))
            oldest = upload;
    return oldest;
}

static void begin_next_check(Uploads *uploads, Micros now)
{
    const HostOptions *options = uploads->connections->options;
    Upload *upload = now >= uploads->next_work_at ? oldest_in(uploads, UPLOAD_QUEUED) : NULL;
    if (!upload)
        return;
    UploadCheckOptions check = {.cast = &options->content->cast,
                                .id = upload->id,
                                .unlimited = is_hosting_player(uploads, upload->request.peer),
                                .checks_assets = options->listen_server};
    uploads->check = upload_check_begin(&check, upload->compressed);
    upload->compressed = (CompressedStage){0};
    upload->phase = UPLOAD_CHECKING;
    if (!uploads->check)
        refuse(uploads, upload->request.peer, (UploadReply){.status = UPLOAD_BUSY});
    else if (upload_check_has_thread(uploads->check))
        uploads->next_work_at = now + WORK_EVERY;
}

static bool check_is_done(Uploads *uploads, Micros now)
{
    if (!upload_check_has_thread(uploads->check)) {
        if (now < uploads->next_work_at)
            return false;
        uploads->next_work_at = now + WORK_EVERY;
    }
    return upload_check_continue(uploads->check);
}

// The upload whose stage may go to a room, or NULL. The limits may have been reached since it began.
static Upload *end_check(Uploads *uploads, BroughtStage *stage)
{
    StageVerdict verdict = upload_check_end(uploads->check, stage);
    uploads->check = NULL;
    Upload *upload = oldest_in(uploads, UPLOAD_CHECKING);
    if (upload) {
        Peer peer = upload->request.peer;
        UploadStatus status = stage->level ? check_rooms(uploads, peer) : UPLOAD_BAD_STAGE;
        if (status == UPLOAD_ACCEPTED)
            return upload;
        refuse(uploads, peer, (UploadReply){status, verdict});
    }
    brought_stage_free(stage);
    return NULL;
}

bool uploads_serve(Uploads *uploads, Micros now, FirstRequest *request, BroughtStage *stage)
{
    for (int32_t slot = 0; uploads->count > 0 && slot < UPLOAD_CAP; slot++)
        if (uploads->slots[slot].phase != UPLOAD_UNUSED)
            watch_time(uploads, &uploads->slots[slot], now);
    if (!uploads->check && uploads->count > 0)
        begin_next_check(uploads, now);
    Upload *upload = uploads->check && check_is_done(uploads, now) ? end_check(uploads, stage) : NULL;
    if (!upload)
        return false;
    bool for_join = upload->for_join;
    *request = upload->request;
    stage->from = request->address;
    release(uploads, upload);
    uploads->accepted++;
    server_log(uploads->connections->options->log, "client %d brought the stage %s", request->peer,
               server_log_quote(stage->level->name).text);
    send_reply(uploads, request->peer, (UploadReply){.status = UPLOAD_ACCEPTED});
    if (!for_join)
        game_room_add_brought_stage(connection_of(uploads, request->peer)->room, stage);
    return for_join;
}
