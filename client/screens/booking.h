// The performance that the player has asked for, on the command line or at the playbill.
#pragma once

#include "bot/bot.h"
#include "local/saves.h"
#include "net/request.h"

enum { ADDRESS_SIZE = 264 };

typedef enum {
    MODE_SOLO, // as the Understudy with no bot, this is a rehearsal
    MODE_COUCH,
    MODE_HOST,
    MODE_JOIN
} Mode;

typedef struct {
    Mode mode;
    SeatWish seat;
    bool against_bot; // in MODE_SOLO, a bot has the other seat
    Skill skill;      // of any bot but --autoplay's
    bool autoplay;
    Opening opening;
    char address[ADDRESS_SIZE]; // to join
    const char *bind;           // when hosting; NULL for all addresses
    int32_t port;               // when hosting
    char room[LABEL_SIZE], name[LABEL_SIZE];
    const char *record_path;
} Booking;

static inline SavesOwner booking_owner(const Booking *booking)
{
    return booking->autoplay ? SAVES_OF_AUTOPLAY : SAVES_OF_PLAYER;
}

static inline void opening_resume(Opening *opening, const SavedRun *saved)
{
    opening->stage = saved->stage;
    opening->resumed = true;
    opening->bookmark = saved->bookmark;
}
