// Signals, as flags that a main loop polls. Call the `catch` functions before starting any thread.
#pragma once

#include <stdbool.h>

// Makes SIGINT, SIGTERM, SIGQUIT and SIGHUP request a stop. SIGHUP stays ignored under nohup.
// SIGUSR1 and SIGUSR2 are ignored.
void signals_catch(void);
bool signals_stop_requested(void);

// For a server, after signals_catch: SIGHUP requests a reload instead of a stop.
void signals_catch_reload(void);
// True once for any number of requests since the last call.
bool signals_take_reload_request(void);

// For a server, after signals_catch: SIGUSR1 requests that it open no more rooms.
void signals_catch_drain(void);
bool signals_drain_requested(void);
