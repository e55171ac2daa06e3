// Writes a ProgressRecorder's files on a thread, so that no frame waits for the disk. Without threads it
// writes them when they are submitted. Private to this folder.
#pragma once

#include "profile/collection.h"
#include "profile/medals.h"
#include "profile/replay_list.h"
#include "profile/save_file.h"

// In the order of writing: what matters most comes first, and replays are pruned once the bests are known.
typedef enum {
    PROFILE_FILE_SAVE,
    PROFILE_FILE_BESTS,
    PROFILE_FILE_MEDALS,
    PROFILE_FILE_COLLECTION,
    PROFILE_FILE_REPLAY_LIST,
    PROFILE_FILE_COUNT
} ProfileFile;

// All that one session has to store. Writing a file twice does no harm, so one that fails is tried again.
typedef struct {
    SavedRun save;
    Role save_role;
    BestResults results;
    MedalSet medals;
    Collection collection;
    ReplayName replay_name;
    ReplaySummary replay_summary;
    bool due[PROFILE_FILE_COUNT];
} ProfileChanges;

typedef struct ProfileWriter ProfileWriter;

// It copies `slots`, which also says whose files they are. NULL if there is no memory.
ProfileWriter *profile_writer_start(const SaveSlots *slots);
// Retries what is still due, and frees the writer. False names the first file that was not written.
bool profile_writer_finish(ProfileWriter *writer, Error *error);

// Copies `changes`, and clears its `due`.
void profile_writer_submit(ProfileWriter *writer, ProfileChanges *changes);
// Queues a sentence for the player, from any thread. An empty one, or the same one again, is dropped.
void profile_writer_warn(ProfileWriter *writer, const Error *warning);
bool profile_writer_next_warning(ProfileWriter *writer, Error *warning);
