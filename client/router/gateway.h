// The talk with a router, through miniupnpc. Every call blocks, for seconds if the router is silent.
#pragma once

#include "router/router.h"

typedef struct Gateway Gateway;

// Results are 0, a UPnP error code, or below 0 for no proper answer.
enum { GATEWAY_DONE = 0, GATEWAY_NOT_ALLOWED = 606, GATEWAY_PORT_TAKEN = 718, GATEWAY_NO_LEASES = 725 };

// NULL if no router answers.
Gateway *gateway_find(void);
void gateway_destroy(Gateway *gateway);

bool gateway_is_online(Gateway *gateway);
// In network order; 0 if it does not say.
uint32_t gateway_outer_ip(const Gateway *gateway);
// A lease of 0 never ends.
int gateway_map(const Gateway *gateway, int32_t outer_port, int32_t port, int32_t lease_seconds);
void gateway_unmap(const Gateway *gateway, int32_t outer_port);
