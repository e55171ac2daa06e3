// The server's figures in Prometheus's text format. No player's text is on the page.
#pragma once

#include "host/host.h"

typedef struct {
    HostStats host;
    int32_t max_rooms;
    int64_t connects_dropped, log_lines_dropped;
    Micros work;     // spent serving, since it began
    Micros taken_at; // by clock_now
} MetricsSample;

void metrics_page_print(FILE *out, const MetricsSample *sample, Micros now);
