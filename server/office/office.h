// A dedicated server from its start to its end: the host, its log and metrics, and the signals that stop it.
#pragma once

#include "office/config.h"

// Serves until SIGINT or SIGTERM, until `quit_after`, or until the last room closes after SIGUSR1.
bool office_run(const Config *config, Error *error);
