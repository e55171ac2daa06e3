#include "local/saver.h"

#include "base/words.h"

// An empty slot, or else the oldest that was kept unasked. Tansy looks from the first and the Understudy from
// the last, so that two players on one account each have their own.
static void find_spare_slots(Saver *saver, SavesOwner owner)
{
    int32_t *spares = saver->spare_slots;
    SavedRun oldest = {0};
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++) {
        SavedRun saved;
        Error notice;
        saved_slot_load(saver->content, owner, slot, &saved, &notice);
        if (saved.newer)
            continue;
        scribe_note(saver->scribe, &notice);
        if (!saved.stage) {
            spares[ROLE_HERO] = spares[ROLE_HERO] ? spares[ROLE_HERO] : slot;
            spares[ROLE_UNDERSTUDY] = slot;
        } else if (saved.guest && (!oldest.stage || saved.written < oldest.written)) {
            oldest = saved;
        }
    }
    if (spares[ROLE_HERO] == SLOT_UNCHOSEN)
        spares[ROLE_HERO] = spares[ROLE_UNDERSTUDY] = oldest.slot;
}

void saver_open(Saver *saver, const Content *content, const KeeperOptions *options, Scribe *scribe)
{
    *saver = (Saver){.content = content,
                     .scribe = scribe,
                     .opening = *options->opening,
                     .slot = options->slot,
                     .spare_only = options->spare_only};
    if (options->slot == SLOT_UNCHOSEN || options->spare_only)
        find_spare_slots(saver, options->owner);
}

void saver_change_room(Saver *saver, const Tableau *first)
{
    wear_start(&saver->wear, first, NULL);
    saver->bookmarks_noted = saver->epoch_ended = 0;
}

// A room that was open already pays no heed to the save that was brought to it.
static void take_up_run(Saver *saver, const Rules *rules, const Tableau *first)
{
    const Bookmark *brought = &saver->opening.bookmark;
    saver->run_taken_up = true;
    saver->holds_slot = saver->opening.resumed && saver->opening.stage->hash == rules->level->hash &&
                        first->chalk_mark == brought->chalk_mark &&
                        first->run.earlier_ticks == brought->run.earlier_ticks;
    if (saver->spare_only && saver->opening.resumed && !saver->holds_slot)
        saver->slot = SLOT_UNCHOSEN;
    wear_start(&saver->wear, first, saver->holds_slot ? &brought->condition : NULL);
    // Writing the same save again would only push out the one before it.
    saver->bookmarks_noted = saver->holds_slot ? first->bill.bookmarks : 0;
}

void saver_watch(Saver *saver, const Rules *rules, const Tableau *confirmed)
{
    if (!saver->run_taken_up && confirmed->bill.act != ACT_REHEARSAL)
        take_up_run(saver, rules, confirmed);
    wear_follow(&saver->wear, rules, confirmed);
}

// With no stage, the slot is to be emptied.
static bool save_due(Saver *saver, const Rules *rules, const Tableau *confirmed, SavedRun *saved)
{
    const Bill *bill = &confirmed->bill;
    const Programme *show = &saver->content->show;
    bool bowing = confirmed->tansy.state == TANSY_BOWING;
    saved->stage = bowing ? NULL : show->acts[bill->act];
    if (bowing || bill->phase == PHASE_ENDING) {
        bool just_over = saver->epoch_ended != bill->epoch && (!bowing || bill->act == show->act_count - 1);
        saver->epoch_ended = bill->epoch;
        saved->bookmark = (Bookmark){.run = confirmed->opening, .opening = confirmed->opening};
        return just_over && saver->holds_slot;
    }
    if (saver->bookmarks_noted == bill->bookmarks)
        return false;
    saver->bookmarks_noted = bill->bookmarks;
    bookmark_take(confirmed, &saved->bookmark);
    saved->bookmark.condition = wear_condition(&saver->wear, rules, confirmed);
    // Merely raising the curtain does not cost anyone the run that they had saved.
    return confirmed->run.stages_cleared > 0 || confirmed->chalk_mark != NO_THING;
}

void saver_keep(Saver *saver, const Rules *rules, const Tableau *confirmed, Role role, Ledger *ledger)
{
    SavedRun saved = {.guest = saver->slot == SLOT_UNCHOSEN && (saver->spare_only || role != ROLE_HERO)};
    saved.slot = saved.guest ? saver->spare_slots[role] : max_i32(saver->slot, 1);
    if (!save_due(saver, rules, confirmed, &saved))
        return;
    if (saved.slot == SLOT_UNCHOSEN) {
        Error trouble;
        error_set(&trouble, "%s", TR("This run is not being saved here, since every slot is in use."));
        scribe_note(saver->scribe, &trouble);
        return;
    }
    ledger->save = saved;
    ledger->due[ENTRY_SAVE] = true;
    saver->holds_slot = saved.stage != NULL;
}
