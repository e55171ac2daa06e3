// A seat's ticket, stored in the player's data folder so that a restarted game gets its seat back.
// It is locked while its game runs, so a second copy never takes the seat from the first. If it cannot be
// read or written, the player only has to wait for the seat like anyone else, so no error is reported.
#pragma once

#include "base/disk.h"
#include "net/address.h"
#include "net/room_setup.h"
#include "net/ticket.h"

// All zeros holds no file.
typedef struct {
    DiskFolder *lock;
    Path folder;
} TicketFile;

// Locks and reads a ticket that was stored for a seat which matches `choice`. `room` is a name or a code.
bool ticket_file_claim(TicketFile *file, const Address *server, const char *room, SeatChoice choice,
                       Ticket *ticket);
// `file` must hold none.
void ticket_file_store(TicketFile *file, const Address *server, const char *room, Role role,
                       const Ticket *ticket);
// After either it holds none. The first leaves the file on disk, for the next run of the game.
void ticket_file_release(TicketFile *file);
void ticket_file_delete(TicketFile *file);
