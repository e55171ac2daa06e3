// A secret that a client generates when it joins, and sends again to get its seat back.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t bytes[16];
} Ticket;

Ticket ticket_make(void);
// In constant time.
bool ticket_equal(const Ticket *a, const Ticket *b);
// The reason that its holder disconnects with when it leaves for good, in case its Leave is lost. No
// DisconnectCause is as high.
int32_t ticket_disconnect_reason(const Ticket *ticket);
