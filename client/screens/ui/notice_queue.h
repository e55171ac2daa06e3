// Things that the player should be told once, such as that a file was damaged and has been set aside.
#pragma once

#include "base/error.h"

enum { NOTICE_CAP = 24 };

// All zeros is empty.
typedef struct {
    Error all[NOTICE_CAP];
    int count, shown;
} NoticeQueue;

// It goes to stderr at once. One that is empty, or has been given before, is dropped.
void notice_queue_add(NoticeQueue *notices, const char *text);
// The same for one that stderr has had already.
void notice_queue_add_unlogged(NoticeQueue *notices, const char *text);
// False if all have been seen. Otherwise notice_queue_current is the next.
bool notice_queue_advance(NoticeQueue *notices);
const char *notice_queue_current(const NoticeQueue *notices);
