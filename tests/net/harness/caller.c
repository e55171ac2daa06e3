#include "harness/caller.h"

#include "net/inputs.h"
#include "net/seal.h"

#include <assert.h>

Join join_for(const Content *content, SeatWish seat, const char *stage)
{
    return (Join){.ticket = ticket_make(),
                  .content_hash = content->hash,
                  .seat = seat,
                  .room = "main",
                  .stage = stage_mark(content_find(content, stage))};
}

Link *caller_shake_hands(Tryout *tryout)
{
    assert(tryout->caller_count < TRYOUT_PEER_CAP);
    Link *link = seal_calling(fake_line_client_at(tryout->line, PERFECT_LINE, tryout->next_ip));
    tryout->callers[tryout->caller_count++] = link;
    for (LinkEvent event; !link->next(link, &event);)
        tryout_run(tryout, MILLISECONDS(1));
    return link;
}

Link *caller_connect(Tryout *tryout, const Packet *first)
{
    Link *link = caller_shake_hands(tryout);
    link->send(link, 0, first->bytes, first->size, DELIVERY_CERTAIN);
    tryout_run(tryout, MILLISECONDS(50));
    return link;
}

Link *caller_join(Tryout *tryout, Join join)
{
    Packet packet;
    join_write(&packet, &join);
    return caller_connect(tryout, &packet);
}

void caller_send_inputs(Link *link, int32_t newest, Intent intent)
{
    Inputs inputs = {.newest = newest, .count = INPUT_SPAN, .seats = {true, true}};
    for (int i = 0; i < INPUT_SPAN; i++)
        inputs.intents[0][i] = inputs.intents[1][i] = intent;
    Packet packet;
    inputs_write(&packet, &inputs);
    packet_send(&packet, link, 0, DELIVERY_ONCE);
}

Farewell caller_farewell(Link *link)
{
    Farewell farewell = {0};
    for (LinkEvent event; link->next(link, &event);) {
        Reader in = reader_on(event.bytes, event.size);
        if (event.kind == LINK_PACKET && packet_kind(&in) == SERVER_FAREWELL)
            farewell_read(&in, &farewell);
    }
    return farewell;
}
