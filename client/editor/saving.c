// Saving and leaving, and the questions that come with them.
#include "editor/bench.h"

#include "base/translation.h"

#include <stdio.h>

// A large stage takes longer to write, so its spare copy is made less often.
#define SPARE_SECONDS 0.25F
#define SPARE_SECONDS_PER_TILE 2e-6F

static void leave(Editor *editor)
{
    editor->wish = editor->quits ? SCREEN_QUIT : SCREEN_DONE;
}

static void after_saving(Editor *editor, bool saved, const Error *error)
{
    if (!saved) {
        bench_show_error(
            editor,
            ui_format(TR("The stage was not saved. Your work is still on the bench.\n%s"), error->text).text);
        return;
    }
    bench_show_card(editor, CARD_NONE);
    bench_refresh(editor);
    ui_play_sound(editor->kit, SOUND_CHALK_MARK);
    bench_tell(editor, ui_format(editor->parsed.problems.count ? TR("Saved as %s, problems and all.")
                                                               : TR("Saved as %s."),
                                 draft_file_name(&editor->file))
                           .text);
    if (editor->after_saving == DO_LEAVE)
        leave(editor);
    else if (editor->after_saving == DO_HOST)
        editor->wish = SCREEN_LAUNCH;
}

void saving_begin(Editor *editor, CommandKind then)
{
    cursor_release(&editor->cursor);
    editor->after_saving = then;
    if (draft_file_changed_on_disk(&editor->file))
        bench_show_card(editor, CARD_CONFLICT);
    else
        saving_answer(editor, DO_SAVE_OVER);
}

static bool reload(Editor *editor, Error *error)
{
    if (!draft_file_reload(&editor->file, editor->draft, error))
        return false;
    selection_clear(&editor->cursor.selection);
    bench_tell(editor, TR("The file has been read again. Undo brings back what was on the bench."));
    return true;
}

void saving_answer(Editor *editor, CommandKind answer)
{
    DraftFile *file = &editor->file;
    Error error = {0};
    bench_show_card(editor, CARD_NONE);
    switch (answer) {
    case DO_SAVE_OVER:
        after_saving(editor, draft_file_save(file, editor->draft, &error), &error);
        break;
    case DO_SAVE_BESIDE:
        after_saving(editor, draft_file_save_beside(file, editor->draft, &error), &error);
        break;
    case DO_RELOAD:
        if (!reload(editor, &error))
            bench_show_error(editor, error.text);
        break;
    case DO_TAKE_UP:
        draft_file_take_up_found(file, editor->draft);
        bench_tell(editor, TR("Your work is back, and not yet saved."));
        break;
    case DO_THROW_AWAY:
        draft_file_drop_spare(file, editor->draft);
        break;
    default:
        draft_file_drop_spare(file, editor->draft);
        leave(editor);
        break;
    }
}

void saving_check_disk(Editor *editor)
{
    if (editor->card != CARD_NONE || editor->cursor.drag != DRAG_NONE ||
        !draft_file_changed_on_disk(&editor->file))
        return;
    if (draft_file_has_unsaved(&editor->file, editor->draft) || !reload(editor, &(Error){0}))
        bench_tell(editor, TR("Another program has changed the file. Saving will ask what to do."));
}

void saving_keep_spare(Editor *editor)
{
    const Draft *draft = editor->draft;
    float rest = SPARE_SECONDS + SPARE_SECONDS_PER_TILE * (float)(draft->width * draft->height);
    bool due = history_step(&draft->history) != editor->file.spared_step &&
               ui_seconds_since(editor->kit, editor->spared_at) >= rest;
    if (!due || draft->history.open_count > 0)
        return;
    Error error = {0};
    bool failed = !draft_file_keep_spare(&editor->file, draft, &error);
    if (failed && !editor->spare_failed) {
        error_print("matinee", "%s", error.text);
        bench_tell(editor, ui_format(TR("Save often: no spare copy can be kept. %s"), error.text).text);
    }
    editor->spare_failed = failed;
    editor->spared_at = editor->kit->seconds;
}
