// Messages to show to the player once each, such as that a damaged file has been renamed.
#pragma once

#include "base/error.h"

enum { NOTICE_CAP = 24 };

// All zeros is empty.
typedef struct {
    Error all[NOTICE_CAP];
    int count, shown;
} NoticeQueue;

// Also writes it to stderr. An empty or repeated message is dropped.
void notice_queue_add(NoticeQueue *notices, const char *text);
// For a message that is already on stderr, or that answers a key press. One that has been shown is shown
// again.
void notice_queue_add_unlogged(NoticeQueue *notices, const char *text);
// Makes the next message the current one. False if all have been shown.
bool notice_queue_advance(NoticeQueue *notices);
const char *notice_queue_current(const NoticeQueue *notices);
