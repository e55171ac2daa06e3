#include "play/inquiry.h"

#include "base/words.h"
#include "net/dial.h"
#include "net/seal.h"
#include "play/call.h"

#include <stdio.h>
#include <stdlib.h>

struct Inquiry {
    Link *link;
    ServerName server;
    Trust trust;
    InquiryState state;
    bool begun, opened;
    Micros now, silence, round_trip;
    Setback setback;
    Listing listing;
};

Inquiry *inquiry_begin_over(Link *link, const char *server_name, const Trust *trust, Error *error)
{
    link = call_seal(link, error);
    Inquiry *inquiry = link ? calloc(1, sizeof *inquiry) : NULL;
    if (inquiry) {
        inquiry->link = link;
        inquiry->trust = *trust;
        snprintf(inquiry->server.text, sizeof inquiry->server.text, "%s", server_name);
    } else if (link) {
        link->destroy(link);
        error_set(error, TR("out of memory"));
    }
    return inquiry;
}

Inquiry *inquiry_begin(const char *address, const Trust *trust, Error *error)
{
    Address server;
    if (!address_parse(address, &server, error))
        return NULL;
    return inquiry_begin_over(dial(&server, error), call_name(&server).text, trust, error);
}

void inquiry_end(Inquiry *inquiry)
{
    if (inquiry)
        inquiry->link->destroy(inquiry->link);
    free(inquiry);
}

static void fail(Inquiry *inquiry, Setback setback)
{
    inquiry->state = INQUIRY_FAILED;
    inquiry->setback = setback;
}

static void ask(Inquiry *inquiry)
{
    Fingerprint key = seal_server_key(inquiry->link);
    if (!trust_check(&inquiry->trust, inquiry->server.text, &key, &inquiry->setback)) {
        inquiry->state = INQUIRY_FAILED;
        return;
    }
    inquiry->opened = true;
    inquiry->round_trip = inquiry->silence / 2; // connecting, and the handshake
    inquiry->silence = 0;
    PasswordProof proof = call_proof(inquiry->link, &inquiry->trust);
    Packet packet;
    inquire_write(&packet, &proof);
    packet_send(&packet, inquiry->link, 0, DELIVERY_CERTAIN);
    inquiry->link->flush(inquiry->link);
}

static void hear_packet(Inquiry *inquiry, Reader *in)
{
    int kind = packet_kind(in);
    Farewell farewell;
    bool last = false;
    if (kind == SERVER_FAREWELL && farewell_read(in, &farewell))
        fail(inquiry, setback_of_farewell(inquiry->server.text, farewell, "", false));
    else if (kind != SERVER_LISTING || !inquiry->opened || !listing_read(in, &inquiry->listing, &last))
        fail(inquiry, setback_of_nonsense(inquiry->server.text));
    else if (last)
        inquiry->state = INQUIRY_ANSWERED;
    // Either measure may include a packet that was sent again, or a wait.
    if (inquiry->silence < inquiry->round_trip)
        inquiry->round_trip = inquiry->silence;
}

static void hear_event(Inquiry *inquiry, const LinkEvent *event)
{
    Reader in = reader_on(event->bytes, event->size);
    if (event->kind == LINK_OPENED)
        ask(inquiry);
    else if (event->kind == LINK_PACKET)
        hear_packet(inquiry, &in);
    else if (event->kind == LINK_CLOSED)
        fail(inquiry, setback_of_farewell(inquiry->server.text, call_hung_up(event), "", false));
    else
        fail(inquiry, setback_of_no_such_host(inquiry->server.text));
}

InquiryState inquiry_update(Inquiry *inquiry, Micros now)
{
    Micros gap = inquiry->begun ? now - inquiry->now : 0;
    inquiry->begun = true;
    inquiry->now = now;
    inquiry->silence += gap < LISTENING_GAP ? gap : LISTENING_GAP;
    inquiry->link->receive(inquiry->link);
    for (LinkEvent event; inquiry->link->next(inquiry->link, &event);) {
        if (inquiry->state == INQUIRY_BUSY)
            hear_event(inquiry, &event);
    }
    if (inquiry->state == INQUIRY_BUSY && inquiry->silence >= SECONDS(PATIENCE_SECONDS))
        fail(inquiry, setback_of_silence(inquiry->server.text));
    return inquiry->state;
}

const Listing *inquiry_listing(const Inquiry *inquiry)
{
    return &inquiry->listing;
}

int32_t inquiry_rtt_ms(const Inquiry *inquiry)
{
    return (int32_t)(inquiry->round_trip / MILLISECONDS(1));
}

const Setback *inquiry_setback(const Inquiry *inquiry)
{
    return &inquiry->setback;
}
