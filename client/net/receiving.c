// What arrives from the server, and above all its snapshots.
#include "client/net/state.h"

#include "net/snapshot_delta.h"
#include "net/snapshot_validation.h"

#include <string.h>

#define WELCOME_WAIT SECONDS(10)

// With both seats at one screen, it is Tansy who is predicted.
static void choose_own_seat(NetClient *client)
{
    const Tableau *newest = snapshot_buffer_newest(&client->timeline);
    int32_t hero = newest ? newest->match.hero_seat : 0;
    const bool *mine = client->company.mine;
    client->prediction.seat = mine[hero] ? hero : mine[1 - hero] ? 1 - hero : -1;
}

static void set_clocks(NetClient *client, int32_t clock, Micros round_trip)
{
    clock_sync_start(&client->pace, client->now, clock, round_trip, client->sets_pace);
    // The server will have run these ticks before it could hear of them.
    prediction_skip_to(&client->prediction, (int32_t)clock_sync_predicted_time(&client->pace));
    client->sent_tick = prediction_clock(&client->prediction);
    client->first_tick = client->sent_tick + 1;
}

// The first snapshot of a connection. What was known before is of no use to predict from.
static void begin_playing(NetClient *client, const Tableau *first)
{
    const ConnectionAttempt *connection = &client->connection;
    if (client->state == NET_CLIENT_RECONNECTING) {
        client->resumes++;
        client->reopenings += client->shown != connection->welcome.show_id;
    }
    if (client->shown != connection->welcome.show_id)
        client->bookmarks = 0;
    client->state = NET_CLIENT_PLAYING;
    client->shown = connection->welcome.show_id;
    client->sets_pace = connection->welcome.lockstep;
    client->programme = connection->programme;
    client->timeline.count = 0;
    snapshot_buffer_add(&client->timeline, first);
    client->prediction.now = client->prediction.before = *first;
    memset(client->prediction.intents, 0, sizeof client->prediction.intents);
    client->easing = (CorrectionSmoothing){0};
    client->gauge = (NetStatsMeter){.figures = client->gauge.figures};
    client->changed_tick = 0;
    choose_own_seat(client);
    event_queue_start(&client->events, first);
    set_clocks(client, first->match.clock, connection->round_trip);
}

static void reconcile(NetClient *client, const Tableau *newest)
{
    if (newest->match.clock > prediction_clock(&client->prediction))
        client->first_tick = newest->match.clock + 1;
    event_queue_add_confirmed(&client->events, newest);
    Correction correction = prediction_reconcile(&client->prediction);
    correction_smoothing_add(&client->easing, &client->prediction, correction);
    if (correction.body.x != 0 || correction.body.y != 0)
        event_queue_on_correction(&client->events);
    client->gauge.figures.corrections += correction.surprising;
}

static void hear_receipt(NetClient *client, const SnapshotHeader *header)
{
    int32_t tick = header->clock + header->input_lead_ticks;
    if (!header->has_input_ack || tick < client->first_tick || tick > client->sent_tick ||
        tick <= client->sent_tick - CLOCK_SYNC_HISTORY)
        return;
    clock_sync_on_input_ack(&client->pace, header->clock, tick);
    if (!client->pace.stalled && header->input_age_ticks < INPUT_AGE_LIMIT)
        net_stats_on_input_ack(&client->gauge, tick, header->input_age_ticks, client->now);
}

static void note_newest(NetClient *client, const Tableau *newest)
{
    client->connection.silence = 0;
    choose_own_seat(client);
    play_prepare_way_back(client, newest);
    if (client->recorder)
        replay_writer_add_tableau(client->recorder, newest);
}

static void follow_newest(NetClient *client, const Tableau *newest, int32_t previous_clock)
{
    note_newest(client, newest);
    // A clock that has stood still, as a laptop's does asleep, would never find a tick due again.
    if (!client->sets_pace && newest->match.clock > clock_sync_predicted_time(&client->pace) + 1) {
        reconcile(client, newest);
        set_clocks(client, newest->match.clock, MILLISECONDS(client->gauge.figures.rtt_ms));
    } else {
        clock_sync_on_snapshot(&client->pace, previous_clock);
        reconcile(client, newest);
    }
}

static bool hear_snapshot(NetClient *client, BitReader *in)
{
    ConnectionAttempt *connection = &client->connection;
    bool first = client->state != NET_CLIENT_PLAYING;
    int32_t previous_clock = first ? 0 : snapshot_buffer_newest(&client->timeline)->match.clock;
    SnapshotHeader header;
    if (!snapshot_read_header(in, previous_clock, &header))
        return false;
    // A snapshot ahead of the welcome shows that the server has answered, and is sending that again.
    if (!connection->has_company && client->now - connection->asked_at < WELCOME_WAIT)
        connection->silence = 0;
    // It may have overtaken the welcome, come twice, or outlived its base.
    const Tableau *base = header.base_age > 0 && !first
                              ? snapshot_buffer_find(&client->timeline, header.clock - header.base_age)
                              : NULL;
    if (!connection->has_company || (!first && snapshot_buffer_find(&client->timeline, header.clock)) ||
        (header.base_age > 0 && !base))
        return true;
    Tableau tableau;
    if (!snapshot_read(in, &client->schema, &header, base, &tableau) ||
        !tableau_is_valid(&client->schema, &connection->programme, &tableau))
        return false;

    client->gauge.figures.snapshots++;
    if (first) {
        begin_playing(client, &tableau);
        note_newest(client, &tableau);
        return true;
    }
    hear_receipt(client, &header);
    if (snapshot_buffer_add(&client->timeline, &tableau))
        follow_newest(client, &tableau, previous_clock);
    return true;
}

// While stages are being fetched, companies and pages are passed over: they come again with the second
// welcome.
static bool hear_company(NetClient *client, BitReader *in)
{
    ConnectionAttempt *connection = &client->connection;
    Roster roster;
    if (!roster_read(in, &roster))
        return false;
    if (!connection->welcomed)
        return connection->fetching || connection->fetched;
    client->company = roster;
    connection->has_company = true;
    choose_own_seat(client);
    return true;
}

static bool hear_packet(NetClient *client, BitReader *in)
{
    Disconnect disconnect;
    switch (packet_kind(in)) {
    case SERVER_SNAPSHOT:
        return hear_snapshot(client, in);
    case SERVER_WELCOME:
        return play_hear_welcome(client, in);
    case SERVER_ROSTER:
        return hear_company(client, in);
    case SERVER_JOURNAL_PAGE:
        return play_hear_page(client, in);
    case SERVER_PIECE:
        return play_hear_piece(client, in);
    case SERVER_DISCONNECT:
        if (!disconnect_read(in, &disconnect))
            return false;
        play_hear_parting(client, disconnect, client->connection.opened);
        return true;
    default:
        return false;
    }
}

static void hear_event(NetClient *client, const LinkEvent *event)
{
    BitReader in = reader_on(event->bytes, event->size);
    switch (event->kind) {
    case LINK_OPENED:
        play_hear_opening(client);
        break;
    case LINK_PACKET:
        client->gauge.figures.bytes_down += (int64_t)event->size;
        if (!hear_packet(client, &in))
            play_fail(client, join_error_malformed(client->server.text));
        break;
    case LINK_CLOSED:
        play_hear_parting(client, call_hung_up(event), false);
        break;
    case LINK_NO_SUCH_HOST:
        if (!play_lose_line(client))
            play_fail(client, join_error_no_such_host(client->server.text));
        break;
    }
}

void play_receive(NetClient *client)
{
    const ConnectionAttempt *connection = &client->connection;
    if (connection->link)
        connection->link->receive(connection->link);
    for (LinkEvent event; connection->link && connection->link->next(connection->link, &event);) {
        if (client->state != NET_CLIENT_FAILED)
            hear_event(client, &event);
    }
}
