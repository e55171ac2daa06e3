#include "harness/fake_line.h"

#include <arpa/inet.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct Parcel {
    struct Parcel *next;
    Micros due;
    LinkEvent event;
    uint8_t bytes[];
} Parcel;

typedef struct {
    Link link;
    FakeLine *line;
    Parcel *coming, *lent; // `coming` is in order of arrival
    Peer peer;             // the rest is a client's
    LineQuality quality;
    bool cut, dropped_by_server, dropped_by_client;
    Micros cut_at;
    Micros certain_up, certain_down; // when the last certain packet arrives
} End;

struct FakeLine {
    Random random;
    Micros now;
    int32_t client_count;
    bool ever_cut;
    Meddle *meddle;
    void *meddler;
    End server;
    End clients[];
};

int line_copies(LineQuality quality, Random *random)
{
    return random_chance(random, quality.lost_per_thousand)
               ? 0
               : 1 + random_chance(random, quality.doubled_per_thousand);
}

Micros line_delay(LineQuality quality, Random *random)
{
    Micros jitter = random_between(random, -quality.jitter_ms * 1000, quality.jitter_ms * 1000);
    Micros delay = MILLISECONDS(quality.rtt_ms) / 2 + jitter;
    return delay > 0 ? delay : 0;
}

static void deliver(End *to, Micros due, const LinkEvent *event)
{
    Parcel *parcel = malloc(sizeof *parcel + event->size);
    assert(parcel);
    Parcel **place = &to->coming;
    while (*place && (*place)->due <= due)
        place = &(*place)->next;
    *parcel = (Parcel){*place, due, *event};
    parcel->event.bytes = parcel->bytes;
    if (event->size > 0)
        memcpy(parcel->bytes, event->bytes, event->size);
    *place = parcel;
}

static void post(End *from, LinkEvent event, Delivery delivery)
{
    FakeLine *line = from->line;
    bool up = from != &line->server;
    End *client = up ? from : &line->clients[event.peer];
    End *to = up ? &line->server : client;
    event.peer = client->peer;
    LineQuality quality = client->quality;
    if (line->meddle && event.kind == LINK_PACKET && !line->meddle(line->meddler, up, &event, delivery))
        return;
    assert(event.size <= SEALED_CAP);
    if (delivery == DELIVERY_ONCE) {
        for (int copies = client->cut ? 0 : line_copies(quality, &line->random); copies > 0; copies--)
            deliver(to, line->now + line_delay(quality, &line->random), &event);
        return;
    }
    Micros due = line->now + line_delay(quality, &line->random);
    while (random_chance(&line->random, quality.lost_per_thousand))
        due += MILLISECONDS(2 * quality.rtt_ms + 20);
    Micros *last = up ? &client->certain_up : &client->certain_down;
    *last = due > *last ? due : *last;
    deliver(to, *last, &event);
}

// As a real server's link does, when a client answers no pings.
static bool time_out(FakeLine *line, LinkEvent *event)
{
    for (End *client = line->clients; line->ever_cut && client < line->clients + line->client_count;
         client++) {
        if (client->cut && !client->dropped_by_server && line->now - client->cut_at >= SECONDS(8)) {
            client->dropped_by_server = true;
            *event = (LinkEvent){.kind = LINK_CLOSED, .peer = client->peer};
            return true;
        }
    }
    return false;
}

static bool end_next(Link *link, LinkEvent *event)
{
    End *end = (End *)link;
    FakeLine *line = end->line;
    bool server = end == &line->server;
    if (server && time_out(line, event))
        return true;
    for (Parcel **place = &end->coming; *place && (*place)->due <= line->now;) {
        const End *client = &line->clients[(*place)->event.peer];
        if (client->cut) {
            place = &(*place)->next;
            continue;
        }
        free(end->lent);
        Parcel *parcel = end->lent = *place;
        *place = parcel->next;
        *event = parcel->event;
        if (!server)
            event->peer = 0;
        if (!(server ? client->dropped_by_server : client->dropped_by_client))
            return true;
    }
    return false;
}

static void end_send(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    post((End *)link, (LinkEvent){.kind = LINK_PACKET, .peer = peer, .bytes = bytes, .size = size}, delivery);
}

static void end_hang_up(Link *link, Peer peer, int32_t reason)
{
    End *end = (End *)link;
    bool *dropped =
        end == &end->line->server ? &end->line->clients[peer].dropped_by_server : &end->dropped_by_client;
    if (!*dropped)
        post(end, (LinkEvent){.kind = LINK_CLOSED, .peer = peer, .reason = reason}, DELIVERY_CERTAIN);
    *dropped = true;
}

static void end_destroy(Link *link)
{
    End *end = (End *)link;
    if (end != &end->line->server)
        end_hang_up(link, 0, 0);
}

static void end_does_nothing(Link *link)
{
    (void)link;
}

static bool end_busy(Link *link)
{
    (void)link;
    return false;
}

static void end_wait(Link *link, Micros longest)
{
    (void)link;
    (void)longest;
}

static End end_of(FakeLine *line, int32_t peer_cap)
{
    return (End){.link = {end_does_nothing, end_next, end_send, end_does_nothing, end_hang_up, end_busy,
                          end_wait, end_destroy, peer_cap},
                 .line = line};
}

FakeLine *fake_line_create(uint32_t seed, int32_t peer_cap)
{
    FakeLine *line = calloc(1, sizeof *line + (size_t)peer_cap * sizeof(End));
    assert(line);
    line->random.state = seed;
    line->server = end_of(line, peer_cap);
    return line;
}

static void end_free(End *end)
{
    free(end->lent);
    while (end->coming) {
        Parcel *parcel = end->coming;
        end->coming = parcel->next;
        free(parcel);
    }
}

void fake_line_destroy(FakeLine *line)
{
    end_free(&line->server);
    for (int32_t i = 0; i < line->client_count; i++)
        end_free(&line->clients[i]);
    free(line);
}

void fake_line_set_time(FakeLine *line, Micros now)
{
    line->now = now;
}

void fake_line_meddle(FakeLine *line, Meddle *meddle, void *meddler)
{
    line->meddle = meddle;
    line->meddler = meddler;
}

Link *fake_line_server(FakeLine *line)
{
    return &line->server.link;
}

Link *fake_line_client(FakeLine *line, LineQuality quality)
{
    return fake_line_client_at(line, quality, htonl(INADDR_LOOPBACK));
}

Link *fake_line_client_at(FakeLine *line, LineQuality quality, uint32_t ip)
{
    assert(line->client_count < line->server.link.peer_cap);
    End *client = &line->clients[line->client_count];
    *client = end_of(line, 1);
    client->peer = line->client_count++;
    client->quality = quality;
    client->certain_down = line->now + MILLISECONDS(quality.rtt_ms);
    deliver(client, client->certain_down, &(LinkEvent){.kind = LINK_OPENED, .peer = client->peer});
    post(client, (LinkEvent){.kind = LINK_OPENED, .ip = ip}, DELIVERY_CERTAIN);
    return &client->link;
}

void fake_line_cut(Link *client, bool cut)
{
    End *end = (End *)client;
    end->cut = cut;
    end->cut_at = end->line->now;
    end->line->ever_cut = true;
}

void fake_line_forget(FakeLine *line)
{
    for (int32_t i = 0; i < line->client_count; i++) {
        line->clients[i].dropped_by_server = true;
        fake_line_cut(&line->clients[i].link, true);
    }
}
