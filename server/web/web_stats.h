// What the web port counts. Any thread may read these.
#pragma once

#include <stdatomic.h>
#include <stdint.h>

typedef enum {
    // Current values.
    WEB_HTTP_CONNECTIONS,
    WEB_SOCKETS,
    // Totals since the start.
    WEB_REQUESTS,
    WEB_REQUESTS_REFUSED,
    WEB_FILE_BYTES,
    WEB_CONNECTIONS_DROPPED,
    WEB_FORWARDS_IGNORED,
    WEB_SOCKETS_OPENED,
    WEB_SOCKETS_MISBEHAVED,
    WEB_SOCKETS_UNRESPONSIVE,
    WEB_SNAPSHOTS_REPLACED,
    WEB_STAT_COUNT
} WebStat;

typedef struct {
    _Atomic int64_t counts[WEB_STAT_COUNT];
} WebStats;
