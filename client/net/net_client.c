// Passes messages between a ServerConnection and a Predictor, which know nothing of each other, and writes
// what passes to the client's replay.
#include "client/net/net_client.h"

#include "base/translation.h"
#include "client/net/predictor.h"
#include "client/net/ticket_file.h"
#include "net/lobby_request.h"
#include "net/player_report.h"
#include "replay/replay_writer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// How long a recording client that leaves waits for the end of the journal, and in what steps.
#define LEAVE_TIMEOUT SECONDS(1)
#define LEAVE_POLL MILLISECONDS(5)

// One replay file for each show that the client sees. It sees another after the lobby, and when a server
// restarts.
typedef struct {
    Path asked_path; // "" for none
    Path path;       // the same, or what `before_match` made of it
    const char *(*before_match)(void *context, const Playlist *playlist, const char *path);
    void *context;
    bool optional;
    bool path_taken; // by a show that is worth keeping
    ReplayWriter *writer;
    Error error;
} Recording;

struct NetClient {
    const Content *content;
    ServerConnection *connection;
    Predictor *predictor;
    Recording recording;
    Role requested_role;
    Micros now;
    int32_t match_count;
    bool awaits_match; // a new one has been announced
};

static void close_replay(Recording *recording)
{
    Error error;
    if (!replay_writer_close(recording->writer, &error) && !recording->error.text[0])
        recording->error = error;
    recording->writer = NULL;
}

// NAME-2.replay, or the next number that is free.
static Path numbered_path(const char *path)
{
    const char *extension = strrchr(path, '.');
    if (!extension || strpbrk(extension, PATH_SEPARATORS))
        extension = path + strlen(path);
    for (int number = 2;; number++) {
        Path numbered = path_format("%.*s-%d%s", (int)(extension - path), path, number, extension);
        if (!file_exists(numbered.text))
            return numbered;
    }
}

// "" if none is wanted.
static Path next_replay_path(Recording *recording, const Playlist *playlist, bool after_lobby)
{
    if (after_lobby)
        recording->path = recording->asked_path;
    bool numbered = recording->path_taken && recording->path.text[0];
    Path path = numbered ? numbered_path(recording->path.text) : recording->path;
    if (!after_lobby || !recording->before_match)
        return path;
    const char *chosen =
        recording->before_match(recording->context, playlist, path.text[0] ? path.text : NULL);
    recording->path = path_format("%s", chosen ? chosen : "");
    return recording->path;
}

static void open_replay(NetClient *client, const Playlist *playlist, bool after_lobby)
{
    Recording *recording = &client->recording;
    const Tableau *previous_show = predictor_confirmed(client->predictor);
    // A show that never got past its rehearsal is overwritten.
    if (previous_show && (previous_show->match.act != ACT_REHEARSAL || previous_show->match.save_count > 0))
        recording->path_taken = true;
    close_replay(recording);
    Path path = next_replay_path(recording, playlist, after_lobby);
    if (!path.text[0])
        return;
    Error error = {""};
    recording->writer = replay_writer_open(path.text, client->content, playlist, &error);
    if (recording->writer)
        return;
    if (previous_show || recording->optional)
        recording->error = error;
    else
        server_connection_fail(client->connection, (JoinError){.message = error});
}

static void on_snapshot(NetClient *client, BitReader *in)
{
    SnapshotResult result = predictor_receive_snapshot(client->predictor, in);
    if (result == SNAPSHOT_MALFORMED)
        server_connection_reject_message(client->connection);
    if (result != SNAPSHOT_NEWEST)
        return;
    client->match_count += client->awaits_match;
    client->awaits_match = false;
    const Tableau *newest = predictor_confirmed(client->predictor);
    server_connection_on_snapshot(client->connection, newest, predictor_role(client->predictor));
    if (client->recording.writer)
        replay_writer_add_tableau(client->recording.writer, newest);
}

static void on_message(NetClient *client, RoomMessage *message)
{
    switch (message->kind) {
    case ROOM_MESSAGE_WELCOME:
        client->awaits_match |= message->welcome.new_show;
        if (message->welcome.new_show)
            open_replay(client, message->welcome.playlist, message->welcome.after_lobby);
        predictor_restart(client->predictor, message->welcome.playlist, message->welcome.lockstep,
                          message->welcome.round_trip, message->welcome.match_tag);
        break;
    case ROOM_MESSAGE_ROSTER:
        predictor_set_seats(client->predictor, server_connection_roster(client->connection)->mine);
        break;
    case ROOM_MESSAGE_SNAPSHOT:
        on_snapshot(client, &message->snapshot);
        break;
    case ROOM_MESSAGE_JOURNAL_PAGE:
        if (client->recording.writer)
            replay_writer_add_page(client->recording.writer, message->page.bytes, message->page.size);
        break;
    case ROOM_MESSAGE_LOBBY:
        close_replay(&client->recording);
        break;
    }
}

static void receive(NetClient *client)
{
    server_connection_receive(client->connection, client->now);
    for (RoomMessage message; server_connection_next(client->connection, &message);)
        on_message(client, &message);
    server_connection_check_timeouts(client->connection);
    if (net_client_state(client) != NET_CLIENT_PLAYING)
        predictor_stop(client->predictor);
}

NetClient *net_client_join(const Content *content, const char *address, Dialer dialer,
                           const JoinOptions *options, Error *error)
{
    if (options->record_path && !options->record_optional &&
        !replay_writer_check_path(options->record_path, error))
        return NULL;
    NetClient *client = malloc(sizeof *client);
    Predictor *predictor = predictor_create();
    ServerConnection *connection = NULL;
    if (client && predictor)
        connection = server_connection_open(content, address, dialer, options, error);
    else
        error_set(error, TR("out of memory"));
    if (!connection) {
        predictor_destroy(predictor);
        free(client);
        return NULL;
    }
    Path record_path = path_format("%s", options->record_path ? options->record_path : "");
    *client = (NetClient){.content = content,
                          .connection = connection,
                          .predictor = predictor,
                          .recording = {.asked_path = record_path,
                                        .path = record_path,
                                        .before_match = options->before_match,
                                        .context = options->context,
                                        .optional = options->record_optional},
                          .requested_role =
                              options->seat < SEAT_CHOICE_FIRST_FREE ? (Role)options->seat : ROLE_HERO};
    return client;
}

// The server answers a Leave with the last page of the journal, and then disconnects.
static void await_last_page(NetClient *client)
{
    for (Micros waited = 0; waited < LEAVE_TIMEOUT; waited += LEAVE_POLL) {
        receive(client);
        if (net_client_state(client) == NET_CLIENT_FAILED)
            return;
        server_connection_wait(client->connection, LEAVE_POLL);
    }
}

bool net_client_leave(NetClient *client, Error *error)
{
    if (!client)
        return true;
    if (server_connection_leave(client->connection) && client->recording.writer)
        await_last_page(client);
    close_replay(&client->recording);
    bool written = !client->recording.error.text[0];
    if (!written)
        *error = client->recording.error;
    predictor_destroy(client->predictor);
    server_connection_close(client->connection);
    free(client);
    return written;
}

bool net_client_has_ticket(const char *address, const char *room)
{
    Address server;
    TicketFile file = {0};
    bool found = address_parse(address, &server, &(Error){""}) &&
                 ticket_file_claim(&file, &server, room, SEAT_CHOICE_FIRST_FREE, &(Ticket){0});
    ticket_file_release(&file);
    return found;
}

void net_client_update(NetClient *client, Micros now)
{
    client->now = now;
    predictor_advance(client->predictor, now);
    receive(client);
    predictor_catch_up(client->predictor, server_connection_snapshot_age(client->connection));
}

bool net_client_tick_due(const NetClient *client)
{
    return predictor_tick_due(client->predictor);
}

Micros net_client_next_due(const NetClient *client)
{
    return predictor_next_due(client->predictor);
}

void net_client_tick(NetClient *client, Intent first, Intent second)
{
    Packet inputs;
    if (!predictor_tick(client->predictor, first, second, &inputs))
        return;
    server_connection_send(client->connection, &inputs, UNRELIABLE);
    // A lockstep room runs the tick as soon as it has the input, so its snapshot can be drawn in this frame.
    if (predictor_clock_sync(client->predictor)->lockstep)
        receive(client);
}

void net_client_stand_by(NetClient *client)
{
    Packet packet;
    if (predictor_stand_by(client->predictor, &packet))
        server_connection_send(client->connection, &packet, UNRELIABLE);
}

const Frame *net_client_frame(NetClient *client)
{
    return predictor_frame(client->predictor);
}

const Frame *net_client_bot_frame(NetClient *client)
{
    return predictor_bot_frame(client->predictor);
}

void net_client_request_seat(NetClient *client, Role role)
{
    Packet packet;
    if (role == ROLE_AUDIENCE)
        lobby_request_write(&packet, &(LobbyRequest){.kind = REQUEST_STEP_DOWN});
    else
        seat_request_write(&packet, role);
    server_connection_send(client->connection, &packet, RELIABLE);
}

static void send_room_command(NetClient *client, RoomCommand command)
{
    if (!net_client_roster(client)->is_owner)
        return;
    Packet packet;
    room_command_write(&packet, command);
    server_connection_send(client->connection, &packet, RELIABLE);
}

void net_client_lock_room(NetClient *client, bool locked)
{
    send_room_command(client, locked ? ROOM_COMMAND_LOCK : ROOM_COMMAND_UNLOCK);
}

void net_client_kick(NetClient *client, Role role)
{
    send_room_command(client, (RoomCommand)role);
}

NetClientState net_client_state(const NetClient *client)
{
    return server_connection_state(client->connection);
}

const JoinError *net_client_error(const NetClient *client)
{
    return server_connection_error(client->connection);
}

const char *net_client_error_message(const NetClient *client)
{
    return net_client_error(client)->message.text;
}

int32_t net_client_reconnect_seconds_left(const NetClient *client)
{
    return server_connection_reconnect_seconds_left(client->connection);
}

bool net_client_fetching(const NetClient *client, float *share)
{
    return server_connection_fetching(client->connection, share);
}

const Roster *net_client_roster(const NetClient *client)
{
    return server_connection_roster(client->connection);
}

Fingerprint net_client_server_key(const NetClient *client)
{
    return server_connection_key(client->connection);
}

const Tableau *net_client_confirmed(const NetClient *client)
{
    return predictor_confirmed(client->predictor);
}

const Playlist *net_client_playlist(const NetClient *client)
{
    return predictor_prediction(client->predictor)->playlist;
}

const NetStats *net_client_stats(const NetClient *client)
{
    return predictor_stats(client->predictor);
}

int32_t net_client_match_count(const NetClient *client)
{
    return client->match_count;
}

ServerConnection *net_client_connection(const NetClient *client)
{
    return client->connection;
}

const Predictor *net_client_predictor(const NetClient *client)
{
    return client->predictor;
}

json_t *net_client_report(const NetClient *client)
{
    return net_client_report_on(client, net_client_confirmed(client) ? predictor_role(client->predictor)
                                                                     : client->requested_role);
}

json_t *net_client_report_on(const NetClient *client, Role role)
{
    const Tableau *confirmed = net_client_confirmed(client);
    NetClientState state = net_client_state(client);
    json_t *report = report_player(net_client_playlist(client), confirmed, role,
                                   state == NET_CLIENT_FAILED || state == NET_CLIENT_RECONNECTING);
    const NetStats *stats = net_client_stats(client);
    ConnectionTotals totals = server_connection_totals(client->connection);
    json_object_set_new(report, "rtt_ms", json_integer(lroundf(stats->rtt_ms)));
    json_object_set_new(report, "others_delay_ms", json_integer(lroundf(stats->mean_others_delay_ms)));
    json_object_set_new(report, "snapshots", json_integer(stats->snapshots));
    json_object_set_new(report, "resumes", json_integer(totals.reconnects));
    json_object_set_new(report, "corrections", json_integer(stats->corrections));
    json_object_set_new(report, "bytes_up", json_integer(totals.bytes_sent));
    json_object_set_new(report, "bytes_down", json_integer(totals.bytes_received));
    return report;
}
