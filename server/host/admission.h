// Who may join which room, or see the list of rooms: passwords, room codes, tickets, locks and removals.
#pragma once

#include "host/uploads.h"

typedef struct {
    const HostOptions *options;
    Connections *connections;
    Rooms *rooms;
    GuessLimiter *guesses;
    Uploads *uploads;
    int64_t joins, resumes;
} Admission;

// Puts the client in a room, sends it the listing, or disconnects it with the cause. If the request holds a
// guess and its address must wait, that happens in a later admission_serve_waiting.
void admission_handle_request(Admission *admission, const FirstRequest *request, Micros now);
void admission_serve_waiting(Admission *admission, Micros now);
// For a Join whose stage has been uploaded and accepted. Takes ownership of `stage`.
void admission_finish_upload(Admission *admission, FirstRequest *request, BroughtStage *stage, Micros now);
// Does nothing unless the client owns its room.
void admission_apply_room_command(Admission *admission, Peer peer, RoomCommand command);
