#include "net/ticket.h"

#include "net/bitstream.h"
#include "net/server_key.h"

#include <sodium.h>

Ticket ticket_make(void)
{
    crypto_library_init();
    Ticket ticket;
    randombytes_buf(ticket.bytes, sizeof ticket.bytes);
    return ticket;
}

bool ticket_equal(const Ticket *a, const Ticket *b)
{
    return sodium_memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0;
}

int32_t ticket_disconnect_reason(const Ticket *ticket)
{
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, ticket->bytes, sizeof ticket->bytes, NULL, 0);
    BitReader in = reader_on(hash, sizeof hash);
    return (int32_t)(reader_bits(&in, 30) | 1U << 30);
}
