#include "screens/main_menu/starts.h"

#include "base/clock.h"
#include "base/translation.h"
#include "screens/ui/display_names.h"

Starts starts_list(const PlayerProgress *progress, bool with_saved_runs)
{
    Starts starts = {.count = 1};
    for (int32_t slot = 1; with_saved_runs && slot <= SLOT_COUNT; slot++)
        if (progress->slots[slot - 1].stage)
            starts.all[starts.count++] = (Start){START_SAVED, slot};
    for (int32_t act = 1; act <= progress->bests.furthest_act; act++)
        starts.all[starts.count++] = (Start){START_ACT, act};
    if (progress->bests.won)
        starts.all[starts.count++] = (Start){.kind = START_SECOND_HOUSE};
    return starts;
}

UiText saved_run_words(const SavedRun *saved)
{
    if (!saved->stage)
        return ui_format("%s", saved->newer_version ? TR("a newer version’s") : TR("empty"));
    return ui_format(saved->bookmark.chalk_mark == NO_THING ? TR("%s, from its start")
                                                            : TR("%s, from the chalk mark"),
                     stage_text(saved->stage->heading.title));
}

UiText start_words(Start start, const Content *content, const PlayerProgress *progress)
{
    if (start.kind == START_SECOND_HOUSE)
        return ui_format("%s", TR("a second house: faster, with more foes"));
    if (start.kind == START_SAVED)
        return ui_format(TR("slot %d: %s"), start.number,
                         saved_run_words(&progress->slots[start.number - 1]).text);
    if (start.number == 0)
        return ui_format("%s", TR("the top"));
    const ThingText *heading = &content->playlist.acts[start.number]->heading;
    return ui_format("%s, %s", stage_text(heading->title), stage_text(heading->text));
}

void start_book(Start start, const Content *content, const PlayerProgress *progress, LaunchOptions *launch)
{
    RoomSetup *setup = &launch->setup;
    setup->second_house = start.kind == START_SECOND_HOUSE;
    if (start.kind == START_SAVED) {
        room_setup_resume(setup, &progress->slots[start.number - 1]);
        launch->slot = start.number;
    } else if (start.number > 0) {
        setup->stage = content->playlist.acts[start.number];
        setup->with_scene = true;
    }
}

// Two runs may stand at the same chalk mark.
static UiText dated_words(const SavedRun *run)
{
    // TRANSLATORS: when a run was saved, as strftime takes it. Names of months would stay in English.
    Date date = clock_date(run->saved_at, ZONE_LOCAL, TR("%Y-%m-%d"));
    if (!run->stage || !run->saved_at || !date.text[0])
        return saved_run_words(run);
    return ui_format(TR("%s  ·  %s Applause  ·  %s"), stage_text(run->stage->heading.title),
                     ui_format_number(run->bookmark.run.applause).text, date.text);
}

void starts_add_slots(Menu *menu, const PlayerProgress *progress, int first_choice, const char *help_if_saved,
                      const char *help_if_empty)
{
    static const char *const LABELS[SLOT_COUNT] = {TR_LATER("Slot 1"), TR_LATER("Slot 2"),
                                                   TR_LATER("Slot 3")};
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++) {
        const SavedRun *run = &progress->slots[slot - 1];
        const char *help = run->stage ? help_if_saved : help_if_empty;
        if (run->newer_version)
            help = TR("A newer version of the game saved this, so it is left alone.");
        else if (run->guest)
            help = TR("Kept from a friend’s game. A new run may take its place.");
        menu_add(menu, first_choice + slot, TR(LABELS[slot - 1]), dated_words(run).text, help);
    }
}
