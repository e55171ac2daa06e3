#include "udp/enet_internals.h"

#include <enet/utility.h>

void internals_set_owner(ENetHost *host, void *owner)
{
    host->compressor.context = owner;
}

void *internals_owner(const ENetHost *host)
{
    return host->compressor.context;
}

void internals_limit_sizes(ENetHost *host, size_t datagram_bytes, size_t packet_bytes, size_t waiting_bytes)
{
    host->mtu = (enet_uint32)datagram_bytes;
    host->maximumPacketSize = packet_bytes;
    host->maximumWaitingData = waiting_bytes;
    // A peer copies the host's MTU only when it is reset.
    for (size_t i = 0; i < host->peerCount; i++)
        enet_peer_reset(&host->peers[i]);
}

int internals_service(ENetHost *host, ENetEvent *event, uint32_t *datagrams)
{
    host->totalReceivedPackets = 0;
    int result = enet_host_service(host, event, 0);
    *datagrams = host->totalReceivedPackets;
    return result;
}

static bool is_free(const ENetPeer *peer)
{
    return peer->state == ENET_PEER_STATE_DISCONNECTED;
}

void internals_hide_unused_slots(ENetHost *host)
{
    while (host->peerCount > 1 && is_free(&host->peers[host->peerCount - 1]))
        host->peerCount--;
}

ENetPeer *internals_reserve_slot(ENetHost *host, size_t slot_count)
{
    for (size_t i = 0; i < slot_count; i++) {
        if (is_free(&host->peers[i])) {
            host->peerCount = ENET_MAX(host->peerCount, i + 1);
            return &host->peers[i];
        }
    }
    return NULL;
}

bool internals_has_peers(const ENetHost *host)
{
    for (size_t i = 0; i < host->peerCount; i++) {
        if (!is_free(&host->peers[i]))
            return true;
    }
    return false;
}

void internals_disconnect_all(ENetHost *host)
{
    for (ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++)
        enet_peer_disconnect_now(peer, peer->data ? 0 : peer->eventData);
}

void internals_cap_round_trip(ENetPeer *peer, uint32_t longest_ms)
{
    peer->roundTripTime = ENET_MIN(peer->roundTripTime, longest_ms);
    peer->roundTripTimeVariance = ENET_MIN(peer->roundTripTimeVariance, longest_ms / 8);
}

void internals_cap_resend_wait(ENetPeer *peer, uint32_t longest_ms)
{
    ENetList *sent = &peer->sentReliableCommands;
    if (enet_list_empty(sent) || enet_list_front(sent) != enet_list_back(sent))
        return;
    ENetOutgoingCommand *command = enet_list_front(sent);
    command->roundTripTimeout = ENET_MIN(command->roundTripTimeout, longest_ms);
    peer->nextTimeout = command->sentTime + command->roundTripTimeout;
}

bool internals_is_for_no_peer(const uint8_t *bytes, size_t size)
{
    return size >= 2 &&
           ((bytes[0] << 8 | bytes[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID) == ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

bool internals_is_connect(const uint8_t *bytes, size_t size)
{
    return internals_is_for_no_peer(bytes, size) && size >= sizeof(ENetProtocolConnect);
}
