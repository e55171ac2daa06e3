// The player's own stage files, in an online room: bringing one, finding the one to edit, and keeping a
// stage that was fetched.
#pragma once

#include "net/lobby_view.h"
#include "screens/main_menu/stage_list.h"
#include "screens/session/game_session.h"

enum { SENT_STAGE_CAP = 16 };

// Its owner may read any member.
typedef struct {
    const Content *content;
    GameSession *session;
    StageList list;
    // A file that the list lacks, from a flag or the editor. The path is "" if there is none.
    Path outside_path;
    StageLabel outside;

    Path waiting_path; // to be sent as soon as it can be, or ""
    bool sending;
    RoomSetup setup; // to choose it with
    // The last few that were sent. They come back as downloads, and need no keeping.
    int32_t sent_count;
    StageId sent[SENT_STAGE_CAP];

    Error message; // for the player; the owner shows and clears it
} OwnStages;

// NULL if out of memory. Free it with `free`.
OwnStages *own_stages_create(const Content *content, GameSession *session);
void own_stages_rescan(OwnStages *own);
// Once a frame in the lobby. It reads one more file, and follows an upload.
void own_stages_update(OwnStages *own);

// Uploads that file, and then makes it the room's choice.
void own_stages_bring(OwnStages *own, const char *path, const RoomSetup *setup);
bool own_stages_are_sending(const OwnStages *own);
// The player's file of that stage, or "" if they have none that they may change.
Path own_stages_file_of(const OwnStages *own, const StageId *stage);

// The last match's stage, if it was fetched and the player has no copy. Or else NULL.
const Level *own_stages_keepable(const OwnStages *own);
void own_stages_keep(OwnStages *own);
