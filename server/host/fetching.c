// Sends a stage to a client that lacks it, a few pieces for each Fetch.
#include "host/state.h"

static CompressedStage bundle_of(const Host *host, const Level *stage)
{
    int32_t index = 0;
    while (host->options.content->stages[index] != stage)
        index++;
    return host->bundles[index];
}

bool fetching_send_stage(Host *host, Peer peer, int32_t act)
{
    Connection *connection = &host->connections[peer];
    const Playlist *playlist = &connection->room->recorded.show.programme;
    if (act < connection->fetched_act || (act >= playlist->act_count && act < ACT_REHEARSAL))
        return false;
    if (act == FETCH_DONE) {
        connection->fetched_act = FETCH_DONE + 1;
        game_room_send_welcome(connection->room, connection->member, 0);
        return true;
    }
    const Level *stage = playlist_rules(playlist, act).level;
    CompressedStage compressed = bundle_of(host, stage);
    if (!compressed.bytes) {
        admission_show_out(host, peer, DISCONNECT_STAGE_TOO_BIG);
        return true;
    }
    compressed.transferred = act == connection->fetched_act ? connection->fetched_size : 0;
    for (int i = 0; i < PIECES_PER_FETCH && compressed.transferred < compressed.size; i++) {
        Packet packet;
        piece_write(&packet, &compressed);
        packet_send(&packet, host->link, peer, RELIABLE);
    }
    bool whole = compressed.transferred == compressed.size;
    connection->fetched_act = act + whole;
    connection->fetched_size = whole ? 0 : compressed.transferred;
    host->totals.stages_sent += whole;
    if (whole)
        host_log(host, "client %d fetched the stage %s", peer, log_quoted(stage_id(stage).name).text);
    return true;
}
