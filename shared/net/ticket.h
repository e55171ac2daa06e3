// A secret that a client makes up when it joins, and shows to get its place back.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t bytes[16];
} Ticket;

Ticket ticket_make(void);
// In constant time.
bool ticket_equal(const Ticket *a, const Ticket *b);
// What its holder hangs up with when it leaves for good, in case its Leave is lost. No DisconnectCause is as
// high.
int32_t ticket_disconnect_reason(const Ticket *ticket);
