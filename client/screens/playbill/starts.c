#include "screens/playbill/starts.h"

#include "base/clock.h"
#include "base/words.h"
#include "screens/kit/names.h"

Starts starts_list(const Career *career, bool with_saved_runs)
{
    Starts starts = {.count = 1};
    for (int32_t slot = 1; with_saved_runs && slot <= SLOT_COUNT; slot++)
        if (career->slots[slot - 1].stage)
            starts.all[starts.count++] = (Start){START_SAVED, slot};
    for (int32_t act = 1; act <= career->bests.furthest_act; act++)
        starts.all[starts.count++] = (Start){START_ACT, act};
    if (career->bests.won)
        starts.all[starts.count++] = (Start){.kind = START_SECOND_HOUSE};
    return starts;
}

Phrase saved_run_words(const SavedRun *saved)
{
    if (!saved->stage)
        return phrase("%s", saved->newer ? TR("a newer version’s") : TR("empty"));
    return phrase(saved->bookmark.chalk_mark == NO_THING ? TR("%s, from its start")
                                                         : TR("%s, from the chalk mark"),
                  stage_words(saved->stage->heading.title));
}

Phrase start_words(Start start, const Content *content, const Career *career)
{
    if (start.kind == START_SECOND_HOUSE)
        return phrase("%s", TR("a second house: faster, with more foes"));
    if (start.kind == START_SAVED)
        return phrase(TR("slot %d: %s"), start.number,
                      saved_run_words(&career->slots[start.number - 1]).text);
    if (start.number == 0)
        return phrase("%s", TR("the top"));
    const Words *heading = &content->show.acts[start.number]->heading;
    return phrase("%s, %s", stage_words(heading->title), stage_words(heading->text));
}

void start_book(Start start, const Content *content, const Career *career, Booking *booking)
{
    Opening *opening = &booking->opening;
    opening->second_house = start.kind == START_SECOND_HOUSE;
    if (start.kind == START_SAVED) {
        opening_resume(opening, &career->slots[start.number - 1]);
        booking->slot = start.number;
    } else if (start.number > 0) {
        opening->stage = content->show.acts[start.number];
        opening->with_scene = true;
    }
}

// Two runs may stand at the same chalk mark.
static Phrase dated_words(const SavedRun *run)
{
    // TRANSLATORS: when a run was saved, as strftime takes it. Names of months would stay in English.
    Date date = clock_date(run->written, ZONE_LOCAL, TR("%Y-%m-%d"));
    if (!run->stage || !run->written || !date.text[0])
        return saved_run_words(run);
    return phrase(TR("%s  ·  %s Applause  ·  %s"), stage_words(run->stage->heading.title),
                  phrase_number(run->bookmark.run.applause).text, date.text);
}

void starts_add_slots(Menu *menu, const Career *career, int first_choice, const char *help_if_saved,
                      const char *help_if_empty)
{
    static const char *const LABELS[SLOT_COUNT] = {TR_LATER("Slot 1"), TR_LATER("Slot 2"),
                                                   TR_LATER("Slot 3")};
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++) {
        const SavedRun *run = &career->slots[slot - 1];
        const char *help = run->stage ? help_if_saved : help_if_empty;
        if (run->newer)
            help = TR("A newer version of the game saved this, so it is left alone.");
        else if (run->guest)
            help = TR("Kept from a friend’s game. A new run may take its place.");
        menu_add(menu, first_choice + slot, TR(LABELS[slot - 1]), dated_words(run).text, help);
    }
}
