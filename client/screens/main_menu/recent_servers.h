// The servers that were visited lately, as kept in recent.json.
#pragma once

#include "screens/launch_options.h"
#include "screens/ui/notice_queue.h"

enum { RECENT_SERVER_CAP = 6 };

// Newest first.
typedef struct {
    char addresses[RECENT_SERVER_CAP][ADDRESS_SIZE];
    int count;
} RecentServers;

// Whatever is wrong with the file joins the notices.
RecentServers recent_servers_load(NoticeQueue *notices);
void recent_servers_add(const char *address, NoticeQueue *notices);

// Letter case does not count, nor whether the usual port is spelt out.
bool same_address(const char *one, const char *other);
