// What a program is asked from outside.
#pragma once

#include <stdbool.h>

// Takes SIGINT and SIGTERM as a request to finish.
void signals_catch(void);
bool signals_stop_requested(void);

// Takes SIGUSR1 as a request to a server to open no more rooms.
void signals_catch_drain(void);
bool signals_drain_requested(void);
