// A Play from tick to tick: intents out, and Frames for the screen.
#include "client/net/state.h"

#include "net/input_packet.h"
#include "net/report.h"

#include <math.h>

#define JOINING_POLL MILLISECONDS(4)
#define LONGEST_SLEEP (SECONDS(2) / TICKS_PER_SECOND)
// The clock may be steered during a sleep, and waking twice would cost more than waking a little late.
#define WAKE_LATE_TICKS 0.05

// Further behind than this, ticks are skipped rather than played in a rush.
enum { CATCH_UP_TICKS = 20 };

void play_send(NetClient *client, const Packet *packet, Delivery delivery)
{
    client->gauge.figures.bytes_up += (int64_t)packet->size;
    packet_send(packet, client->connection.link, 0, delivery);
}

void play_send_certain(NetClient *client, const Packet *packet)
{
    play_send(client, packet, RELIABLE);
    client->connection.link->flush(client->connection.link);
}

static int32_t last_tick_allowed(const NetClient *client)
{
    return snapshot_buffer_newest(&client->timeline)->match.clock + PREDICTION_TICKS;
}

void net_client_update(NetClient *client, Micros now)
{
    Micros gap = client->begun ? now - client->now : 0;
    client->begun = true;
    client->now = now;
    if (client->state == NET_CLIENT_FAILED)
        return;
    gap = gap < LISTENING_GAP ? gap : LISTENING_GAP;
    if (!client->sets_pace)
        client->connection.silence += gap;
    if (client->state == NET_CLIENT_PLAYING)
        clock_sync_advance(&client->pace, now, prediction_clock(&client->prediction));
    play_receive(client);
    play_check_line(client, gap);
    if (client->state != NET_CLIENT_PLAYING)
        return;

    double own_time = clock_sync_predicted_time(&client->pace);
    int32_t due = (int32_t)fmin(own_time, last_tick_allowed(client) - 1);
    if (!client->sets_pace && due - prediction_clock(&client->prediction) > CATCH_UP_TICKS) {
        prediction_skip_to(&client->prediction, due);
        client->first_tick = due + 1;
    }
    int32_t newest = snapshot_buffer_newest(&client->timeline)->match.clock;
    net_stats_on_delay(&client->gauge, fmax(newest - (own_time - client->pace.lag), 0));
    if (!client->sets_pace)
        net_stats_update(&client->gauge, now, newest, client->connection.silence);
}

bool net_client_tick_due(const NetClient *client)
{
    int32_t played = prediction_clock(&client->prediction);
    return client->state == NET_CLIENT_PLAYING && clock_sync_predicted_time(&client->pace) > played &&
           played < last_tick_allowed(client);
}

Micros net_client_next_due(const NetClient *client)
{
    int32_t played = prediction_clock(&client->prediction);
    if (client->state != NET_CLIENT_PLAYING || played >= last_tick_allowed(client))
        return client->now + JOINING_POLL;
    Micros due = clock_sync_real_time_of(&client->pace, played + WAKE_LATE_TICKS);
    return due < client->now + LONGEST_SLEEP ? due : client->now + LONGEST_SLEEP;
}

static void send_inputs(NetClient *client)
{
    int32_t tick = prediction_clock(&client->prediction);
    InputPacket inputs = {.acked_snapshot = snapshot_buffer_newest(&client->timeline)->match.clock,
                          .newest = tick,
                          .count = clamp_i32(tick - client->first_tick + 1, 1, INPUTS_PER_PACKET)};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        inputs.seats[seat] = client->company.mine[seat];
        for (int32_t i = 0; i < inputs.count; i++)
            inputs.intents[seat][i] =
                client->prediction.intents[seat][(tick - inputs.count + 1 + i) % INTENT_HISTORY];
    }
    Packet packet;
    input_packet_write(&packet, &inputs);
    play_send(client, &packet, UNRELIABLE);
    client->connection.link->flush(client->connection.link);
    client->sent_tick = tick;
    net_stats_on_input_sent(&client->gauge, tick, client->now);
}

// Ticks that are played in one frame share a packet.
static bool worth_sending(const NetClient *client, int32_t tick)
{
    if (client->sets_pace || tick - client->sent_tick >= INPUTS_PER_PACKET / 2)
        return true;
    return !net_client_tick_due(client) && input_packet_due(tick, client->changed_tick, client->sent_tick);
}

void net_client_tick(NetClient *client, Intent first, Intent second)
{
    if (client->state != NET_CLIENT_PLAYING)
        return;
    Prediction *prediction = &client->prediction;
    int32_t tick = prediction_clock(prediction) + 1;
    Intent intents[SEAT_COUNT] = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (!client->company.mine[seat])
            continue;
        Intent wanted = seat == 1 && client->company.mine[0] ? second : first;
        intents[seat] = prediction_stamp(prediction, seat, wanted, (int32_t)lround(client->pace.lag));
        if (!intent_equal(intents[seat],
                          intent_sustained(prediction->intents[seat][(tick - 1) % INTENT_HISTORY])))
            client->changed_tick = tick;
    }
    int32_t event_count = prediction_step(prediction, intents);
    clock_sync_on_tick(&client->pace, tick);
    if (worth_sending(client, tick))
        send_inputs(client);
    // A room that keeps this player's time has answered already, so nothing needs foretelling.
    if (client->sets_pace)
        play_receive(client);
    else
        event_queue_add_predicted(&client->events, &prediction->now, event_count);
}

const Frame *net_client_frame(NetClient *client)
{
    if (client->timeline.count == 0)
        return NULL;
    double own_time = clock_sync_predicted_time(&client->pace);
    double shown_time = own_time - client->pace.lag;
    frame_build(&client->schema, &client->prediction, own_time, shown_time, &client->frame);
    correction_smoothing_apply(&client->easing, own_time, &client->frame);
    event_queue_deliver(&client->events, (int32_t)ceil(shown_time), &client->frame);
    return &client->frame;
}

const Frame *net_client_bot_frame(NetClient *client)
{
    if (client->timeline.count == 0)
        return NULL;
    double played = prediction_clock(&client->prediction);
    frame_build(&client->schema, &client->prediction, played, played - round(client->pace.lag),
                &client->sight);
    return &client->sight;
}

void net_client_request_seat(NetClient *client, Role role)
{
    if (client->state != NET_CLIENT_PLAYING || role == ROLE_AUDIENCE)
        return;
    Packet packet;
    seat_request_write(&packet, role);
    play_send_certain(client, &packet);
}

void net_client_swap_roles(NetClient *client)
{
    net_client_request_seat(client, ROLE_UNDERSTUDY);
}

static void manage(NetClient *client, RoomCommand order)
{
    if (client->state != NET_CLIENT_PLAYING || !client->company.is_owner)
        return;
    Packet packet;
    room_command_write(&packet, order);
    play_send_certain(client, &packet);
}

void net_client_lock_room(NetClient *client, bool locked)
{
    manage(client, locked ? ROOM_COMMAND_LOCK : ROOM_COMMAND_UNLOCK);
}

void net_client_kick(NetClient *client, Role role)
{
    manage(client, (RoomCommand)role);
}

NetClientState net_client_state(const NetClient *client)
{
    return client->state;
}

const char *net_client_error_message(const NetClient *client)
{
    return client->setback.message.text;
}

const JoinError *net_client_error(const NetClient *client)
{
    return &client->setback;
}

const Tableau *net_client_confirmed(const NetClient *client)
{
    return snapshot_buffer_newest(&client->timeline);
}

const Playlist *net_client_playlist(const NetClient *client)
{
    return &client->programme;
}

const Roster *net_client_roster(const NetClient *client)
{
    return &client->company;
}

const NetStats *net_client_stats(const NetClient *client)
{
    return &client->gauge.figures;
}

json_t *net_client_report(const NetClient *client)
{
    const Tableau *confirmed = net_client_confirmed(client);
    Role wished = client->join.seat < SEAT_CHOICE_FIRST_FREE ? (Role)client->join.seat : ROLE_HERO;
    json_t *report = report_player(
        &client->programme, confirmed, confirmed ? prediction_role(&client->prediction) : wished,
        client->state == NET_CLIENT_FAILED || client->state == NET_CLIENT_RECONNECTING);
    const NetStats *line = net_client_stats(client);
    json_object_set_new(report, "rtt_ms", json_integer(lroundf(line->rtt_ms)));
    json_object_set_new(report, "snapshots", json_integer(line->snapshots));
    json_object_set_new(report, "resumes", json_integer(client->resumes));
    json_object_set_new(report, "corrections", json_integer(line->corrections));
    json_object_set_new(report, "bytes_up", json_integer(line->bytes_up));
    json_object_set_new(report, "bytes_down", json_integer(line->bytes_down));
    return report;
}
