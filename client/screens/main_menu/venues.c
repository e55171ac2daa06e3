#include "screens/main_menu/venues.h"

#include "net/messages.h"

#include <SDL.h>
#include <stdio.h>

static void add_heard(Venues *venues, const LanGame *game)
{
    const LanServerInfo *info = &game->info;
    Venue *venue = &venues->all[venues->count++];
    *venue = (Venue){.heard = true,
                     .wants_password = info->wants_password,
                     .other_version = info->protocol != PROTOCOL_VERSION,
                     .rooms = info->room_total,
                     .free_seats = info->free_seats};
    snprintf(venue->address, sizeof venue->address, "%s:%d", game->address.host,
             (uint16_t)game->address.port);
    SDL_strlcpy(venue->name, info->name, sizeof venue->name);
}

static void add_recent(Venues *venues, const char *address)
{
    for (int index = 0; index < venues->heard; index++)
        if (same_address(venues->all[index].address, address))
            return;
    Venue *venue = &venues->all[venues->count++];
    *venue = (Venue){0};
    SDL_strlcpy(venue->address, address, sizeof venue->address);
}

void venues_seek(Venues *venues, Micros now, NoticeQueue *notices)
{
    if (!venues->seeking) {
        Error error = {0};
        venues->seeking = true;
        venues->recent = recent_servers_load(notices);
        venues->seeker = lan_scanner_create(lan_scanner_targets_from_environment(), &error);
        if (!venues->seeker)
            notice_queue_add(notices, error.text);
    }
    venues->count = 0;
    if (venues->seeker) {
        lan_scanner_poll(venues->seeker, now);
        for (int32_t index = 0; index < lan_scanner_count(venues->seeker); index++)
            add_heard(venues, lan_scanner_game(venues->seeker, index));
    }
    venues->heard = venues->count;
    for (int index = 0; index < venues->recent.count; index++)
        add_recent(venues, venues->recent.addresses[index]);
}

void venues_stop_seeking(Venues *venues)
{
    lan_scanner_destroy(venues->seeker);
    venues->seeker = NULL;
    venues->seeking = false;
}
