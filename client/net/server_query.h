// Asks a server for its list of rooms and stages, without joining. Like a join, it redials on a lossy
// network.
#pragma once

#include "client/net/server_trust.h"
#include "net/room_list.h"

typedef struct ServerQuery ServerQuery;

typedef enum { SERVER_QUERY_BUSY, SERVER_QUERY_ANSWERED, SERVER_QUERY_FAILED } ServerQueryState;

// Returns at once. For `address` and `dialer`, see net_client_join.
ServerQuery *server_query_begin(const char *address, Dialer dialer, const ServerTrust *trust, Error *error);
// NULL is fine.
void server_query_end(ServerQuery *query);

// Call it until it is no longer busy. To refresh the list, begin another query.
ServerQueryState server_query_update(ServerQuery *query, Micros now);
// Once answered.
const Listing *server_query_listing(const ServerQuery *query);
int32_t server_query_rtt_ms(const ServerQuery *query);
// Once failed.
const JoinError *server_query_error(const ServerQuery *query);
