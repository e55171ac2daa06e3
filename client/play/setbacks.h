// Why a server would not have a client, in the player's words. A server sends only a number.
#pragma once

#include "net/messages.h"
#include "play/trust.h"

// How long a server has to answer.
enum { PATIENCE_SECONDS = 5 };

// `stage_name` is the one that was asked for.
Setback setback_of_farewell(const char *server_name, Farewell farewell, const char *stage_name,
                            bool mid_show);
Setback setback_of_silence(const char *server_name);
Setback setback_of_no_such_host(const char *server_name);
Setback setback_of_nonsense(const char *server_name);
