// A dedicated server from its start to its end: the host, its log and metrics, and the signals that stop it.
#pragma once

#include "dedicated/config.h"

// Serves until SIGINT or SIGTERM, until `quit_after`, or until the last room closes in a drain. SIGHUP
// reloads, and never stops it.
bool dedicated_server_run(const Config *config, Error *error);
