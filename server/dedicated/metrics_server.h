// /metrics (in Prometheus's text format) and /healthz over HTTP, on a thread of their own, in bounded memory.
// No player's text is on either page.
#pragma once

#include "dedicated/commands.h"
#include "net/address.h"
#include "web/web_stats.h"

// A client is disconnected after this long, or if it is the oldest of this many and another connects.
enum { METRICS_CLIENT_SECONDS = 5, METRICS_CLIENT_CAP = 64 };
// /healthz fails when the newest sample is older. An idle server takes one each second.
#define METRICS_STALL SECONDS(3)

typedef struct {
    HostStats host;
    CommandStats commands;
    const WebStats *web; // NULL without the web port
    int32_t max_rooms;
    int64_t connects_dropped, log_lines_dropped;
    Micros work;     // spent serving, since it began
    Micros taken_at; // by clock_now
} MetricsSample;

typedef struct MetricsServer MetricsServer;

// ADDRESS:PORT. Port 0 picks a free one, and no address before the colon means all.
bool metrics_address_parse(const char *text, Address *address, Error *error);
// Puts the port that it got into `address`.
MetricsServer *metrics_server_open(Address *address, const MetricsSample *sample, Error *error);
void metrics_server_close(MetricsServer *metrics);
// Never waits: if the page is being read just then, this sample is skipped.
void metrics_server_publish(MetricsServer *metrics, const MetricsSample *sample);
