// Sends a stage to a client that lacks it, a few pieces for each Fetch.
#include "host/state.h"

static Bundle bundle_of(const Host *host, const Level *stage)
{
    int32_t index = 0;
    while (host->options.content->stages[index] != stage)
        index++;
    return host->bundles[index];
}

bool fetching_send_stage(Host *host, Peer peer, int32_t act)
{
    Caller *caller = &host->callers[peer];
    const Programme *programme = &caller->room->recorded.show.programme;
    if (act < caller->fetched_act || (act >= programme->act_count && act < ACT_REHEARSAL))
        return false;
    if (act == FETCH_DONE) {
        caller->fetched_act = FETCH_DONE + 1;
        game_room_greet(caller->room, caller->guest, 0);
        return true;
    }
    const Level *stage = programme_rules(programme, act).level;
    Bundle bundle = bundle_of(host, stage);
    if (!bundle.bytes) {
        admission_show_out(host, peer, FAREWELL_STAGE_TOO_BIG);
        return true;
    }
    bundle.filled = act == caller->fetched_act ? caller->fetched_size : 0;
    for (int i = 0; i < PIECES_PER_FETCH && bundle.filled < bundle.size; i++) {
        Packet packet;
        piece_write(&packet, &bundle);
        packet_send(&packet, host->link, peer, DELIVERY_CERTAIN);
    }
    bool whole = bundle.filled == bundle.size;
    caller->fetched_act = act + whole;
    caller->fetched_size = whole ? 0 : bundle.filled;
    host->totals.stages_sent += whole;
    if (whole)
        host_note(host, "client %d fetched the stage %s", peer, log_quoted(stage_mark(stage).name).text);
    return true;
}
