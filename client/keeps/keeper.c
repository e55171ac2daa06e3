#include "keeps/keeper.h"

#include "base/words.h"
#include "keeps/autosave.h"
#include "keeps/judge.h"
#include "replay/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Keeper {
    const Content *content;
    SavesOwner owner;
    LedgerWriter *writer;
    Ledger ledger;
    Judge judge;
    Autosave autosave;

    Bests bests; // as they stood before the visit
    int32_t own_applause;
    bool new_best;
    MedalSet medals_held, medals_untold;
    Path record_path;
    ReelName first_reel;
    bool copies_replay, labelled;
    int32_t first_clock, chapter_labelled;
};

static void read_standings(Keeper *keeper, const Level *stage)
{
    Error notice;
    bests_load(keeper->content, keeper->owner, &keeper->bests, &notice);
    ledger_writer_note(keeper->writer, &notice);
    Best own = {0};
    if (stage)
        best_load(keeper->content, keeper->owner, stage, &own, &notice);
    keeper->own_applause = stage ? own.applause : INT32_MAX;
    if (keeper->owner != SAVES_OF_PLAYER)
        return;
    Medals medals;
    medals_load(&medals, &notice);
    ledger_writer_note(keeper->writer, &notice);
    keeper->medals_held = medals.earned;
}

Keeper *keeper_open(const Content *content, const KeeperOptions *options, Error *error)
{
    Keeper *keeper = calloc(1, sizeof *keeper);
    if (!keeper) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    keeper->writer = ledger_writer_start(content, options->owner, error);
    if (!keeper->writer) {
        free(keeper);
        return NULL;
    }
    keeper->content = content;
    keeper->owner = options->owner;
    autosave_open(&keeper->autosave, content, options, keeper->writer);
    read_standings(keeper, options->opening->stage);
    Error cause;
    Error trouble = {0};
    if (shelf_reserve(keeper->owner, &keeper->ledger.reel, &cause))
        keeper->record_path = shelf_path(keeper->owner, &keeper->ledger.reel);
    else
        error_set(&trouble, TR("This run will not be kept on the shelf: %s"), cause.text);
    ledger_writer_note(keeper->writer, &trouble);
    keeper->first_reel = keeper->ledger.reel;
    keeper->copies_replay = options->record_path != NULL;
    if (options->record_path)
        keeper->record_path = path_format("%s", options->record_path);
    return keeper;
}

const char *keeper_record_path(const Keeper *keeper)
{
    return keeper->record_path.text[0] ? keeper->record_path.text : NULL;
}

// False if there is nothing there to watch.
static bool shelve_replay(const Keeper *keeper, const Path *place)
{
    if (!keeper->labelled || !keeper->copies_replay)
        return keeper->labelled;
    Blob replay;
    Error unheeded;
    bool copied = file_read(keeper->record_path.text, REPLAY_SIZE_LIMIT, &replay, &unheeded);
    if (copied) {
        copied = file_write(place->text, replay.bytes, replay.size, &unheeded);
        blob_free(&replay);
    }
    return copied;
}

bool keeper_close(Keeper *keeper, Error *error)
{
    if (!keeper)
        return true;
    Ledger *ledger = &keeper->ledger;
    if (ledger->reel.text[0]) {
        Path place = shelf_path(keeper->owner, &ledger->reel);
        ledger->due[ENTRY_LABEL] = shelve_replay(keeper, &place);
        if (!ledger->due[ENTRY_LABEL])
            remove(place.text);
    }
    ledger_writer_hand(keeper->writer, ledger);
    bool kept = ledger_writer_finish(keeper->writer, error);
    free(keeper);
    return kept;
}

static Best result_of(const Keeper *keeper, const Clearance *done, int32_t applause, int32_t ticks)
{
    Witness witness = {keeper->ledger.reel, done->epoch, applause, done->stage->hash};
    Best best = {.applause = applause, .ticks = ticks, .witnesses[WITNESS_LOUDEST] = witness};
    witness.figure = ticks;
    best.witnesses[WITNESS_QUICKEST] = witness;
    return best;
}

static void score_show(Keeper *keeper, const Clearance *done)
{
    Bests *bests = &keeper->ledger.results.show;
    bests->won = true;
    if (done->opening.stages_cleared != done->act)
        return;
    Best whole = result_of(keeper, done, done->run.applause, done->opening.earlier_ticks + done->ticks);
    Best *best = done->run.second_house ? &bests->second_house : &bests->show;
    const Best *before = done->run.second_house ? &keeper->bests.second_house : &keeper->bests.show;
    keeper->new_best = whole.applause > max_i32(best->applause, before->applause);
    best_merge(best, &whole);
}

static void score(Keeper *keeper, const Clearance *done, bool shipped)
{
    Results *results = &keeper->ledger.results;
    Best result = result_of(keeper, done, done->run.applause - done->opening.applause, done->ticks);
    if (done->unbroken)
        result.witnesses[WITNESS_QUICKEST_UNBROKEN] = result.witnesses[WITNESS_QUICKEST];
    keeper->ledger.due[ENTRY_RESULTS] = true;
    keeper->new_best = !shipped && result.applause > max_i32(results->own.applause, keeper->own_applause);
    if (!shipped)
        results->own_stage = own_stage_key(done->stage);
    best_merge(shipped ? &results->show.acts[done->act] : &results->own, &result);
    if (shipped && done->act == keeper->content->show.act_count - 1)
        score_show(keeper, done);
}

static void follow_label(Keeper *keeper, const Sitting *sitting, const Rules *rules, const bool *seats)
{
    const Tableau *confirmed = sitting->confirmed;
    const Bill *bill = &confirmed->bill;
    if (!keeper->ledger.reel.text[0] || (keeper->labelled && bill->act == ACT_REHEARSAL))
        return;
    ReelLabel *label = &keeper->ledger.label;
    bool whole =
        bill->outcome == OUTCOME_WON && bill->act > 0 && confirmed->opening.stages_cleared == bill->act;
    const char *title = whole ? TR_LATER("The whole show") : rules->level->heading.text;
    snprintf(label->stage, sizeof label->stage, "%s", title[0] ? title : rules->level->name);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (sitting->company->taken[seat] && sitting->sitters[seat] != SITTER_OWN_BOT)
            memcpy(label->names[seat_role(bill, seat)], sitting->company->names[seat], LABEL_SIZE);
    label->role = seats[bill->hero_seat]       ? ROLE_HERO
                  : seats[1 - bill->hero_seat] ? ROLE_UNDERSTUDY
                                               : ROLE_AUDIENCE;
    label->outcome = bill->outcome;
    label->applause = confirmed->run.applause;
    label->ticks = bill->clock - keeper->first_clock;
    int32_t chapter = bill->bookmarks * 2 + (bill->phase == PHASE_ENDING);
    keeper->ledger.due[ENTRY_LABEL] |= !keeper->labelled || chapter != keeper->chapter_labelled;
    keeper->chapter_labelled = chapter;
    keeper->labelled = true;
}

static bool is_the_show(const Content *content, const Programme *programme)
{
    for (int32_t act = 0; act < programme->act_count; act++)
        if (bests_act_of(content, programme->acts[act]) != act)
            return false;
    return programme->act_count == content->show.act_count;
}

// A server that has started again opens the room afresh, and the recording goes on in another file.
static void follow_into_new_room(Keeper *keeper, const Tableau *first)
{
    keeper->judge = (Judge){0};
    autosave_change_room(&keeper->autosave, first);
    if (keeper->first_reel.text[0] && !keeper->copies_replay)
        keeper->ledger.reel = shelf_last_sequel(keeper->owner, &keeper->first_reel);
}

void keeper_follow(Keeper *keeper, const Sitting *sitting)
{
    const Tableau *confirmed = sitting->confirmed;
    const Bill *bill = &confirmed->bill;
    Rules rules = programme_rules(sitting->programme, bill->act);
    bool seats[] = {sitting->sitters[0] == SITTER_PLAYER, sitting->sitters[1] == SITTER_PLAYER};
    bool shipped = is_the_show(keeper->content, sitting->programme);
    if (keeper->judge.begun && bill->clock < keeper->judge.last.bill.clock)
        follow_into_new_room(keeper, confirmed);
    if (!keeper->judge.begun)
        keeper->first_clock = bill->clock;
    keeper->new_best &= bill->epoch == keeper->judge.last.bill.epoch;
    autosave_watch(&keeper->autosave, &rules, confirmed);
    Verdict verdict = judge_follow(&keeper->judge, sitting->programme, confirmed, seats);

    Ledger *ledger = &keeper->ledger;
    MedalSet fresh = shipped && keeper->owner == SAVES_OF_PLAYER ? verdict.medals & ~keeper->medals_held : 0;
    keeper->medals_held |= fresh;
    keeper->medals_untold |= fresh;
    ledger->medals |= fresh;
    ledger->due[ENTRY_MEDALS] = fresh != 0;
    if (verdict.clearance.stage && !verdict.clearance.double_bill)
        score(keeper, &verdict.clearance, shipped);
    bool own_run = (seats[0] || seats[1]) && sitting->sitters[bill->hero_seat] != SITTER_OWN_BOT;
    if (own_run && shipped && bill->act != ACT_REHEARSAL && !bill->double_bill && !confirmed->run.tampered) {
        autosave_keep(&keeper->autosave, &rules, confirmed,
                      seats[bill->hero_seat] ? ROLE_HERO : ROLE_UNDERSTUDY, ledger);
        if (bill->act > max_i32(keeper->bests.furthest_act, ledger->results.show.furthest_act)) {
            ledger->results.show.furthest_act = bill->act;
            ledger->due[ENTRY_RESULTS] = true;
        }
    }
    follow_label(keeper, sitting, &rules, seats);
    ledger_writer_hand(keeper->writer, ledger);
}

bool keeper_news(Keeper *keeper, KeeperNews *news)
{
    *news = (KeeperNews){.medal = NO_MEDAL};
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (keeper->medals_untold & medal_bit(medal)) {
            keeper->medals_untold &= ~medal_bit(medal);
            news->medal = medal;
            return true;
        }
    }
    return ledger_writer_trouble(keeper->writer, &news->trouble);
}

bool keeper_new_best(const Keeper *keeper)
{
    return keeper->new_best;
}
