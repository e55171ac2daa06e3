// A client that sends whatever a test likes, whether or not a NetClient would.
#pragma once

#include "content/content.h"
#include "harness/net_fixture.h"

Join join_for(const Content *content, SeatChoice seat, const char *stage);
// The link is encrypted, unless the server refused it at once. The fixture owns it.
Link *raw_client_handshake(NetFixture *net);
// Connects, sends `first` and lets the server receive it.
Link *raw_client_connect(NetFixture *net, const Packet *first);
Link *raw_client_join(NetFixture *net, Join join);
// The same intent for both seats and for every tick up to `newest`.
void raw_client_send_inputs(Link *link, int32_t newest, Intent intent);
// Reads all that has come. Its cause is DISCONNECT_NONE if there was none.
Disconnect raw_client_read_disconnect(Link *link);
