// Every attempt is the same: connect, send a Join, and wait for a Welcome, a Roster and a snapshot, or for
// a view of the lobby. What differs is the Join, which is kept up to date so that it always asks for the
// place that this client has, or may have. Its ticket proves the claim.
#include "client/net/server_connection.h"

#include "base/translation.h"
#include "client/net/connector.h"
#include "client/net/stage_fetch.h"
#include "client/net/ticket_file.h"
#include "content/stage_name.h"
#include "net/lobby_request.h"
#include "sim/duel_casting.h"

#include <stdlib.h>
#include <string.h>

#define SNAPSHOT_TIMEOUT MILLISECONDS(2500)
// After a longer silence the server may well not learn that the client has left, and will hold its seat.
#define HEALTHY_SILENCE MILLISECONDS(250)
#define PING_EVERY MILLISECONDS(500)
#define PONG_TIMEOUT SECONDS(5)

struct ServerConnection {
    NetClientState state;
    JoinError error;
    Join join;
    bool join_sent; // so the server may have seated this client
    Roster roster;
    bool leaving;
    TicketFile ticket_file;
    bool stores_ticket;
    bool ticket_unstored; // it is to be stored as soon as this client has a seat
    bool in_lobby;        // see net_client_in_lobby
    Micros pinged_at;

    // The current attempt.
    Connector connector;
    StageFetch fetch;
    StageUploader uploader;
    Micros join_sent_at, round_trip;
    bool has_roster;

    // As of the newest snapshot.
    Micros snapshot_age; // in the lobby, that of the last Pong
    bool lockstep;
    MatchState match;
    Role role;
    int32_t save_count; // the match's, when `join.setup` was last updated

    int32_t reconnects;
    JoinError last_refusal; // while reconnecting; all zeros if there has been none
    LobbyMirror lobby;
};

// Opening and closing.

static bool copy_name(char name[DISPLAY_NAME_SIZE], const char *text, const char *what, Error *error)
{
    if (strlen(text) >= DISPLAY_NAME_SIZE)
        return error_set(error, TR("%s is longer than %d bytes"), what, DISPLAY_NAME_SIZE - 1);
    if (!display_name_is_valid(text))
        return error_set(error, TR("%s must be UTF-8 text with no control characters"), what);
    memcpy(name, text, strlen(text) + 1);
    return true;
}

static bool make_join(Join *join, const Content *content, const JoinOptions *options, Error *error)
{
    *join = (Join){.content_hash = content->hash,
                   .ticket = options->ticket ? *options->ticket : ticket_make(),
                   .seat = options->seat,
                   .wants_journal = options->record_path != NULL,
                   .setup = options->setup,
                   .unlisted = options->unlisted,
                   .in_lobby = options->in_lobby,
                   .bot = options->bot};
    if (options->setup.stage)
        join->stage = stage_id(options->setup.stage);
    else if (options->stage_name)
        memcpy(join->stage.name, stage_name_shorten(options->stage_name).text, NAME_SIZE);
    const char *room = options->room && *options->room ? options->room : DEFAULT_ROOM;
    const char *name = options->name ? options->name : "";
    return copy_name(join->room, room, TR("The room's name"), error) &&
           copy_name(join->name, name, TR("The player's name"), error);
}

ServerConnection *server_connection_open(const Content *content, const char *address, Dialer dialer,
                                         const JoinOptions *options, Error *error)
{
    ServerConnection *connection = calloc(1, sizeof *connection);
    if (!connection) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    Join *join = &connection->join;
    if (!make_join(join, content, options, error) ||
        !connector_open(&connection->connector, address, dialer, &options->trust, error)) {
        free(connection);
        return NULL;
    }
    connection->fetch.content = content;
    connection->stores_ticket = connection->ticket_unstored = options->stores_ticket;
    if (options->stores_ticket && !join->unlisted)
        join->returning = ticket_file_claim(&connection->ticket_file, &connection->connector.address,
                                            join->room, join->seat, &join->ticket);
    return connection;
}

// The reason tells the server to free the seat at once, even if it never got a Leave.
static void give_up_seat(ServerConnection *connection)
{
    Connector *connector = &connection->connector;
    Micros healthy = HEALTHY_SILENCE + (connection->in_lobby ? PING_EVERY : 0);
    if (connector->phase >= ATTEMPT_READY && connector->since_progress < healthy)
        ticket_file_delete(&connection->ticket_file);
    connector_close_with_reason(connector, ticket_disconnect_reason(&connection->join.ticket));
}

void server_connection_fail(ServerConnection *connection, JoinError error)
{
    if (connection->state == NET_CLIENT_FAILED)
        return;
    connection->state = NET_CLIENT_FAILED;
    connection->error = error;
    give_up_seat(connection);
}

void server_connection_reject_message(ServerConnection *connection)
{
    server_connection_fail(connection, join_error_malformed(&connection->connector.address));
}

bool server_connection_leave(ServerConnection *connection)
{
    connection->leaving = true;
    if (connection->connector.phase < ATTEMPT_READY)
        return false;
    Packet packet;
    leave_write(&packet);
    connector_send(&connection->connector, &packet, RELIABLE);
    return true;
}

void server_connection_close(ServerConnection *connection)
{
    give_up_seat(connection);
    ticket_file_release(&connection->ticket_file);
    stage_fetch_free(&connection->fetch);
    stage_uploader_free(&connection->uploader);
    free(connection);
}

// Keeping the Join up to date.

static void store_ticket(ServerConnection *connection)
{
    connection->ticket_unstored = false;
    ticket_file_delete(&connection->ticket_file); // it may have been for the other seat
    ticket_file_store(&connection->ticket_file, &connection->connector.address, connection->join.room,
                      connection->role, &connection->join.ticket);
}

// If the server restarts, the hero reopens the room from her last chalk mark.
static void remember_save(ServerConnection *connection, const Tableau *snapshot)
{
    const MatchState *match = &snapshot->match;
    Rules rules = playlist_rules(&connection->fetch.playlist, match->act);
    RoomSetup setup = {.second_house = snapshot->run.second_house != 0,
                       .one_stage = match->one_stage != 0,
                       .dev = connection->join.setup.dev,
                       .resumed = true};
    save_state_capture(&rules, snapshot, &setup.save_state);
    if (!save_state_is_valid(&rules, &setup.save_state))
        return;
    connection->join.setup = setup;
    connection->join.stage = stage_id(rules.level);
}

static void on_sign_of_life(ServerConnection *connection, NetClientState state)
{
    connector_on_progress(&connection->connector);
    connection->snapshot_age = 0;
    connection->reconnects += connection->state == NET_CLIENT_RECONNECTING;
    connection->state = state;
    connection->in_lobby = state == NET_CLIENT_IN_LOBBY;
}

// If the server restarts, a player reopens the room with the same choice. A save is not known here.
static void remember_choice(ServerConnection *connection)
{
    const MatchChoice *choice = &connection->lobby.view.choice;
    MatchChoice kept = choice->saved_by == NOBODY ? *choice : (MatchChoice){0};
    Join *join = &connection->join;
    bool dev = join->setup.dev;
    join->setup = match_choice_setup(&kept);
    join->setup.dev = dev;
    join->stage = kept.stage.id;
}

// True if it has just entered the lobby, on this connection.
static bool on_view(ServerConnection *connection, Role earlier_part)
{
    const LobbyView *view = &connection->lobby.view;
    const Person *me = lobby_view_person(view, view->you);
    memcpy(connection->join.name, me->name, DISPLAY_NAME_SIZE);
    connection->ticket_unstored |= connection->stores_ticket && me->part != earlier_part;
    if (!view->in_lobby)
        return false;
    bool entered = connection->state != NET_CLIENT_IN_LOBBY || connection->fetch.phase != FETCH_IDLE;
    if (connection->state == NET_CLIENT_JOINING || connection->state == NET_CLIENT_RECONNECTING)
        connection->round_trip = connection->connector.now - connection->join_sent_at;
    on_sign_of_life(connection, NET_CLIENT_IN_LOBBY);
    stage_fetch_restart(&connection->fetch);
    connection->has_roster = false;
    connection->role = me->part;
    if (connection->ticket_unstored && me->part != ROLE_AUDIENCE)
        store_ticket(connection);
    remember_choice(connection);
    return entered;
}

void server_connection_on_snapshot(ServerConnection *connection, const Tableau *snapshot, Role role)
{
    on_sign_of_life(connection, NET_CLIENT_PLAYING);
    connection->lockstep = connection->fetch.welcome.lockstep;
    connection->match = snapshot->match;
    connection->role = role;
    if (connection->ticket_unstored && role != ROLE_AUDIENCE)
        store_ticket(connection);
    const MatchState *match = &snapshot->match;
    if (match->save_count != connection->save_count && match->act != ACT_REHEARSAL &&
        !match_is_contest(match))
        remember_save(connection, snapshot);
    connection->save_count = match->save_count;
}

static void plan_to_reopen_match(ServerConnection *connection)
{
    Join *join = &connection->join;
    const MatchState *match = &connection->match;
    join->may_reopen = connection->role == ROLE_HERO && match->phase != PHASE_ENDING;
    // A double bill has no chalk marks, so it would start again.
    if (match->double_bill && match->act != ACT_REHEARSAL) {
        join->setup = (RoomSetup){
            .double_bill = true, .second_house = join->setup.second_house, .dev = join->setup.dev};
        join->stage = stage_id(connection->fetch.playlist.acts[match->act]);
    }
    // So would a duel. She then has the first seat, and a head start stays with its player.
    if (match_is_duel(match)) {
        const Playlist *playlist = &connection->fetch.playlist;
        join->setup =
            (RoomSetup){.duel = true,
                        .no_handicap = !match->duel.catch_up,
                        .head_start = duel_head_start(&match->duel) * (match->hero_seat == 0 ? 1 : -1),
                        .second_house = join->setup.second_house,
                        .dev = join->setup.dev};
        join->stage = playlist->act_count == 1 ? stage_id(playlist->acts[0]) : (StageId){0};
    }
}

static void start_reconnecting(ServerConnection *connection)
{
    connection->state = NET_CLIENT_RECONNECTING;
    connection->last_refusal = (JoinError){0};

    Join *join = &connection->join;
    join->returning = true;
    if (join->seat != SEAT_CHOICE_BOTH)
        join->seat = (SeatChoice)connection->role;
    join->in_lobby = connection->in_lobby;
    join->may_reopen = connection->role != ROLE_AUDIENCE;
    if (!connection->in_lobby)
        plan_to_reopen_match(connection);
    connector_redial(&connection->connector);
}

// Failed attempts.

static void retry_join(ServerConnection *connection)
{
    JoinError error;
    if (!connector_retry(&connection->connector, &error))
        server_connection_fail(connection, error);
}

// The server may have seated this client without its knowing, and a new Join would then find the seat taken.
// So the next one claims the seat by its ticket. A room whose code never arrived cannot be found again, and
// is given up instead.
static void retry_interrupted_join(ServerConnection *connection)
{
    Join *join = &connection->join;
    if (join->unlisted)
        give_up_seat(connection);
    else if (connection->join_sent)
        join->returning = true;
    retry_join(connection);
}

// False if it is a refusal.
static bool retry_join_after(ServerConnection *connection, int32_t cause)
{
    switch (cause) {
    case DISCONNECT_NONE: // the transport timed out
    case DISCONNECT_ROOM_RESTARTED:
    case DISCONNECT_TIMED_OUT: // this program was busy loading
        retry_interrupted_join(connection);
        return true;
    case DISCONNECT_ROOM_GONE: // so the ticket claims nothing
        ticket_file_delete(&connection->ticket_file);
        connection->join.returning = connection->join_sent = false;
        retry_join(connection);
        return true;
    default:
        return false;
    }
}

// A cause that anyone could have forged is final only if it says that there is nothing to reconnect to.
static bool is_final(int32_t cause, bool authentic)
{
    if (!authentic)
        return cause == DISCONNECT_CLOSING || cause == DISCONNECT_VERSION_MISMATCH;
    return cause != DISCONNECT_ROOM_RESTARTED && cause != DISCONNECT_ROOM_GONE &&
           cause != DISCONNECT_TOO_MANY_GUESSES && cause != DISCONNECT_TAMPERED;
}

static void on_disconnect(ServerConnection *connection, Disconnect disconnect, bool authentic)
{
    int32_t cause = disconnect.cause;
    bool joining = connection->state == NET_CLIENT_JOINING;
    bool may_retry = !connection->leaving && !connection->lockstep;
    if (joining && may_retry && retry_join_after(connection, cause))
        return;
    JoinError error = join_error_from_disconnect(&connection->connector.address, disconnect,
                                                 connection->join.stage.name, !joining);
    bool final = is_final(cause, authentic);
    if (authentic && final)
        ticket_file_delete(&connection->ticket_file);
    if (joining || final || !may_retry) {
        server_connection_fail(connection, error);
        return;
    }
    if (connection->state != NET_CLIENT_RECONNECTING)
        start_reconnecting(connection);
    if (cause > DISCONNECT_NONE && cause < DISCONNECT_COUNT && cause != DISCONNECT_ROOM_RESTARTED)
        connection->last_refusal = error;
}

static void give_up_reconnecting(ServerConnection *connection)
{
    ticket_file_delete(&connection->ticket_file);
    bool refused = connection->last_refusal.message.text[0] != '\0';
    server_connection_fail(connection, refused ? connection->last_refusal
                                               : join_error_server_gone(&connection->connector.address));
}

static uint16_t ping_stamp(Micros moment)
{
    return (uint16_t)(moment / MILLISECONDS(1));
}

static void ping_if_due(ServerConnection *connection)
{
    Connector *connector = &connection->connector;
    if (connector->now >= connection->pinged_at && connector->now < connection->pinged_at + PING_EVERY)
        return;
    connection->pinged_at = connector->now;
    Packet packet;
    ping_write(&packet, CLIENT_PING, ping_stamp(connector->now));
    connector_send(connector, &packet, UNRELIABLE);
}

void server_connection_check_timeouts(ServerConnection *connection)
{
    Connector *connector = &connection->connector;
    // A lockstep room sends nothing while its player is idle.
    if (connection->leaving || connection->lockstep)
        return;
    switch (connection->state) {
    case NET_CLIENT_JOINING:
        if (connector_timed_out(connector))
            retry_interrupted_join(connection);
        break;
    case NET_CLIENT_PLAYING:
        if (connection->snapshot_age >= SNAPSHOT_TIMEOUT)
            start_reconnecting(connection);
        break;
    case NET_CLIENT_IN_LOBBY:
        if (connection->snapshot_age >= PONG_TIMEOUT)
            start_reconnecting(connection);
        else
            ping_if_due(connection);
        break;
    case NET_CLIENT_RECONNECTING:
        if (connection->snapshot_age >= SECONDS(SEAT_HOLD_SECONDS))
            give_up_reconnecting(connection);
        else if (connector_timed_out(connector))
            connector_redial(connector);
        break;
    case NET_CLIENT_FAILED:
        break;
    }
}

// Receiving. Each read function is true if it filled in `message` for the owner.

// The stage that the Join names, if this client could upload it. Servers have the game's own.
static const Level *stage_to_bring(const ServerConnection *connection)
{
    const StageFetch *fetch = &connection->fetch;
    const Level *level = stage_fetch_find(fetch, &connection->join.stage);
    return level && !content_is_shipped(fetch->content, level) ? level : NULL;
}

// Its edition tells the server that this client can bring it.
static Join join_to_send(const ServerConnection *connection)
{
    Join join = connection->join;
    const Level *level = stage_to_bring(connection);
    if (level)
        join.stage.edition = level->edition;
    else if (join.stage.edition) // it was chosen in the lobby, and never fetched
        join.stage = (StageId){0};
    return join;
}

static void send_join(ServerConnection *connection)
{
    Connector *connector = &connection->connector;
    connector_on_progress(connector);
    stage_fetch_restart(&connection->fetch);
    connection->has_roster = false;
    connection->join_sent = true;
    connection->join_sent_at = connector->now;
    connection->join.proof = connector_password_proof(connector);
    Packet packet;
    Join join = join_to_send(connection);
    join_write(&packet, &join);
    stage_uploader_interrupt(&connection->uploader);
    connector_send(connector, &packet, RELIABLE);
}

static void take_fetch_step(ServerConnection *connection, FetchStep step, const Packet *request,
                            const Error *error)
{
    connector_on_progress(&connection->connector);
    if (step == FETCH_STEP_SEND)
        connector_send(&connection->connector, request, RELIABLE);
    else if (step == FETCH_STEP_MALFORMED)
        server_connection_reject_message(connection);
    else if (step == FETCH_STEP_BAD_STAGE)
        server_connection_fail(connection, join_error_bad_stage(&connection->connector.address, error));
}

static void read_piece(ServerConnection *connection, BitReader *in)
{
    Packet request;
    Error error = {""};
    take_fetch_step(connection, stage_fetch_on_piece(&connection->fetch, in, &request, &error), &request,
                    &error);
}

static bool begin_upload(ServerConnection *connection, const Level *level, Error *error)
{
    Packet offer;
    if (!stage_uploader_begin(&connection->uploader, level, &offer, error))
        return false;
    connector_send(&connection->connector, &offer, RELIABLE);
    return true;
}

static void upload_for_join(ServerConnection *connection)
{
    const Level *level = stage_to_bring(connection);
    Error error = {""};
    if (!level || connection->uploader.phase == UPLOADER_SENDING)
        server_connection_reject_message(connection);
    else if (!begin_upload(connection, level, &error))
        server_connection_fail(connection, join_error_stage_refused(&connection->connector.address, &error));
}

static void read_upload_reply(ServerConnection *connection, BitReader *in)
{
    StageUploader *uploader = &connection->uploader;
    UploadReply reply;
    if (!upload_reply_read(in, &reply)) {
        server_connection_reject_message(connection);
        return;
    }
    connector_on_progress(&connection->connector);
    if (reply.status == UPLOAD_WANTED) {
        upload_for_join(connection);
        return;
    }
    Packet pieces[PIECES_PER_FETCH];
    int32_t count = stage_uploader_on_reply(uploader, reply, pieces);
    for (int32_t i = 0; i < count; i++)
        connector_send(&connection->connector, &pieces[i], RELIABLE);
    // In a room, the player is told and stays.
    bool for_join = connection->state == NET_CLIENT_JOINING || connection->state == NET_CLIENT_RECONNECTING;
    if (for_join && reply.status > UPLOAD_ACCEPTED)
        server_connection_fail(connection,
                               join_error_stage_refused(&connection->connector.address, &uploader->refusal));
}

static bool read_welcome(ServerConnection *connection, BitReader *in, RoomMessage *message)
{
    StageFetch *fetch = &connection->fetch;
    if (fetch->phase == FETCH_IDLE && connection->state != NET_CLIENT_IN_LOBBY)
        connection->round_trip = connection->connector.now - connection->join_sent_at;
    Packet request;
    FetchStep step = stage_fetch_on_welcome(fetch, in, &request);
    take_fetch_step(connection, step, &request, NULL);
    if (step != FETCH_STEP_NONE || fetch->phase != FETCH_COMPLETE)
        return false;

    Join *join = &connection->join;
    bool new_show = !join->returning || fetch->welcome.show_id != join->show_id;
    if (new_show) {
        join->show_id = fetch->welcome.show_id;
        join->pages_received = 0;
        connection->save_count = 0;
    }
    *message = (RoomMessage){ROOM_MESSAGE_WELCOME,
                             .welcome = {&fetch->playlist, new_show, fetch->welcome.after_lobby,
                                         fetch->welcome.lockstep, match_tag_of(fetch->welcome.show_id),
                                         connection->round_trip}};
    return true;
}

// One that arrives during a download is sent again after the second Welcome, as journal pages are.
static bool read_roster(ServerConnection *connection, BitReader *in, RoomMessage *message)
{
    Roster roster;
    if (!roster_read(in, &roster)) {
        server_connection_reject_message(connection);
        return false;
    }
    if (roster.code.text[0]) {
        connection->join.unlisted = false;
        memcpy(connection->join.room, roster.code.text, sizeof roster.code.text);
    }
    connection->roster = roster;
    if (connection->fetch.phase != FETCH_COMPLETE)
        return false;
    connection->has_roster = true;
    message->kind = ROOM_MESSAGE_ROSTER;
    return true;
}

static bool read_journal_page(ServerConnection *connection, BitReader *in, RoomMessage *message)
{
    if (!journal_page_read(in, &message->page)) {
        server_connection_reject_message(connection);
        return false;
    }
    if (connection->fetch.phase != FETCH_COMPLETE)
        return false;
    connection->join.pages_received++;
    message->kind = ROOM_MESSAGE_JOURNAL_PAGE;
    return true;
}

static bool read_lobby_message(ServerConnection *connection, int kind, BitReader *in, RoomMessage *message)
{
    LobbyMirror *lobby = &connection->lobby;
    const Person *me = lobby_view_person(&lobby->view, lobby->view.you);
    Role earlier_part = me ? me->part : ROLE_AUDIENCE;
    MirrorResult result = lobby_mirror_read(lobby, kind, in, connection->connector.now);
    if (result == MIRROR_MALFORMED)
        server_connection_reject_message(connection);
    message->kind = ROOM_MESSAGE_LOBBY;
    return result == MIRROR_NEW_VIEW && on_view(connection, earlier_part);
}

// The next match's clock starts from this round trip. One that this program slept through would mislead it.
static void read_pong(ServerConnection *connection, BitReader *in)
{
    uint16_t stamp = 0;
    if (!ping_read(in, &stamp)) {
        server_connection_reject_message(connection);
    } else if (connection->state == NET_CLIENT_IN_LOBBY) {
        on_sign_of_life(connection, NET_CLIENT_IN_LOBBY);
        Micros round_trip = MILLISECONDS((uint16_t)(ping_stamp(connection->connector.now) - stamp));
        if (round_trip < SECONDS(1))
            connection->round_trip = round_trip;
    }
}

static bool read_message(ServerConnection *connection, int kind, BitReader *in, RoomMessage *message)
{
    switch (kind) {
    case SERVER_SNAPSHOT:
        // Snapshots are unreliable, and so can overtake the Welcome and the Roster.
        message->kind = ROOM_MESSAGE_SNAPSHOT;
        message->snapshot = *in;
        return connection->has_roster;
    case SERVER_WELCOME:
        return read_welcome(connection, in, message);
    case SERVER_ROSTER:
        return read_roster(connection, in, message);
    case SERVER_JOURNAL_PAGE:
        return read_journal_page(connection, in, message);
    case SERVER_PIECE:
        read_piece(connection, in);
        return false;
    case SERVER_LOBBY_VIEW:
    case SERVER_CHAT:
    case SERVER_STAGE_OFFER:
        return read_lobby_message(connection, kind, in, message);
    case SERVER_UPLOAD_REPLY:
        read_upload_reply(connection, in);
        return false;
    case SERVER_PONG:
        read_pong(connection, in);
        return false;
    default:
        server_connection_reject_message(connection);
        return false;
    }
}

void server_connection_receive(ServerConnection *connection, Micros now)
{
    connection->snapshot_age += connector_receive(&connection->connector, now);
}

bool server_connection_next(ServerConnection *connection, RoomMessage *message)
{
    for (ConnectorEvent event; connector_next(&connection->connector, &event);) {
        switch (event.kind) {
        case CONNECTOR_READY:
            send_join(connection);
            break;
        case CONNECTOR_MESSAGE:
            if (read_message(connection, event.message, &event.body, message))
                return true;
            break;
        case CONNECTOR_DISCONNECTED:
            on_disconnect(connection, event.disconnect, event.authentic);
            break;
        case CONNECTOR_FAILED:
            server_connection_fail(connection, event.error);
            break;
        }
    }
    return false;
}

void server_connection_wait(ServerConnection *connection, Micros longest)
{
    connector_wait(&connection->connector, longest);
}

void server_connection_send(ServerConnection *connection, const Packet *packet, Delivery delivery)
{
    if (connection->state == NET_CLIENT_PLAYING || connection->state == NET_CLIENT_IN_LOBBY)
        connector_send(&connection->connector, packet, delivery);
}

NetClientState server_connection_state(const ServerConnection *connection)
{
    return connection->state;
}

const JoinError *server_connection_error(const ServerConnection *connection)
{
    return &connection->error;
}

const Roster *server_connection_roster(const ServerConnection *connection)
{
    return &connection->roster;
}

LobbyMirror *server_connection_lobby(ServerConnection *connection)
{
    return &connection->lobby;
}

bool server_connection_bring_stage(ServerConnection *connection, const Level *level, Error *error)
{
    if (connection->state != NET_CLIENT_IN_LOBBY)
        return error_set(error, TR("Only a player in the green room can bring a stage."));
    if (connection->uploader.phase == UPLOADER_SENDING)
        return error_set(error, TR("Another stage is still being sent."));
    return begin_upload(connection, level, error);
}

const StageUploader *server_connection_uploader(const ServerConnection *connection)
{
    return &connection->uploader;
}

bool server_connection_in_lobby(const ServerConnection *connection)
{
    return connection->in_lobby;
}

Micros server_connection_now(const ServerConnection *connection)
{
    return connection->connector.now;
}

Fingerprint server_connection_key(const ServerConnection *connection)
{
    return connection->connector.server_key;
}

Micros server_connection_snapshot_age(const ServerConnection *connection)
{
    return connection->snapshot_age;
}

int32_t server_connection_reconnect_seconds_left(const ServerConnection *connection)
{
    return max_i32(SEAT_HOLD_SECONDS - (int32_t)(connection->snapshot_age / SECONDS(1)), 0);
}

bool server_connection_fetching(const ServerConnection *connection, float *share)
{
    *share = stage_fetch_share(&connection->fetch);
    return connection->fetch.phase == FETCH_DOWNLOADING && connection->connector.phase >= ATTEMPT_READY;
}

ConnectionTotals server_connection_totals(const ServerConnection *connection)
{
    const Connector *connector = &connection->connector;
    return (ConnectionTotals){connection->reconnects, connector->bytes_sent, connector->bytes_received};
}
