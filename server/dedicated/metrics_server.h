// /metrics and /healthz over HTTP, on a thread of their own, in bounded memory.
#pragma once

#include "dedicated/metrics_page.h"
#include "net/address.h"

// A client is cut off after so long, and the oldest of so many makes way for a new one.
enum { METRICS_CLIENT_SECONDS = 5, METRICS_CLIENT_CAP = 64 };
// /healthz fails when the newest vitals are older. An idle server's are renewed each second.
#define METRICS_STALL SECONDS(3)

typedef struct MetricsServer MetricsServer;

// ADDRESS:PORT. Port 0 picks a free one, and no address before the colon means all.
bool metrics_address_parse(const char *text, Address *address, Error *error);
// Puts the port that it got into `address`.
MetricsServer *metrics_server_open(Address *address, const MetricsSample *sample, Error *error);
void metrics_server_close(MetricsServer *metrics);
// Never waits: if the page is being read just then, these vitals are passed over.
void metrics_server_publish(MetricsServer *metrics, const MetricsSample *sample);
