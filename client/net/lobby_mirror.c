#include "client/net/lobby_mirror.h"

static MirrorResult read_view(LobbyMirror *mirror, BitReader *in, Micros now)
{
    bool last = false;
    if (!lobby_view_read(in, &mirror->arriving, &last))
        return MIRROR_MALFORMED;
    if (!last)
        return MIRROR_READ;
    mirror->view = mirror->arriving;
    mirror->view_received_at = now;
    return MIRROR_NEW_VIEW;
}

MirrorResult lobby_mirror_read(LobbyMirror *mirror, int kind, BitReader *in, Micros now)
{
    if (kind == SERVER_LOBBY_VIEW)
        return read_view(mirror, in, now);
    if (kind == SERVER_STAGE_OFFER)
        return stage_offer_read(in, &mirror->offer, &(bool){false}) ? MIRROR_READ : MIRROR_MALFORMED;
    ChatLine line;
    if (!chat_line_read(in, &line))
        return MIRROR_MALFORMED;
    chat_log_add(&mirror->chat, &line, now);
    return MIRROR_READ;
}

int32_t lobby_mirror_seconds_left(const LobbyMirror *mirror, Micros now)
{
    return max_i32(mirror->view.seconds_left - (int32_t)((now - mirror->view_received_at) / SECONDS(1)), 0);
}
