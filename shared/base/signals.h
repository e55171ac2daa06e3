// SIGINT and SIGTERM as a request to finish.
#pragma once

#include <stdbool.h>

void signals_catch(void);
bool signals_ask_to_stop(void);
