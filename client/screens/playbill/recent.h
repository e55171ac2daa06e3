// The servers that were visited lately, as kept in recent.json.
#pragma once

#include "screens/booking.h"
#include "screens/kit/notices.h"

enum { RECENT_CAP = 6 };

// Newest first.
typedef struct {
    char addresses[RECENT_CAP][ADDRESS_SIZE];
    int count;
} Recent;

// Whatever is wrong with the file joins the notices.
Recent recent_load(Notices *notices);
void recent_note(const char *address, Notices *notices);

// Letter case does not count, nor whether the usual port is spelt out.
bool same_address(const char *one, const char *other);
