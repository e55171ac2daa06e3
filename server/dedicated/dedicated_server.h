// A dedicated server from its start to its end: the host, its log and metrics, and the signals that stop it.
#pragma once

#include "dedicated/config.h"

// Serves until SIGINT or SIGTERM, until `quit_after`, or until the last room closes after SIGUSR1. SIGHUP
// does not stop it.
bool dedicated_server_run(const Config *config, Error *error);
