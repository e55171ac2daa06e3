#include "editor/workspace.h"

#include "base/translation.h"

#include <string.h>

// A large stage takes longer to write, so it is autosaved less often.
#define AUTOSAVE_SECONDS 0.25F
#define AUTOSAVE_SECONDS_PER_TILE 2e-6F

bool workspace_open(Workspace *workspace, const UiContext *ui, Content *content, const char *path,
                    Error *error)
{
    workspace->ui = ui;
    workspace->content = content;
    workspace->draft =
        draft_file_open(&workspace->file, path, path_player_data(EDITOR_FOLDER).text, &content->cast, error);
    if (!workspace->draft)
        return false;
    palette_fill(&workspace->palette, &workspace->draft->catalogue);
    workspace->cursor = cursor_open(workspace->draft, &workspace->palette);
    workspace_refresh(workspace);
    return true;
}

void workspace_close(Workspace *workspace)
{
    Error error = {0};
    cursor_release(&workspace->cursor);
    if (!draft_file_autosave(&workspace->file, workspace->draft, &error))
        error_print("matinee", "%s", error.text);
    trail_free(&workspace->trail);
    level_destroy(workspace->preview.level);
    cursor_close(&workspace->cursor);
    draft_file_close(&workspace->file);
    draft_destroy(workspace->draft);
}

// They are listed as problems, and the rest of the stage can still be drawn.
static void drop_missing_scenery(Level *level)
{
    json_t *sets = catalogue_assets(ASSET_SET);
    json_t *pieces = catalogue_assets(ASSET_DRESSING);
    for (Room *room = level->rooms; room < level->rooms + level->room_count; room++)
        if (!catalogue_has_asset(sets, room->set, &(Error){0}))
            SDL_strlcpy(room->set, "rehearsal", sizeof room->set);
    int32_t kept = 0;
    for (int32_t at = 0; at < level->dressing_count; at++)
        if (catalogue_has_asset(pieces, level->dressing[at].name, &(Error){0}))
            level->dressing[kept++] = level->dressing[at];
    level->dressing_count = kept;
    json_decref(sets);
    json_decref(pieces);
}

static void rebuild_preview(Workspace *workspace)
{
    StagePreview *preview = &workspace->preview;
    const Content *content = workspace->content;
    level_destroy(preview->level);
    preview->level = level_build_preview(draft_document(workspace->draft), &content->cast);
    preview->revision = workspace->draft->history.revision;
    preview->serial++;
    if (!preview->level)
        return;
    drop_missing_scenery(preview->level);
    Playlist playlist;
    Rules rules = playlist_rules(&playlist, content_playlist(content, preview->level, &playlist));
    memset(&preview->state, 0, sizeof preview->state);
    preview->state.tableau.run.second_house = true;
    stage_begin(&rules, &preview->state, 1);
    preview->frame =
        (Frame){.rules = rules, .role = ROLE_AUDIENCE, .tableau = preview->state.tableau, .fraction = 1};
}

void workspace_refresh(Workspace *workspace)
{
    StagePreview *preview = &workspace->preview;
    uint64_t revision = workspace->draft->history.revision;
    bool first = preview->serial == 0;
    if (first || preview->revision != revision)
        rebuild_preview(workspace);
    if (first || (preview->checked_revision != revision && workspace->cursor.drag == DRAG_NONE)) {
        stage_check(draft_document(workspace->draft), &workspace->content->cast, &preview->problems);
        preview->bounds = stage_bounds(draft_document(workspace->draft));
        preview->checked_revision = revision;
    }
}

bool workspace_is_duel_stage(const Workspace *workspace)
{
    return workspace->preview.level && level_duel_piece(workspace->preview.level) != NO_THING;
}

bool workspace_has_unsaved(const Workspace *workspace)
{
    return draft_file_has_unsaved(&workspace->file, workspace->draft);
}

void workspace_autosave(Workspace *workspace)
{
    const Draft *draft = workspace->draft;
    float interval = AUTOSAVE_SECONDS + AUTOSAVE_SECONDS_PER_TILE * (float)(draft->width * draft->height);
    bool due = history_step(&draft->history) != workspace->file.autosaved_step &&
               ui_seconds_since(workspace->ui, workspace->autosave_seconds) >= interval;
    if (!due || draft->history.open_count > 0)
        return;
    Error error = {0};
    bool failed = !draft_file_autosave(&workspace->file, draft, &error);
    if (failed && !workspace->autosave_failed) {
        error_print("matinee", "%s", error.text);
        workspace_notify(workspace, ui_format(TR("Autosave has failed, so save often. %s"), error.text).text);
    }
    workspace->autosave_failed = failed;
    workspace->autosave_seconds = workspace->ui->seconds;
}

bool workspace_reload(Workspace *workspace, Error *error)
{
    if (!draft_file_reload(&workspace->file, workspace->draft, error))
        return false;
    selection_clear(&workspace->cursor.selection);
    workspace_notify(workspace, TR("The file has been reloaded. Undo brings back the editor's version."));
    return true;
}

void workspace_follow_file(Workspace *workspace)
{
    if (workspace->cursor.drag != DRAG_NONE || !draft_file_changed_on_disk(&workspace->file))
        return;
    if (workspace_has_unsaved(workspace) || !workspace_reload(workspace, &(Error){0}))
        workspace_notify(workspace, TR("Another program has changed the file. Saving will ask what to do."));
}

void workspace_notify(Workspace *workspace, const char *message)
{
    workspace->message = ui_format("%s", message);
    workspace->message_seconds = workspace->ui->seconds;
}

void workspace_refuse(Workspace *workspace, const char *reason)
{
    ui_play_sound(workspace->ui, SOUND_MENU_REFUSE);
    workspace_notify(workspace, reason);
}

void workspace_press(Workspace *workspace, Press press)
{
    cursor_press(&workspace->cursor, press);
    if (workspace->draft->history.open_count > 0)
        ui_play_sound(workspace->ui, press.erases ? SOUND_DUCK : SOUND_LAND);
}
