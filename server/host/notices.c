#include "host/state.h"

#include "net/listing.h"
#include "net/udp.h"

#include <sodium.h>
#include <string.h>

static bool opens_rooms(const Host *host)
{
    return !host->totals.draining && host->room_count < host->options.max_rooms;
}

// NULL if that place has no room, or an unlisted one.
static const Auditorium *listed_room(const Host *host, int32_t place)
{
    return host->rooms[place] && !host->rooms[place]->code.text[0] ? host->rooms[place] : NULL;
}

static int32_t open_seats(const Auditorium *room)
{
    return room->locked ? 0 : !room->stalls[0].holder + !room->stalls[1].holder;
}

static void list_rooms(const Host *host, Listing *listing, bool with_open_seats)
{
    for (int32_t place = 0; place < host->options.max_rooms; place++) {
        const Auditorium *room = listed_room(host, place);
        if (!room || (open_seats(room) > 0) != with_open_seats || listing->room_total++ >= LISTED_ROOM_CAP)
            continue;
        ListedRoom *listed = &listing->rooms[listing->room_count++];
        *listed = (ListedRoom){
            .free = {!auditorium_player(room, ROLE_HERO), !auditorium_player(room, ROLE_UNDERSTUDY)},
            .locked = room->locked,
            .audience = auditorium_audience(room)};
        memcpy(listed->name, room->name, LABEL_SIZE);
        memcpy(listed->stage, stage_mark(show_rules(&room->performance.show).level).name, NAME_SIZE);
    }
}

static void list_stages(const Content *content, Listing *listing)
{
    for (int32_t i = 0; i < content->stage_count; i++) {
        const Level *stage = content->stages[i];
        if (stage != content->show.rehearsal && content_find(content, stage->name) == stage)
            memcpy(listing->stages[listing->stage_count++], stage_mark(stage).name, NAME_SIZE);
    }
}

void notices_send_listing(const Host *host, Peer peer, bool withheld)
{
    Listing listing = {.wants_password = host_wants_password(host),
                       .personal = host->options.allows_dev,
                       .withheld = withheld,
                       .full = !opens_rooms(host)};
    if (!withheld) {
        list_rooms(host, &listing, true);
        list_rooms(host, &listing, false);
        list_stages(host->options.content, &listing);
    }
    listing_send(&listing, host->link, peer);
}

static void describe(void *owner, LanNotice *notice)
{
    const Host *host = owner;
    snprintf(notice->name, sizeof notice->name, "%s", host->options.name ? host->options.name : "");
    notice->protocol = PROTOCOL_VERSION;
    notice->wants_password = host_wants_password(host);
    notice->opens_rooms = opens_rooms(host);
    for (int32_t place = 0; place < host->options.max_rooms; place++) {
        const Auditorium *room = listed_room(host, place);
        if (room)
            lan_notice_add_room(notice, room->name, open_seats(room));
    }
}

static size_t answer_stray(void *context, uint32_t ip, const uint8_t *bytes, size_t size, uint8_t *reply)
{
    Host *host = context;
    return lan_answer(&host->lan, ip, bytes, size, host->now, reply);
}

void notices_answer_lan(Host *host, Link *udp)
{
    host->lan = (LanAnswerer){.describe = describe, .owner = host, .instance = randombytes_random()};
    udp_answer_strays(udp, answer_stray, host);
}

static Bundle bundle_of(const Host *host, const Level *stage)
{
    int32_t index = 0;
    while (host->options.content->stages[index] != stage)
        index++;
    return host->bundles[index];
}

bool notices_send_stage(Host *host, Peer peer, int32_t act)
{
    Caller *caller = &host->callers[peer];
    const Programme *programme = &caller->room->performance.show.programme;
    if (act < caller->fetched_act || (act >= programme->act_count && act < ACT_REHEARSAL))
        return false;
    if (act == FETCH_DONE) {
        caller->fetched_act = FETCH_DONE + 1;
        auditorium_greet(caller->room, caller->guest, 0);
        return true;
    }
    const Level *stage = programme_rules(programme, act).level;
    Bundle bundle = bundle_of(host, stage);
    if (!bundle.bytes) {
        door_show_out(host, peer, FAREWELL_STAGE_TOO_BIG);
        return true;
    }
    bundle.filled = act == caller->fetched_act ? caller->fetched_size : 0;
    for (int i = 0; i < PIECES_PER_FETCH && bundle.filled < bundle.size; i++) {
        Packet packet;
        piece_write(&packet, &bundle);
        packet_send(&packet, host->link, peer, DELIVERY_CERTAIN);
    }
    bool whole = bundle.filled == bundle.size;
    caller->fetched_act = act + whole;
    caller->fetched_size = whole ? 0 : bundle.filled;
    host->totals.stages_sent += whole;
    if (whole)
        host_note(host, "client %d fetched the stage %s", peer, log_quoted(stage_mark(stage).name).text);
    return true;
}
