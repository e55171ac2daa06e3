// Stores a player's progress from one session in a room: the save, best results, medals, stars, pages and
// the replay. It works from confirmed snapshots alone.
//
//     progress_recorder_open; net_client_join with progress_recorder_replay_path; each frame
//     progress_recorder_update, then progress_recorder_next_message; net_client_leave;
//     progress_recorder_close.
#pragma once

#include "content/content.h"
#include "net/room_setup.h"
#include "profile/collection.h"
#include "profile/medals.h"
#include "profile/save_file.h"

typedef struct ProgressRecorder ProgressRecorder;

typedef struct {
    ProfileOwner owner;
    // With SLOT_UNCHOSEN, Tansy saves in the first. An Understudy saves in a spare one, if there is any.
    int32_t slot;
    bool spare_only;         // so does Tansy, unless the room resumes her save
    const RoomSetup *setup;  // as asked of the room
    const char *record_path; // the player's own choice, or NULL; the replay list gets a copy
} ProgressOptions;

// `content` must outlive it. NULL only if there is no memory.
ProgressRecorder *progress_recorder_open(const Content *content, const ProgressOptions *options,
                                         Error *error);
// After net_client_leave. It waits for the disk. False names what could not be written. NULL is fine.
bool progress_recorder_close(ProgressRecorder *recorder, Error *error);

// For JoinOptions.record_path. NULL, with a message, if no file could be made.
const char *progress_recorder_replay_path(const ProgressRecorder *recorder);

// Who has each seat.
typedef enum { OCCUPANT_REMOTE, OCCUPANT_PLAYER, OCCUPANT_LOCAL_BOT } SeatOccupant;

typedef struct {
    const Playlist *playlist;
    const Tableau *confirmed;
    const Roster *roster;
    SeatOccupant occupants[SEAT_COUNT]; // --autoplay's bot counts as the player
} ProgressInput;

// Once a frame, from NET_CLIENT_PLAYING, in every phase and every seat. With threads, it never waits for the
// disk.
void progress_recorder_update(ProgressRecorder *recorder, const ProgressInput *input);

typedef struct {
    Medal medal;   // just earned for the first time, or NO_MEDAL
    Error warning; // or else a whole sentence for the player
} ProgressMessage;

// Call it until it is false.
bool progress_recorder_next_message(ProgressRecorder *recorder, ProgressMessage *message);
// With all that this session has added. NULL while the room is not playing the show.
const Collection *progress_recorder_collection(const ProgressRecorder *recorder);
// At an ending: this run has the most Applause yet for the show, or for a custom stage.
bool progress_recorder_is_new_best(const ProgressRecorder *recorder);
