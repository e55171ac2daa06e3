#include "host/host.h"

#include "base/translation.h"
#include "host/admission.h"
#include "host/drain.h"
#include "host/moderation.h"
#include "host/offered_stages.h"
#include "host/server_log.h"
#include "lan/responder.h"
#include "net/secure_link.h"
#include "net/stage_transfer.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#define LINK_TIMERS_EVERY MILLISECONDS(50)
#define UPLOAD_POLL_EVERY MILLISECONDS(10)
#define CLOSE_TIMEOUT MILLISECONDS(500)
#define CLOSE_STEP MILLISECONDS(5)

// In packets of a client's budget. A request makes the server send to the whole room, and write to its log.
enum { REQUEST_COST = 60 };

struct Host {
    HostOptions options;
    Link *link; // encrypted
    Micros now, swept_at;
    Rooms rooms;
    GuessLimiter guesses;
    Connections connections;
    Admission admission;
    Uploads uploads;
    LanResponder lan;
    Moderation moderation;
    Drain drain;
    OfferedStages stages;
    int64_t stages_sent, poor_line_step_downs;
    bool writing_replays; // in slices, for want of a thread
};

int32_t host_peer_capacity(int32_t max_rooms)
{
    return max_rooms * SEAT_COUNT + max_rooms / 8 + 2 * AUDIENCE_CAP + RESERVED_PEERS;
}

static void describe_for_lan(void *owner, LanServerInfo *info)
{
    const Host *host = owner;
    snprintf(info->name, sizeof info->name, "%s", host->options.name ? host->options.name : "");
    info->protocol = PROTOCOL_VERSION;
    info->wants_password = host_options_have_password(&host->options);
    rooms_list_for_lan(&host->rooms, info);
}

size_t host_answer_lan_query(void *context, uint32_t ip, const uint8_t *bytes, size_t size, uint8_t *reply)
{
    Host *host = context;
    return lan_respond(&host->lan, ip, bytes, size, host->now, reply);
}

static void host_free(Host *host)
{
    if (host->link)
        host->link->destroy(host->link);
    uploads_free(&host->uploads);
    connections_free(&host->connections);
    rooms_free(&host->rooms);
    offered_stages_free(&host->stages);
    free(host);
}

static bool host_init(Host *host, Link *link)
{
    const HostOptions *options = &host->options;
    crypto_library_init();
    KeyPair key = options->key ? *options->key : key_generate();
    host->link = secure_link_server(link, &key);
    host->lan = (LanResponder){.describe = describe_for_lan, .owner = host, .instance = randombytes_random()};
    host->admission = (Admission){.options = options,
                                  .connections = &host->connections,
                                  .rooms = &host->rooms,
                                  .guesses = &host->guesses,
                                  .uploads = &host->uploads};
    host->uploads.connections = &host->connections;
    host->moderation.connections = &host->connections;
    guess_limiter_init(&host->guesses);
    // A lockstep server's one client has the same content, and so fetches nothing.
    if (!options->lockstep)
        offered_stages_init(&host->stages, options->content);
    return host->link && rooms_init(&host->rooms, options, host->link) &&
           connections_init(&host->connections, options, host->link, &host->rooms, &host->guesses);
}

Host *host_create(const HostOptions *options, Link *link, Error *error)
{
    Host *host = calloc(1, sizeof *host);
    if (host) {
        host->options = *options;
        if (host_init(host, link))
            return host;
        host_free(host);
    } else {
        link->destroy(link);
    }
    error_set(error, TR("out of memory"));
    return NULL;
}

bool host_close(Host *host, Error *error)
{
    connections_disconnect_all(&host->connections);
    rooms_release_held_seats(&host->rooms, INT64_MAX);
    host->link->flush(host->link);
    rooms_drain_replays(&host->rooms);
    if (host->rooms.record_failures > 0)
        *error = host->rooms.record_error;
    return host->rooms.record_failures == 0;
}

void host_destroy(Host *host)
{
    Error ignored;
    host_close(host, &ignored);
    Link *link = host->link;
    for (Micros waited = 0; waited < CLOSE_TIMEOUT && link->busy(link); waited += CLOSE_STEP) {
        link_wait(link, CLOSE_STEP);
        link->receive(link);
        for (LinkEvent event; link->next(link, &event);)
            continue;
    }
    host_free(host);
}

// Sends the next few pieces of a stage that the client lacks.
static void send_pieces(Host *host, Peer peer, int32_t act)
{
    Connection *connection = &host->connections.by_peer[peer];
    const Level *stage = playlist_rules(&connection->room->recorded.show.playlist, act).level;
    const BroughtStage *brought = brought_stages_of_level(&connection->room->brought, stage);
    CompressedStage compressed =
        brought ? brought->compressed : offered_stages_compressed(&host->stages, stage);
    if (!compressed.bytes) {
        connections_disconnect(&host->connections, peer, DISCONNECT_STAGE_TOO_BIG);
        return;
    }
    compressed.transferred = act == connection->fetch_act ? connection->fetch_offset : 0;
    for (int i = 0; i < PIECES_PER_FETCH && compressed.transferred < compressed.size; i++) {
        Packet packet;
        piece_write(&packet, &compressed);
        packet_send(&packet, host->link, peer, RELIABLE);
    }
    bool complete = compressed.transferred == compressed.size;
    connection->fetch_act = act + complete;
    connection->fetch_offset = complete ? 0 : compressed.transferred;
    host->stages_sent += complete;
    if (complete)
        server_log(host->options.log, "client %d fetched the stage %s", peer,
                   server_log_quote(stage_id(stage).name).text);
}

// Each handler is false if its message is malformed, or is not allowed at this point.
static bool handle_fetch(Host *host, Peer peer, BitReader *in)
{
    Connection *connection = &host->connections.by_peer[peer];
    const GameRoom *room = connection->room;
    int32_t match_tag = 0;
    int32_t act = 0;
    if (!fetch_read(in, &match_tag, &act))
        return false;
    if (room->in_lobby || match_tag != match_tag_of(room->show_id))
        return true; // its match has ended meanwhile
    if (connection->fetch_match != room->match_count) {
        connection->fetch_match = room->match_count;
        connection->fetch_act = 0;
        connection->fetch_offset = 0;
    }
    if (act < connection->fetch_act ||
        (act >= connection->room->recorded.show.playlist.act_count && act < ACT_REHEARSAL))
        return false;
    if (act == FETCH_DONE) {
        connection->fetch_act = FETCH_DONE + 1;
        game_room_send_welcome(connection->room, connection->member, 0);
        game_room_publish(connection->room);
    } else {
        send_pieces(host, peer, act);
    }
    return true;
}

static bool handle_inputs(Host *host, const Connection *connection, BitReader *in)
{
    InputPacket inputs;
    if (!input_packet_read(in, game_room_clock(connection->room), &inputs))
        return false;
    const RateSwitch *rate = &connection->member->line.rate;
    int32_t step_downs = rate->step_downs;
    game_room_receive_inputs(connection->room, connection->member, &inputs);
    host->poor_line_step_downs += rate->step_downs - step_downs;
    return true;
}

static bool handle_seat_request(Host *host, Peer peer, BitReader *in)
{
    Role role = ROLE_HERO;
    if (!seat_request_read(in, &role))
        return false;
    connections_request_seat(&host->connections, peer, role);
    return true;
}

static bool handle_room_command(Host *host, Peer peer, BitReader *in)
{
    RoomCommand command = ROOM_COMMAND_LOCK;
    if (!room_command_read(in, &command))
        return false;
    admission_apply_room_command(&host->admission, peer, command);
    return true;
}

static bool handle_lobby_request(Host *host, const Connection *connection, BitReader *in)
{
    LobbyRequest request;
    if (!lobby_request_read(in, &request))
        return false;
    const char *name = game_room_identity(connection->room, connection->member)->name;
    QuotedName old_name = server_log_quote(name);
    game_room_handle_request(connection->room, connection->member, &request, host->now);
    if (strcmp(old_name.text, server_log_quote(name).text) != 0)
        server_log(host->options.log, "client %d, named %s, is now named %s", connection->member->peer,
                   old_name.text, server_log_quote(name).text);
    return true;
}

static bool handle_ping(Host *host, Peer peer, BitReader *in)
{
    uint16_t stamp = 0;
    if (!ping_read(in, &stamp))
        return false;
    Packet packet;
    ping_write(&packet, SERVER_PONG, stamp);
    packet_send(&packet, host->link, peer, UNRELIABLE);
    return true;
}

static bool handle_member_message(Host *host, Peer peer, int kind, BitReader *in)
{
    switch (kind) {
    case CLIENT_INPUTS:
        return handle_inputs(host, &host->connections.by_peer[peer], in);
    case CLIENT_SEAT_REQUEST:
        return handle_seat_request(host, peer, in);
    case CLIENT_FETCH:
        return handle_fetch(host, peer, in);
    case CLIENT_ROOM_COMMAND:
        return handle_room_command(host, peer, in);
    case CLIENT_LOBBY_REQUEST:
        return handle_lobby_request(host, &host->connections.by_peer[peer], in);
    case CLIENT_UPLOAD:
        return uploads_handle_message(&host->uploads, peer, in, host->now);
    case CLIENT_PING:
        return handle_ping(host, peer, in);
    default:
        return false;
    }
}

// A client that is in no room sends one Join or one ListRequest, and then only a stage that it is asked for.
static bool handle_first_message(Host *host, Peer peer, int kind, BitReader *in)
{
    if (uploads_has(&host->uploads, peer))
        return kind == CLIENT_UPLOAD && uploads_handle_message(&host->uploads, peer, in, host->now);
    FirstRequest request = {.peer = peer,
                            .address = host->connections.by_peer[peer].address,
                            .received_at = host->now,
                            .wants_listing = kind == CLIENT_LIST_REQUEST};
    bool valid = request.wants_listing ? list_request_read(in, &request.join.proof)
                                       : kind == CLIENT_JOIN && join_read(in, &request.join);
    if (!valid || guess_limiter_is_waiting(&host->guesses, peer))
        return false;
    DisconnectCause refusal = moderation_refusal(&host->moderation, &request);
    if (refusal != DISCONNECT_NONE)
        connections_disconnect(&host->connections, peer, refusal);
    else
        admission_handle_request(&host->admission, &request, host->now);
    return true;
}

// The server paces an upload's pieces itself.
static int32_t packet_cost(const Host *host, Peer peer, int kind, BitReader body)
{
    if (kind == CLIENT_UPLOAD)
        return upload_is_offer(&body) ? REQUEST_COST : !uploads_awaits_piece(&host->uploads, peer);
    return kind == CLIENT_SEAT_REQUEST || kind == CLIENT_ROOM_COMMAND ? REQUEST_COST : 1;
}

static void handle_packet(Host *host, Peer peer, BitReader *in)
{
    Connection *connection = &host->connections.by_peer[peer];
    connection->received_at = host->now;
    int kind = packet_kind(in);
    int32_t cost = packet_cost(host, peer, kind, *in);
    if (!host->options.lockstep && !packet_budget_spend(&connection->budget, host->now, cost))
        connections_disconnect(&host->connections, peer, DISCONNECT_RATE_LIMITED);
    else if (kind == CLIENT_LEAVE && reader_finished(in))
        connections_disconnect(&host->connections, peer, DISCONNECT_LEFT);
    else if (!(connection->room ? handle_member_message : handle_first_message)(host, peer, kind, in))
        connections_disconnect(&host->connections, peer, DISCONNECT_MALFORMED);
}

static void handle_event(Host *host, const LinkEvent *event)
{
    bool connected = host->connections.by_peer[event->peer].connected;
    BitReader in = reader_on(event->bytes, event->size);
    if (connected && event->kind == LINK_PACKET)
        handle_packet(host, event->peer, &in);
    else if (connected) // a LINK_OPENED too ends whichever connection had that number
        connections_on_closed(&host->connections, event->peer, event->reason);
    if (event->kind != LINK_PACKET)
        uploads_cancel(&host->uploads, event->peer);
    if (event->kind == LINK_OPENED)
        connections_on_opened(&host->connections, event->peer, event->address, host->now);
}

static void update_load(Host *host)
{
    LoadMeter *load = &host->rooms.load;
    bool was_busy = load->rate.reduced;
    load_meter_update(load, host->now, host->connections.joined_count);
    if (load->rate.reduced != was_busy)
        server_log(host->options.log, "%s packet rate, with %d rooms open",
                   was_busy ? "no longer busy: back to the full" : "busy: down to the reduced",
                   host->rooms.count);
}

static void serve_uploads(Host *host)
{
    FirstRequest request;
    BroughtStage stage;
    if (uploads_serve(&host->uploads, host->now, &request, &stage))
        admission_finish_upload(&host->admission, &request, &stage, host->now);
}

void host_serve(Host *host, Micros now)
{
    Link *link = host->link;
    host->now = now;
    link->receive(link);
    for (LinkEvent event; link->next(link, &event);)
        handle_event(host, &event);
    admission_serve_waiting(&host->admission, now);
    if (!host->options.lockstep) {
        if (now - host->swept_at >= TIMEOUT_SWEEP_EVERY) {
            host->swept_at = now;
            connections_time_out(&host->connections, now);
            rooms_release_held_seats(&host->rooms, now);
            rooms_advance_lobbies(&host->rooms, now);
        }
        if (host->rooms.draining)
            drain_advance(&host->drain, &host->connections, now);
        update_load(host);
        rooms_step_due(&host->rooms, now);
    }
    link->flush(link);
    // After the flush, since with no threads it can take some milliseconds.
    if (uploads_are_busy(&host->uploads)) {
        serve_uploads(host);
        link->flush(link);
    }
    host->writing_replays = rooms_poll_replays(&host->rooms);
}

Micros host_next_tick_at(const Host *host)
{
    return tick_schedule_next_due(&host->rooms.schedule);
}

void host_count_work(Host *host, Micros now)
{
    tick_schedule_add_work(&host->rooms.schedule, now - host->now);
    load_meter_add_work(&host->rooms.load, now - host->now);
}

void host_wait(Host *host, Micros now, Micros latest)
{
    host_wait_also(host, now, latest, &(WaitSet){0});
}

void host_wait_also(Host *host, Micros now, Micros latest, WaitSet *others)
{
    host_count_work(host, now);
    if (host->writing_replays)
        return;
    Micros due = host_next_tick_at(host);
    // While rooms run, packets wait for the next turn: waking for each would cost more than the rooms do.
    if (due != INT64_MAX) {
        if (due > now)
            clock_sleep_until(due < latest ? due : latest);
        return;
    }
    Micros longest = host->link->busy(host->link) ? LINK_TIMERS_EVERY : TIMEOUT_SWEEP_EVERY;
    if (uploads_are_busy(&host->uploads))
        longest = UPLOAD_POLL_EVERY;
    host->link->watch(host->link, others);
    wait_set_sleep(others, latest - now < longest ? latest - now : longest);
}

void host_drain(Host *host)
{
    host->rooms.draining = true;
}

HostOptions *host_options(Host *host)
{
    return &host->options;
}

Rooms *host_rooms(Host *host)
{
    return &host->rooms;
}

Moderation *host_moderation(Host *host)
{
    return &host->moderation;
}

OfferedStages *host_stages(Host *host)
{
    return &host->stages;
}

Link *host_link(const Host *host)
{
    return host->link;
}

GameRoom *host_room(const Host *host, int32_t slot)
{
    return host->rooms.slots[slot];
}

HostStats host_stats(const Host *host)
{
    const Rooms *rooms = &host->rooms;
    const Connections *connections = &host->connections;
    const SecureLinkStats *traffic = secure_link_stats(host->link);
    HostStats stats = {.rooms = rooms->count,
                       .players = rooms->player_count,
                       .connections = connections->count,
                       .handshakes = connections->count - connections->joined_count,
                       .draining = rooms->draining,
                       .busy = rooms->load.rate.reduced,
                       .ticks = rooms->schedule.ticks,
                       .late_ticks = rooms->schedule.late_ticks,
                       .rooms_opened = rooms->opened_total,
                       .matches_ended = rooms->matches_ended,
                       .joins = host->admission.joins,
                       .resumes = host->admission.resumes,
                       .wrong_guesses = host->guesses.wrong_total,
                       .stages_brought = host->uploads.accepted,
                       .stages_refused = host->uploads.refused,
                       .stages_sent = host->stages_sent,
                       .record_failures = rooms->record_failures,
                       .packets_in = traffic->packets_in,
                       .packets_out = traffic->packets_out,
                       .bytes_in = traffic->bytes_in,
                       .bytes_out = traffic->bytes_out,
                       .forged_packets = traffic->forged,
                       .replayed_packets = traffic->replayed,
                       .busy_step_downs = rooms->load.rate.step_downs,
                       .poor_line_step_downs = host->poor_line_step_downs};
    memcpy(stats.refusals_by_cause, connections->refusals_by_cause, sizeof stats.refusals_by_cause);
    for (int32_t slot = 0; slot < host->options.max_rooms; slot++) {
        if (rooms->slots[slot]) {
            stats.rooms_in_lobby += game_room_in_lobby(rooms->slots[slot]);
            stats.brought_rooms += brought_stages_any(&rooms->slots[slot]->brought);
            stats.audience += game_room_audience(rooms->slots[slot]);
            stats.held_seats += game_room_held_seats(rooms->slots[slot]);
            stats.poor_line_clients += game_room_poor_lines(rooms->slots[slot]);
        }
    }
    stats.reduced_rate_clients = stats.busy ? connections->joined_count : stats.poor_line_clients;
    stats.full_rate_clients = connections->joined_count - stats.reduced_rate_clients;
    return stats;
}

json_t *host_report(const Host *host)
{
    const TickSchedule *schedule = &host->rooms.schedule;
    return json_pack("{sI sI sf si si}", "ticks", (json_int_t)schedule->ticks, "late_ticks",
                     (json_int_t)schedule->late_ticks, "tick_ms_p99", tick_schedule_work_ms(schedule, 0.99),
                     "rooms_peak", host->rooms.peak, "players_peak", host->rooms.players_peak);
}
