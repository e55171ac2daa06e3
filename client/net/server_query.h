// Asks a server what is on, without joining. Nothing blocks.
#pragma once

#include "base/clock.h"
#include "client/net/server_trust.h"
#include "net/listing.h"

typedef struct ServerQuery ServerQuery;
typedef struct Link Link;

typedef enum { SERVER_QUERY_BUSY, SERVER_QUERY_ANSWERED, SERVER_QUERY_FAILED } ServerQueryState;

// `address` is HOST[:PORT].
ServerQuery *server_query_begin(const char *address, const ServerTrust *trust, Error *error);
// The same over any link, which it takes over even if it fails.
ServerQuery *server_query_begin_over(Link *link, const char *server_name, const ServerTrust *trust,
                                     Error *error);
// NULL is fine.
void server_query_end(ServerQuery *query);

// Call it every frame. It gives up after 5 s of silence. To refresh, begin another.
ServerQueryState server_query_update(ServerQuery *query, Micros now);
// Once answered.
const Listing *server_query_listing(const ServerQuery *query);
int32_t server_query_rtt_ms(const ServerQuery *query);
// Once failed.
const JoinError *server_query_error(const ServerQuery *query);
