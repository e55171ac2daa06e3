// The open stage, which every part of the editor's screen works on: its draft, file and cursor, what the game
// makes of it, and the latest message to the user.
#pragma once

#include "client/net/frame.h"
#include "content/content.h"
#include "content/stage_load.h"
#include "editor/model/cursor.h"
#include "editor/model/draft_file.h"
#include "editor/model/trail.h"
#include "screens/ui/widgets.h"
#include "sim/stage.h"

// Under the player's data folder. It holds autosaves, and the replay of the last proof.
#define EDITOR_FOLDER "bench"

// The draft as the game reads it, kept up to date by workspace_refresh.
typedef struct {
    Level *level; // only for drawing; NULL if the map is unreadable
    StageState state;
    Frame frame;
    uint64_t revision; // of the draft, when `level` was built
    uint64_t serial;   // differs for each `level`
    Problems problems;
    Box bounds;                // in tiles; the empty padding beyond them is not played
    uint64_t checked_revision; // lags behind `revision` during a drag
} StagePreview;

typedef struct {
    const UiContext *ui;
    Content *content;
    Draft *draft;
    DraftFile file;
    Palette palette;
    Cursor cursor;
    StagePreview preview;
    Trail trail;       // of the last test play or proof
    bool trail_failed; // it is that of a proof which found no route
    UiText message;
    double message_seconds, autosave_seconds; // when each last happened, on the UI's clock
    bool autosave_failed;
} Workspace;

// It must not move afterwards. False comes with an error that names the file, and needs no closing.
bool workspace_open(Workspace *workspace, const UiContext *ui, Content *content, const char *path,
                    Error *error);
// Autosaves any unsaved work.
void workspace_close(Workspace *workspace);
void workspace_refresh(Workspace *workspace);
bool workspace_is_duel_stage(const Workspace *workspace);
bool workspace_has_unsaved(const Workspace *workspace);
// Call it once a frame. It writes only when an autosave is due.
void workspace_autosave(Workspace *workspace);
// Reads the file again, as an edit that can be undone.
bool workspace_reload(Workspace *workspace, Error *error);
// Reloads a file that another program has saved, unless that would lose work.
void workspace_follow_file(Workspace *workspace);

// Shows a message over the stage for a few seconds.
void workspace_notify(Workspace *workspace, const char *message);
// The same, with the sound of a refusal.
void workspace_refuse(Workspace *workspace, const char *reason);
// cursor_press, with a sound if it edits anything.
void workspace_press(Workspace *workspace, Press press);
