#include "screens/playbill/venues.h"

#include "base/stored.h"
#include "base/words.h"
#include "net/messages.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

static void read_recent(const Fields *file, void *into)
{
    Recent *recent = into;
    *recent = (Recent){0};
    json_t *servers = fields_array(file, "servers");
    for (size_t index = 0; index < json_array_size(servers) && recent->count < RECENT_CAP; index++) {
        const char *address = json_string_value(json_array_get(servers, index));
        if (address && strlen(address) < ADDRESS_SIZE && label_is_clean(address) &&
            address_parse(address, &(Address){0}, &(Error){0}))
            SDL_strlcpy(recent->addresses[recent->count++], address, ADDRESS_SIZE);
        else
            fields_refuse(file, "servers", TR("must hold only addresses"));
    }
}

static Recent open_recent(Stored *file, StoredPurpose purpose, Notices *notices)
{
    Recent recent;
    if (!stored_open_json(file, path_player_data("recent.json").text, purpose, RECENT_VERSION, read_recent,
                          &recent))
        recent = (Recent){0};
    notices_add(notices, file->notice.text);
    return recent;
}

Recent recent_load(Notices *notices)
{
    Stored file;
    Recent recent = open_recent(&file, STORED_TO_READ, notices);
    stored_close(&file);
    return recent;
}

// Letter case does not count, nor whether the usual port is spelt out.
static bool same_address(const char *one, const char *other)
{
    Address first;
    Address second;
    Error error = {0};
    return address_parse(one, &first, &error) && address_parse(other, &second, &error) &&
           first.port == second.port && SDL_strcasecmp(first.host, second.host) == 0;
}

void recent_note(const char *address, Notices *notices)
{
    Stored file;
    Recent recent = open_recent(&file, STORED_TO_CHANGE, notices);
    if (file.state != STORED_NEWER && !same_address(recent.addresses[0], address)) {
        json_t *servers = json_pack("[s]", address);
        for (int index = 0; index < recent.count && json_array_size(servers) < RECENT_CAP; index++)
            if (!same_address(recent.addresses[index], address))
                json_array_append_new(servers, json_string(recent.addresses[index]));
        Error error = {0};
        if (!stored_write_json(&file, json_pack("{siso}", "version", RECENT_VERSION, "servers", servers),
                               &error))
            notices_add(notices, error.text);
    }
    stored_close(&file);
}

static void add_heard(Venues *venues, const LanGame *game)
{
    const LanNotice *notice = &game->notice;
    Venue *venue = &venues->all[venues->count++];
    *venue = (Venue){.heard = true,
                     .wants_password = notice->wants_password,
                     .other_version = notice->protocol != PROTOCOL_VERSION,
                     .rooms = notice->room_total,
                     .free_seats = notice->free_seats,
                     .rtt_ms = game->rtt_ms};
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
