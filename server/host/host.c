// The server's loop, and its figures.
#include "host/state.h"

#include "base/translation.h"
#include "net/secure_link.h"
#include "net/udp.h"

#include <sodium.h>
#include <stdlib.h>

#define JOIN_PATIENCE SECONDS(10)
#define SILENCE_PATIENCE SECONDS(120)
#define LINK_CHORES_EVERY MILLISECONDS(50)
#define FAREWELL_PATIENCE MILLISECONDS(500)

int32_t host_peer_capacity(int32_t max_rooms)
{
    return min_i32(max_rooms * SEAT_COUNT + max_rooms / 8 + 2 * AUDIENCE_CAP + SPARE_PEERS, UDP_PEER_LIMIT);
}

static void host_free(Host *host)
{
    if (host->link)
        host->link->destroy(host->link);
    for (int32_t i = 0; i < STAGE_CAP; i++)
        compressed_stage_free(&host->bundles[i]);
    free(host->connections);
    free(host->rooms);
    free(host);
}

static bool host_prepare(Host *host, Link *link)
{
    const HostOptions *options = &host->options;
    KeyPair key = options->key ? *options->key : key_generate();
    crypto_library_init();
    randombytes_buf(host->guesses.salt, sizeof host->guesses.salt);
    host->random.state = options->seed;
    host->connections = calloc((size_t)link->peer_cap, sizeof *host->connections);
    host->rooms = calloc((size_t)options->max_rooms, sizeof(GameRoom *));
    if (options->lan_discovery)
        listing_answer_lan(host, link);
    host->link = secure_link_server(link, &key);
    for (int32_t i = 0; i < options->content->stage_count && !options->lockstep; i++)
        host->bundles[i] = compressed_stage_create(&options->content->stages[i]->source);
    schema_build(&host->schema, NULL);
    return host->connections && host->rooms && host->link;
}

Host *host_create(const HostOptions *options, Link *link, Error *error)
{
    Host *host = calloc(1, sizeof *host);
    if (host) {
        host->options = *options;
        if (host_prepare(host, link))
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
    for (Peer peer = 0; peer < host->link->peer_cap; peer++) {
        if (host->connections[peer].connected)
            admission_show_out(host, peer, DISCONNECT_CLOSING);
    }
    admission_release_held(host, INT64_MAX);
    host->link->flush(host->link);
    if (host->totals.record_failures > 0)
        *error = host->record_error;
    return host->totals.record_failures == 0;
}

void host_destroy(Host *host)
{
    Error ignored;
    host_close(host, &ignored);
    Link *link = host->link;
    for (Micros waited = 0; waited < FAREWELL_PATIENCE && link->busy(link); waited += MILLISECONDS(5)) {
        link->wait(link, MILLISECONDS(5));
        link->receive(link);
        for (LinkEvent event; link->next(link, &event);)
            continue;
    }
    host_free(host);
}

static void sweep_silent(Host *host)
{
    host->swept_at = host->now;
    for (Peer peer = 0; host->connection_count > 0 && peer < host->link->peer_cap; peer++) {
        const Connection *connection = &host->connections[peer];
        if (connection->connected &&
            host->now - connection->received_at > (connection->room ? SILENCE_PATIENCE : JOIN_PATIENCE))
            admission_show_out(host, peer, DISCONNECT_TIMED_OUT);
    }
    if (host->room_count > 0)
        admission_release_held(host, host->now);
}

static void run_shift(Host *host, int32_t shift)
{
    for (int32_t block = 0; block < host->options.max_rooms; block += ROOMS_PER_BLOCK) {
        int32_t end = min_i32(block + ROOMS_PER_BLOCK, host->options.max_rooms);
        for (int32_t place = block; schedule_shift_of(block) == shift && place < end; place++) {
            if (host->rooms[place])
                game_room_step(host->rooms[place]);
        }
    }
}

void host_serve(Host *host, Micros now)
{
    Link *link = host->link;
    host->now = now;
    link->receive(link);
    for (LinkEvent event; link->next(link, &event);)
        receiving_hear(host, &event);
    limits_serve_parked(host);
    if (!host->options.lockstep) {
        if (now - host->swept_at >= SWEEP_EVERY)
            sweep_silent(host);
        int32_t shift = schedule_take_turn(&host->schedule, now);
        if (shift >= 0)
            run_shift(host, shift);
    }
    link->flush(link);
}

void host_wait(Host *host, Micros now, Micros latest)
{
    schedule_add_work(&host->schedule, now - host->now);
    Micros due = schedule_next_due(&host->schedule);
    // While rooms run, packets wait for the next turn: waking for each would cost more than the rooms do.
    if (due != INT64_MAX) {
        if (due > now)
            clock_sleep_until(due < latest ? due : latest);
        return;
    }
    Micros longest = host->link->busy(host->link) ? LINK_CHORES_EVERY : SWEEP_EVERY;
    if (latest > now)
        host->link->wait(host->link, latest - now < longest ? latest - now : longest);
}

void host_drain(Host *host, bool draining)
{
    host->totals.draining = draining;
}

HostStats host_stats(const Host *host)
{
    HostStats figures = host->totals;
    figures.rooms = host->room_count;
    figures.players = host->player_count;
    figures.connections = host->connection_count;
    figures.handshakes = host->connection_count - host->joined_count;
    for (int32_t place = 0; place < host->options.max_rooms; place++) {
        const GameRoom *room = host->rooms[place];
        figures.audience += room ? game_room_audience(room) : 0;
        for (int seat = 0; room && room->away_count > 0 && seat < SEAT_COUNT; seat++)
            figures.held_seats += room->seats[seat].holder && room->seats[seat].holder->away;
    }
    figures.ticks = host->schedule.ticks;
    figures.late_ticks = host->schedule.late_ticks;
    const SecureLinkStats *sealed = secure_link_stats(host->link);
    figures.packets_in = sealed->packets_in;
    figures.packets_out = sealed->packets_out;
    figures.bytes_in = sealed->bytes_in;
    figures.bytes_out = sealed->bytes_out;
    figures.forged_packets = sealed->forged;
    figures.replayed_packets = sealed->replayed;
    return figures;
}

json_t *host_report(const Host *host)
{
    const Schedule *schedule = &host->schedule;
    return json_pack("{sI sI sf si si}", "ticks", (json_int_t)schedule->ticks, "late_ticks",
                     (json_int_t)schedule->late_ticks, "tick_ms_p99", schedule_work_ms(schedule, 0.99),
                     "rooms_peak", host->rooms_peak, "players_peak", host->players_peak);
}
