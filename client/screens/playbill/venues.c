#include "screens/playbill/venues.h"

#include "net/messages.h"

#include <SDL.h>
#include <stdio.h>

static void add_heard(Venues *venues, const LanGame *game)
{
    const LanNotice *notice = &game->notice;
    Venue *venue = &venues->all[venues->count++];
    *venue = (Venue){.heard = true,
                     .wants_password = notice->wants_password,
                     .other_version = notice->protocol != PROTOCOL_VERSION,
                     .rooms = notice->room_total,
                     .free_seats = notice->free_seats};
    snprintf(venue->address, sizeof venue->address, "%s:%d", game->address.host,
             (uint16_t)game->address.port);
    SDL_strlcpy(venue->name, notice->name, sizeof venue->name);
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

void venues_seek(Venues *venues, Micros now, Notices *notices)
{
    if (!venues->seeking) {
        Error error = {0};
        venues->seeking = true;
        venues->recent = recent_load(notices);
        venues->seeker = seeker_create(seeker_aim_from_environment(), &error);
        if (!venues->seeker)
            notices_add(notices, error.text);
    }
    venues->count = 0;
    if (venues->seeker) {
        seeker_poll(venues->seeker, now);
        for (int32_t index = 0; index < seeker_count(venues->seeker); index++)
            add_heard(venues, seeker_game(venues->seeker, index));
    }
    venues->heard = venues->count;
    for (int index = 0; index < venues->recent.count; index++)
        add_recent(venues, venues->recent.addresses[index]);
}

void venues_stop_seeking(Venues *venues)
{
    seeker_destroy(venues->seeker);
    venues->seeker = NULL;
    venues->seeking = false;
}
