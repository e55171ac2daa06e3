#include "host/state.h"

#include "base/words.h"
#include "net/udp.h"

#include <assert.h>
#include <stdlib.h>

#define JOIN_PATIENCE SECONDS(10)
#define SILENCE_PATIENCE SECONDS(120)
#define SWEEP_EVERY SECONDS(1)
#define LINK_CHORES_EVERY MILLISECONDS(50)
#define FAREWELL_PATIENCE MILLISECONDS(500)

int32_t host_peers_for(int32_t max_rooms)
{
    return min_i32(max_rooms * SEAT_COUNT + max_rooms / 8 + 2 * AUDIENCE_CAP + SPARE_PEERS, UDP_PEER_LIMIT);
}

static void host_free(Host *host)
{
    host->link->destroy(host->link);
    free(host->callers);
    free(host->rooms);
    free(host);
}

Host *host_create(const HostOptions *options, Link *link, Error *error)
{
    Host *host = calloc(1, sizeof *host);
    if (host) {
        host->options = *options;
        host->link = link;
        host->random.state = options->seed;
        host->callers = calloc((size_t)link->peer_cap, sizeof *host->callers);
        host->rooms = calloc((size_t)options->max_rooms, sizeof(Auditorium *));
        bool every_member_is_in_the_table = schema_build(&host->schema, NULL);
        assert(every_member_is_in_the_table);
        if (host->callers && host->rooms)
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
        if (host->callers[peer].connected)
            door_show_out(host, peer, FAREWELL_CLOSING);
    }
    host->link->flush(host->link);
    if (host->record_failed)
        *error = host->record_error;
    return !host->record_failed;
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

// False if the packet is malformed, or has no place at this point.
static bool hear_packet(Host *host, Peer peer, Reader *in)
{
    Caller *caller = &host->callers[peer];
    int kind = packet_kind(in);
    if (kind == CLIENT_LEAVE && reader_finished(in)) {
        door_show_out(host, peer, FAREWELL_ASKED);
        return true;
    }
    if (!caller->room) {
        Join join;
        if (kind != CLIENT_JOIN || !join_read(in, &join))
            return false;
        door_join(host, peer, &join);
        return true;
    }
    Inputs inputs;
    if (kind == CLIENT_INPUTS && inputs_read(in, auditorium_clock(caller->room), &inputs)) {
        auditorium_hear(caller->room, caller->guest, &inputs);
        return true;
    }
    Role role = ROLE_HERO;
    if (kind == CLIENT_ASK_SEAT && ask_seat_read(in, &role)) {
        int32_t held = auditorium_seats_held(caller->room, caller->guest);
        auditorium_offer_seat(caller->room, caller->guest, role);
        door_count_players(host, auditorium_seats_held(caller->room, caller->guest) - held);
        return true;
    }
    return false;
}

static void hear_event(Host *host, const LinkEvent *event)
{
    Caller *caller = &host->callers[event->peer];
    if (caller->connected && event->kind != LINK_PACKET)
        door_show_out(host, event->peer, FAREWELL_NONE);
    if (event->kind == LINK_OPENED) {
        caller->connected = true;
        host->caller_count++;
    }
    caller->heard_at = host->now;
    Reader in = reader_on(event->bytes, event->size);
    if (caller->connected && event->kind == LINK_PACKET && !hear_packet(host, event->peer, &in))
        door_show_out(host, event->peer, FAREWELL_MALFORMED);
}

static void sweep_silent(Host *host)
{
    host->swept_at = host->now;
    for (Peer peer = 0; host->caller_count > 0 && peer < host->link->peer_cap; peer++) {
        const Caller *caller = &host->callers[peer];
        if (caller->connected &&
            host->now - caller->heard_at > (caller->room ? SILENCE_PATIENCE : JOIN_PATIENCE))
            door_show_out(host, peer, FAREWELL_SILENT);
    }
}

static void run_shift(Host *host, int32_t shift)
{
    for (int32_t block = 0; block < host->options.max_rooms; block += ROOMS_PER_BLOCK) {
        int32_t end = min_i32(block + ROOMS_PER_BLOCK, host->options.max_rooms);
        for (int32_t place = block; schedule_shift_of(block) == shift && place < end; place++) {
            if (host->rooms[place])
                auditorium_step(host->rooms[place]);
        }
    }
}

void host_serve(Host *host, Micros now)
{
    Link *link = host->link;
    host->now = now;
    link->receive(link);
    for (LinkEvent event; link->next(link, &event);)
        hear_event(host, &event);
    if (!host->options.keeps_players_time) {
        if (now - host->swept_at >= SWEEP_EVERY)
            sweep_silent(host);
        int32_t shift = schedule_take_turn(&host->schedule, now);
        if (shift >= 0)
            run_shift(host, shift);
    }
    link->flush(link);
}

void host_rest(Host *host, Micros now, Micros latest)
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

json_t *host_report(const Host *host)
{
    const Schedule *schedule = &host->schedule;
    return json_pack("{sI sI sf si si}", "ticks", (json_int_t)schedule->ticks, "late_ticks",
                     (json_int_t)schedule->late_ticks, "tick_ms_p99", schedule_work_ms(schedule, 0.99),
                     "rooms_peak", host->rooms_peak, "players_peak", host->players_peak);
}
