// A seat's ticket, kept in the player's data folder so that a game which is started again gets its seat back.
// It is locked while its game runs, so a second copy never takes the seat from the first. If it cannot be
// read or written, the player only has to wait for the seat like anyone else, so no fault is reported.
#pragma once

#include "base/disk.h"
#include "net/room_setup.h"
#include "net/ticket.h"

// All zeros is none.
typedef struct {
    DiskFolder *lock;
    Path folder;
} TicketFile;

// Takes up one that was left for a seat which would meet that wish. `room` is a name or a code.
bool ticket_file_claim(TicketFile *kept, const char *server_name, const char *room, SeatChoice wish,
                       Ticket *ticket);
// `kept` is none.
void ticket_file_store(TicketFile *kept, const char *server_name, const char *room, Role role,
                       const Ticket *ticket);
// Both make it none. The first leaves its file for the next game.
void ticket_file_release(TicketFile *kept);
void ticket_file_delete(TicketFile *kept);
