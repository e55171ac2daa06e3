// Tells what is on: to a client that inquires, and to the LAN.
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
static const GameRoom *listed_room(const Host *host, int32_t place)
{
    return host->rooms[place] && !host->rooms[place]->code.text[0] ? host->rooms[place] : NULL;
}

static int32_t open_seats(const GameRoom *room)
{
    return room->locked ? 0 : !room->seats[0].holder + !room->seats[1].holder;
}

static void list_rooms(const Host *host, Listing *listing, bool with_open_seats)
{
    for (int32_t place = 0; place < host->options.max_rooms; place++) {
        const GameRoom *room = listed_room(host, place);
        if (!room || (open_seats(room) > 0) != with_open_seats || listing->room_total++ >= LISTED_ROOM_CAP)
            continue;
        ListedRoom *listed = &listing->rooms[listing->room_count++];
        *listed = (ListedRoom){
            .free = {!game_room_player(room, ROLE_HERO), !game_room_player(room, ROLE_UNDERSTUDY)},
            .locked = room->locked,
            .audience = game_room_audience(room)};
        memcpy(listed->name, room->name, DISPLAY_NAME_SIZE);
        memcpy(listed->stage, stage_id(show_rules(&room->recorded.show).level).name, NAME_SIZE);
    }
}

static void list_stages(const Content *content, Listing *listing)
{
    for (int32_t i = 0; i < content->stage_count; i++) {
        const Level *stage = content->stages[i];
        if (stage != content->playlist.rehearsal && content_find(content, stage->name) == stage)
            memcpy(listing->stages[listing->stage_count++], stage_id(stage).name, NAME_SIZE);
    }
}

void listing_answer_inquiry(const Host *host, Peer peer, bool withheld)
{
    Listing listing = {.wants_password = host_wants_password(host),
                       .listen_server = host->options.listen_server,
                       .withheld = withheld,
                       .full = !opens_rooms(host)};
    if (!withheld) {
        list_rooms(host, &listing, true);
        list_rooms(host, &listing, false);
        list_stages(host->options.content, &listing);
    }
    listing_send(&listing, host->link, peer);
}

static void describe(void *owner, LanServerInfo *info)
{
    const Host *host = owner;
    snprintf(info->name, sizeof info->name, "%s", host->options.name ? host->options.name : "");
    info->protocol = PROTOCOL_VERSION;
    info->wants_password = host_wants_password(host);
    info->opens_rooms = opens_rooms(host);
    for (int32_t place = 0; place < host->options.max_rooms; place++) {
        const GameRoom *room = listed_room(host, place);
        if (room)
            lan_server_info_add_room(info, room->name, open_seats(room));
    }
}

static size_t answer_stray(void *context, uint32_t ip, const uint8_t *bytes, size_t size, uint8_t *reply)
{
    Host *host = context;
    return lan_respond(&host->lan, ip, bytes, size, host->now, reply);
}

void listing_answer_lan(Host *host, Link *udp)
{
    host->lan = (LanResponder){.describe = describe, .owner = host, .instance = randombytes_random()};
    udp_set_out_of_band_handler(udp, answer_stray, host);
}
