// A draft's file, and the spare copy of its unsaved work that outlives a crash.
#pragma once

#include "base/paths.h"
#include "editor/model/draft.h"

typedef struct {
    Path path, spare_path;
    uint64_t known_hash; // of the file as last read or written; 0 if there was none
    uint64_t saved_step, spared_step;
    json_t *found; // unsaved work from another time, until it is taken up or thrown away
    uint64_t found_hash;
    Error notice;          // empty, or what became of a spare copy that could not be read
    bool spare_is_foreign; // a newer version's, and so left alone
} DraftFile;

// A missing file gives a new stage, and is not made until it is saved. NULL comes with an error that names
// the file and the cause. Spare copies are kept in `spares`.
Draft *draft_file_open(DraftFile *file, const char *path, const char *spares, const Cast *cast, Error *error);
void draft_file_close(DraftFile *file);
// The file's own name, without its folder.
const char *draft_file_name(const DraftFile *file);

bool draft_file_has_unsaved(const DraftFile *file, const Draft *draft);
// Whether something else has written the file since. Ask before draft_file_save.
bool draft_file_changed_on_disk(const DraftFile *file);
bool draft_file_save(DraftFile *file, Draft *draft, Error *error);
// Saves under a free name beside the file, which becomes the draft's own.
bool draft_file_save_beside(DraftFile *file, Draft *draft, Error *error);
// Reads the file again, as an edit that can be undone.
bool draft_file_reload(DraftFile *file, Draft *draft, Error *error);

// Brings the spare copy up to date. Call it between steps; it does nothing if there is no need.
bool draft_file_keep_spare(DraftFile *file, const Draft *draft, Error *error);
// As an edit that can be undone.
void draft_file_take_up_found(DraftFile *file, Draft *draft);
// Throws away the spare copy, and whatever was found in it.
void draft_file_drop_spare(DraftFile *file, const Draft *draft);
