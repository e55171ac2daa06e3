// Talks to a home router through miniupnpc. Nothing else needs that library.
#pragma once

#include "router/router_client.h"

extern const RouterClient UPNP_CLIENT;
