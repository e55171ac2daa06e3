// The thread that writes a ProgressRecorder's files, so that no frame waits for the disk. Private to this
// folder.
#pragma once

#include "content/content.h"
#include "profile/medals.h"
#include "profile/replay_list.h"
#include "profile/save_file.h"

// In the order of writing: what matters most comes first, and the shelf is pruned once the bests are known.
typedef enum {
    PROFILE_FILE_SAVE,
    PROFILE_FILE_BESTS,
    PROFILE_FILE_MEDALS,
    PROFILE_FILE_REPLAY_LIST,
    PROFILE_FILE_COUNT
} ProfileFile;

// All that a visit has to keep. Writing an entry twice does no harm, so one that fails is simply tried again.
typedef struct {
    SavedRun save;
    BestResults results;
    MedalSet medals;
    ReplayName reel;
    ReplaySummary label;
    bool due[PROFILE_FILE_COUNT];
} ProfileChanges;

typedef struct ProfileWriter ProfileWriter;

ProfileWriter *profile_writer_start(const Content *content, ProfileOwner owner, Error *error);
// Tries once more what is still due, and frees it. False names the first that was not written.
bool profile_writer_finish(ProfileWriter *writer, Error *error);

// Copies the ledger, and clears its `due`.
void profile_writer_submit(ProfileWriter *writer, ProfileChanges *changes);
// Sentences for the player, from any thread. The same one is not told twice running.
void profile_writer_warn(ProfileWriter *writer, const Error *trouble);
bool profile_writer_next_warning(ProfileWriter *writer, Error *trouble);
