// Things that the player should be told once, such as that a file was damaged and has been set aside.
#pragma once

#include "base/error.h"

enum { NOTICE_CAP = 24 };

// All zeros is empty.
typedef struct {
    Error all[NOTICE_CAP];
    int count, taken;
} Notices;

// It goes to stderr at once. One that is empty, or has been given before, is dropped.
void notices_add(Notices *notices, const char *text);
// The same for one that stderr has had already.
void notices_add_quietly(Notices *notices, const char *text);
// False if all have been seen. Otherwise notices_current is the next.
bool notices_take(Notices *notices);
const char *notices_current(const Notices *notices);
