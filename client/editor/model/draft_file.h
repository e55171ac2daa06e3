// A draft's file, and the autosave that preserves unsaved work through a crash.
#pragma once

#include "base/paths.h"
#include "editor/model/draft.h"

typedef struct {
    Path path, autosave_path;
    uint64_t file_hash;                  // of the file as last read or written; 0 if there was none
    uint64_t saved_step, autosaved_step; // from history_step
    json_t *recovered;                   // an earlier session's autosave, until it is restored or discarded
    uint64_t recovered_file_hash;        // of the file on which that work was based
    Error notice;                        // empty, or what was done with an unreadable autosave
    bool autosave_is_newer_format;       // a newer game wrote it, so it is left alone
} DraftFile;

// A missing file gives a new stage, and is not created until it is saved. NULL comes with an error that names
// the file and the cause.
Draft *draft_file_open(DraftFile *file, const char *path, const char *autosave_folder, const Cast *cast,
                       Error *error);
void draft_file_close(DraftFile *file);
// The file's name, without its folder.
const char *draft_file_name(const DraftFile *file);

bool draft_file_has_unsaved(const DraftFile *file, const Draft *draft);
// Whether another program has written the file. Check this before draft_file_save.
bool draft_file_changed_on_disk(const DraftFile *file);
bool draft_file_save(DraftFile *file, Draft *draft, Error *error);
// Saves under an unused name in the same folder, which becomes the draft's file.
bool draft_file_save_copy(DraftFile *file, Draft *draft, Error *error);
// Reads the file again, as an edit that can be undone.
bool draft_file_reload(DraftFile *file, Draft *draft, Error *error);

// Updates the autosave if it is out of date. Call it between undo steps.
bool draft_file_autosave(DraftFile *file, const Draft *draft, Error *error);
// Restores `recovered`, as an edit that can be undone.
void draft_file_recover(DraftFile *file, Draft *draft);
// Deletes the autosave, and drops `recovered`.
void draft_file_discard_autosave(DraftFile *file, const Draft *draft);
