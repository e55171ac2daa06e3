#include "harness/raw_client.h"

#include "net/input_packet.h"
#include "net/secure_link.h"

#include <assert.h>

Join join_for(const Content *content, SeatChoice seat, const char *stage)
{
    return (Join){.ticket = ticket_make(),
                  .content_hash = content->hash,
                  .seat = seat,
                  .room = "main",
                  .stage = stage_id(content_find(content, stage))};
}

Link *raw_client_handshake(NetFixture *net)
{
    assert(net->raw_client_count < NET_FIXTURE_PEER_CAP);
    Link *link = secure_link_client(simulated_network_client_at(net->network, PERFECT_NETWORK, net->next_ip));
    net->raw_clients[net->raw_client_count++] = link;
    for (LinkEvent event; !link->next(link, &event);)
        net_fixture_run(net, MILLISECONDS(1));
    return link;
}

Link *raw_client_connect(NetFixture *net, const Packet *first)
{
    Link *link = raw_client_handshake(net);
    link->send(link, 0, first->bytes, first->size, RELIABLE);
    net_fixture_run(net, MILLISECONDS(50));
    return link;
}

Link *raw_client_join(NetFixture *net, Join join)
{
    Packet packet;
    join_write(&packet, &join);
    return raw_client_connect(net, &packet);
}

void raw_client_send_inputs(Link *link, int32_t newest, Intent intent)
{
    InputPacket inputs = {.newest = newest, .count = INPUTS_PER_PACKET, .seats = {true, true}};
    for (int i = 0; i < INPUTS_PER_PACKET; i++)
        inputs.intents[0][i] = inputs.intents[1][i] = intent;
    Packet packet;
    input_packet_write(&packet, &inputs);
    packet_send(&packet, link, 0, UNRELIABLE);
}

Disconnect raw_client_read_disconnect(Link *link)
{
    Disconnect disconnect = {0};
    for (LinkEvent event; link->next(link, &event);) {
        BitReader in = reader_on(event.bytes, event.size);
        if (event.kind == LINK_PACKET && packet_kind(&in) == SERVER_DISCONNECT)
            disconnect_read(&in, &disconnect);
    }
    return disconnect;
}
