#include "profile/autosave.h"

#include "base/translation.h"

// An empty slot, or else the oldest that was kept unasked. Tansy looks from the first and the Understudy from
// the last, so that two players on one account each have their own.
static void find_spare_slots(Autosave *autosave, ProfileOwner owner)
{
    int32_t *spares = autosave->spare_slots;
    SavedRun oldest = {0};
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++) {
        SavedRun saved;
        Error notice;
        save_file_load(autosave->content, owner, slot, &saved, &notice);
        if (saved.newer_version)
            continue;
        profile_writer_warn(autosave->writer, &notice);
        if (!saved.stage) {
            spares[ROLE_HERO] = spares[ROLE_HERO] ? spares[ROLE_HERO] : slot;
            spares[ROLE_UNDERSTUDY] = slot;
        } else if (saved.guest && (!oldest.stage || saved.saved_at < oldest.saved_at)) {
            oldest = saved;
        }
    }
    if (spares[ROLE_HERO] == SLOT_UNCHOSEN)
        spares[ROLE_HERO] = spares[ROLE_UNDERSTUDY] = oldest.slot;
}

void autosave_open(Autosave *autosave, const Content *content, const ProgressOptions *options,
                   ProfileWriter *writer)
{
    *autosave = (Autosave){.content = content,
                           .writer = writer,
                           .opening = *options->opening,
                           .slot = options->slot,
                           .spare_only = options->spare_only};
    if (options->slot == SLOT_UNCHOSEN || options->spare_only)
        find_spare_slots(autosave, options->owner);
}

void autosave_change_room(Autosave *autosave, const Tableau *first)
{
    wear_start(&autosave->wear, first, NULL);
    autosave->bookmarks_noted = autosave->epoch_ended = 0;
}

// A room that was open already pays no heed to the save that was brought to it.
static void take_up_run(Autosave *autosave, const Rules *rules, const Tableau *first)
{
    const SaveState *brought = &autosave->opening.bookmark;
    autosave->run_taken_up = true;
    autosave->holds_slot = autosave->opening.resumed && autosave->opening.stage->hash == rules->level->hash &&
                           first->chalk_mark == brought->chalk_mark &&
                           first->run.earlier_ticks == brought->run.earlier_ticks;
    if (autosave->spare_only && autosave->opening.resumed && !autosave->holds_slot)
        autosave->slot = SLOT_UNCHOSEN;
    wear_start(&autosave->wear, first, autosave->holds_slot ? &brought->condition : NULL);
    // Writing the same save again would only push out the one before it.
    autosave->bookmarks_noted = autosave->holds_slot ? first->match.save_count : 0;
}

void autosave_observe(Autosave *autosave, const Rules *rules, const Tableau *confirmed)
{
    if (!autosave->run_taken_up && confirmed->match.act != ACT_REHEARSAL)
        take_up_run(autosave, rules, confirmed);
    wear_follow(&autosave->wear, rules, confirmed);
}

// With no stage, the slot is to be emptied.
static bool save_due(Autosave *autosave, const Rules *rules, const Tableau *confirmed, SavedRun *saved)
{
    const MatchState *match = &confirmed->match;
    const Playlist *show = &autosave->content->playlist;
    bool bowing = confirmed->tansy.state == TANSY_BOWING;
    saved->stage = bowing ? NULL : show->acts[match->act];
    if (bowing || match->phase == PHASE_ENDING) {
        bool just_over =
            autosave->epoch_ended != match->epoch && (!bowing || match->act == show->act_count - 1);
        autosave->epoch_ended = match->epoch;
        saved->bookmark =
            (SaveState){.run = confirmed->run_at_start, .run_at_start = confirmed->run_at_start};
        return just_over && autosave->holds_slot;
    }
    if (autosave->bookmarks_noted == match->save_count)
        return false;
    autosave->bookmarks_noted = match->save_count;
    save_state_capture(confirmed, &saved->bookmark);
    saved->bookmark.condition = wear_condition(&autosave->wear, rules, confirmed);
    // Merely raising the curtain does not cost anyone the run that they had saved.
    return confirmed->run.stages_cleared > 0 || confirmed->chalk_mark != NO_THING;
}

void autosave_save_if_due(Autosave *autosave, const Rules *rules, const Tableau *confirmed, Role role,
                          ProfileChanges *changes)
{
    // Whoever came as the Understudy stays a guest, should the two change parts.
    autosave->spare_only |= autosave->slot == SLOT_UNCHOSEN && role != ROLE_HERO;
    SavedRun saved = {.guest = autosave->slot == SLOT_UNCHOSEN && autosave->spare_only};
    saved.slot = saved.guest ? autosave->spare_slots[role] : max_i32(autosave->slot, 1);
    if (!save_due(autosave, rules, confirmed, &saved))
        return;
    if (saved.slot == SLOT_UNCHOSEN) {
        Error trouble;
        error_set(&trouble, "%s", TR("This run is not being saved here, since every slot is in use."));
        profile_writer_warn(autosave->writer, &trouble);
        return;
    }
    changes->save = saved;
    changes->due[PROFILE_FILE_SAVE] = true;
    autosave->holds_slot = saved.stage != NULL;
}
