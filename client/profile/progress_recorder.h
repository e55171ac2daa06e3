// Keeps all that a player takes home from one visit to a room: the save, bests, medals and the replay.
// It works from confirmed tableaux alone, and writes on a thread of its own.
//
//     progress_recorder_open; net_client_join with progress_recorder_replay_path; each frame
//     progress_recorder_update, then progress_recorder_next_message; net_client_leave;
//     progress_recorder_close.
#pragma once

#include "content/content.h"
#include "net/room_setup.h"
#include "profile/medals.h"
#include "profile/save_file.h"

typedef struct ProgressRecorder ProgressRecorder;

typedef struct {
    ProfileOwner owner;
    // With SLOT_UNCHOSEN, Tansy saves in the first. An Understudy saves in a spare one, if there is any.
    int32_t slot;
    bool spare_only;          // so does Tansy, also if the room turns out not to have taken up her save
    const RoomSetup *opening; // as asked of the room
    const char *record_path;  // the player's own choice, or NULL; the shelf gets a copy
} ProgressOptions;

// `content` must outlive it. NULL only if memory or threads have run out.
ProgressRecorder *progress_recorder_open(const Content *content, const ProgressOptions *options,
                                         Error *error);
// After net_client_leave. It waits for the disk. False names what could not be kept. NULL is fine.
bool progress_recorder_close(ProgressRecorder *recorder, Error *error);

// For JoinOptions.record_path. NULL if the shelf has no room, which progress_recorder_next_message tells.
const char *progress_recorder_replay_path(const ProgressRecorder *recorder);

// Who has each seat.
typedef enum { OCCUPANT_REMOTE, OCCUPANT_PLAYER, OCCUPANT_LOCAL_BOT } SeatOccupant;

typedef struct {
    const Playlist *programme;
    const Tableau *confirmed;
    const Roster *company;
    SeatOccupant occupants[SEAT_COUNT]; // --autoplay's bot counts as the player
} ProgressInput;

// Once a frame, from NET_CLIENT_PLAYING, in every phase and every seat. It never waits for the disk.
void progress_recorder_update(ProgressRecorder *recorder, const ProgressInput *input);

typedef struct {
    Medal medal;   // just earned for the first time, or NO_MEDAL
    Error warning; // or else a whole sentence for the player
} ProgressMessage;

// Call it until it is false.
bool progress_recorder_next_message(ProgressRecorder *recorder, ProgressMessage *news);
// At an ending: this run has the most Applause yet for the show, or for a stage of one's own.
bool progress_recorder_is_new_best(const ProgressRecorder *recorder);
