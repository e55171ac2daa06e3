// Asks a server what is on, without joining. Nothing blocks.
#pragma once

#include "base/clock.h"
#include "net/listing.h"
#include "play/trust.h"

typedef struct Inquiry Inquiry;
typedef struct Link Link;

typedef enum { INQUIRY_BUSY, INQUIRY_ANSWERED, INQUIRY_FAILED } InquiryState;

// `address` is HOST[:PORT].
Inquiry *inquiry_begin(const char *address, const Trust *trust, Error *error);
// The same over any link, which it takes over even if it fails.
Inquiry *inquiry_begin_over(Link *link, const char *server_name, const Trust *trust, Error *error);
// NULL is fine.
void inquiry_end(Inquiry *inquiry);

// Call it every frame. It gives up after 5 s of silence. To refresh, begin another.
InquiryState inquiry_update(Inquiry *inquiry, Micros now);
// Once answered.
const Listing *inquiry_listing(const Inquiry *inquiry);
int32_t inquiry_rtt_ms(const Inquiry *inquiry);
// Once failed.
const Setback *inquiry_setback(const Inquiry *inquiry);
