// Saving and leaving, and the questions that come with them.
#include "editor/bench.h"

#include "base/words.h"

#include <stdio.h>

// A large stage takes longer to write, so its spare copy is made less often.
#define SPARE_SECONDS 0.25F
#define SPARE_SECONDS_PER_TILE 2e-6F

static void leave(Bench *bench)
{
    bench->wish = bench->quits ? SCREEN_QUITS : SCREEN_DONE;
}

static void after_saving(Bench *bench, bool saved, const Error *error)
{
    if (!saved) {
        bench_show_error(
            bench,
            phrase(TR("The stage was not saved. Your work is still on the bench.\n%s"), error->text).text);
        return;
    }
    bench_show_card(bench, CARD_NONE);
    bench_refresh(bench);
    kit_sound(bench->kit, SOUND_CHALK_MARK);
    bench_tell(bench, phrase(bench->parsed.problems.count ? TR("Saved as %s, problems and all.")
                                                          : TR("Saved as %s."),
                             draft_file_name(&bench->file))
                          .text);
    if (bench->after_saving == DO_LEAVE)
        leave(bench);
    else if (bench->after_saving == DO_HOST)
        bench->wish = SCREEN_BOOKS;
}

void saving_begin(Bench *bench, CommandKind then)
{
    cursor_release(&bench->cursor);
    bench->after_saving = then;
    if (draft_file_changed_on_disk(&bench->file))
        bench_show_card(bench, CARD_CONFLICT);
    else
        saving_answer(bench, DO_SAVE_OVER);
}

static bool reload(Bench *bench, Error *error)
{
    if (!draft_file_reload(&bench->file, bench->draft, error))
        return false;
    selection_clear(&bench->cursor.selection);
    bench_tell(bench, TR("The file has been read again. Undo brings back what was on the bench."));
    return true;
}

void saving_answer(Bench *bench, CommandKind answer)
{
    DraftFile *file = &bench->file;
    Error error = {0};
    bench_show_card(bench, CARD_NONE);
    switch (answer) {
    case DO_SAVE_OVER:
        after_saving(bench, draft_file_save(file, bench->draft, &error), &error);
        break;
    case DO_SAVE_BESIDE:
        after_saving(bench, draft_file_save_beside(file, bench->draft, &error), &error);
        break;
    case DO_RELOAD:
        if (!reload(bench, &error))
            bench_show_error(bench, error.text);
        break;
    case DO_TAKE_UP:
        draft_file_take_up_found(file, bench->draft);
        bench_tell(bench, TR("Your work is back, and not yet saved."));
        break;
    case DO_THROW_AWAY:
        draft_file_drop_spare(file, bench->draft);
        break;
    default:
        draft_file_drop_spare(file, bench->draft);
        leave(bench);
        break;
    }
}

void saving_check_disk(Bench *bench)
{
    if (bench->card != CARD_NONE || bench->cursor.drag != DRAG_NONE ||
        !draft_file_changed_on_disk(&bench->file))
        return;
    if (draft_file_has_unsaved(&bench->file, bench->draft) || !reload(bench, &(Error){0}))
        bench_tell(bench, TR("Another program has changed the file. Saving will ask what to do."));
}

void saving_keep_spare(Bench *bench)
{
    const Draft *draft = bench->draft;
    float rest = SPARE_SECONDS + SPARE_SECONDS_PER_TILE * (float)(draft->width * draft->height);
    bool due = history_step(&draft->history) != bench->file.spared_step &&
               kit_since(bench->kit, bench->spared_at) >= rest;
    if (!due || draft->history.open_count > 0)
        return;
    Error error = {0};
    bool failed = !draft_file_keep_spare(&bench->file, draft, &error);
    if (failed && !bench->spare_failed) {
        fprintf(stderr, "matinee: %s\n", error.text);
        bench_tell(bench, phrase(TR("Save often: no spare copy can be kept. %s"), error.text).text);
    }
    bench->spare_failed = failed;
    bench->spared_at = bench->kit->seconds;
}
